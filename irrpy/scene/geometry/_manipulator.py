"""`IMeshManipulator`."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Array, Indices, Records
from irrpy.core._checks import as_bool, as_finite, as_whole
from irrpy.core._coerce import MatrixLike, Vector2Like, Vector3Like, as_cells
from irrpy.core._late import LateModule
from irrpy.core._reference import IReferenceCounted, live
from irrpy.scene._enums import E_ANIMATED_MESH_TYPE, EAMT_UNKNOWN, EBT_INDEX, EBT_VERTEX
from irrpy.scene._mesh import IAnimatedMesh, IMesh
from irrpy.scene._mesh_buffer import IMeshBuffer
from irrpy.scene.geometry._arguments import as_finite_xy, as_finite_xyz
from irrpy.video._color import ColorLike, as_argb
from irrpy.video._vertices import S3DVertex, S3DVertex2TCoords, S3DVertexTangents

if TYPE_CHECKING:
    from irrpy.scene.geometry import _copies, _directions, _vertex_cache, _welding
else:
    _copies, _directions, _vertex_cache, _welding = (
        LateModule(f"{__package__}.{name}")
        for name in ("_copies", "_directions", "_vertex_cache", "_welding")
    )

Shape = IMesh | IMeshBuffer


def _buffers(mesh: Shape) -> list[IMeshBuffer]:
    if isinstance(mesh, IMeshBuffer):
        return [live(mesh, IMeshBuffer, "mesh")]
    return list(dict.fromkeys(live(mesh, IMesh, "mesh")._buffers))  # One that is there twice changes once.


def _edit(mesh: Shape, change: Callable[[Records, Indices], object], fits_box: bool = False) -> None:
    """Change copies of the vertices, and then put them all in place, so that an error changes nothing."""
    copies = {buffer: buffer.getVertices().copy() for buffer in _buffers(mesh)}
    for buffer, vertices in copies.items():
        change(vertices, buffer._triangles())
    for buffer, vertices in copies.items():
        buffer.getVertices()[:] = vertices
        if fits_box:
            buffer.recalculateBoundingBox()
        else:
            buffer.setDirty(EBT_VERTEX)
    if fits_box and isinstance(mesh, IMesh):
        mesh.recalculateBoundingBox()


def _set(mesh: Shape, field: str, value: Callable[[Array], object], fits_box: bool = False) -> None:
    def change(vertices: Records, _: Indices) -> None:
        if field in (vertices.dtype.names or ()):
            vertices[field] = value(vertices[field])

    _edit(mesh, change, fits_box)


class IMeshManipulator(IReferenceCounted):
    """Changes meshes and makes changed copies. `getMeshManipulator` of the scene manager or driver gives it.

    Methods that change in place take a mesh or one buffer. Those named `create` return a mesh to be dropped.
    An animated node takes positions and normals from its animation, so scale and turn the node instead.
    """

    def apply(self, func: Callable[[Records], object], mesh: Shape, boundingBoxUpdate: bool = False) -> bool:
        """Call `func` with the vertex array of each buffer, for it to change in place. Return True.

        Boxes follow the vertices. `boundingBoxUpdate` also replaces those given to `setBoundingBox`.
        """
        if not callable(func):
            raise TypeError(f"func must be a function of an array of vertices, not {type(func).__name__}")
        _edit(mesh, lambda vertices, _: func(vertices), as_bool(boundingBoxUpdate, "boundingBoxUpdate"))
        return True

    def flipSurfaces(self, mesh: Shape) -> None:
        """Make the back of each triangle its front. Normals stay as they are."""
        for buffer in _buffers(mesh):
            if len(buffer._triangles()):
                triangles = buffer.getIndices().reshape(-1, 3)
                triangles[:] = triangles[:, (0, 2, 1)]
                buffer.setDirty(EBT_INDEX)

    def setVertexColors(self, mesh: Shape, color: ColorLike) -> None:
        """Give every vertex one colour."""
        argb = as_argb(color, "color")
        _set(mesh, "Color", lambda _: argb)

    def setVertexColorAlpha(self, mesh: Shape, alpha: int) -> None:
        """Give every vertex's colour one alpha, from 0 to 255."""
        byte = as_whole(alpha, "alpha")
        if not 0 <= byte <= 255:
            raise ValueError(f"alpha must be from 0 to 255, not {byte}")
        _set(mesh, "Color", lambda colors: colors & 0xFFFFFF | byte << 24)

    def scale(self, mesh: Shape, factor: Vector3Like) -> None:
        """Multiply the positions. Normals stay as they are."""
        factors = as_finite_xyz(factor, "factor")
        _set(mesh, "Pos", lambda positions: positions * factors, fits_box=True)

    def transform(self, mesh: Shape, m: MatrixLike) -> None:
        """Transform the positions. Normals stay as they are: follow a turn with `recalculateNormals`."""
        rows = np.reshape([as_finite(cell, "m") for cell in as_cells(m, "m")], (4, 4))[:, :3]
        _set(mesh, "Pos", lambda positions: positions @ rows[:3] + rows[3], fits_box=True)

    scaleMesh = scale
    transformMesh = transform

    def scaleTCoords(self, mesh: Shape, factor: Vector2Like, level: int = 1) -> None:
        """Multiply the first texture coordinates, or for `level` 2 the second of vertices that have them."""
        factors = as_finite_xy(factor, "factor")
        if as_whole(level, "level") not in (1, 2):
            raise ValueError(f"level must be 1 or 2, not {level}")
        _set(mesh, "TCoords" if level == 1 else "TCoords2", lambda uvs: uvs * factors)

    def recalculateNormals(self, mesh: Shape, smooth: bool = False, angleWeighted: bool = False) -> None:
        """Give each vertex the normal of its last triangle, or if `smooth` the mean of all its triangles'."""
        options = as_bool(smooth, "smooth"), as_bool(angleWeighted, "angleWeighted")
        _edit(mesh, lambda vertices, indices: _directions.set_normals(vertices, indices, *options))

    def recalculateTangents(
        self, mesh: Shape, recalculateNormals: bool = False, smooth: bool = False, angleWeighted: bool = False
    ) -> None:
        """Work out tangents and binormals from the texture coordinates, in the buffers that have them."""
        options = as_bool(smooth, "smooth"), as_bool(angleWeighted, "angleWeighted")
        normals_too = as_bool(recalculateNormals, "recalculateNormals")
        for buffer in _buffers(mesh):
            if buffer._geometry.vertices.dtype == S3DVertexTangents.dtype:
                _edit(buffer, lambda vertices, indices: _directions.set_tangents(vertices, indices, *options))
                if normals_too:
                    self.recalculateNormals(buffer, *options)

    def makePlanarTextureMapping(
        self,
        mesh: Shape,
        resolution: float = 0.001,
        resolutionT: float | None = None,
        axis: int | None = None,
        offset: Vector3Like = (0.0, 0.0, 0.0),
    ) -> None:
        """Make texture coordinates from positions, at `resolution` textures to a unit.

        Each triangle is projected along the axis that it faces most. Given an `axis` (0, 1 or 2 for X, Y
        or Z), all are moved by `offset` and projected along that, and v may have its own `resolutionT`.
        """
        across, shift = as_finite(resolution, "resolution"), np.array(as_finite_xyz(offset, "offset"))
        if axis is None:
            if resolutionT is not None or shift.any():
                raise TypeError("resolutionT and offset need an axis: 0, 1 or 2 for X, Y or Z")
            _edit(mesh, lambda vertices, indices: _directions.map_by_facing(vertices, indices, across))
            return
        if as_whole(axis, "axis") not in (0, 1, 2):
            raise ValueError(f"axis must be 0, 1 or 2 for X, Y or Z, not {axis}")
        both = across, across if resolutionT is None else as_finite(resolutionT, "resolutionT")
        _edit(mesh, lambda vertices, indices: _directions.map_along(vertices, indices, both, axis, shift))

    def getPolyCount(self, mesh: IMesh) -> int:
        """Return the number of triangles."""
        return sum(len(buffer._triangles()) // 3 for buffer in live(mesh, IMesh, "mesh")._buffers)

    def createAnimatedMesh(self, mesh: IMesh, type: E_ANIMATED_MESH_TYPE = EAMT_UNKNOWN) -> IAnimatedMesh:
        """Return an animated mesh whose one frame is `mesh` itself."""
        return IAnimatedMesh([live(mesh, IMesh, "mesh")], type)

    def createMeshCopy(self, mesh: IMesh) -> IMesh:
        """Return a mesh with copies of the buffers. That of an animated mesh is its first frame."""
        return _copies.copy_of(mesh, lambda vertices, indices: (vertices, indices))

    def createMeshWith1TCoords(self, mesh: IMesh) -> IMesh:
        """Return a copy whose vertices are `S3DVertex`."""
        return _copies.with_layout(mesh, S3DVertex.dtype)

    def createMeshWith2TCoords(self, mesh: IMesh) -> IMesh:
        """Return a copy whose vertices are `S3DVertex2TCoords`. A missing second pair repeats the first."""
        return _copies.with_layout(mesh, S3DVertex2TCoords.dtype)

    def createMeshWithTangents(
        self,
        mesh: IMesh,
        recalculateNormals: bool = False,
        smooth: bool = False,
        angleWeighted: bool = False,
        recalculateTangents: bool = True,
    ) -> IMesh:
        """Return a copy whose vertices are `S3DVertexTangents`. For the options see `recalculateTangents`."""
        copy = _copies.with_layout(mesh, S3DVertexTangents.dtype)
        if as_bool(recalculateTangents, "recalculateTangents"):
            self.recalculateTangents(copy, recalculateNormals, smooth, angleWeighted)
        return copy

    def createMeshUniquePrimitives(self, mesh: IMesh) -> IMesh:
        """Return a copy in which no two triangles share a vertex."""
        return _copies.copy_of(mesh, lambda vertices, indices: (vertices[indices], np.arange(len(indices))))

    def createMeshWelded(self, mesh: IMesh, tolerance: float = 1e-6) -> IMesh:
        """Return a copy with like vertices joined.

        They are alike if each coordinate of position and normal is within `tolerance`, and they have the
        same colour and texture coordinates.
        """
        limit = as_finite(tolerance, "tolerance")
        if limit < 0:
            raise ValueError(f"tolerance cannot be negative, and it is {limit}")
        return _copies.copy_of(mesh, lambda vertices, indices: _welding.welded(vertices, indices, limit))

    def createForsythOptimizedMesh(self, mesh: IMesh) -> IMesh:
        """Return a copy with triangles and vertices in an order that suits a graphics card's vertex cache."""

        def reordered(vertices: Records, indices: Indices) -> tuple[Records, Array]:
            vertices, joined = _welding.distinct(vertices, indices)
            return _welding.in_order_of_use(vertices, _vertex_cache.cache_friendly(joined, len(vertices)))

        return _copies.copy_of(mesh, reordered, only_triangles=True)

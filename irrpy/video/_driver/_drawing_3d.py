"""Geometry, under the current material and matrices."""

from __future__ import annotations

import itertools
from typing import TYPE_CHECKING

from numpy.typing import ArrayLike

from irrpy.core._checks import as_bool, as_finite, as_member
from irrpy.core._coerce import BoxLike, MatrixLike, Vector3Like, as_box, as_cells, as_xyz
from irrpy.core._matrix4 import matrix4
from irrpy.core._triangle import triangle3df
from irrpy.video import _enums as enums
from irrpy.video._color import ColorLike, as_argb
from irrpy.video._driver._base import DriverBase
from irrpy.video._material import SMaterial, material_of, state_of
from irrpy.video._material_override import LiveOverride, SOverrideMaterial
from irrpy.video._material_state import WHITE
from irrpy.video._primitive_enums import E_PRIMITIVE_TYPE, EPT_TRIANGLE_FAN, EPT_TRIANGLES
from irrpy.video._primitives import as_primitives
from irrpy.video._vertices import S3DVertex, VerticesLike
from irrpy.video.backends._resources import Geometry

if TYPE_CHECKING:
    from irrpy.scene._mesh_buffer import IMeshBuffer
    from irrpy.scene.geometry._manipulator import IMeshManipulator


def _geometry_of(buffer: IMeshBuffer) -> Geometry:
    if not hasattr(buffer, "_drawn_geometry"):
        raise TypeError(f"mb must be an IMeshBuffer, not {type(buffer).__name__}")
    return buffer._drawn_geometry()


class Drawing3D(DriverBase):
    """Immediate 3D drawing, as a scene node's `render()` does it."""

    _mesh_manipulator: IMeshManipulator  # Meshes lie in a layer above, so the device supplies it.

    def getMeshManipulator(self) -> IMeshManipulator:
        """Return the tool that changes meshes."""
        return self._mesh_manipulator

    def setTransform(self, state: enums.E_TRANSFORMATION_STATE, mat: MatrixLike) -> None:
        """Set the world, view or projection matrix, or a texture matrix of the current material."""
        if state is enums.ETS_WORLD and type(mat) is matrix4:  # As every node's render() calls it.
            self._immediate.world = mat._m
            return
        state, cells = as_member(state, enums.E_TRANSFORMATION_STATE, "state"), as_cells(mat, "mat")
        renderer = self._renderer
        if state == enums.ETS_WORLD:
            self._immediate.world = cells
        elif state == enums.ETS_VIEW:
            renderer.environment = renderer.environment._replace(view=cells)
        elif state == enums.ETS_PROJECTION:
            renderer.environment = renderer.environment._replace(projection=cells)
        else:
            material = material_of(self._immediate.material)
            material.setTextureMatrix(state - enums.ETS_TEXTURE_0, cells)
            self.setMaterial(material)

    def getTransform(self, state: enums.E_TRANSFORMATION_STATE) -> matrix4:
        """Return a copy of one of the matrices."""
        environment, layers = self._renderer.environment, self._immediate.material.layers
        matrices = (
            environment.view,
            self._immediate.world,
            environment.projection,
            *(one.matrix for one in layers),
        )
        return matrix4._of(matrices[as_member(state, enums.E_TRANSFORMATION_STATE, "state")])

    def setMaterial(self, material: SMaterial) -> None:
        """Draw with a copy of the material from now on."""
        self._immediate.material = state_of(material)

    def setAllowZWriteOnTransparent(self, flag: bool) -> None:
        """Let transparent materials write depth, if their `ZWriteEnable` is on."""
        self._immediate.set_transparent_writes_depth(as_bool(flag, "flag"))

    def getOverrideMaterial(self) -> SOverrideMaterial:
        """Return the live override, whose chosen fields replace those of all that is drawn in 3D."""
        immediate = self._immediate
        return LiveOverride(lambda: immediate.override, immediate.set_override)

    def drawMeshBuffer(self, mb: IMeshBuffer) -> None:
        """Draw a mesh buffer, with the current material and not its own."""
        self._immediate.draw_soon(_geometry_of(mb), mb._primitive)

    def removeHardwareBuffer(self, mb: IMeshBuffer) -> None:
        """Free a mesh buffer's copy in graphics memory. Drawing it makes a new one."""
        _geometry_of(mb).release()

    def drawMeshBufferNormals(self, mb: IMeshBuffer, length: float = 10.0, color: ColorLike = WHITE) -> None:
        """Draw each vertex's normal as a line."""
        vertices = _geometry_of(mb).vertices
        tips = vertices["Pos"] + vertices["Normal"].astype(float) * as_finite(length, "length")
        for start, end in zip(vertices["Pos"].tolist(), tips.tolist(), strict=True):
            self.draw3DLine(start, end, color)

    def drawVertexPrimitiveList(
        self,
        vertices: VerticesLike,
        vertexCount: int,
        indexList: ArrayLike,
        primCount: int,
        vType: enums.E_VERTEX_TYPE = enums.EVT_STANDARD,
        pType: E_PRIMITIVE_TYPE = EPT_TRIANGLES,
        iType: enums.E_INDEX_TYPE = enums.EIT_16BIT,
    ) -> None:
        """Draw `primCount` primitives from a list or an array of vertices.

        `vType` and `iType` keep Irrlicht's argument order; the arrays themselves say what they hold.
        """
        self._immediate.draw_loose_soon(*as_primitives(vertices, vertexCount, indexList, primCount, pType))

    def draw2DVertexPrimitiveList(
        self,
        vertices: VerticesLike,
        vertexCount: int,
        indexList: ArrayLike,
        primCount: int,
        vType: enums.E_VERTEX_TYPE = enums.EVT_STANDARD,
        pType: E_PRIMITIVE_TYPE = EPT_TRIANGLES,
        iType: enums.E_INDEX_TYPE = enums.EIT_16BIT,
    ) -> None:
        """Draw primitives whose X and Y are pixels, unlit and in front of everything.

        The current material gives the texture, and by its type the alpha: the vertices' or the texture's.
        """
        primitives = as_primitives(vertices, vertexCount, indexList, primCount, pType)
        self._canvas.draw_loose(*primitives, self._immediate.material)

    def drawIndexedTriangleList(
        self, vertices: VerticesLike, vertexCount: int, indexList: ArrayLike, triangleCount: int
    ) -> None:
        """Draw triangles, three indices each, clockwise as seen from the front."""
        primitives = as_primitives(vertices, vertexCount, indexList, triangleCount, EPT_TRIANGLES)
        self._immediate.draw_loose_soon(*primitives)

    def drawIndexedTriangleFan(
        self, vertices: VerticesLike, vertexCount: int, indexList: ArrayLike, triangleCount: int
    ) -> None:
        """Draw triangles that share the first index."""
        self.drawVertexPrimitiveList(vertices, vertexCount, indexList, triangleCount, pType=EPT_TRIANGLE_FAN)

    def draw3DLine(self, start: Vector3Like, end: Vector3Like, color: ColorLike = WHITE) -> None:
        """Draw a line. Consecutive lines make one draw call."""
        self._immediate.add_line(as_xyz(start, "start"), as_xyz(end, "end"), as_argb(color, "color"))

    def draw3DTriangle(self, triangle: triangle3df, color: ColorLike = WHITE) -> None:
        """Draw a filled triangle."""
        if not isinstance(triangle, triangle3df):
            raise TypeError(f"triangle must be a triangle3df, not {type(triangle).__name__}")
        normal = triangle.getNormal().normalize()
        corners = (triangle.pointA, (0.0, 0.0)), (triangle.pointB, (0.5, 1.0)), (triangle.pointC, (1.0, 0.0))
        self.drawIndexedTriangleList(
            [S3DVertex(point, normal, color, uv) for point, uv in corners], 3, (0, 1, 2), 1
        )

    def draw3DBox(self, box: BoxLike, color: ColorLike = WHITE) -> None:
        """Draw the twelve edges of a box."""
        edges = as_box(box, "box")
        corners = list(itertools.product(edges[0::3], edges[1::3], edges[2::3]))
        for corner, axis in itertools.product(range(8), (1, 2, 4)):
            if not corner & axis:
                self.draw3DLine(corners[corner], corners[corner | axis], color)

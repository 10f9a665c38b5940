"""Nodes whose mesh is made from a few measures: the cube, the sphere, and their base."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from irrpy.core._coerce import Vector3Like
from irrpy.io._attributes import Attribute, declare
from irrpy.io._registry import stock
from irrpy.scene import _shapes
from irrpy.scene._copying import Copier
from irrpy.scene._enums import (
    ESNT_CUBE,
    ESNT_SPHERE,
)
from irrpy.scene._looks import Look, Materials
from irrpy.scene._mesh import IMesh
from irrpy.scene._mesh_buffer import IMeshBuffer
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._transform import ONE, ZERO
from irrpy.scene.nodes._mesh import IMeshSceneNode
from irrpy.video._material import material_of

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager


class ShapeSceneNode(IMeshSceneNode):
    """A node that shares a mesh with all of its size, until the program asks to see that mesh.

    It then gets a copy, and as in Irrlicht the copy's material and the node's are one and the same.
    """

    _shape: ClassVar[staticmethod[..., IMesh]]
    _default_measures: ClassVar[tuple[float, ...]]
    _attributes = declare(
        Attribute(
            None,
            IMesh,
            doc="None for the plain shape.",
            get=lambda node: node._changed_mesh(),
            set=lambda node, mesh: node.setMesh(mesh) if mesh else node._reshape(node._measures()),
            name="mesh",
        ),
    )
    _shares_mesh = True
    _wears_mesh_material = False
    _plain_look: Look | None = None  # Held for the next node of this size, whatever this one comes to wear.

    def __init__(
        self,
        look: Look,
        parent: ISceneNode | None,
        mgr: ISceneManager,
        id: int,
        position: Vector3Like,
        rotation: Vector3Like,
        scale: Vector3Like,
    ) -> None:
        ISceneNode.__init__(self, parent, mgr, id, position, rotation, scale)
        self._plain_look = look
        self._look, self._mesh, self._materials = look, look.mesh, look.materials
        look.mesh._references += 1
        if look._looks is self._store.looks:
            self._store.set_look(self._row, look.index)
        else:  # The parent is in another scene.
            self._restyle()

    def getMesh(self) -> IMesh | None:
        if self._shares_mesh and self._mesh:
            self._show_copy_of_mesh()
        return self._mesh

    def setMesh(self, mesh: IMesh | None) -> None:
        if mesh is not self._mesh:
            super().setMesh(mesh)
            self._shares_mesh = self._wears_mesh_material = False
            self._restyle()

    def setReadOnlyMaterials(self, readonly: bool) -> None:
        if not self._shares_mesh and not self._wears_mesh_material:
            super().setReadOnlyMaterials(readonly)

    def _show_copy_of_mesh(self) -> None:
        assert self._mesh is not None
        buffers = [
            IMeshBuffer(buffer._geometry.vertices, buffer._geometry.indices, material_of(material))
            for buffer, material in self._mesh._dressed_in(self._own_materials())
        ]
        mesh = IMesh(buffers)
        self._shares_mesh, self._wears_mesh_material = False, True
        self._show(mesh)
        for made in (mesh, *buffers):
            made.drop()

    def _own_materials(self) -> Materials:
        return () if self._wears_mesh_material or self._read_only else self._materials

    def _set_materials(self, materials: Materials) -> None:
        if self._wears_mesh_material and self._mesh:
            for buffer, material in zip(self._mesh._buffers, materials, strict=True):
                buffer._set_material(material)
        else:
            super()._set_materials(materials)

    def _measures(self) -> tuple[float, ...]:
        assert self._plain_look is not None
        return self._plain_look.measures

    def _set_measures(self, place: int, *values: float) -> None:
        old = self._measures()
        measures = (*old[:place], *values, *old[place + len(values) :])
        if self._changed_mesh() is None:
            self._reshape(measures)
        else:  # The program's own mesh stays.
            self._plain_look = self._store.looks.of_shape(self._shape, *measures)

    def _changed_mesh(self) -> IMesh | None:
        """Return the mesh, unless it is just what the shape's measures give."""
        if self._shares_mesh or self._mesh is None or self._plain_look is None:
            return None
        geometries = [buffer._geometry for buffer in self._mesh._buffers]
        is_plain = self._wears_mesh_material and geometries == [self._plain_look.mesh._buffers[0]._geometry]
        return None if is_plain else self._mesh

    def _reshape(self, measures: tuple[float, ...]) -> None:
        """Show the plain shape of other measures, in the same material."""
        worn = self._shown_materials()[:1]
        look = self._plain_look = self._store.looks.of_shape(self._shape, *measures)
        self._shares_mesh, self._wears_mesh_material, self._read_only = True, False, False
        self._show(look.mesh)
        self._set_materials(worn or look.materials)

    @classmethod
    def _blank(cls, parent: ISceneNode, fixed: dict[str, object]) -> ISceneNode:
        look = parent._store.looks.of_shape(cls._shape, *cls._default_measures)
        return cls(look, parent, parent._manager, -1, ZERO, ZERO, ONE)

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        if self._wears_mesh_material:  # Else a change of the copy's material would be the original's too.
            self._show_copy_of_mesh()

    def _free(self) -> None:
        look, self._plain_look = self._plain_look, None
        super()._free()
        # Nobody drops the shared mesh, and an equal one in another scene would keep its geometry alive.
        if look and look.mesh._references == 1:
            look.mesh._buffers[0]._geometry.release()


def measure(name: str, place: int, default: float) -> Attribute[float]:
    """Declare one of the numbers that a shape is made from."""
    return Attribute(
        default,
        get=lambda node: node._measures()[place],
        set=lambda node, value: node._set_measures(place, value),
        name=name,
    )


@stock("cube")
class CubeSceneNode(ShapeSceneNode):
    """What `addCubeSceneNode` adds."""

    _type = ESNT_CUBE
    _shape, _default_measures = staticmethod(_shapes.cube), (10.0,)
    _attributes = declare(measure("size", 0, 10.0))


@stock("sphere")
class SphereSceneNode(ShapeSceneNode):
    """What `addSphereSceneNode` adds."""

    _type = ESNT_SPHERE
    _shape, _default_measures = staticmethod(_shapes.sphere), (5.0, 16)
    _attributes = declare(measure("radius", 0, 5.0), measure("polyCount", 1, 16))

"""Nodes that show a mesh."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from irrpy.core._aabbox import aabbox3df
from irrpy.core._arrays import Indices, Records
from irrpy.core._checks import as_bool, as_index
from irrpy.core._coerce import Vector3Like
from irrpy.core._reference import live
from irrpy.core._threads import this_thread
from irrpy.io._attributes import Attribute, accessed, declare
from irrpy.io._registry import stock
from irrpy.scene._copying import Copier
from irrpy.scene._debug_enums import E_DEBUG_SCENE_TYPE, EDS_HALF_TRANSPARENCY
from irrpy.scene._enums import (
    E_SCENE_NODE_RENDER_PASS,
    ESNRP_SOLID,
    ESNRP_TRANSPARENT,
    ESNT_MESH,
)
from irrpy.scene._holding import release
from irrpy.scene._layout import PYTHON_REGISTERS
from irrpy.scene._looks import Look, Materials, OwnLook
from irrpy.scene._mesh import IMesh
from irrpy.scene._mesh_buffer import IMeshBuffer
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._materials import Edit
from irrpy.scene._node._transform import ONE, ZERO
from irrpy.scene.nodes._worn_material import WornMaterial
from irrpy.scene.shadows._volume import IShadowVolumeSceneNode
from irrpy.video._driver import IVideoDriver
from irrpy.video._enums import ETS_WORLD
from irrpy.video._material import SMaterial, material_of
from irrpy.video._material_enums import EMT_TRANSPARENT_ADD_COLOR
from irrpy.video._material_state import MaterialState

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager


MATERIALS: Attribute[list[SMaterial]] = Attribute(
    [],
    list[SMaterial],
    get=lambda node: [material_of(each) for each in node._shown_materials()],
    set=lambda node, materials: node._wear(materials),
    name="materials",
)
_READ_ONLY = accessed("readOnlyMaterials", False, get="_read_only")
_SHARED_RECOLORINGS = 4  # Of a material. Enough to set each colour once, and still share a look.


@stock("mesh")
class IMeshSceneNode(ISceneNode):
    """Shows a mesh, with copies of its materials. Nodes that look alike are drawn in one call."""

    _type = ESNT_MESH
    _draws = _has_box = True
    _mesh: IMesh | None = None
    _materials: Materials = ()
    _read_only = _is_see_through = False
    _look: Look | None = None
    _frame_looks: tuple[Look, ...] = ()  # Of a node that shows one mesh after another.
    _recolorings = 0
    _attributes = declare(
        accessed("mesh", None, IMesh, get="_mesh"),
        MATERIALS,
        _READ_ONLY,
    )

    def __init__(
        self,
        mesh: IMesh | None,
        parent: ISceneNode | None,
        mgr: ISceneManager,
        id: int = -1,
        position: Vector3Like = ZERO,
        rotation: Vector3Like = ZERO,
        scale: Vector3Like = ONE,
    ) -> None:
        if mesh is not None:
            live(mesh, IMesh, "mesh")
        super().__init__(parent, mgr, id, position, rotation, scale)
        self._show(mesh)

    def getMesh(self) -> IMesh | None:
        """Return the mesh."""
        return self._mesh

    def setMesh(self, mesh: IMesh | None) -> None:
        """Show another mesh, with copies of its materials."""
        self._show(mesh if mesh is None else live(mesh, IMesh, "mesh"))

    def isReadOnlyMaterials(self) -> bool:
        """Return whether the node is drawn with the mesh's own materials."""
        return self._read_only

    def setReadOnlyMaterials(self, readonly: bool) -> None:
        """Draw with the mesh's own materials, whatever becomes of them. `getMaterial` then gives copies."""
        self._read_only = as_bool(readonly, "readonly")
        self._restyle()

    def setDebugDataVisible(self, state: E_DEBUG_SCENE_TYPE | int) -> None:
        super().setDebugDataVisible(state)
        if self._is_see_through != (EDS_HALF_TRANSPARENCY in self._debug):
            self._is_see_through = not self._is_see_through
            self._choose_who_draws()

    def addShadowVolumeSceneNode(
        self,
        shadowMesh: IMesh | None = None,
        id: int = -1,
        zfailmethod: bool = True,
        infinity: float = 1000.0,
    ) -> IShadowVolumeSceneNode:
        """Give the node a stencil shadow, as a child that replaces any earlier one.

        `shadowMesh` is a simpler mesh to cast it. Without `zfailmethod` the camera must stay out of the
        shadow. `infinity` is its length, which grows with the node's scale.
        """
        old = [child for child in self._children.values() if isinstance(child, IShadowVolumeSceneNode)]
        shadow = IShadowVolumeSceneNode(self, self._manager, id, shadowMesh, zfailmethod, infinity)
        shadow.drop()
        for child in old:
            child.remove()
        return shadow

    def getMaterialCount(self) -> int:
        """Return the number of materials: one for each buffer of the mesh."""
        return len(self._mesh._buffers) if self._mesh else 0

    def getMaterial(self, num: int) -> SMaterial:
        """Return the live material of one buffer."""
        shown = self._shown_materials()
        index = as_index(num, len(shown), "material")
        return material_of(shown[index]) if self._read_only else WornMaterial(self, index)

    def getBoundingBox(self) -> aabbox3df:
        """Return the mesh's box."""
        return self._mesh.getBoundingBox() if self._mesh else aabbox3df(ZERO, ZERO)

    def render(self) -> None:
        """Draw the buffers that belong in the current pass, or outside those two passes all of them."""
        driver = self._manager.getVideoDriver()
        driver.setTransform(ETS_WORLD, self.getAbsoluteTransformation())
        left_out = {ESNRP_SOLID: True, ESNRP_TRANSPARENT: False}.get(self._manager.getSceneNodeRenderPass())
        for buffer, worn in self._mesh._dressed_in(self._own_materials()) if self._mesh else ():
            material = self._as_drawn(worn)
            if material.is_transparent != left_out:
                driver._immediate.material = material
                self._draw_buffer(driver, buffer)

    def _draw_buffer(self, driver: IVideoDriver, buffer: IMeshBuffer) -> None:
        driver.drawMeshBuffer(buffer)

    def _passes(self) -> Iterable[E_SCENE_NODE_RENDER_PASS]:
        return {
            ESNRP_TRANSPARENT if material.is_transparent else ESNRP_SOLID
            for material in map(self._as_drawn, self._shown_materials())
        }

    def _as_drawn(self, material: MaterialState) -> MaterialState:
        return material._replace(kind=EMT_TRANSPARENT_ADD_COLOR) if self._is_see_through else material

    def _needs_python(self) -> bool:
        """Return whether the node is drawn in a way that a batch cannot be."""
        return self._is_see_through or bool((self._stock_traits | self._hook_traits) & PYTHON_REGISTERS)

    def _choose_who_draws(self) -> None:
        self._store.set_traits(self._row, PYTHON_REGISTERS, self._needs_python())
        self._restyle()

    def _shown_buffers(self) -> Iterable[tuple[Records, Indices]]:
        buffers = self._mesh._buffers if self._mesh else ()
        return [(buffer._geometry.vertices, buffer._triangles()) for buffer in buffers]

    def _own_materials(self) -> Materials:
        """Return the materials that replace the mesh's."""
        return () if self._read_only else self._materials

    def _shown_materials(self) -> Materials:
        look = self._look
        if look and len(look.materials) == len(look.mesh._buffers):
            return look.materials
        own, count = self._own_materials(), len(self._mesh._buffers) if self._mesh else 0
        return (
            own
            if len(own) == count or not self._mesh
            else (own + self._mesh._materials()[len(own) :])[:count]
        )

    def _set_materials(self, materials: Materials) -> None:
        self._manager._owner.check()
        self._materials = materials
        self._restyle()

    def _wear(self, materials: list[SMaterial]) -> None:
        """Take materials from a file. A model that was edited since may have more buffers, or fewer."""
        shown = self._shown_materials()
        self._set_materials((*(each._state for each in materials), *shown[len(materials) :])[: len(shown)])

    def _set_material(self, index: int, material: MaterialState) -> None:
        old, look = self._shown_materials(), self._look
        if type(look) is OwnLook and look.materials is old and not self._frame_looks:
            self._change_own_look(look, index, material)
            return
        materials = (*old[:index], material, *old[index + 1 :])
        if not (look and look.materials is old and material.is_recolored(old[index])) or self._frame_looks:
            self._set_materials(materials)
        elif material != old[index]:
            self._manager._owner.check()
            self._recolorings += 1
            if self._recolorings > _SHARED_RECOLORINGS * len(old):
                self._look = OwnLook(look._looks, look.mesh, materials, look.posed)
            self._set_materials(materials)

    def _change_own_look(self, look: OwnLook, index: int, material: MaterialState) -> None:
        old = look.materials
        if material.is_recolored(old[index]):
            self._recolor(look, index, material)
            return
        self._manager._owner.check()
        if look.rebatch(index, material):
            self._materials = look.materials
        else:
            self._set_materials((*old[:index], material, *old[index + 1 :]))

    def _recolor(self, look: OwnLook, index: int, material: MaterialState) -> None:
        if self._manager._owner.token is not this_thread.token:
            self._manager._owner.check()
        self._materials = look.recolor(index, material)
        self._store.touched_cells[self._row] = self._store.any_touched = True

    def _edit_materials(self, edit: Edit, which: object, value: object) -> None:
        look, looks = self._look, self._store.looks
        if type(look) is OwnLook and not self._read_only:
            for index, each in enumerate(self._shown_materials()):
                self._set_material(index, edit(each, which, value))
            return
        # Then the look says all that there is to say about the materials, and others may have gone this way.
        is_usual = (
            type(look) is Look and len(look.materials) == len(look.mesh._buffers) and not self._frame_looks
        )
        way = look, edit, which, value
        if is_usual and self._manager._owner.token is this_thread.token and (known := looks.recent.get(way)):
            self._look, self._materials = known, known.materials
            self._store.set_look(self._row, known.index)
        elif not self._read_only:
            self._set_materials(tuple([edit(each, which, value) for each in self._shown_materials()]))
            if is_usual and self._look:
                looks.remember(way, self._look)

    def _show(self, mesh: IMesh | None) -> None:
        self._manager._owner.check()
        old, self._mesh = self._mesh, mesh
        self._materials = mesh._materials() if mesh else ()
        self._restyle()
        if mesh:
            mesh.grab()
        release(old)

    def _is_posed(self) -> bool:
        """Return whether the node may differ from the mesh's own buffers, which hold frame 0."""
        return False

    def _restyle(self) -> None:
        """Tell the kernels what to draw: nothing, if Python draws the node."""
        store = self._store
        if self._mesh is None or store.trait_cells[self._row] & PYTHON_REGISTERS:
            self._look = None
            store.set_look(self._row, 0)
            return
        look, materials = self._look, self._own_materials()
        if type(look) is OwnLook and look.mesh is self._mesh and look._looks is store.looks:
            look.materials, look.posed = materials, self._is_posed()
            look.invalidate()
        else:
            look = self._look = store.looks.get(self._mesh, materials, self._is_posed())
            self._materials = look.materials or self._materials  # One tuple serves all who look alike.
        store.set_look(self._row, look.index)

    def _move_to(self, manager: ISceneManager) -> None:
        super()._move_to(manager)
        self._restyle()

    @classmethod
    def _blank(cls, parent: ISceneNode, fixed: dict[str, object]) -> ISceneNode:
        return cls(None, parent, parent._manager)

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        if self._mesh is not None:
            self._mesh._references += 1
        self._look = self._look and copier.look(self._look)
        self._materials = (self._look and self._look.materials) or self._materials
        self._store.set_look(self._row, self._look.index if self._look else 0)

    def _free(self) -> None:
        self._show(None)
        super()._free()

"""`ISceneNode`, put together from its topics."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from irrpy.core._checks import as_bool, as_member, as_text, as_whole
from irrpy.core._coerce import Vector3Like, as_box
from irrpy.core._reference import dropped_error, live
from irrpy.core._threads import this_thread
from irrpy.core._vector3d import vector3df
from irrpy.io._attributes import accessed, declare
from irrpy.scene import _layout as layout
from irrpy.scene._debug_enums import EDS_OFF
from irrpy.scene._enums import (
    E_CULLING_TYPE,
    E_SCENE_NODE_RENDER_PASS,
    EAC_BOX,
    EAC_OFF,
    ESCENE_NODE_TYPE,
    ESNRP_AUTOMATIC,
    ESNT_UNKNOWN,
)
from irrpy.scene._holding import release
from irrpy.scene._lineage import SHOWS
from irrpy.scene._looks import centre_and_half_size
from irrpy.scene._node._animation import NodeAnimation
from irrpy.scene._node._base import NO_STORE
from irrpy.scene._node._components import NodeComponents
from irrpy.scene._node._copying import NodeCopying
from irrpy.scene._node._debugging import NodeDebugging
from irrpy.scene._node._family import NodeFamily, as_node
from irrpy.scene._node._materials import NodeMaterials
from irrpy.scene._node._shadows import NodeShadows
from irrpy.scene._node._transform import ONE, ZERO, NodeTransform
from irrpy.scene.collision._selectors import ITriangleSelector

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager


# For the classes that start with culling off.
UNCULLED = accessed("automaticCulling", EAC_OFF, get="_culling")


def _overridden(cls: type, *names: str) -> bool:
    """Return whether a class outside the engine defines any of these methods."""
    return any(
        name in vars(base)
        for base in cls.__mro__
        if not base.__module__.startswith("irrpy.")
        for name in names
    )


class ISceneNode(
    NodeTransform,
    NodeFamily,
    NodeMaterials,
    NodeComponents,
    NodeCopying,
    NodeAnimation,
    NodeDebugging,
    NodeShadows,
):
    """A node of the scene graph, and the base of a program's own nodes.

    The constructor gives the caller one reference, and `parent` takes another. A subclass may override
    `render`, `OnRegisterSceneNode`, `OnAnimate`, `getBoundingBox`, `OnPreRender` and `OnPostRender`. Only
    nodes that do cost any Python in a frame.
    """

    _type: ClassVar[ESCENE_NODE_TYPE] = ESNT_UNKNOWN
    _made_with = "parent", "mgr"
    _stock_traits: ClassVar[int] = layout.VISIBLE | layout.CULLABLE
    _hook_traits: ClassVar[int] = 0
    _draws: ClassVar[bool] = False
    _has_box: ClassVar[bool] = False
    _is_backdrop: ClassVar[bool] = False  # It lies all around the other nodes, so it sorts as the farthest.
    _sorts_by_origin: ClassVar[bool] = False  # Its box changes, and would make it jump about in the order.
    _overrides_registration: ClassVar[bool] = False
    _name = ""
    _id = -1
    _culling = EAC_BOX
    _is_debug_object = False
    _attributes = declare(
        accessed("name", "", get="_name"),
        accessed("id", -1, get="_id", set="setID"),
        accessed("position", ZERO, vector3df),
        accessed("rotation", ZERO, vector3df),
        accessed("scale", ONE, vector3df),
        accessed("visible", True, get="isVisible"),
        accessed("automaticCulling", EAC_BOX, get="_culling"),
        accessed("debugDataVisible", EDS_OFF, get="_debug"),
        accessed("isDebugObject", False, get="_is_debug_object"),
        accessed("shadowCaster", True, get="isShadowCaster"),
        accessed("shadowReceiver", True, get="isShadowReceiver"),
        accessed("triangleSelector", None, ITriangleSelector, get="_selector"),
    )

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._overrides_on_animate = _overridden(cls, "OnAnimate")
        cls._overrides_setters = _overridden(cls, "setPosition", "setRotation") or cls._overrides_setters
        cls._overrides_registration = _overridden(cls, "OnRegisterSceneNode", "OnPreRender")
        cls._draws = cls._draws or _overridden(cls, "render")
        cls._has_box = cls._has_box or _overridden(cls, "getBoundingBox")
        registers = cls._overrides_registration or (
            cls._draws and _overridden(cls, "render", "getBoundingBox")
        )
        cls._hook_traits = (
            (layout.PYTHON_ANIMATES | layout.GUARDS) * cls._overrides_on_animate
            | layout.PYTHON_REGISTERS * registers
            | layout.PYTHON_FINISHES * _overridden(cls, "OnPostRender")
        )

    def __init__(
        self,
        parent: ISceneNode | None,
        mgr: ISceneManager,
        id: int = -1,
        position: Vector3Like = ZERO,
        rotation: Vector3Like = ZERO,
        scale: Vector3Like = ONE,
    ) -> None:
        if not hasattr(mgr, "_whole"):
            raise TypeError(f"mgr must be an ISceneManager, not {type(mgr).__name__}")
        if parent is not None:
            mgr = as_node(parent, "parent")._manager
        if not mgr._references:
            raise dropped_error(mgr.getDebugName())
        if mgr._owner.token is not this_thread.token:
            mgr._owner.check()
        if id != -1:
            self._id = as_whole(id, "id")
        self._manager, self._store = mgr, mgr._store
        self._row = mgr._store.add(self, self._stock_traits | self._hook_traits)
        if position is not ZERO or rotation is not ZERO or scale is not ONE:
            self._place(position, rotation, scale)
        if parent is not None:
            self._references += 1
            parent._adopt(self)

    def getSceneManager(self) -> ISceneManager:
        """Return the manager of the node's scene."""
        return self._manager

    def getType(self) -> ESCENE_NODE_TYPE:
        """Return the kind of node."""
        return self._type

    def getUUID(self) -> int:
        """Return a random 64-bit number that no other node of the scene has. Files and play keep it."""
        return self._store.identities.of(self._row)

    def getName(self) -> str:
        """Return the name, which is "" until one is set."""
        return self._name

    def setName(self, name: str) -> None:
        """Set the name."""
        self._name = as_text(name, "name")

    def getID(self) -> int:
        """Return the id, which is -1 until one is set."""
        return self._id

    def setID(self, id: int) -> None:
        """Set the id. It need not be unique."""
        self._id = as_whole(id, "id")

    def isVisible(self) -> bool:
        """Return the node's own visibility, whatever its ancestors' is."""
        return bool(self._store.trait_cells[self._row] & layout.VISIBLE)

    def setVisible(self, isVisible: bool) -> None:
        """Show or hide the node with its descendants. Hidden nodes are not animated either."""
        self._store.set_traits(self._row, layout.VISIBLE, as_bool(isVisible, "isVisible"))

    def isTrulyVisible(self) -> bool:
        """Return whether the node and all its ancestors are visible."""
        return bool(self._store.lineage.of(self._row, self._store) & layout.VISIBLE)

    def getAutomaticCulling(self) -> E_CULLING_TYPE:
        """Return how the node is culled."""
        return self._culling

    def setAutomaticCulling(self, state: E_CULLING_TYPE) -> None:
        """With `EAC_OFF`, draw the node even when its bounding box is out of view."""
        self._culling = as_member(state, E_CULLING_TYPE, "state")
        self._store.set_traits(self._row, layout.CULLABLE, bool(self._culling))

    def getTriangleSelector(self) -> ITriangleSelector | None:
        """Return the selector that the node is picked by, which is None until one is set."""
        return self._selector

    def setTriangleSelector(self, selector: ITriangleSelector | None) -> None:
        """Set the selector that the node is picked by, and grab it."""
        if selector is not None:
            live(selector, ITriangleSelector, "selector").grab()
        old, self._selector = self._selector, selector
        release(old)

    def isDebugObject(self) -> bool:
        """Return whether picking can be told to pass over the node."""
        return self._is_debug_object

    def setIsDebugObject(self, debugObject: bool) -> None:
        """Mark the node as one that picking can be told to pass over."""
        self._is_debug_object = as_bool(debugObject, "debugObject")

    def OnAnimate(self, timeMs: int) -> None:
        """Run the animators, then animate the children. An override calls this to have both happen."""
        if self._references and self.isVisible():
            self._run_animators(timeMs)
            if self._children and not self._manager._animation.takes_over(self, timeMs):
                self._manager._animation.animate_by_hand(self.getChildren(), timeMs)

    def OnRegisterSceneNode(self) -> None:
        """Let the children be drawn in this frame, and a stock node itself.

        An override first calls `registerNodeForRendering(self)` on the scene manager, then this. A class
        that overrides `render` and not this is registered for it.
        """
        if self._references:
            self.OnPreRender()

    def OnPreRender(self) -> None:
        """The older name of `OnRegisterSceneNode`, which calls it. Override either."""
        if self._references and (drawing := self._manager._drawing) is not None:
            drawing.queue.admit(self)

    def render(self) -> None:
        """Draw the node, in the pass that it was registered for. This base class has nothing to draw."""

    def OnPostRender(self, timeMs: int) -> None:
        """Called on a visible node that overrides it, when everything has been drawn."""

    def _passes(self) -> Iterable[E_SCENE_NODE_RENDER_PASS]:
        """Return the passes that the base `OnRegisterSceneNode` registers the node for."""
        return (ESNRP_AUTOMATIC,) if self._draws and not self._overrides_registration else ()

    def _culling_box(self) -> tuple[float, ...] | None:
        """Return a box (centre, half size) around what the node draws, or None if it never said."""
        if not self._has_box:
            return None
        return centre_and_half_size(as_box(self.getBoundingBox(), "what getBoundingBox returns"))

    def _is_shown(self) -> bool:
        """Return whether the node is in the scene and truly visible, even in the middle of a change."""
        if not self._references:
            return False
        if not self._store.reshaped:
            return bool(self._store.state[self._row])
        return self._store.lineage.of(self._row, self._store) == SHOWS

    @classmethod
    def _blank(cls, parent: ISceneNode, fixed: dict[str, object]) -> ISceneNode:
        """Make a node for a loader to fill in. `fixed` has the values of the read-only attributes."""
        return cls(parent, parent._manager)

    def _move_to(self, manager: ISceneManager) -> None:
        """Take a row in another scene. The parent has done so already."""
        place = self.getPosition(), self.getRotation(), self.getScale()
        animators, old_store, old_row = self._animators, self._store, self._row
        self._set_animators(())
        self._row = manager._store.add(self, old_store.trait_cells[old_row])
        self._manager, self._store = manager, manager._store
        if uuid := old_store.identities.uuids.get(old_row):
            self._store.identities.give(self._row, uuid)
        old_store.remove(old_row)
        self._place(*place)
        self._set_animators(animators)
        if self._parent is not None:
            self._store.set_parent(self._row, self._parent._row)

    def _free(self) -> None:
        if self._parent is not None:  # One drop() too many: the parent's reference went.
            NodeFamily.removeChild(self._parent, self)
        if self._children:
            self._drop_descendants()
        if self._animators:
            self._give_up_animators()
        for component in self._components:
            NodeComponents.removeComponent(self, component)
        if self._selector is not None:
            ISceneNode.setTriangleSelector(self, None)
        self._store.remove(self._row)
        self._store = NO_STORE

    def __repr__(self) -> str:
        name, number = f" {self._name!r}" * bool(self._name), f" id={self._id}" * (self._id != -1)
        return f"<{type(self).__name__.lstrip('_')}{name}{number}>"

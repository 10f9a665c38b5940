"""The base of everything in the GUI's tree."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from irrpy.core._checks import as_member, as_whole
from irrpy.core._coerce import RectLike, Vector2Like, as_point
from irrpy.core._event_enums import EET_GUI_EVENT
from irrpy.core._events import SEvent
from irrpy.core._gui_event_enums import EGUI_EVENT_TYPE
from irrpy.core._reference import live
from irrpy.core._vector2d import vector2di
from irrpy.gui._arguments import as_caption, as_edges, owned
from irrpy.gui._element._geometry_attributes import GEOMETRY
from irrpy.gui._element._list import Elements
from irrpy.gui._element._receptive import ElementReceptive
from irrpy.gui._element._tabbing import ElementTabbing
from irrpy.gui._enums import EGUI_ELEMENT_TYPE
from irrpy.gui._placement import Placement
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment
    from irrpy.io._exchange._bindings import Binding

Part = TypeVar("Part", bound="IGUIElement")


@stock("element")
class IGUIElement(ElementReceptive, ElementTabbing):
    """A rectangle in the GUI's tree. Subclass it, and override `draw` and `OnEvent`.

    The constructor gives the caller one reference, and the parent takes another. An element
    without a parent is not shown: pass `environment.getRootGUIElement()` for the top level.
    """

    _text = ""
    _tool_tip = ""
    _name = ""
    _kept: tuple[IGUIElement, ...] = ()
    _attributes = declare(
        accessed("name", ""),
        accessed("id", -1, get="getID", set="setID"),
        accessed("text", ""),
        accessed("toolTipText", ""),
        accessed("visible", True, get="_visible"),
        accessed("enabled", True, get="_enabled"),
        *GEOMETRY,
        accessed("tabStop", False, get="_is_tab_stop"),
        accessed("tabGroup", False, get="_is_tab_group"),
        accessed("tabOrder", -1),
    )
    _made_with = "environment", "parent"

    def __init__(
        self,
        type: EGUI_ELEMENT_TYPE,
        environment: IGUIEnvironment,
        parent: IGUIElement | None,
        id: int,
        rectangle: RectLike | None,
    ) -> None:
        from irrpy.gui._environment import IGUIEnvironment  # which imports this module

        self._type = as_member(type, EGUI_ELEMENT_TYPE, "type")
        self._environment = live(environment, IGUIEnvironment, "environment")
        self._id = as_whole(id, "id")
        self._placement = Placement(None if rectangle is None else as_edges(rectangle, "rectangle"))
        self._children = Elements()
        if parent is not None:
            self._relative_of_mine(parent, "parent")._adopt(self)
        self._place()
        if rectangle is None or self._has_parts:
            self._request_layout()
        if self._is_overlay:
            environment._input.overlays.lift(self)
        if self._wants_post_render:
            environment._post_rendered.append(self)

    @classmethod
    def _irrlicht_bindings(cls) -> dict[str, list[Binding]]:
        from irrpy.gui._files._exchange import irrlicht_bindings

        return irrlicht_bindings(cls)

    def __repr__(self) -> str:
        text = "" if self._has_secret_text() else f" text={self._text!r}"
        return f"<{self.getDebugName()} id={self._id}{text} at {self._absolute}>"

    @property
    def Environment(self) -> IGUIEnvironment:
        """The GUI environment, through which a subclass finds the skin and the driver."""
        return self._environment

    def OnEvent(self, event: SEvent) -> bool | None:
        """Handle an event. Return True to absorb it; otherwise it rises to the parent.

        An element reports to the program by giving a new GUI event to its parent's `OnEvent`.
        """
        messenger = self._environment._input.messenger
        if event.EventType == EET_GUI_EVENT and not messenger.is_underway(event):
            return messenger.report(event, self._parent)
        return False

    def getParent(self) -> IGUIElement | None:
        """Return the parent: None for the root, and after `remove()`."""
        return self._parent

    def getChildren(self) -> list[IGUIElement]:
        """Return a new list of the children, from back to front."""
        return list(self._children)

    def addChild(self, child: IGUIElement) -> None:
        """Take an element from its parent and put it in front of the other children."""
        self._relative_of_mine(child, "child")
        if child is self._environment._root or child in self._lineage():
            raise ValueError("child must not be the root, this element or one of its ancestors")
        self._adopt(child)
        child.updateAbsolutePosition()
        child._repaint_subtree()  # It may have left a disabled parent, or come to one.
        self._environment._input.tree_changed()

    def removeChild(self, child: IGUIElement) -> None:
        """Take a child out and drop it. It loses the focus, and its presses are released."""
        if live(child, IGUIElement, "child")._parent is self:
            child._leave_parent()
            try:
                self._environment._input.tree_changed()
            finally:
                child.drop()

    def remove(self) -> None:
        """Take the element from its parent, which frees it unless it is grabbed. Safe to repeat."""
        if self._parent is not None:
            self._parent.removeChild(self)

    _usable_when_dropped = ElementReceptive._usable_when_dropped | {"remove"}

    def bringToFront(self, element: IGUIElement) -> bool:
        """Put a child in front of the others. Return whether it is a child."""
        return self._reorder(live(element, IGUIElement, "element"), len(self._children))

    def sendToBack(self, child: IGUIElement) -> bool:
        """Put a child behind the others. Return whether it is a child."""
        return self._reorder(live(child, IGUIElement, "child"), 0)

    def isMyChild(self, child: IGUIElement | None) -> bool:
        """Return whether an element is anywhere below this one."""
        if child is None or child is self:
            return False
        return self in live(child, IGUIElement, "child")._lineage()

    def getElementFromId(self, id: int, searchchildren: bool = False) -> IGUIElement | None:
        """Return the first child with this id, or with `searchchildren` the first at any depth."""
        for child in self._children:
            if child._id == id:
                return child
            if searchchildren and (found := child.getElementFromId(id, True)) is not None:
                return found
        return None

    def getElementFromPoint(self, point: Vector2Like) -> IGUIElement | None:
        """Return the frontmost visible element at a point of the screen: this one or one below it."""
        self._environment._settle()
        found = self._environment._input.overlays.elements_at(self, vector2di(*as_point(point, "point")))
        return next((element for element in found if self in element._lineage()), None)

    def getText(self) -> str:
        """Return the caption."""
        return self._text

    def setText(self, text: str) -> None:
        """Set the caption."""
        if as_caption(text, "text") != self._text:
            self._text = as_caption(text, "text")
            self._content_changed()

    def getToolTipText(self) -> str:
        """Return the text that explains the element."""
        return self._tool_tip

    def setToolTipText(self, text: str) -> None:
        """Set the text that explains the element."""
        self._tool_tip = as_caption(text, "text")

    def getID(self) -> int:
        """Return the number by which the program knows the element."""
        return self._id

    def setID(self, id: int) -> None:
        """Set the number by which the program knows the element."""
        self._id = as_whole(id, "id")

    def getName(self) -> str:
        """Return the name by which the program knows the element."""
        return self._name

    def setName(self, name: str) -> None:
        """Set the name by which the program knows the element."""
        self._name = as_caption(name, "name")

    def getType(self) -> EGUI_ELEMENT_TYPE:
        """Return the kind of element."""
        return self._type

    def hasType(self, type: EGUI_ELEMENT_TYPE) -> bool:
        """Return whether the element is of this kind."""
        return type == self._type

    def getTypeName(self) -> str:
        """Return the name of the element's kind, such as "button" or "staticText"."""
        if self._type == EGUI_ELEMENT_TYPE.EGUIET_TREE_VIEW:
            return "treeview"  # Irrlicht's spelling, which files and `addGUIElement` take.
        first, *others = self._type.name.removeprefix("EGUIET_").lower().split("_")
        return first + "".join(map(str.capitalize, others))

    def _report(self, kind: EGUI_EVENT_TYPE) -> None:
        """Tell the parents and the program of something that the user did with this element."""
        self._environment._input.messenger.announce(kind, self, start=self._parent)

    def _has_secret_text(self) -> bool:
        """Return whether the text must stay out of files and messages."""
        return False

    def _keep(self, part: Part, *, for_good: bool = True) -> Part:
        """Make a new child an inner part, and take over its maker's reference.

        The program may remove any child. One that is kept `for_good` then stays usable, out of sight.
        """
        part._sub_element = True
        if for_good:
            self._kept += (part,)
        else:
            part.drop()
        return part

    def _relative_of_mine(self, element: IGUIElement, name: str) -> IGUIElement:
        return owned(element, IGUIElement, self._environment, name)

    def _adopt(self, child: IGUIElement) -> None:
        self._environment._follow_screen()
        if child._parent is None:
            child.grab()
        else:
            child._leave_parent()
        child._parent = self
        child._placement.want(child._placement.wanted, child._parent_size())
        self._children.append(child)
        self._restack()
        child._size_changed()

    def _leave_parent(self) -> None:
        """Leave the tree, with the reference that the parent held still counted."""
        if self._parent is not None:
            self._placement.want(self._placement.aligned(self._parent_size()), None)
            self._parent._children.remove(self)
            self._parent._restack()
            self._size_changed()
            self._parent = None

    def _reorder(self, child: IGUIElement, index: int) -> bool:
        if child._parent is not self:
            return False
        self._children.remove(child)
        self._children.insert(index, child)
        self._restack()
        child._size_changed()
        self._environment._input.hover_is_stale = True
        return True

    def _free(self) -> None:
        if self._parent is not None:  # the program dropped the parent's reference
            self._leave_parent()
            self._environment._input.tree_changed()
        while self._children:
            child = self._children[-1]
            child._leave_parent()
            child.drop()
        kept, self._kept = self._kept, ()
        for part in kept:
            if part._references:
                part.drop()
        self._release_display()
        self._environment._forget(self)

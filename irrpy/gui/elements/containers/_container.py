"""What rows, columns and grids have in common."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from irrpy.core._checks import as_bool
from irrpy.core._coerce import RectLike
from irrpy.core._event_enums import EMIE_MOUSE_MOVED
from irrpy.core._events import SEvent
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._element import IGUIElement
from irrpy.gui._element._cell import as_cell_alignment, as_count
from irrpy.gui._enums import EGUI_ALIGNMENT, EGUIA_CENTER, EGUIA_SCALE
from irrpy.gui._placement import CellAlignment, Edges, Size, inset
from irrpy.gui.elements._control import Control
from irrpy.gui.elements.containers._plan import Plan
from irrpy.gui.elements.containers._wishes import Wish, Wishes
from irrpy.gui.elements.windows._content import edges_below_bars
from irrpy.io._attributes import Attribute, accessed, declare

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment

_SPACING, _PADDING, _WIDEST_GAP = 6, 8, 10_000


class _Memory:
    """What the last layout went by. It is no field of the element, since those have it painted anew."""

    def __init__(self, split_axis: int) -> None:
        self.wishes = Wishes(split_axis)
        self.style = -1
        self.order: list[int] = []  # The children, by id().
        self.plan: Plan | None = None
        self.placed: object = None
        self.surroundings: object = None
        self.moved: dict[int, IGUIElement] = {}  # By id(), those that were put and not yet updated.


class IGUIContainer(Control):
    """Places its children, in their order. Hidden ones take no room.

    With no rectangle it fills its parent, below any menu bar or tool bar. Moved to a point, it fits its
    children. Clicks on its gaps go to what lies below, unless it draws a background.
    """

    _axis: ClassVar[int] = -1  # Along which the children follow one another, if there is only one.
    _arranges_children = _has_parts = _passive = _fills_parent = True
    _takes_focus = _background = False
    _spacing: int | None = None
    _padding: int | None = None
    _child_alignment: CellAlignment = (None, None)
    _attributes = declare(
        accessed("spacing", None, int | None, get="_spacing"),
        accessed("padding", None, int | None, get="_padding"),
        accessed("drawBackground", False, get="_background"),
        Attribute(
            (None, None),
            tuple[EGUI_ALIGNMENT | None, EGUI_ALIGNMENT | None],
            get=lambda container: container._child_alignment,
            set=lambda container, pair: container.setChildAlignment(*pair),
            name="childAlignment",
        ),
    )

    def __init__(
        self,
        environment: IGUIEnvironment,
        parent: IGUIElement | None,
        id: int = -1,
        rectangle: RectLike | None = None,
    ) -> None:
        self._memory = _Memory(self._axis)
        super().__init__(environment, parent, id, rectangle)

    def getSpacing(self) -> int:
        """Return the gap between children, before the skin's scale."""
        return _SPACING if self._spacing is None else self._spacing

    def setSpacing(self, spacing: int | None) -> None:
        """Set the gap between children, which the skin scales. None stands for 6."""
        self._spacing = as_gap(spacing, "spacing")
        self._replan()

    def getPadding(self) -> int:
        """Return the margin around the children, before the skin's scale."""
        if self._padding is not None:
            return self._padding
        return _PADDING if self._background or not self._is_arranged() else 0

    def setPadding(self, padding: int | None) -> None:
        """Set the margin, which the skin scales. None stands for 8, or 0 if it is bare and in another."""
        self._padding = as_gap(padding, "padding")
        self._replan()

    def setChildAlignment(
        self, horizontal: EGUI_ALIGNMENT | None = None, vertical: EGUI_ALIGNMENT | None = None
    ) -> None:
        """Say where each child stands in its room, which `EGUIA_SCALE` fills.

        With None they fill it too, but labels, buttons and one-line fields are centred in a row's height.
        """
        self._child_alignment = as_cell_alignment(horizontal, vertical)
        self._replan()

    def isDrawBackgroundEnabled(self) -> bool:
        """Return whether the container is a panel."""
        return self._background

    def setDrawBackground(self, draw: bool) -> None:
        """Make it a panel in the colour of a window, which keeps clicks and the wheel from the scene."""
        self._background = as_bool(draw, "draw")
        self._passive = not self._background
        self._replan()

    def _new_plan(self, wishes: list[tuple[IGUIElement, Wish]]) -> Plan:
        raise NotImplementedError

    def _alignment_of(self, wish: Wish) -> tuple[EGUI_ALIGNMENT, EGUI_ALIGNMENT]:
        is_centred = wish.is_low and (self._axis == 0 or not (self._axis == 1 or wish.stretch))
        usual = EGUIA_SCALE, EGUIA_CENTER if is_centred else EGUIA_SCALE
        horizontal, vertical = (
            next(choice for choice in choices if choice is not None)
            for choices in zip(wish.alignment, self._child_alignment, usual, strict=True)
        )
        return horizontal, vertical

    def _replan(self) -> None:
        self._memory.plan = None
        self._content_changed()

    def _child_changed(self, child: IGUIElement) -> None:
        self._memory.wishes.doubt(child)
        self._content_changed()

    def _plan(self) -> Plan:
        """Return the plan, which stays the same object for as long as it holds."""
        memory = self._memory
        if memory.style != self._environment._style:
            memory.style, memory.plan = self._environment._style, None
            memory.wishes.doubt_all(self._children)
        plan, memory.plan, order = memory.plan, None, list(map(id, self._children))
        if memory.wishes.review(self) or plan is None or memory.order != order:
            memory.order = order
            plan = self._new_plan(memory.wishes.of(self._children))
        memory.plan = plan
        return plan

    def _margin(self) -> int:
        return self._skin._px(self.getPadding())

    def _measure(self) -> Size:
        plan, margins = self._plan(), 2 * self._margin()
        most = self._placement.max_size[0] or plan.wanted_width + margins
        width = min(max(plan.wanted_width + margins, self._placement.min_size[0]), most)
        return width, plan.height_for(width - margins) + margins

    def _height_for(self, width: int) -> int:
        return self._plan().height_for(width - 2 * self._margin()) + 2 * self._margin()

    def _least_size(self) -> Size:
        (width, height), margins, own = self._plan().least_size, 2 * self._margin(), super()._least_size()
        return max(width + margins, own[0]), max(height + margins, own[1])

    def _go_to_edges(self, edges: Edges) -> None:
        self._fills_parent &= self._is_arranged()
        super()._go_to_edges(edges)

    def _fit_content(self) -> None:
        if self._parent is None or not self._fills_parent:
            super()._fit_content()
        else:
            self._put(edges_below_bars(self._parent))

    def _inside(self) -> Edges:
        """Return the rectangle that the children share."""
        return inset(self._client_edges(), self._margin(), self._margin())

    def _lay_out(self) -> None:
        memory, room = self._memory, self._inside()
        placed = self._plan(), room, self._client_edges()
        if placed != memory.placed:
            for child, edges in placed[0].place(room):
                child._put(edges)
                if edges != child._relative:
                    memory.moved[id(child)] = child
            memory.placed = placed
            self._place_parts(placed[0], room)

    def _place_parts(self, plan: Plan, room: Edges) -> None:
        """`_put` the container's own parts, after the children."""

    def _children_to_update(self) -> Iterable[IGUIElement]:
        memory, environment = self._memory, self._environment
        surroundings = self._absolute, self._clip_for(self), environment._screen_size, environment._style
        moved, memory.moved = memory.moved, {}
        if surroundings == memory.surroundings:
            return moved.values()
        memory.surroundings = surroundings
        return tuple(self._children)

    def _on_mouse(self, event: SEvent) -> bool:
        """A panel in a window leaves its events to the window, which may be dragged by them."""
        if not self._background or event.MouseInput.Event == EMIE_MOUSE_MOVED:
            return False
        return all(each._passive for each in self._lineage()[1:])

    def _paint(self, painter: Painter) -> None:
        if self._background:
            painter.fill(self._absolute, self._skin._style.panel_color())

    def _free(self) -> None:
        super()._free()
        self._memory = _Memory(self._axis)


def as_gap(value: int | None, name: str) -> int | None:
    """Return the argument `name`, a number of pixels or None."""
    return None if value is None else as_count(value, name, 0, _WIDEST_GAP)

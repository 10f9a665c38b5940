"""The part of IGUIElement that says where the Tab key goes."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from irrpy.core._checks import as_bool, as_whole
from irrpy.gui._element._base import ElementBase
from irrpy.gui._element._list import Elements

if TYPE_CHECKING:
    from irrpy.gui._element import IGUIElement


class ElementTabbing(ElementBase):
    """Tab goes round the stops of one group, such as a window. Ctrl+Tab goes to the next group."""

    _is_tab_stop = False
    _is_tab_group = False
    _is_own_stop = False  # Of a group: if it has no stops, Ctrl+Tab goes to the group itself.
    _tab_order = -1

    def isTabStop(self) -> bool:
        """Return whether the Tab key stops here."""
        return self._is_tab_stop

    def setTabStop(self, enable: bool) -> None:
        """Make the Tab key stop here, or pass by."""
        self._is_tab_stop = as_bool(enable, "enable")

    def isTabGroup(self) -> bool:
        """Return whether the Tab key stays among the elements below this one."""
        return self._is_tab_group

    def setTabGroup(self, isGroup: bool) -> None:
        """Keep the Tab key among the elements below this one."""
        self._is_tab_group = as_bool(isGroup, "isGroup")

    def getTabGroup(self) -> IGUIElement | None:
        """Return this element if it is a group, or else the nearest group above it."""
        return next((element for element in self._lineage() if element._is_tab_group), None)

    def getTabOrder(self) -> int:
        """Return the number given by `setTabOrder`, or -1."""
        return self._tab_order

    def setTabOrder(self, index: int) -> None:
        """Stops go by rising number. Those with -1, as at first, follow them in the order of the tree."""
        self._tab_order = max(as_whole(index, "index"), -1)

    def getNextElement(self, reverse: bool = False, group: bool = False) -> IGUIElement | None:
        """Return where Tab would take the focus from this element; with `group`, where Ctrl+Tab would."""
        element, step = cast("IGUIElement", self), -1 if as_bool(reverse, "reverse") else 1
        if (home := self.getTabGroup()) is None:
            home = self._lineage()[-1]
        if not as_bool(group, "group"):
            return _after(element, _stops_in(home), step)
        groups = [
            each
            for each in self._lineage()[-1]._subtree()
            if each._is_tab_group and _entry_of(each) is not None
        ]
        found = _after(home, Elements(sorted(groups, key=_rank)), step)
        return None if found is None else _entry_of(found)


def _entry_of(group: IGUIElement) -> IGUIElement | None:
    return next(iter(_stops_in(group)), group if group._is_own_stop and group._takes_input() else None)


def _rank(element: IGUIElement) -> tuple[bool, int]:
    return element._tab_order < 0, element._tab_order


def _stops_in(group: IGUIElement) -> Elements:
    stops, waiting = [], group._children[::-1]
    while waiting:
        element = waiting.pop()
        if element.isVisible() and not element._is_tab_group:
            if element._is_tab_stop and element._takes_input():
                stops.append(element)
            waiting += reversed(element._children)
    return Elements(sorted(stops, key=_rank))


def _after(element: IGUIElement, ring: Elements, step: int) -> IGUIElement | None:
    """Return the neighbour in a ring of an element, or of the nearest above it that is in the ring."""
    if not ring:
        return None
    place = next((ring.index(each) for each in element._lineage() if each in ring), None)
    return ring[min(step, 0)] if place is None else ring[(place + step) % len(ring)]

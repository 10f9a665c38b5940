"""What every topic of an element works with."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from irrpy.core._reference import IReferenceCounted, Uncopyable
from irrpy.gui._element._list import Elements
from irrpy.gui._placement import Edges
from irrpy.io._attributes import IAttributeExchangingObject

if TYPE_CHECKING:
    from irrpy.gui._element import IGUIElement
    from irrpy.gui._environment import IGUIEnvironment


class ElementBase(IReferenceCounted, Uncopyable, IAttributeExchangingObject):
    """An element's place in the tree and on the screen."""

    _environment: IGUIEnvironment
    _parent: IGUIElement | None = None
    _children: Elements
    _relative: Edges
    _absolute: Edges
    _clip: Edges
    # A passive element, such as a label, takes no focus and lets the mouse reach what lies under it.
    _passive = False
    # An overlay, such as a menu, is drawn and hit before all else, wherever it is in the tree.
    _is_overlay = False

    def _lineage(self) -> Elements:
        """Return this element, its parent, and so on up."""
        lineage = Elements([cast("IGUIElement", self)])
        while (parent := lineage[-1]._parent) is not None:
            lineage.append(parent)
        return lineage

    def _subtree(self) -> Iterator[IGUIElement]:
        """Yield this element and all below it, depth first."""
        waiting = [cast("IGUIElement", self)]
        while waiting:
            yield (element := waiting.pop())
            waiting += reversed(element._children)

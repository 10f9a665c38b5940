"""A list in which elements are found by identity."""

from __future__ import annotations

from operator import indexOf
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from irrpy.gui._element import IGUIElement


class Elements(list["IGUIElement"]):
    """A plain list searches with `==`, which a program's element, such as a dataclass, may define."""

    def __contains__(self, element: object) -> bool:
        return id(element) in map(id, self)

    def index(self, element: IGUIElement) -> int:  # type: ignore[override]
        return indexOf(map(id, self), id(element))

    def remove(self, element: IGUIElement) -> None:
        del self[self.index(element)]

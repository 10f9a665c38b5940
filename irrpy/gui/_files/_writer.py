"""Elements as plain data."""

from __future__ import annotations

from typing import Any

from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import EGUIET_TAB
from irrpy.gui._files._assets import AssetWriter
from irrpy.gui._files._entries import (
    ELEMENT,
    FORMAT,
    MOST_DEPTH,
    VERSION,
    Placeholder,
    new_element,
    saved_attributes,
)
from irrpy.gui._files._skins import skin_entry
from irrpy.gui.elements.windows._dialog import Dialog
from irrpy.gui.elements.windows._title_bar import TitleBar
from irrpy.io._documents import checked_for_saving, mapped
from irrpy.io._links import Links
from irrpy.io._plain_data import NULL, Block, Data, text
from irrpy.io._registry import is_stock, name_of, rival_of


class GUIWriter:
    """Writes one file. What cannot be written raises ValueError."""

    def __init__(self, start: IGUIElement, links: Links) -> None:
        self._environment = environment = start._environment
        self._is_whole = start is environment._root
        self._tops = _lasting_children(start) if self._is_whole else [start]
        self._assets = AssetWriter(environment, links, self._refer)
        self._numbers: dict[int, int] = {}
        self._number(self._tops, 1)

    def document(self) -> dict[str, Data]:
        self._environment._follow_screen()
        self._environment._settle()
        document = Block(format=FORMAT, version=str(VERSION))
        if self._is_whole:
            document["skin"] = skin_entry(self._environment._skin, self._assets.values)
        document["elements"] = list(map(self._entry, self._tops))
        return Block(document | self._assets.shelves())

    def _number(self, elements: list[IGUIElement], depth: int) -> None:
        for element in elements:
            if depth > MOST_DEPTH:
                raise ValueError(f"{element!r} is nested more than {MOST_DEPTH} deep")
            self._numbers[id(element)] = len(self._numbers) + 1
            self._number(_lasting_children(element), depth + 1)

    def _refer(self, element: IGUIElement) -> Data:
        return {ELEMENT: str(self._numbers[id(element)])} if id(element) in self._numbers else NULL

    def _entry(self, element: IGUIElement) -> Data:
        if isinstance(element, TitleBar) and element._folded_by is not None:
            with element._unfolded():  # Or it would load with no way back to its size.
                return self._entry(element)
        cls = type(element)
        if rival := rival_of(cls):
            raise ValueError(f"{cls!r} would be loaded as {rival!r}: register it under another name")
        entry = Block(
            {"class": text(element._class_name if isinstance(element, Placeholder) else name_of(cls))}
        )
        twin = new_element(cls, self._environment, None) if is_stock(cls) else None
        try:
            self._add_attributes(entry, element, twin)
        finally:
            if twin is not None:
                twin.drop()
        for key, kept in vars(element).get("_unknown", {}).items():
            if entry.get(key, NULL) == NULL:
                entry[key] = mapped(kept, self._assets.known_again)
        if children := _lasting_children(element):
            entry["children"] = list(map(self._entry, children))
        return entry

    def _add_attributes(self, entry: Block, element: IGUIElement, twin: IGUIElement | None) -> None:
        """Write what makes a blank twin like the element, in order: one setter may undo another.

        A program's class has no twin, since its constructor may do anything. All its attributes are written.
        """
        cls: type = type(element)
        for key, attribute in saved_attributes(cls).items():
            if key == "text" and element._has_secret_text():
                continue
            try:
                value: Any = attribute.get(element)
                is_active_page = key == "visible" and element._type == EGUIET_TAB  # It hides the others.
                if twin is not None and value == attribute.get(twin) and not is_active_page:
                    continue
                value = checked_for_saving(attribute, value)
                entry[key] = self._assets.values.of(attribute.type)(value)
                if twin is not None:
                    attribute.set(twin, value)
            except (TypeError, ValueError) as error:
                raise ValueError(f"the {attribute.name} of {element!r}: {error}") from error


def _lasting_children(element: IGUIElement) -> list[IGUIElement]:
    return list(filter(_lasts, element._children))


def _lasts(element: IGUIElement) -> bool:
    """Return whether an element is more than an inner part, a dialog or an open popup."""
    if element._sub_element or isinstance(element, Dialog):
        return False
    if element._is_modal:
        return not element._children or any(map(_lasts, element._children))
    return not (element._is_overlay and element._visible)

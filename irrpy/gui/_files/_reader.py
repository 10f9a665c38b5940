"""From plain data to elements. They are built outside the tree, and join it once nothing can go wrong."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import EGUIET_ELEMENT
from irrpy.gui._files._assets import AssetReader
from irrpy.gui._files._entries import (
    ELEMENT,
    MOST_DEPTH,
    STRUCTURE,
    Placeholder,
    new_element,
    saved_attributes,
)
from irrpy.gui._files._skins import adopt_skin, read_skin
from irrpy.gui._placement import size_of
from irrpy.gui._skins._skin import IGUISkin
from irrpy.io._attributes import declared_by
from irrpy.io._codec import decode_int
from irrpy.io._documents import as_entries, claim
from irrpy.io._links import Links
from irrpy.io._plain_data import REFUSALS, Data, Invalid, Table, as_scalar, as_table, brief, cause_of
from irrpy.io._registry import class_named, name_of


class _UnknownTarget(Exception):
    """A reference leads to a placeholder, which the attribute's type does not allow."""


class GUIReader:
    """Loads one file under a parent. What is wrong with the file raises `Invalid`."""

    def __init__(self, document: Table, parent: IGUIElement, links: Links, filename: str) -> None:
        self._document, self._parent, self._filename = document, parent, filename
        self._environment = parent._environment
        self._assets = AssetReader(self._environment, document, links, filename, self._element)
        self._made: list[tuple[IGUIElement, Table]] = []
        self._skin: IGUISkin | None = None
        self._warned: set[str] = set()

    def load(self) -> list[IGUIElement]:
        environment = self._environment
        environment._follow_screen()
        environment._settle()
        stand_in = IGUIElement(
            EGUIET_ELEMENT, environment, None, -1, (0, 0, *size_of(self._parent._absolute))
        )
        try:
            self._build(stand_in)
        except BaseException:
            self._let_go(stand_in)
            self._assets.undo()
            raise
        tops = stand_in.getChildren()
        try:
            if self._skin is not None:
                adopt_skin(environment, self._skin)
            for top in tops:
                self._parent.addChild(top)
        finally:
            self._let_go(stand_in)
            self._assets.hand_over()
        return tops

    def _build(self, stand_in: IGUIElement) -> None:
        if "skin" in self._document and self._parent is self._environment._root:
            self._skin = read_skin(
                self._environment, self._document.read("skin", as_table), self._assets.values
            )
        self._add_all(self._document.read("elements", as_entries, []), stand_in, 1)
        for element, entry in self._made:
            with self._noting(entry):
                self._fill(element, entry)

    def _let_go(self, stand_in: IGUIElement) -> None:
        stand_in.drop()
        if self._skin is not None:
            self._skin.drop()

    def _add_all(self, entries: list[Table], parent: IGUIElement, depth: int) -> None:
        built_in = [child for child in parent._children if not child._sub_element]  # By its constructor.
        for entry in entries:
            if depth > MOST_DEPTH:
                raise Invalid(f"elements are nested more than {MOST_DEPTH} deep", entry.line)
            if (element := claim(built_in, entry)) is None:
                element = self._new(entry, parent)
            else:
                parent.bringToFront(element)
            self._made.append((element, entry))
            self._add_all(entry.read("children", as_entries, []), element, depth + 1)

    def _new(self, entry: Table, parent: IGUIElement) -> IGUIElement:
        name = entry.read("class", as_scalar)
        with self._noting(entry):
            element = new_element(class_named(name, IGUIElement) or Placeholder, self._environment, parent)
        element.drop()
        if isinstance(element, Placeholder):
            element._class_name = name
            self._warn(entry.line, f"no IGUIElement is registered as {brief(name)}")
        return element

    def _fill(self, element: IGUIElement, entry: Table) -> None:
        """Set the attributes in their declared order, and keep what the class does not declare."""
        cls: type = type(element)
        attributes, kept = saved_attributes(cls), {}
        for key, attribute in attributes.items():
            try:
                if key in entry:
                    attribute.set(element, self._assets.values.of(attribute.type)(entry[key]))
            except _UnknownTarget:
                kept[key] = entry.read(key, self._assets.kept)
            except (*REFUSALS, IndexError) as error:
                raise entry.refusal(key, error) from cause_of(error)
        for key in entry:
            if key not in attributes and key not in STRUCTURE:
                kept[key] = entry.read(key, self._assets.kept)
                if cls is not Placeholder and key not in declared_by(cls):
                    self._warn(entry.lines[key], f"the class {name_of(cls)!r} has no attribute {key!r}")
        if kept:
            vars(element)["_unknown"] = kept

    def _element(self, data: Data, kind: type) -> IGUIElement:
        number = as_table(data).read(ELEMENT, decode_int)
        if not 1 <= number <= len(self._made):
            raise ValueError(f"the file has no element {number}")
        element = self._made[number - 1][0]
        if isinstance(element, Placeholder) and not isinstance(element, kind):
            raise _UnknownTarget
        return element

    def _warn(self, line: int, lack: str) -> None:
        if lack not in self._warned:
            self._warned.add(lack)
            logging.getLogger("irrpy").warning(
                "'%s', line %d: %s. Its data is kept, to be saved again.", self._filename, line, lack
            )

    @contextmanager
    def _noting(self, entry: Table) -> Iterator[None]:
        """Leave a program's own error as it is, with a note of the place."""
        try:
            yield
        except Exception as error:
            if not isinstance(error, Invalid):
                error.add_note(f"while loading the GUI '{self._filename}', line {entry.line}")
            raise

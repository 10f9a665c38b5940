"""`IAttributes`."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

import numpy as np

from irrpy.core._checks import as_index, as_text
from irrpy.core._reference import IReferenceCounted, live
from irrpy.io._exchange import _enums as enums
from irrpy.io._exchange._enums import E_ATTRIBUTE_TYPE
from irrpy.io._exchange._kinds import ARRAY, ENUM, INT, KINDS, POINTER, STRING, Kind, converted, kind_of_class
from irrpy.io._read_file import IReadFile
from irrpy.io._write_file import IWriteFile

if TYPE_CHECKING:
    from irrpy.video._driver import IVideoDriver

Key = str | int  # A name, or a place in the list.


@dataclasses.dataclass
class Entry:
    """One attribute. An enum's value is its text."""

    name: str
    kind: Kind
    value: Any
    literals: tuple[str, ...] = ()

    def current(self) -> Any:
        """Return the value, or None for a texture that has been freed."""
        return None if self.kind is not POINTER and getattr(self.value, "_references", 1) == 0 else self.value


def _access(
    type: E_ATTRIBUTE_TYPE,
) -> tuple[Callable[[IAttributes, str, Any], None], Callable[[IAttributes, Key], Any]]:
    """Return the two methods of a type."""

    def add(self: IAttributes, attributeName: str, value: Any) -> None:
        """Append a copy of a value, as an attribute of this type."""
        self._add(attributeName, KINDS[type], value)

    def get(self: IAttributes, attributeName: Key) -> Any:
        """Return a copy of an attribute's value, converted to this type. An absent one reads as zero."""
        return self._get(attributeName, KINDS[type])

    return add, get


class IAttributes(IReferenceCounted):
    """An ordered list of named, typed values. `IFileSystem.createEmptyAttributes` makes one.

    An attribute is given by its name or its index. Reading one as another type converts it, and raises
    `TypeError` or `ValueError` where that would mean nothing. A texture is not grabbed.
    """

    def __init__(self, driver: IVideoDriver | None = None) -> None:
        if driver is not None and not hasattr(driver, "getTexture"):
            raise TypeError(f"driver must be an IVideoDriver or None, not {type(driver).__name__}")
        self._driver = driver
        self._entries: list[Entry] = []

    addArray, getAttributeAsArray = _access(enums.EAT_STRINGWARRAY)
    addBinary, getAttributeAsBinaryData = _access(enums.EAT_BINARY)
    addBool, getAttributeAsBool = _access(enums.EAT_BOOL)
    addBox3d, getAttributeAsBox3d = _access(enums.EAT_BBOX)
    addColor, getAttributeAsColor = _access(enums.EAT_COLOR)
    addColorf, getAttributeAsColorf = _access(enums.EAT_COLORF)
    addDimension2d, getAttributeAsDimension2d = _access(enums.EAT_DIMENSION2D)
    addFloat, getAttributeAsFloat = _access(enums.EAT_FLOAT)
    addInt, getAttributeAsInt = _access(enums.EAT_INT)
    addLine2d, getAttributeAsLine2d = _access(enums.EAT_LINE2D)
    addLine3d, getAttributeAsLine3d = _access(enums.EAT_LINE3D)
    addMatrix, getAttributeAsMatrix = _access(enums.EAT_MATRIX)
    addPlane3d, getAttributeAsPlane3d = _access(enums.EAT_PLANE)
    addPosition2d, getAttributeAsPosition2d = _access(enums.EAT_POSITION2D)
    addQuaternion, getAttributeAsQuaternion = _access(enums.EAT_QUATERNION)
    addRect, getAttributeAsRect = _access(enums.EAT_RECT)
    addString, getAttributeAsString = _access(enums.EAT_STRING)
    addTexture, getAttributeAsTexture = _access(enums.EAT_TEXTURE)
    addTriangle3d, getAttributeAsTriangle3d = _access(enums.EAT_TRIANGLE3D)
    addUserPointer, getAttributeAsUserPointer = _access(enums.EAT_USER_POINTER)
    addVector2d, getAttributeAsVector2d = _access(enums.EAT_VECTOR2D)
    addVector3d, getAttributeAsVector3d = _access(enums.EAT_VECTOR3D)
    getAttributeAsStringW = getAttributeAsString

    def addEnum(self, attributeName: str, enumValue: str | int, enumerationLiterals: Iterable[str]) -> None:
        """Append one of some texts, given by itself or by its place among them."""
        entry = Entry(as_text(attributeName, "attributeName"), ENUM, "", _as_literals(enumerationLiterals))
        entry.value = _literal(entry, enumValue)
        self._entries.append(entry)

    def getAttributeAsEnumeration(
        self, attributeName: Key, enumerationLiteralsToUse: Iterable[str] | None = None
    ) -> str | int:
        """Return an enum's text; or, given some texts, its place among them in any letter case, or -1."""
        text: str = self._get(attributeName, STRING)
        if enumerationLiteralsToUse is None:
            return text
        return place_among(text, _as_literals(enumerationLiteralsToUse))

    def getAttributeEnumerationLiteralsOfEnumeration(
        self, attributeName: Key, outLiterals: list[str] | None = None
    ) -> list[str]:
        """Return the texts that an enum can have, in `outLiterals` if that is given."""
        entry, literals = self._find(attributeName), [] if outLiterals is None else outLiterals
        literals[:] = entry.literals if entry else ()
        return literals

    def setAttribute(
        self, attributeName: Key, value: object, enumerationLiterals: Iterable[str] | None = None
    ) -> None:
        """Give an attribute a value, converted to its type. A new name is added with the value's type."""
        entry, value = self._find(attributeName), value.item() if isinstance(value, np.generic) else value
        kind, name = kind_of_class(type(value)), entry.name if entry else str(attributeName)
        if entry is None and enumerationLiterals is not None:
            self.addEnum(name, value, enumerationLiterals)  # type: ignore[arg-type]
        elif entry is None:
            self._add(name, kind or _kind_of_other(value, name), value)
        elif entry.kind is ENUM:
            literals = entry.literals if enumerationLiterals is None else _as_literals(enumerationLiterals)
            entry.value = _literal(dataclasses.replace(entry, literals=literals), value)
            entry.literals = literals
        else:
            entry.value = self._converted(value, kind or entry.kind, entry.kind, name)

    def getAttributeCount(self) -> int:
        """Return the number of attributes."""
        return len(self._entries)

    def getAttributeName(self, index: int) -> str:
        """Return the name of an attribute."""
        return self._entries[as_index(index, len(self._entries), "index")].name

    def getAttributeType(self, attributeName: Key) -> E_ATTRIBUTE_TYPE:
        """Return the type of an attribute, or `EAT_UNKNOWN` for an absent one."""
        return entry.kind.type if (entry := self._find(attributeName)) else enums.EAT_UNKNOWN

    def getAttributeTypeString(self, attributeName: Key) -> str:
        """Return what XML calls the type of an attribute, or "unknown" for an absent one."""
        return entry.kind.tag if (entry := self._find(attributeName)) else "unknown"

    def existsAttribute(self, attributeName: str) -> bool:
        """Return whether an attribute has this name."""
        return self.findAttribute(attributeName) >= 0

    def findAttribute(self, attributeName: str) -> int:
        """Return the index of the first attribute with a name, or -1."""
        name = as_text(attributeName, "attributeName")
        for at, entry in enumerate(self._entries):
            if entry.name == name:
                return at
        return -1

    def clear(self) -> None:
        """Remove every attribute."""
        self._entries = []

    def read(self, file: IReadFile, elementName: str = "attributes") -> bool:
        """Take the attributes of the first such element of an XML file. Return True, or raise `LoadError`."""
        from irrpy.io._exchange._xml import read_entries

        file, tag = live(file, IReadFile, "file"), as_text(elementName, "elementName")
        self._entries = read_entries(file, tag, self._converted)
        return True

    def write(self, file: IWriteFile, elementName: str = "attributes") -> bool:
        """Write the attributes as XML, but for user pointers. Return True, or raise `SaveError`."""
        from irrpy.io._exchange._xml import write_entries

        tag = as_text(elementName, "elementName")
        write_entries(self._entries, live(file, IWriteFile, "file"), tag)
        return True

    def __repr__(self) -> str:
        return f"<IAttributes {', '.join(f'{each.name}={each.value!r}' for each in self._entries)}>"

    def _find(self, key: Key) -> Entry | None:
        if not isinstance(key, str):
            return self._entries[as_index(key, len(self._entries), "the attribute")]
        return next((entry for entry in self._entries if entry.name == key), None)

    def _add(self, name: str, kind: Kind, value: object) -> None:
        self._entries.append(Entry(as_text(name, "attributeName"), kind, kind.copy(value, name)))

    def _get(self, key: Key, kind: Kind) -> Any:
        entry = self._find(key)
        if entry is None:
            return kind.copy(kind.blank, "")
        if entry.kind is ENUM and entry.literals and kind.numbers:
            return converted(place_among(entry.value, entry.literals), INT, kind, entry.name)
        return self._converted(entry.current(), entry.kind, kind, entry.name)

    def _converted(self, value: Any, source: Kind, target: Kind, name: str) -> Any:
        if source is not STRING or target.type != enums.EAT_TEXTURE:
            return converted(value, source, target, name)
        if value in ("", "0"):  # Irrlicht's text for none.
            return None
        if self._driver is None:
            raise ValueError(f"{name} names a texture, so call createEmptyAttributes(driver)")
        return self._driver.getTexture(value)

    def _copy(self) -> IAttributes:
        twin = IAttributes(self._driver)
        twin._entries = [dataclasses.replace(entry) for entry in self._entries]  # No value changes in place.
        return twin

    def _free(self) -> None:
        self._entries, self._driver = [], None


def place_among(text: str, literals: Iterable[str]) -> int:
    """Return where a text is among others, in any letter case, or -1."""
    return next((at for at, each in enumerate(literals) if each.lower() == text.lower()), -1)


def _as_literals(literals: Iterable[str]) -> tuple[str, ...]:
    return tuple(ARRAY.copy(literals, "the literals"))


def _literal(entry: Entry, value: Any) -> str:
    """An enum that was read from XML has no literals, and takes any text."""
    if not isinstance(value, str):
        return entry.literals[as_index(value, len(entry.literals), entry.name)]
    if entry.literals and place_among(value, entry.literals) < 0:
        raise ValueError(f"{entry.name} must be one of {', '.join(entry.literals)}, not {value!r}")
    return value


def _kind_of_other(value: object, name: str) -> Kind:
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        return ARRAY
    raise TypeError(
        f"{value!r} does not tell the type of the new attribute {name!r}: use a method such as addVector3d"
    )

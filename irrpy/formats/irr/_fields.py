"""One of Irrlicht's typed attributes, and the attribute of irrpy's that it stands for."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from irrpy.io._codec import decode_float, decode_int, encode_bool
from irrpy.io._irrlicht_attributes import item, value_of
from irrpy.io._plain_data import REFUSALS, Data, Invalid, Table, brief
from irrpy.io._xml import Element
from irrpy.video._color import SColorf
from irrpy.video._plain_values import decode_color, encode_color

_LEAST, _LEAST_NORMAL, _LARGEST = 1.4e-45, 1.1e-38, 3.4e38  # Of Irrlicht's floats.
_TRUTHS = {"true": "1", "false": "0"}


class Field(NamedTuple):
    """`name` and `tag` are Irrlicht's, and `key` is irrpy's."""

    name: str
    tag: str
    key: str
    literals: tuple[str, ...] = ()  # The names of an enum's values, from 0.
    unit: float = 1.0  # What Irrlicht's 1 is in irrpy.
    is_old: bool = False  # It is read, and never written.

    def put(self, given: Element, entry: Table) -> None:
        """Set the key of an entry from a file's attribute."""
        entry[self.key], entry.lines[self.key] = self.read(given), given.line

    def read(self, given: Element) -> Data:
        """Older files give some attributes another type, which Irrlicht converts."""
        try:
            return self._converted(value_of(given))
        except Invalid:
            raise
        except REFUSALS as error:
            raise Invalid(f"{self.name}: {error}", given.line) from None

    def write(self, value: Any) -> Element:
        return item(self.tag, self.name, self._text(value))

    def _converted(self, data: Data) -> Data:
        if self.tag == "color" and isinstance(data, list):
            channels = (min(max(decode_float(each), 0.0), 1.0) for each in data)
            return encode_color(SColorf(list(channels)).toSColor())
        if not isinstance(data, str):
            return data
        if self.literals and not data.isdecimal():
            spellings = [literal.lower() for literal in self.literals]
            if data.lower() not in spellings:
                raise ValueError(f"{brief(data)} is none of {', '.join(self.literals)}")
            return str(spellings.index(data.lower()))
        if self.tag == "int":
            return _TRUTHS.get(data.lower()) or str(decode_int(data))
        if self.tag == "bool" and data.isdecimal():
            return encode_bool(int(data))
        if self.tag == "color":
            return encode_color(decode_color(data))
        return repr(decode_float(data) * self.unit) if self.unit != 1 else data

    def _text(self, value: Any) -> str:
        match self.tag:
            case "bool":
                return encode_bool(value)
            case "int":
                return str(int(value))
            case "float":
                return _numbers([value / self.unit])
            case "vector3d" | "colorf":
                return _numbers(value)
            case "color":
                return f"{value.color:08x}"
            case "enum":
                return self.literals[int(value)]
        return str(value)


def fields(tag: str, alike: str = "", **others: str) -> tuple[Field, ...]:
    """Return fields of one type. Those that are `alike` differ only in the case of their first letter."""
    keys = {name: name[0].lower() + name[1:] for name in alike.split()} | others
    return tuple(Field(name, tag, key) for name, key in keys.items())


def _numbers(values: Iterable[float]) -> str:
    return ", ".join(map(_number, values))


def _number(value: float) -> str:
    """Nine digits give any 32-bit float, and Irrlicht misreads many more."""
    if _LEAST <= value < _LEAST_NORMAL:  # A packed blend. Irrlicht would round a lower power of ten.
        return f"{value * 1e37:.12f}e-37"
    return f"{min(max(value, -_LARGEST), _LARGEST):.9g}"

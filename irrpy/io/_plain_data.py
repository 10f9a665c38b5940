"""Plain data, which stands between objects and text: tables, lists and scalars.

Every scalar is a `str`. What it means depends on the type that its reader expects, never on its looks, so
`no` can be a name and `1e-3` a number.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias, TypeVar

from irrpy.core._errors import LoadError

Data: TypeAlias = Any  # A str, or a list or a dict of Data.
T = TypeVar("T")

NULL = "null"
REFUSALS = (TypeError, ValueError, OverflowError, LoadError)  # How a reader or a setter turns a value down.

_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_REQUIRED: Any = object()
# Some version of YAML takes each of these for something other than text.
_MISTAKABLE = re.compile(
    r"(|~|null|true|false|yes|no|on|off|y|n|=|<<|[-+]?\.(inf|nan)|[-+]?\.?[0-9][-+0-9a-z_.: ]*)",
    re.IGNORECASE,
)


class Quoted(str):
    """A scalar that is text whatever it looks like."""

    __slots__ = ()


class Lines(Quoted):
    """A long run of ASCII without spaces, which may be written over several lines."""

    __slots__ = ()


class Block(dict[str, Data]):
    """A table that is written with a line for each key, however short it is."""

    __slots__ = ()


class Invalid(ValueError):
    """What is wrong with a file, and on which line."""

    def __init__(self, cause: str, line: int) -> None:
        super().__init__(cause)
        self.line = line

    def of_file(self, kind: str, name: str) -> LoadError:
        return LoadError(f"cannot load the {kind} '{name}', line {self.line}: {self}")


class Table(dict[str, Data]):
    """A table that was read, with the line of its start and of each key."""

    __slots__ = ("line", "lines")

    def __init__(self, line: int) -> None:
        self.line = line
        self.lines: dict[str, int] = {}

    def read(self, key: str, decode: Callable[[Data], T], default: T = _REQUIRED) -> T:
        """Return the decoded value of a key. Raise `Invalid` if it is refused, or missing and required."""
        if key not in self:
            if default is _REQUIRED:
                raise Invalid(f"{key!r} is missing", self.line)
            return default
        try:
            return decode(self[key])
        except REFUSALS as error:
            raise self.refusal(key, error) from cause_of(error)

    def refusal(self, key: str, cause: object) -> Invalid:
        """Return the error for a key's value. One that knows its own line stays as it is."""
        if isinstance(cause, Invalid):
            return cause
        return Invalid(f"{key}: {cause}", self.lines.get(key, self.line))

    def allow_only(self, keys: Iterable[str]) -> None:
        for key in self:
            if key not in keys:
                raise Invalid(f"{brief(key)} is none of {', '.join(keys)}", self.lines[key])


def cause_of(error: BaseException) -> BaseException | None:
    """Return the error that set off a chain of refusals."""
    return error.__cause__ if isinstance(error, Invalid) else error


def text(value: str) -> str:
    """Return the scalar of a text."""
    return Quoted(value) if _MISTAKABLE.fullmatch(value) else str.__str__(value)


def is_null(data: Data) -> bool:
    return type(data) is str and data in _NULLS


def brief(data: Data) -> str:
    """Describe data in a message."""
    if not isinstance(data, str):
        return "a table" if isinstance(data, dict) else f"a list of {len(data)}"
    return repr(data if len(data) <= 60 else data[:57] + "...") if data else "nothing"


def as_scalar(data: Data) -> str:
    if not isinstance(data, str):
        raise TypeError(f"expected text, not {brief(data)}")
    return data[:]  # A slice is an exact str.


def as_list(data: Data) -> list[Data]:
    """Accept a list, or nothing, which is what is left when its last item is deleted by hand."""
    if type(data) is list:
        return data
    if is_null(data):
        return []
    raise TypeError(f"expected a list, not {brief(data)}")


def as_table(data: Data) -> Table:
    if isinstance(data, Table):
        return data
    if is_null(data):
        return Table(1)
    raise TypeError(f"expected a table of keys and values, not {brief(data)}")

"""What makes a value type feel like Python, and the layouts that the converters recognise."""

from collections.abc import Callable, Iterable, Iterator
from itertools import repeat
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, Self, TypeVar, cast, overload

from irrpy.core._math import ROUNDING_ERROR_f32, equals

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray

Item = TypeVar("Item")
N = TypeVar("N", int, float)


def all_close(a: Iterable[float], b: Iterable[float], tolerance: float = ROUNDING_ERROR_f32) -> bool:
    """Return whether two runs of numbers agree within `tolerance`, place by place."""
    return all(map(equals, a, b, repeat(tolerance)))


class Value(Generic[Item]):
    """A mutable sequence of fixed length, whose items are also its constructor's arguments."""

    __slots__ = ()

    # Between NumPy's scalars and its arrays: `np.float32(2) * v` is a vector, `points + v` an array.
    __array_priority__ = -1.0

    _plain: type[Self]
    """The class of results and copies: irrpy's own, even for a subclass or a live view."""

    _read: ClassVar["staticmethod[[Any, str], tuple[float, ...]]"]
    """The converter that turns anything comparable to this type into floats."""

    _tolerance: ClassVar[float] = ROUNDING_ERROR_f32

    if TYPE_CHECKING:

        def __init__(self, *items: Any) -> None: ...
        def __iter__(self) -> Iterator[Item]: ...

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if cls.__module__.startswith("irrpy.core."):
            cls._plain = cls  # type: ignore[assignment]

    def _assign(self, *items: Any) -> Self:
        self._plain.__init__(self, *items)
        return self

    def __len__(self) -> int:
        return len(tuple(iter(self)))

    @overload
    def __getitem__(self, index: int) -> Item: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Item, ...]: ...
    def __getitem__(self, index: int | slice) -> Item | tuple[Item, ...]:
        return tuple(iter(self))[index]

    def __setitem__(self, index: int | slice, value: Any) -> None:
        items = list(self)
        items[index] = value
        if len(items) != len(self):
            raise ValueError(f"a {self._plain.__name__} holds {len(self)} items, not {len(items)}")
        self._assign(*items)

    def __eq__(self, other: object) -> bool:
        try:
            theirs = self._read(other, "other")
        except (TypeError, ValueError):
            return NotImplemented
        return all_close(self._read(self, "self"), theirs, self._tolerance)

    def __array__(self, dtype: "DTypeLike | None" = None, copy: bool | None = None) -> "NDArray[Any]":
        import numpy as np

        if copy is False:
            raise ValueError(f"a {self._plain.__name__} cannot become an array without a copy")
        return np.array(tuple(self), dtype)

    def __reduce__(self) -> tuple[Any, ...]:
        return self._plain, tuple(self)

    def __repr__(self) -> str:
        return f"{self._plain.__name__}({', '.join(map(repr, self))})"


class XY(Value[N]):
    """The layout of the 2D vectors."""

    __slots__ = ("X", "Y")
    X: N
    Y: N

    def __iter__(self) -> Iterator[N]:
        return iter((self.X, self.Y))

    def __len__(self) -> int:
        return 2


class XYZ(Value[N]):
    """The layout of the 3D vectors."""

    __slots__ = ("X", "Y", "Z")
    X: N
    Y: N
    Z: N

    def __iter__(self) -> Iterator[N]:
        return iter((self.X, self.Y, self.Z))

    def __len__(self) -> int:
        return 3


class WidthHeight(Value[N]):
    """The layout of the dimensions."""

    __slots__ = ("Height", "Width")
    Width: N
    Height: N

    def __iter__(self) -> Iterator[N]:
        return iter((self.Width, self.Height))

    def __len__(self) -> int:
        return 2


class Corners(Value[N]):
    """The layout of the rectangles."""

    __slots__ = ("_lower_right", "_upper_left")
    _upper_left: XY[N]
    _lower_right: XY[N]

    def __iter__(self) -> Iterator[N]:
        low, high = self._upper_left, self._lower_right
        return iter((low.X, low.Y, high.X, high.Y))

    def __len__(self) -> int:
        return 4


class Edges(Value[Item]):
    """The layout of the boxes."""

    __slots__ = ("_max", "_min")
    _min: Item
    _max: Item

    def __iter__(self) -> Iterator[Item]:
        return iter((self._min, self._max))


class Cells(Value[float]):
    """The layout of the matrix: one immutable tuple, which every change replaces."""

    __slots__ = ("_m",)
    _m: tuple[float, ...]

    def __iter__(self) -> Iterator[float]:
        return iter(self._m)

    def __len__(self) -> int:
        return 16


Got = TypeVar("Got", covariant=True)


class Part(Protocol[Got]):
    """How a type checker sees the result of `part`."""

    def __get__(self, owner: Any, kind: Any = None) -> Got: ...
    def __set__(self, owner: Any, value: Iterable[float]) -> None: ...


def part(slot: str, make: Callable[[Any], Item], doc: str) -> Part[Item]:
    """Return the property for a vector inside a shape: reading is live, and assigning copies.

    So `box.MinEdge.X = 0` changes the box, and `box.MinEdge = box.MaxEdge = v` shares nothing.
    """

    def assign(owner: object, value: object) -> None:
        setattr(owner, slot, make(value))

    return cast("Part[Item]", property(attrgetter(slot), assign, doc=doc))

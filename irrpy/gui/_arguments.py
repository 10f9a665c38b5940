"""Checks and bookkeeping for the arguments that all parts of the GUI take."""

from irrpy.core._checks import Member, as_member, as_text
from irrpy.core._coerce import as_int, as_rect, as_size
from irrpy.core._reference import Counted, live
from irrpy.gui._placement import Edges, Size, size_of

MOST_PIXELS = 1 << 24  # Of a coordinate or a length, in a call as in a file.


def as_caption(value: object, name: str) -> str:
    """Return the argument `name` as text. None, Irrlicht's null pointer, is the empty text."""
    return "" if value is None else as_text(value, name)


def as_pixels(value: float, name: str) -> int:
    """Return the argument `name`, a coordinate or a length."""
    _check_pixels((pixels := as_int(value, name),), name)
    return pixels


def as_extent(value: object, name: str) -> Size:
    """Return the argument `name`, a size of an element."""
    _check_pixels(size := as_size(value, name), name)
    return size


def as_edges(value: object, name: str) -> Edges:
    """Return the argument `name`, the rectangle of an element."""
    edges = as_rect(value, name)
    _check_pixels(edges + size_of(edges), name)
    return edges


def _check_pixels(numbers: tuple[int, ...], name: str) -> None:
    if max(numbers) > MOST_PIXELS or min(numbers) < -MOST_PIXELS:
        raise ValueError(
            f"{name} gives {max(numbers, key=abs):,} pixels, and the limit either way is {MOST_PIXELS:,}"
        )


def exchange(old: Counted | None, new: object, kind: type[Counted], name: str) -> Counted | None:
    """Move a reference from `old` to the argument `name`, a `kind` or None, and return that."""
    held = None if new is None else live(new, kind, name)
    if held is not None:
        held.grab()
    if old is not None and old._references:
        old.drop()
    return held


def owned(value: object, kind: type[Counted], environment: object, name: str) -> Counted:
    """Return the argument `name`, a `kind` of this environment. Another's would not follow its changes."""
    found = live(value, kind, name)
    if vars(found)["_environment"] is not environment:
        raise ValueError(f"{name} belongs to another GUI environment")
    return found


def as_key(value: object, kind: type[Member], name: str) -> Member:
    """Return the argument `name`, a member of `kind` that names an entry of a table."""
    member = as_member(value, kind, name)
    if member.name.endswith("_COUNT"):
        raise ValueError(f"{name} must name an entry, and {member.name} only counts them")
    return member

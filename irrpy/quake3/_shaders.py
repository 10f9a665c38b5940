"""A shader as its script states it: directives for the whole surface, and stages drawn one over another."""

import contextlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from irrpy.quake3._text import leading_number
from irrpy.video.backends._state import Cull

Meaning = TypeVar("Meaning")
Reader = Callable[[list[str]], Meaning]  # It raises ValueError for arguments that make no sense.

OPAQUE = ("gl_one", "gl_zero")
_BLEND_SHORTHANDS = {
    "add": ("gl_one", "gl_one"),
    "filter": ("gl_dst_color", "gl_zero"),
    "blend": ("gl_src_alpha", "gl_one_minus_src_alpha"),
}
_CULLS = (
    dict.fromkeys(("none", "disable", "twosided"), Cull.NONE)
    | dict.fromkeys(("back", "backside", "backsided"), Cull.FRONT)  # A script names the side that shows.
    | {"front": Cull.BACK}
)
_LARGEST = 1e9
_CLOUD_HEIGHT = 512.0


def numbers(words: list[str], count: int) -> tuple[float, ...]:
    """Return the first numbers, past any brackets, or raise ValueError."""
    bare = " ".join(words).replace("(", " ").replace(")", " ").split()
    found = map(leading_number, bare[:count])
    values = tuple(value for value in found if value is not None and abs(value) <= _LARGEST)
    if len(values) < count:
        raise ValueError(words)
    return values


def one_of(meanings: Mapping[str, Meaning]) -> Reader[Meaning]:
    """Return a reader that looks up the first argument, in any letter case."""

    def read(words: list[str]) -> Meaning:
        if not words or words[0].lower() not in meanings:
            raise ValueError(words)
        return meanings[words[0].lower()]

    return read


class Directive(NamedTuple):
    """A keyword, in lower case, and its arguments as they were written."""

    keyword: str
    arguments: list[str]


@dataclass(eq=False)
class Block:
    """The directives between a pair of braces, in order."""

    directives: list[Directive] = field(default_factory=list)

    def has(self, keyword: str, *values: str) -> bool:
        """Return whether there is such a directive, whose first argument is one of `values` if given."""
        return any(
            found == keyword and (not values or (arguments and arguments[0].lower() in values))
            for found, arguments in self.directives
        )

    def each(self, read: Reader[Meaning], *keywords: str) -> list[Meaning]:
        """Return the meaning of each such directive that makes sense."""
        meanings = []
        for keyword, arguments in self.directives:
            if keyword in keywords:
                with contextlib.suppress(ValueError):
                    meanings.append(read(arguments))
        return meanings

    def last(self, read: Reader[Meaning], *keywords: str, default: Meaning) -> Meaning:
        """Return the meaning of the last such directive that makes sense, which is the one that counts."""
        return [default, *self.each(read, *keywords)][-1]


class Source(NamedTuple):
    """A stage's image, or the frames of its animation."""

    names: tuple[str, ...] = ()
    frames_a_second: float = 0.0
    clamped: bool = False


class Stage(Block):
    """One pass over a surface."""

    @property
    def source(self) -> Source:
        """What the last line that names an image says."""
        for directive in reversed(self.directives):
            match directive:
                case "map" | "clampmap" as keyword, [name, *_] if name:
                    return Source((name,), clamped=keyword == "clampmap")
                case "animmap", [rate, *names] if names:
                    with contextlib.suppress(ValueError):
                        return Source(tuple(names), numbers([rate], 1)[0])
                    return Source(tuple(names))
        return Source()

    @property
    def image(self) -> str | None:
        """The name of the image file, or of an animation's first. None for one that the game supplies."""
        names = self.source.names
        return names[0] if names and not names[0].startswith(("$", "*")) else None

    @property
    def blend(self) -> tuple[str, str]:
        """The source and destination factors, in lower case."""
        return self.last(_blend, "blendfunc", default=OPAQUE)


def _blend(words: list[str]) -> tuple[str, str]:
    match [word.lower() for word in words]:
        case name, *_ if name in _BLEND_SHORTHANDS:
            return _BLEND_SHORTHANDS[name]
        case source, destination, *_ if source.startswith("gl_") or destination.startswith("gl_"):
            return source, destination
    raise ValueError(words)


class Sky(NamedTuple):
    """The name that a sky box's six images begin with, if any, and how high its clouds are."""

    box: str | None
    cloud_height: float


def _sky(words: list[str]) -> Sky:
    box, *rest = words
    height = 0.0
    with contextlib.suppress(ValueError):
        (height,) = numbers(rest, 1)
    return Sky(None if box.lower() in ("-", "full", "half") else box, max(height, 0) or _CLOUD_HEIGHT)


@dataclass(eq=False)
class Shader(Block):
    """How the surfaces of one name look and behave."""

    stages: list[Stage] = field(default_factory=list)

    @property
    def cull(self) -> Cull:
        """The side that is not drawn."""
        return self.last(one_of(_CULLS), "cull", default=Cull.BACK)

    @property
    def sky(self) -> Sky | None:
        """The sky that the surface shows, if it is one."""
        if not self.has("skyparms"):
            return None
        return self.last(_sky, "skyparms", default=Sky(None, _CLOUD_HEIGHT))

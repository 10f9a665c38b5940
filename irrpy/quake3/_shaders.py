"""A shader as its script states it: directives for the whole surface, and stages drawn one over another."""

from dataclasses import dataclass, field
from typing import NamedTuple

OPAQUE = ("gl_one", "gl_zero")
_BLEND_SHORTHANDS = {
    "add": ("gl_one", "gl_one"),
    "filter": ("gl_dst_color", "gl_zero"),
    "blend": ("gl_src_alpha", "gl_one_minus_src_alpha"),
}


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

    def all(self, keyword: str) -> list[list[str]]:
        """Return the arguments of each such directive."""
        return [arguments for found, arguments in self.directives if found == keyword]

    def arguments(self, keyword: str) -> list[str]:
        """Return the arguments of the last such directive, which is the one that counts."""
        return next((arguments for found, arguments in reversed(self.directives) if found == keyword), [])


class Stage(Block):
    """One pass over a surface."""

    @property
    def image(self) -> str | None:
        """The name of the image file, or of an animation's first. None for one that the game supplies."""
        names = self.arguments("map") or self.arguments("clampmap") or self.arguments("animmap")[1:]
        return names[0] if names and not names[0].startswith(("$", "*")) else None

    @property
    def blend(self) -> tuple[str, str]:
        """The source and destination factors, in lower case."""
        words = [word.lower() for word in self.arguments("blendfunc")]
        if words and words[0] in _BLEND_SHORTHANDS:
            return _BLEND_SHORTHANDS[words[0]]
        return (words[0], words[1]) if len(words) >= 2 else OPAQUE


@dataclass(eq=False)
class Shader(Block):
    """How the surfaces of one name look and behave."""

    stages: list[Stage] = field(default_factory=list)

"""A sound file, with those that lie beside it."""

from collections.abc import Callable
from typing import NamedTuple

from tests.fuzzing.damage import damaged


class Original(NamedTuple):
    """Parts by name, the ways to damage some of them, and what makes files of them. The first is loaded."""

    parts: dict[str, bytes]
    ways: dict[str, tuple]
    pack: Callable = dict

    def damaged(self, rng):
        name = rng.choice(list(self.ways))
        return self.pack(self.parts | {name: damaged(self.parts[name], self.ways[name], rng)})


def single(name, data, ways, beside=()):
    data = data.encode() if isinstance(data, str) else data
    return Original({name: data, **dict(beside)}, {name: ways})

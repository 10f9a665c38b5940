"""What a level says of the things in it: lights, items, doors and places to start."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from irrpy.core._checks import as_index, as_text
from irrpy.core._vector3d import vector3df
from irrpy.quake3._text import leading_number

_TOKEN = re.compile(r'"([^"\n]*)"?|//[^\n]*|([{}])|([^\s{}"]+)')

_EYE_HEIGHT = 26.0  # above a standing player's origin
_TARGET_DISTANCE = 100.0
_FREE_FOR_ALL = ("info_player_deathmatch", "info_player_start")
_TEAMS = ("team_ctf_redplayer", "team_ctf_blueplayer", "team_ctf_redspawn", "team_ctf_bluespawn")


class SVariable(NamedTuple):
    """A line of a script or an entity: its first word, in lower case, and the rest."""

    name: str
    content: str


class SVarGroup:
    """The lines between a pair of braces, in the list `Variable`."""

    def __init__(self, lines: Iterable[tuple[str, str]]) -> None:
        self.Variable = [SVariable(*line) for line in lines]

    def get(self, name: str) -> str:
        """Return the rest of the first line that begins with a word, or ""."""
        name = as_text(name, "name").lower()
        return next((content for found, content in self.Variable if found == name), "")

    def isDefined(self, name: str, content: str = "") -> bool:
        """Return whether a line begins with a word, and holds `content`."""
        name, content = as_text(name, "name").lower(), as_text(content, "content")
        return any(found == name and content in rest for found, rest in self.Variable)


def getAsFloat(string: str) -> float:
    """Return the number that a text begins with, or 0."""
    return _numbers(as_text(string, "string"), 1)[0]


def getAsVector3df(string: str) -> vector3df:
    """Return a text's "x y z", which is in Quake's axes, in the engine's."""
    x, y, z = _numbers(as_text(string, "string"), 3)
    return vector3df(x, z, y)


class IEntity(Mapping[str, str]):
    """A read-only mapping of an entity's keys, in lower case, to their text.

    Coordinates in that text are Quake's: "x y z" is (x, z, y) in the engine.
    """

    __slots__ = ("_pairs",)

    def __init__(self, pairs: Mapping[str, str]) -> None:
        self._pairs = dict(pairs)

    @property
    def name(self) -> str:
        """The class name, such as "info_player_start"."""
        return self.get("classname", "")

    def getNumber(self, key: str, default: float = 0.0) -> float:
        """Return the number under a key. As in the game, text that is no number is 0."""
        key = as_text(key, "key").lower()
        return getAsFloat(self[key]) if key in self else default

    def getVector(self, key: str = "origin") -> vector3df:
        """Return the point under a key, in the engine's axes, or zero."""
        return getAsVector3df(self.get(as_text(key, "key").lower(), ""))

    def getYaw(self) -> float:
        """Return the way that the entity faces, in degrees: 0 is +X, and 90 is the engine's +Z."""
        return _numbers(self["angles"], 3)[1] if "angles" in self else self.getNumber("angle")

    def getGroupSize(self) -> int:
        """Return 2, as Irrlicht does."""
        return 2

    def getGroup(self, stage: int) -> SVarGroup:
        """Return the keys and values as group 1, which is Irrlicht's way to them. Group 0 is empty."""
        return SVarGroup(self._pairs.items() if as_index(stage, 2, "group") else ())

    def __getitem__(self, key: str) -> str:
        return self._pairs[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._pairs)

    def __len__(self) -> int:
        return len(self._pairs)

    def __repr__(self) -> str:
        return f"IEntity({self._pairs!r})"


class SSpawnPoint(NamedTuple):
    """Where a player's eye starts, and a point 100 units ahead of it, in the level mesh's coordinates."""

    position: vector3df
    target: vector3df


def parse_entities(text: str) -> list[IEntity]:
    """Return the entities of an entity lump. A line that is not a key and a value is passed over."""
    entities: list[dict[str, str]] = []
    is_open = False
    for line in text.split("\n"):
        key = None
        for token in _TOKEN.finditer(line):
            quoted, brace, bare = token.groups()
            word = bare or quoted
            if brace:
                key, is_open = None, brace == "{"
                if is_open:
                    entities.append({})
            elif is_open and word is not None:
                if key is None:
                    key = word.lower()
                else:
                    entities[-1][key], key = word, None
    return [IEntity(pairs) for pairs in entities if pairs]


def spawn_points(entities: list[IEntity]) -> list[SSpawnPoint]:
    """Return the places to start that any player may use, then those of the teams."""
    points = []
    for classes in (_FREE_FOR_ALL, _TEAMS):
        for entity in entities:
            if entity.name.lower() in classes:
                eye, yaw = entity.getVector() + vector3df(0, _EYE_HEIGHT, 0), entity.getYaw()
                ahead = vector3df(math.cos(math.radians(yaw)), 0, math.sin(math.radians(yaw)))
                points.append(SSpawnPoint(eye, eye + ahead * _TARGET_DISTANCE))
    return points


def _numbers(text: str, count: int) -> list[float]:
    """Return the first numbers in a text. As in the game, one that is absent or unreadable is 0."""
    words = text.split() + ["0"] * count
    return [_number(word) for word in words[:count]]


def _number(word: str) -> float:
    number = leading_number(word) or 0.0
    return number if math.isfinite(number) else 0.0

"""What a level says of the things in it: lights, items, doors and places to start."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from irrpy.core._vector3d import vector3df

_TOKEN = re.compile(r'"([^"\n]*)"?|//[^\n]*|([{}])|([^\s{}"]+)')

_EYE_HEIGHT = 26.0  # above a standing player's origin
_TARGET_DISTANCE = 100.0
_FREE_FOR_ALL = ("info_player_deathmatch", "info_player_start")
_TEAMS = ("team_ctf_redplayer", "team_ctf_blueplayer", "team_ctf_redspawn", "team_ctf_bluespawn")


class IEntity(Mapping[str, str]):
    """A read-only mapping of an entity's keys, in lower case, to their text.

    Coordinates in that text are Quake's: "x y z" is (x, z, y) in the engine.
    """

    __slots__ = ("_pairs",)

    def __init__(self, pairs: Mapping[str, str]) -> None:
        self._pairs = dict(pairs)

    def __getitem__(self, key: str) -> str:
        return self._pairs[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._pairs)

    def __len__(self) -> int:
        return len(self._pairs)

    def __repr__(self) -> str:
        return f"IEntity({self._pairs!r})"


class SpawnPoint(NamedTuple):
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


def spawn_points(entities: list[IEntity]) -> list[SpawnPoint]:
    """Return the places to start that any player may use, then those of the teams."""
    points = []
    for classes in (_FREE_FOR_ALL, _TEAMS):
        for entity in entities:
            if entity.get("classname", "").lower() in classes:
                x, y, z = _numbers(entity, "origin", 3)
                yaw = (
                    _numbers(entity, "angles", 3)[1]
                    if "angles" in entity
                    else _numbers(entity, "angle", 1)[0]
                )
                eye = vector3df(x, z + _EYE_HEIGHT, y)
                ahead = vector3df(math.cos(math.radians(yaw)), 0, math.sin(math.radians(yaw)))
                points.append(SpawnPoint(eye, eye + ahead * _TARGET_DISTANCE))
    return points


def _numbers(entity: IEntity, key: str, count: int) -> list[float]:
    """Return the numbers under a key. As in the game, one that is absent or unreadable is 0."""
    words = entity.get(key, "").split() + ["0"] * count
    return [_number(word) for word in words[:count]]


def _number(word: str) -> float:
    try:
        number = float(word)
    except ValueError:
        return 0.0
    return number if math.isfinite(number) else 0.0

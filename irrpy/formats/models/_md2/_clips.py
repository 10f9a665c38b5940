"""An MD2's clips, which only the names of its poses tell."""

import itertools
import re

from irrpy.scene.models._md2_animations import FRAMES_A_POSE
from irrpy.scene.models._model import Clip

_SPEED = 7.0 * FRAMES_A_POSE
_NUMBERED = re.compile(r"(.*?)[ _.-]?([0-9]*)", re.DOTALL)


def clips_of(names: list[str]) -> list[Clip]:
    """Return a clip for each run of one name. "pain101" to "pain304" give "pain", and "pain1" to "pain3"."""
    clips: dict[str, Clip] = {}

    def add(name: str, first: int, count: int) -> None:
        spellings = itertools.chain([name or "frames"], [f"{name}_{first}"])
        free = next((each for each in spellings if each not in clips), name)
        clips[free] = Clip(free, first * FRAMES_A_POSE, (first + count) * FRAMES_A_POSE - 1, _SPEED)

    first = 0
    for name, run in itertools.groupby(map(_split, names), key=lambda pose: pose[0]):
        numbers = [number for _, number in run]
        add(name, first, len(numbers))
        takes = [(take, len(list(poses))) for take, poses in itertools.groupby(n // 100 for n in numbers)]
        counts_on = numbers[-1] - numbers[0] == len(numbers) - 1
        for take, count in takes:
            if len(takes) > 1 and not counts_on:
                add(f"{name}{take}", first, count)
            first += count
    return list(clips.values())


def _split(name: str) -> tuple[str, int]:
    match = _NUMBERED.fullmatch(name)
    assert match
    return match[1], int(match[2] or 0)

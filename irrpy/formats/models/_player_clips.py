"""A player's `animation.cfg`, whose rows are known only by their order."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from irrpy.scene.models._model import Clip

LOOP_SUFFIX = "_LOOP"  # Of the clip that follows one whose first frames are played only once.

_NAMES = (
    *(f"BOTH_{state}{number}" for number in (1, 2, 3) for state in ("DEATH", "DEAD")),
    *(f"TORSO_{name}" for name in ("GESTURE", "ATTACK", "ATTACK2", "DROP", "RAISE", "STAND", "STAND2")),
    *(f"LEGS_{name}" for name in ("WALKCR", "WALK", "RUN", "BACK", "SWIM", "JUMP", "LAND", "JUMPB", "LANDB")),
    *(f"LEGS_{name}" for name in ("IDLE", "IDLECR", "TURN")),
    *(f"TORSO_{name}" for name in ("GETFLAG", "GUARDBASE", "PATROL", "FOLLOWME", "AFFIRMATIVE", "NEGATIVE")),
)
_COMMENT = re.compile(r"//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_ROW = re.compile(r"(?m)^[ \t]*(\d{1,9})[ \t]+(-?\d{1,9})[ \t]+(\d{1,9})[ \t]+(\d{1,9}(?:\.\d*)?)")


def clips_of(text: str, are_legs: bool, frame_count: int) -> list[Clip]:
    """Return the clips of the legs or of the torso, cut to the frames that the model has."""
    from irrpy.scene.models._model import Clip  # Late, as `import irrpy` needs `LOOP_SUFFIX`.

    rows = dict(zip(_NAMES, _ROW.findall(_COMMENT.sub("", text)), strict=False))
    clips = []
    for name, row in rows.items():
        if name.startswith("TORSO" if are_legs else "LEGS"):
            continue
        first, count, looping = map(int, row[:3])
        if name.startswith("LEGS"):  # The rows count the torso's frames, which the legs' file leaves out.
            first -= int(rows["LEGS_WALKCR"][0]) - int(rows["TORSO_GESTURE"][0])
        first = min(max(first, 0), frame_count - 1)
        last = min(first + max(abs(count), 1), frame_count) - 1
        speed = (float(row[3]) or 1) * (-1 if count < 0 else 1)
        has_intro = 0 < looping <= last - first and count > 0
        if has_intro:
            clips.append(Clip(name, first, last - looping + 1, speed, loop=False))
            name, first = name + LOOP_SUFFIX, last - looping + 1
        clips.append(Clip(name, first, last, speed, loop=looping > 0))
    return clips

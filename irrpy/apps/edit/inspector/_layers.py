"""A collider's layers as text, such as "1, 3-5". Layer 1 is the lowest bit."""

import re

from irrpy import physics
from irrpy.apps.edit.inspector._slots import Lens

_COUNT = physics.ALL_LAYERS.bit_length()
_WORDS = {"all": physics.ALL_LAYERS, "none": 0}
HINT = f"Numbers from 1 to {_COUNT} as in 1, 3-5, or All or None"


def _as_text(bits: int) -> str:
    if bits == physics.ALL_LAYERS:
        return "All"
    runs = [(run.start() + 1, run.end()) for run in re.finditer("1+", f"{bits:b}"[::-1])]
    return ", ".join(f"{first}-{last}" if first < last else str(first) for first, last in runs) or "None"


def _as_bits(text: str) -> int:
    if (bits := _WORDS.get(text.strip().lower())) is not None:
        return bits
    bits = 0
    for part in re.findall(r"[^,\s]+", re.sub(r"\s*-\s*", "-", text)):
        found = re.fullmatch(r"(\d{1,2})(?:-(\d{1,2}))?", part)
        first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= first <= last <= _COUNT:
            raise ValueError(f"{part!r} names no layers. {HINT}")
        bits |= (1 << last) - (1 << first - 1)
    return bits


LAYERS = Lens("layers", _as_text, lambda _, text: _as_bits(text))

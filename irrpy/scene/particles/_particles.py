"""`SParticles`."""

from __future__ import annotations

from typing import Any, Self, overload

import numpy as np
from numpy.typing import ArrayLike

from irrpy.core._arrays import Array, Records
from irrpy.core._checks import as_finite, as_whole

# One array is one argument, and a kernel's arguments are most of what a small system costs.
PARTICLE = np.dtype(
    [
        *((name, "f8") for name in ("startTime", "endTime")),
        *((name, "f4", 3) for name in ("pos", "vector", "startVector")),
        *((name, "f4", 2) for name in ("size", "startSize")),
        *((name, "u1", 4) for name in ("color", "startColor")),
    ],
    align=True,
)


class _Column:
    """One field of all the particles. Assigning to it writes into the array."""

    def __init__(self, doc: str) -> None:
        self.__doc__ = doc

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, particles: None, owner: type) -> Self: ...
    @overload
    def __get__(self, particles: SParticles, owner: type) -> Array: ...
    def __get__(self, particles: SParticles | None, owner: type) -> Self | Array:
        return self if particles is None else particles._records[self._name]

    def __set__(self, particles: SParticles, value: ArrayLike) -> None:
        is_engine_value = hasattr(value, "__iter__") and not isinstance(value, np.ndarray)
        particles._records[self._name] = list(value) if is_engine_value else value  # type: ignore[arg-type]


class SParticles:
    """Particles, as NumPy columns with a row for each. The columns are written in place, or assigned.

    New ones are white, 5 units wide and high, and at rest at the origin, from `now` for `lifeTime` ms.
    """

    __slots__ = ("_records",)

    pos = _Column("Positions, (n, 3).")
    vector = _Column("Velocities in units a millisecond, (n, 3).")
    color = _Column("Alpha, red, green and blue, as (n, 4) bytes.")
    size = _Column("Widths and heights, (n, 2).")
    startTime = _Column("When each was born, in milliseconds.")
    endTime = _Column("When each is removed.")
    startVector = _Column("The `vector` that each was born with.")
    startColor = _Column("The `color` that each was born with.")
    startSize = _Column("The `size` that each was born with.")

    def __init__(self, count: int, now: float = 0.0, lifeTime: float = 1000.0) -> None:
        if as_whole(count, "count") < 0:
            raise ValueError(f"count must be 0 or more, not {count}")
        self._records: Records = np.zeros(count, PARTICLE)
        self.startTime, self.endTime = as_finite(now, "now"), now + as_finite(lifeTime, "lifeTime")
        self.color = self.startColor = 255
        self.size = self.startSize = 5

    def __len__(self) -> int:
        return len(self._records)

    def __getitem__(self, which: Any) -> SParticles:
        """Return a copy of some particles: by a mask, a slice or indices."""
        return particles_of(self._records[which].flatten())

    def __repr__(self) -> str:
        return f"<SParticles of {len(self)}>"


def particles_of(records: Records) -> SParticles:
    """Return a face on some records, which are not copied."""
    particles = object.__new__(SParticles)
    particles._records = records
    return particles

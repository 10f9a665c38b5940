"""Repeatable random numbers."""

from irrpy.core._coerce import as_int
from irrpy.core._reference import IReferenceCounted

# A multiplicative congruential generator with Irrlicht's figures, so that a seed gives the same numbers.
_MULTIPLIER = 40692
_MODULUS = 2147483399
_FIRST_SEED = 0x0F0F0F0F


class IRandomizer(IReferenceCounted):
    """A series of random numbers that a seed determines."""

    _state = _FIRST_SEED

    def reset(self, value: int = _FIRST_SEED) -> None:
        """Start the series that belongs to the seed `value`."""
        self._state = as_int(value, "value") % _MODULUS or _FIRST_SEED  # 0 would repeat for ever

    def rand(self) -> int:
        """Return the next number, from 1 to `randMax()`."""
        self._state = self._state * _MULTIPLIER % _MODULUS
        return self._state

    def frand(self) -> float:
        """Return the next number as a fraction, from 0 to 1."""
        return self.rand() / self.randMax()

    def randMax(self) -> int:
        """Return the largest number that `rand()` gives."""
        return _MODULUS - 1

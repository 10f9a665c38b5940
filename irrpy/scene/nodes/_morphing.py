"""An animated node's morph targets."""

import math

from irrpy.core._checks import as_finite, as_index
from irrpy.scene._mesh import find_name
from irrpy.scene.models._layout import JOINT_FLOATS
from irrpy.scene.nodes._playback import Playback


class Morphing(Playback):
    """A weight that the program has set replaces the animation's."""

    _given_weights: dict[str, float] = {}  # noqa: RUF012 - It is replaced, and never written to.

    def getMorphWeight(self, target: str | int) -> float:
        """Return the weight that a morph target has now. The mesh's `getMorphTargetNames` lists them."""
        column, seat = self._targets[self._target_named(target)][0], self._seat
        stances, _ = seat.troupe.stances(seat.places)
        return float(stances[0, JOINT_FLOATS * len(self._joints) + column])

    def setMorphWeight(self, target: str | int, weight: float | None) -> None:
        """Set the weight of a morph target, given by name or number. None gives it back to the animation."""
        name = self._target_named(target)
        given = {} if weight is None else {name: as_finite(weight, "weight")}
        was_posed = self._is_posed()
        self._given_weights = {key: old for key, old in self._given_weights.items() if key != name} | given
        self._seat.set_weights(self._targets[name], given.get(name, math.nan))
        if self._is_posed() != was_posed:
            self._restyle()

    @property
    def _targets(self) -> dict[str, list[int]]:
        return self._mesh._rigging.channels.weights_named if self._mesh and self._mesh._rigging else {}

    def _target_named(self, target: str | int) -> str:
        names = list(self._targets)
        if not isinstance(target, str):
            return names[as_index(target, len(names), "morph target")]
        if (number := find_name(target, names)) is None:
            raise ValueError(f"the mesh has no morph target {target!r}. It has: {', '.join(names) or 'none'}")
        return names[number]

    def _set_saved_weights(self, weights: dict[str, float]) -> None:
        for name in (self._given_weights | weights).keys() & self._targets.keys():
            self.setMorphWeight(name, weights.get(name))

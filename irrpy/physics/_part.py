"""What bodies, colliders and joints have in common."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from irrpy.io._attributes import Attribute, declared_by
from irrpy.physics._limits import LARGEST, Pair
from irrpy.scene._component import Component

if TYPE_CHECKING:
    from irrpy.physics._simulation import Simulation
    from irrpy.scene._copying import Copier


def pair(default: Pair, doc: str, minimum: float = -LARGEST) -> Attribute[Pair]:
    """Declare a vector. It is a tuple, so that nothing can change it in place, unheard."""
    return Attribute(default, Pair, minimum=minimum, maximum=LARGEST, doc=doc)


class Part(Component):
    """Plain data, which a simulation follows while it is in play."""

    _simulation: Simulation | None = None

    def OnAttributeChanged(self, name: str) -> None:
        """Let a change take effect in play."""
        if self._simulation is not None:
            self._simulation.changed(self, name)

    def _assign(self, **values: Any) -> None:
        """Set a constructor's arguments. Most are the defaults, which need no check: spawning is cheap."""
        declared = declared_by(type(self))
        for name, value in values.items():
            attribute = declared[name]
            if not _is_same(value, attribute._default):
                attribute.set(self, value)
            elif attribute._read is None:
                self.__dict__[name] = value

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        self._simulation = None


def _is_same(value: Any, default: Any) -> bool:
    is_plain = type(value) is not tuple or all(type(item) is float for item in value)
    return type(value) is type(default) and is_plain and bool(value == default)

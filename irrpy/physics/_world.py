"""`World2D`: the clock of the fixed steps, and the public face of a simulation."""

from __future__ import annotations

import logging
import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from irrpy.core._checks import as_bool
from irrpy.core._coerce import Vector2Like, Vector3Like
from irrpy.core._interrupts import HeldInterrupts
from irrpy.physics._colliders import Collider2D
from irrpy.physics._limits import ALL_LAYERS, as_layers, as_place
from irrpy.physics._part import Part
from irrpy.physics._reports import Contact2D, RayHit2D
from irrpy.physics._settings import Settings2D
from irrpy.scene._component import Component

if TYPE_CHECKING:
    from irrpy.physics._simulation import Simulation
    from irrpy.scene._manager import ISceneManager

_DEFAULTS = Settings2D()
_ROUNDING = 1e-6  # Of a step. Sixty sixtieths of a second must be sixty steps.


class _System:
    """Hears of components, and starts the simulation for the first that needs one."""

    def __init__(self, smgr: ISceneManager, on_contact: Callable[[Contact2D, bool], None]) -> None:
        self._smgr, self._on_contact = smgr, on_contact
        self.simulation: Simulation | None = None
        self.is_closed = False

    def settings(self) -> Settings2D:
        return self._smgr._root.getComponent(Settings2D) or _DEFAULTS

    def joined(self, component: Component) -> None:
        if isinstance(component, Settings2D) and component._node is not self._smgr._root:
            logging.getLogger("irrpy").warning(
                "The Settings2D of %r count only on the root.", component._node
            )
        if self.simulation is None and isinstance(component, Part) and not self.is_closed:
            with HeldInterrupts():
                from irrpy.physics._simulation import Simulation  # It loads pymunk.

            self.simulation = Simulation(self._smgr._store, self._on_contact, self.settings().step)
        if self.simulation is not None:
            self.simulation.joined(component)

    def left(self, component: Component) -> None:
        if self.simulation is not None:
            self.simulation.left(component)

    def reparented(self, component: Component) -> None:
        if self.simulation is not None:
            self.simulation.reparented(component)


class World2D:
    """The bodies of a scene in play. `game.Scene.getPhysics()` gives it. After `stop()` it is empty."""

    def __init__(self, smgr: ISceneManager, on_contact: Callable[[Contact2D, bool], None]) -> None:
        """`on_contact(contact, began)` is called only for colliders whose node, or whose body's node, has a
        component with an `OnContactBegin` or `OnContactEnd` of the program's own. Others cost no Python.
        """
        self._smgr = smgr
        self._system = _System(smgr, on_contact)
        # The simulation runs up to a step ahead of the scene, so that nodes can show the very present.
        self._lead = 0.0

    def getStep(self) -> float:
        """Return the seconds that one step covers."""
        return (_DEFAULTS if self._system.is_closed else self._system.settings()).step

    def castRay(
        self,
        start: Vector2Like | Vector3Like,
        end: Vector2Like | Vector3Like,
        mask: int = ALL_LAYERS,
        *,
        sensors: bool = False,
    ) -> RayHit2D | None:
        """Return the first collider in the layers of `mask` that a line enters, or None.

        Colliders that hold `start` are passed over, so a ray can begin inside whoever casts it.
        """
        ends = as_place(start, "start"), as_place(end, "end")
        mask, sensors = as_layers(mask, "mask"), as_bool(sensors, "sensors")
        simulation = self._system.simulation
        return None if simulation is None else simulation.cast_ray(*ends, mask, sensors)

    def queryPoint(
        self, point: Vector2Like | Vector3Like, mask: int = ALL_LAYERS, *, sensors: bool = True
    ) -> list[Collider2D]:
        """Return the colliders in the layers of `mask` that hold a point, the oldest first."""
        at = as_place(point, "point")
        mask, sensors = as_layers(mask, "mask"), as_bool(sensors, "sensors")
        simulation = self._system.simulation
        return [] if simulation is None else simulation.query_point(at, mask, sensors)

    def drawDebug(self) -> None:
        """Draw colliders, joints and contacts as lines over the scene. Call it after `drawAll()`."""
        if self._system.simulation is not None:
            self._system.simulation.draw(self._smgr)

    def _advance(self, seconds: float, before_step: Callable[[float], None]) -> None:
        """Run the steps that are due, with a call ahead of each, and show the poses between the last two."""
        system, step = self._system, self.getStep()
        steps = self._steps_for(seconds, step)
        try:
            if system.simulation is not None:
                system.simulation.begin_frame(seconds, steps, step)
            for remaining in range(steps, 0, -1):
                if not system.is_closed:
                    before_step(step)
                if system.simulation is not None:
                    system.simulation.step(step, remaining, system.settings())
        finally:
            if system.simulation is not None:
                system.simulation.end_frame(min(self._lead / step, 1.0))

    def _steps_for(self, seconds: float, step: float) -> int:
        due, most = (seconds - self._lead) / step, self._system.settings().maxSteps
        if due > most + _ROUNDING:
            logging.getLogger("irrpy").warning(
                "Physics ran only %d steps of an update of %g s.", most, seconds
            )
            self._lead = 0.0
            return most
        steps = max(math.ceil(due - _ROUNDING), 0)
        self._lead = (steps - due) * step if steps - due > _ROUNDING else 0.0
        return steps

    def _close(self) -> None:
        """Let go of everything, and report nothing more."""
        simulation, self._system.simulation, self._system.is_closed = self._system.simulation, None, True
        if simulation is not None:
            simulation.close()

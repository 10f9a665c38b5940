"""`IParticleSystemSceneNode`."""

from __future__ import annotations

import copy
import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np

from irrpy.core._aabbox import aabbox3df
from irrpy.core._checks import as_bool, as_finite, as_whole
from irrpy.core._coerce import SizeLike, Vector3Like
from irrpy.core._dimension import dimension2df
from irrpy.core._reference import live
from irrpy.io._attributes import Attribute, accessed, declare, stored
from irrpy.io._registry import stock
from irrpy.scene._copying import Copier
from irrpy.scene._enums import E_SCENE_NODE_RENDER_PASS, ESNT_PARTICLE_SYSTEM
from irrpy.scene._holding import release
from irrpy.scene._layout import PYTHON_REGISTERS
from irrpy.scene._looks import centre_and_half_size
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._transform import ONE, ZERO
from irrpy.scene.nodes._dressed import DressedSceneNode, materials_attribute
from irrpy.scene.particles._affectors import IParticleAffector
from irrpy.scene.particles._arguments import as_extents
from irrpy.scene.particles._emitter import SIZE, IParticleEmitter
from irrpy.scene.particles._factories import Factories
from irrpy.scene.particles._particles import SParticles, particles_of
from irrpy.scene.particles._stream import draw_particles
from irrpy.scene.particles._swarm import Swarm
from irrpy.video._material_state import DEFAULT_MATERIAL
from irrpy.video.backends._state import Cells

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager

_USUAL_LIMIT, _HIGHEST_LIMIT = 1_000_000, 50_000_000


def _moved_to(x: float, y: float, z: float) -> Cells:
    return 1.0, 0.0, 0.0, x, 0.0, 1.0, 0.0, y, 0.0, 0.0, 1.0, z


_UNMOVED = _moved_to(*ZERO)


@stock("particleSystem")
class IParticleSystemSceneNode(DressedSceneNode, Factories):
    """Particles that an emitter sends and affectors change. It holds a reference to each of those."""

    _type = ESNT_PARTICLE_SYSTEM
    _stock_traits = ISceneNode._stock_traits | PYTHON_REGISTERS
    _materials = (DEFAULT_MATERIAL,)
    _can_cast, _sorts_by_origin = False, True
    _emitter: IParticleEmitter | None = None
    _affectors: tuple[IParticleAffector, ...] = ()
    _particle_size = SIZE
    _is_global = True
    _turns = False
    _limit = _USUAL_LIMIT
    _seed: int | None = None
    _random: np.random.Generator | None = None  # Until it is needed.
    _attributes = declare(
        materials_attribute(_materials),
        accessed("particlesAreGlobal", True),
        accessed("particlesTurnWithNode", False),
        stored("particleSize", "_particle_size", SIZE, dimension2df),
        accessed("maxParticles", _USUAL_LIMIT, minimum=0),
        accessed("seed", None, int | None),
        accessed("emitter", None, IParticleEmitter),
        Attribute(
            [],
            list[IParticleAffector],
            get=lambda node: node.getAffectors(),
            set=lambda node, affectors: node._set_affectors(affectors),
            name="affectors",
        ),
    )

    def __init__(
        self,
        parent: ISceneNode | None,
        mgr: ISceneManager,
        id: int = -1,
        position: Vector3Like = ZERO,
        rotation: Vector3Like = ZERO,
        scale: Vector3Like = ONE,
    ) -> None:
        self._swarm = Swarm()
        super().__init__(parent, mgr, id, position, rotation, scale)

    def getEmitter(self) -> IParticleEmitter | None:
        """Return the emitter, or None."""
        return self._emitter if self._emitter is not None and self._emitter._references else None

    def setEmitter(self, emitter: IParticleEmitter | None) -> None:
        """Use an emitter, and grab it. With None, the particles that there are live out their time."""
        if emitter is not None:
            live(emitter, IParticleEmitter, "emitter").grab()
        old, self._emitter = self._emitter, emitter
        release(old)

    def getAffectors(self) -> list[IParticleAffector]:
        """Return a list of the affectors, in the order that they run."""
        return [affector for affector in self._affectors if affector._references]

    def addAffector(self, affector: IParticleAffector) -> None:
        """Add an affector, and grab it."""
        self._set_affectors([*self.getAffectors(), affector])

    def removeAllAffectors(self) -> None:
        """Remove and drop every affector."""
        self._set_affectors([])

    def getParticles(self) -> SParticles:
        """Return the live particles, from the oldest on. They can be written to until the next frame."""
        return particles_of(self._swarm.live)

    def clearParticles(self) -> None:
        """Remove every particle."""
        self._swarm.clear()

    def getMaxParticles(self) -> int:
        """Return how many particles can live at once."""
        return self._limit

    def setMaxParticles(self, count: int) -> None:
        """Let no more be born while so many live. It is a million at first."""
        if not 0 <= as_whole(count, "count") <= _HIGHEST_LIMIT:
            raise ValueError(f"count must be from 0 to {_HIGHEST_LIMIT}, not {count}")
        self._limit = int(count)

    def getSeed(self) -> int | None:
        """Return the seed, or None."""
        return self._seed

    def setSeed(self, seed: int | None) -> None:
        """Start again from no particles. With a seed, the same steps of the clock give the same ones."""
        if seed is not None and as_whole(seed, "seed") < 0:
            raise ValueError(f"seed must be 0 or more, or None, not {seed}")
        self._seed, self._random, self._swarm = seed if seed is None else int(seed), None, Swarm()
        if self._emitter is not None:
            self._emitter._owed = 0.0

    def getParticlesAreGlobal(self) -> bool:
        """Return whether particles stay behind when the node moves."""
        return self._is_global

    def setParticlesAreGlobal(self, global_: bool = True) -> None:
        """Let particles stay behind when the node moves, or with False go along."""
        self._is_global = as_bool(global_, "global_")

    def getParticlesTurnWithNode(self) -> bool:
        """Return whether the node's rotation and scale apply to velocities, and to local particles."""
        return self._turns

    def setParticlesTurnWithNode(self, turn: bool = True) -> None:
        """Apply the node's rotation and scale to velocities, and to local particles. Irrlicht does not."""
        self._turns = as_bool(turn, "turn")

    def setParticleSize(self, size: SizeLike = SIZE) -> None:
        """Set both of the present emitter's start sizes, and the least room that the bounding box leaves."""
        self._particle_size = as_extents(size, "size")
        if (emitter := self.getEmitter()) is not None:
            emitter.setMinStartSize(size)
            emitter.setMaxStartSize(size)

    def doParticleSystem(self, time: float) -> None:
        """Bring the particles to a time in milliseconds, as each frame does. The first call only notes it."""
        swarm = self._swarm
        for now, elapsed in swarm.steps_to(as_finite(time, "time")):
            self._emit(now, elapsed)
            for affector in self._affectors:
                if swarm.count and affector._references and affector._enabled:
                    affector.affect(now, elapsed, particles_of(swarm.live))
            swarm.fly(now, elapsed)

    def getBoundingBox(self) -> aabbox3df:
        """Return the box around the particles and the node's origin."""
        return aabbox3df(*self._box(0.5) or ZERO * 2)

    def render(self) -> None:
        """Draw the particles."""
        draw_particles(self._manager.getVideoDriver(), self._materials[0], self._swarm.live, self._to_world())

    def _emit(self, now: float, elapsed: float) -> None:
        emitter = self._emitter
        if emitter is None or not emitter._references:
            return
        self._random = self._random or np.random.default_rng(self._seed)
        room = max(self._limit - self._swarm.count, 0)
        born = emitter.emitt(now, elapsed, self._random, room)
        if born is not None and not isinstance(born, SParticles):
            raise TypeError(f"emitt must return an SParticles or None, not {type(born).__name__}")
        if born and self._references:
            self._swarm.adopt(
                born._records[:room], self._store.world_of(self._row), self._is_global, self._turns
            )

    def _to_world(self) -> Cells:
        """Return the matrix from the particles' space."""
        if self._is_global:
            return _UNMOVED
        world = self._store.world_of(self._row)
        return world if self._turns else _moved_to(*world[3::4])

    def _box(self, padding: float) -> tuple[float, ...] | None:
        """Return the corners of a box in the node's space, wider by a share of the longest side, if any."""
        world, (x0, y0, z0, x1, y1, z1, longest) = (
            self._store.world_of(self._row),
            self._swarm.extents.tolist(),
        )
        x, y, z = world[3::4] if self._is_global else ZERO
        pad = padding * max(longest, *self._particle_size)
        low = x0 - x if x0 < x else 0.0, y0 - y if y0 < y else 0.0, z0 - z if z0 < z else 0.0
        high = x1 - x if x1 > x else 0.0, y1 - y if y1 > y else 0.0, z1 - z if z1 > z else 0.0
        if world == _moved_to(*world[3::4]):
            return low[0] - pad, low[1] - pad, low[2] - pad, high[0] + pad, high[1] + pad, high[2] + pad
        try:
            to_local = np.linalg.inv(np.reshape(world, (3, 4))[:, :3])
        except np.linalg.LinAlgError:
            return None
        centre, reach = np.add(high, low) / 2, np.subtract(high, low) / 2
        if self._is_global or not self._turns:
            centre, reach = to_local @ centre, abs(to_local) @ reach
        reach += pad * abs(to_local).sum(axis=1)
        return *(centre - reach).tolist(), *(centre + reach).tolist()

    def _culling_box(self) -> tuple[float, ...] | None:
        """A card's corners reach further than half its side."""
        if type(self).getBoundingBox is not IParticleSystemSceneNode.getBoundingBox:
            return super()._culling_box()
        box = self._box(math.sqrt(0.5))
        return box and centre_and_half_size(box)

    def _passes(self) -> Iterable[E_SCENE_NODE_RENDER_PASS]:
        """The particles move now, when all the animators have placed the node. Picking leaves them."""
        drawing = self._manager._drawing
        if drawing is None or drawing.claims is None:
            self.doParticleSystem(self._manager._clock.getTime())
        return super()._passes() if self._references and self._swarm.count else ()

    def _set_affectors(self, affectors: list[IParticleAffector]) -> None:
        old = self._affectors
        self._affectors = tuple([live(each, IParticleAffector, "affector") for each in affectors])
        for affector in self._affectors:
            affector.grab()
        for affector in old:
            release(affector)

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        emitter, self._swarm = self.getEmitter(), self._swarm.copy()
        self._emitter = emitter and copier.part(emitter)
        self._affectors = tuple(map(copier.part, self.getAffectors()))
        self._random = None if self._seed is None else copy.deepcopy(self._random)

    def _free(self) -> None:
        IParticleSystemSceneNode.setEmitter(self, None)
        self._set_affectors([])
        self._swarm = Swarm()
        super()._free()

"""The characters of a scene that share a mesh, as arrays. Each has a seat: a place in those arrays."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Array, Doubles, Floats, Ints
from irrpy.scene._enums import EAMT_MD3
from irrpy.scene._kernels import play
from irrpy.scene._mesh import IAnimatedMesh, IMesh
from irrpy.scene._pool import grown
from irrpy.scene.models._layout import ANY_CLIP, LAYER
from irrpy.scene.models._strings import Strings

if TYPE_CHECKING:
    from irrpy.scene._store import NodeStore

_MAX_LAYERS = 8


class Troupe:
    """It lives for as long as a seat in it does."""

    def __init__(self, store: NodeStore, mesh: IMesh | None, frame_count: int) -> None:
        self.store, self.mesh, self.frame_count = store, mesh, frame_count
        self.rigging = mesh._rigging if mesh else None
        self.rows: Ints = np.zeros(0, np.int32)  # 0 for a free seat.
        self.layers: Array = np.zeros((0, 1), LAYER)
        self.is_posed: Array = np.zeros(0, bool)  # Whether the kernels draw the character in a pose.
        self.listens: Array = np.zeros(0, bool)  # For the end of its animation.
        # These three are made when the first character needs them.
        self.weights: Doubles | None = None  # Of morph targets. NaN leaves one to the animation.
        self.frame_looks: Ints | None = None  # For a mesh that is a list of meshes.
        self.strings: Strings | None = None
        self.count = 0
        self.free: list[int] = []
        # Quake III's loops lead from their last frame to their first, where others end as they begin.
        self.closes_loops = isinstance(mesh, IAnimatedMesh) and mesh._type == EAMT_MD3
        if frame_count > 1:
            self.wake()

    def wake(self) -> None:
        """Take part in every frame from now on."""
        self.store.playing[id(self)] = self

    def take_place(self) -> int:
        if self.free:
            return self.free.pop()
        self.count += 1
        for holder in filter(None, (self, self.strings)):
            for name, column in list(vars(holder).items()):
                if isinstance(column, np.ndarray):
                    setattr(holder, name, grown(column, self.count))
        return self.count - 1

    def advance(self, now: int) -> list[int]:
        """Play on to a time. Return the rows of those whose animations have ended, and that listen."""
        ended = np.empty(self.count, np.int32)
        count = play.advance(self.layers[: self.count], float(now), ended)
        if self.strings or self.frame_looks is not None:
            self.show(np.flatnonzero(self.rows))
        return self.rows[ended[:count][self.listens[ended[:count]]]].tolist() if count else []

    def show(self, places: Array) -> None:
        """Pass the frames of some characters on to their joint nodes, or to their looks."""
        if self.frame_looks is not None:
            frames = self.layers["frame"][places, 0].astype(np.intp)
            self.store.look[self.rows[places]] = self.frame_looks[places, frames]
            self.store.looks.revision += 1
        elif self.strings:
            self.strings.is_sampled[places] = False
            self.strings.pull(self, places)

    def stances(self, places: Array, driven: bool = True) -> tuple[Doubles, Ints]:
        """Return the stances of some characters, and the parents of their joints."""
        assert self.rigging is not None
        channels, parents = self.rigging.channels, self.rigging.parents
        if strings := self.strings:
            if len(due := places[~strings.is_sampled[places]]):
                strings.sampled[due], strings.is_sampled[due] = channels.sample(self._played(due)), True
            stances = strings.sampled[places]
        else:
            stances = channels.sample(self._played(places))
        if self.weights is not None:
            given = self.weights[places]
            np.copyto(stances[:, channels.weights_at :], given, where=given == given)
        if strings:
            parents = strings.steer(self.store, places, channels.joints_in(stances), parents, driven)
        return stances, parents

    def poses(self, places: Array) -> Floats:
        """Return the table that a back end draws some characters with."""
        assert self.rigging is not None
        return self.rigging.poses(self._played(places), *self.stances(places))

    def _played(self, places: Array) -> Array:
        """Return some characters' layers. One that is past its last frame becomes a blend of its two ends."""
        layers: Array = self.layers.take(places, axis=0)
        if self.closes_loops and (past := (layers["frame"] - layers["last"]).clip(0)).any():
            firsts = layers.copy()
            firsts["frame"], firsts["weight"] = layers["first"], layers["weight"] * past
            layers["frame"] -= past
            layers["weight"] *= 1 - past
            return np.hstack([layers, firsts], dtype=LAYER)
        return layers


class Seat:
    """A character's place in its troupe, which is given up when the seat is collected."""

    place = -1  # Until it has one: Ctrl+C can cut the constructor short.

    def __init__(self, troupe: Troupe, row: int, speed: float) -> None:
        self.troupe, self.place = troupe, troupe.take_place()
        self.places = np.array([self.place])
        troupe.rows[self.place] = row
        self.layers[0] = 0, 0, troupe.frame_count - 1, speed, 1, 0, np.nan, ANY_CLIP, True, False, False
        if troupe.weights is not None:
            troupe.weights[self.place] = np.nan

    @property
    def layers(self) -> Array:
        layers: Array = self.troupe.layers[self.place]
        return layers

    def make_room(self, depth: int) -> None:
        """Have at least so many layers."""
        if (more := depth - self.troupe.layers.shape[1]) > 0:
            old = self.troupe.layers
            self.troupe.layers = np.zeros((len(old), old.shape[1] + more), LAYER)
            self.troupe.layers[:, :-more] = old

    def begin_fade(self, seconds: float) -> None:
        """Let all that plays now fade out under the current layer, which is about to change."""
        layers = self.layers
        if seconds <= 0:
            layers["weight"], layers["weight"][0] = 0, 1
            return
        fading = layers[layers["weight"] > 0]
        if len(fading) == _MAX_LAYERS:
            fading = np.delete(fading, fading["weight"].argmin())
            fading["weight"] /= fading["weight"].sum()
        self.make_room(1 + len(fading))
        layers = self.layers
        layers["weight"], layers["rise"][0] = 0, 1 / max(seconds, 1e-9)
        layers[1 : 1 + len(fading)] = fading

    def set_weights(self, columns: Sequence[int], weight: float) -> None:
        troupe = self.troupe
        if troupe.weights is None:
            assert troupe.rigging is not None
            channels = troupe.rigging.channels
            troupe.weights = np.full((len(troupe.rows), len(channels.rest) - channels.weights_at), np.nan)
        troupe.weights[self.place, columns] = weight

    def set_frame_looks(self, looks: Sequence[int]) -> None:
        troupe = self.troupe
        if troupe.frame_looks is None:
            troupe.frame_looks = np.zeros((len(troupe.rows), troupe.frame_count), np.int32)
        troupe.frame_looks[self.place] = looks or 0
        troupe.show(self.places)

    def joints(self) -> Array:
        """Return this character's row of `Strings.joints`."""
        troupe = self.troupe
        if troupe.strings is None:
            assert troupe.rigging is not None
            troupe.strings = Strings(len(troupe.rows), troupe.rigging.channels)
        joints: Array = troupe.strings.joints[self.place]
        return joints

    def leave(self) -> None:
        if (place := self.place) >= 0:
            troupe, self.place = self.troupe, -1
            troupe.rows[place] = troupe.layers[place] = troupe.is_posed[place] = troupe.listens[place] = 0
            if troupe.strings:
                troupe.strings.joints[place] = troupe.strings.is_sampled[place] = 0
            troupe.free.append(place)

    __del__ = leave

"""Animators that act at known moments, and sleep between them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

from irrpy.scene._enums import ESNAT_DELETION, ESNAT_TEXTURE
from irrpy.scene._holding import release
from irrpy.scene._layout import SLEEPS
from irrpy.scene.animators._animator import ISceneNodeAnimator
from irrpy.video._texture import ITexture

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager
    from irrpy.scene._node import ISceneNode


class TimedAnimator(ISceneNodeAnimator):
    """An animator that wants a call in its first frame, and at `_end`."""

    _end = math.inf

    def _bind(self, node: ISceneNode) -> None:
        node._store.quiet[node._row] = 0.0
        node._store.set_traits(node._row, SLEEPS, True)

    def _quiet_period(self, now: float) -> tuple[float, float]:
        return (-math.inf, self._end) if now < self._end else (self._end, math.inf)


class DeleteAnimator(TimedAnimator):
    """Puts a node in the deletion queue once a time has passed."""

    _type = ESNAT_DELETION
    _channel = "life"

    def __init__(self, last_moment: int) -> None:
        self._end = last_moment + 1

    def animateNode(self, node: ISceneNode, timeMs: int) -> None:
        if timeMs >= self._end:
            self._finished = True
            node.getSceneManager().addToDeletionQueue(node)

    def _quiet_period(self, now: float) -> tuple[float, float]:
        return -math.inf, self._end  # A grabbed node that is put back is removed again.


class TextureAnimator(TimedAnimator):
    """Shows one texture after another in a node's first layer. It holds a reference to each."""

    _type = ESNAT_TEXTURE
    _channel = "texture"

    def __init__(self, textures: Sequence[ITexture], period: int, loop: bool, start: int) -> None:
        self._textures, self._period, self._start = textures, period, start
        self._end = math.inf if loop else start + period * len(textures)
        for texture in textures:
            texture.grab()

    def animateNode(self, node: ISceneNode, timeMs: int) -> None:
        self._finished = timeMs >= self._end
        frame = (
            -1 if self._finished else int(max(timeMs - self._start, 0) // self._period) % len(self._textures)
        )
        node.setMaterialTexture(0, self._textures[frame])

    def createClone(self, node: ISceneNode, newManager: ISceneManager | None = None) -> Self:
        return type(self)(self._textures, self._period, self._end == math.inf, self._start)

    def _quiet_period(self, now: float) -> tuple[float, float]:
        if now >= self._end:
            return self._end, math.inf
        began = now - (now - self._start) % self._period
        return began, began + self._period

    def _free(self) -> None:
        for texture in self._textures:
            release(texture)

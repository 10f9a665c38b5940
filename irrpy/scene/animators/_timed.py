"""Animators that act at known moments, and sleep between them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

from irrpy.io._attributes import Attribute, declare, stored
from irrpy.io._registry import stock
from irrpy.scene._enums import ESNAT_DELETION, ESNAT_TEXTURE
from irrpy.scene._holding import release
from irrpy.scene._layout import SLEEPS
from irrpy.scene.animators._animator import KernelAnimator
from irrpy.video._texture import ITexture

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager
    from irrpy.scene._node import ISceneNode


class TimedAnimator(KernelAnimator):
    """An animator that wants a call in its first frame, and at `_end`."""

    _end = math.inf

    def __init__(self, start: int) -> None:
        self._start = start
        self._plan()

    def OnAttributeChanged(self, name: str) -> None:
        self._plan()
        super().OnAttributeChanged(name)

    def _plan(self) -> None:
        """Work out `_end`, and whatever else follows from the attributes."""
        raise NotImplementedError

    def _bind(self, node: ISceneNode) -> None:
        node._store.quiet[node._row] = 0.0
        node._store.set_traits(node._row, SLEEPS, True)

    def _quiet_period(self, now: float) -> tuple[float, float]:
        return (-math.inf, self._end) if now < self._end else (self._end, math.inf)


@stock("deletion")
class DeleteAnimator(TimedAnimator):
    """Puts a node in the deletion queue once a time has passed."""

    _type = ESNAT_DELETION
    _channel = "life"
    _attributes = declare(stored("timeMs", "_lifetime", 5000, minimum=0))

    def __init__(self, start: int, lifetime: int = 5000) -> None:
        self._lifetime = lifetime
        super().__init__(start)

    def animateNode(self, node: ISceneNode, timeMs: int) -> None:
        if timeMs >= self._end:
            self._finished = True
            node.getSceneManager().addToDeletionQueue(node)

    def _plan(self) -> None:
        self._end = self._start + self._lifetime + 1

    def _quiet_period(self, now: float) -> tuple[float, float]:
        return -math.inf, self._end  # A grabbed node that is put back is removed again.


@stock("texture")
class TextureAnimator(TimedAnimator):
    """Shows one texture after another in a node's first layer. It holds a reference to each."""

    _type = ESNAT_TEXTURE
    _channel = "texture"
    _textures: tuple[ITexture | None, ...] = ()
    _attributes = declare(
        Attribute(
            [],
            list[ITexture],
            get=lambda animator: list(animator._textures),
            set=lambda animator, textures: animator._hold(textures),
            name="textures",
        ),
        stored("timePerFrame", "_period", 100, minimum=1),
        stored("loop", "_loop", True),
    )

    def __init__(
        self, start: int, textures: Sequence[ITexture | None] = (), period: int = 100, loop: bool = True
    ) -> None:
        self._period, self._loop = period, loop
        self._hold(textures)
        super().__init__(start)

    def animateNode(self, node: ISceneNode, timeMs: int) -> None:
        self._finished = timeMs >= self._end
        if self._textures:
            frame = -1 if self._finished else int(max(timeMs - self._start, 0) // self._period)
            node.setMaterialTexture(0, self._textures[frame % len(self._textures)])

    def createClone(self, node: ISceneNode, newManager: ISceneManager | None = None) -> Self:
        return type(self)(self._start, self._textures, self._period, self._loop)

    def _hold(self, textures: Sequence[ITexture | None]) -> None:
        old, self._textures = self._textures, tuple(textures)
        for texture in filter(None, textures):
            texture.grab()
        for held in old:
            release(held)

    def _plan(self) -> None:
        self._end = math.inf if self._loop else self._start + self._period * len(self._textures)

    def _quiet_period(self, now: float) -> tuple[float, float]:
        if now >= self._end:
            return self._end, math.inf
        began = now - (now - self._start) % self._period
        return began, began + self._period

    def _free(self) -> None:
        self._hold(())

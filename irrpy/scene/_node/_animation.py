"""A node's animators, and whether the kernels or Python run them."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, cast

from irrpy.core._reference import live
from irrpy.core._threads import this_thread
from irrpy.scene._holding import release
from irrpy.scene._layout import PYTHON_ANIMATES, SLEEPS
from irrpy.scene._node._base import NodeBase
from irrpy.scene._node._family import as_node
from irrpy.scene.animators._animator import ISceneNodeAnimator

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode


class NodeAnimation(NodeBase):
    """A node holds one reference to each of its animators, which run in the order that they were added."""

    _overrides_on_animate: ClassVar[bool] = False
    _overrides_setters: ClassVar[bool] = False
    _kernel_animates = False

    def addAnimator(self, animator: ISceneNodeAnimator) -> None:
        """Add an animator, and grab it."""
        node = as_node(self, "self")
        if self._manager._owner.token is not this_thread.token:
            self._manager._owner.check()
        live(animator, ISceneNodeAnimator, "animator")._references += 1
        if self._animators or not animator._channel or self._overrides_on_animate or self._overrides_setters:
            self._set_animators((*self._animators, animator))
        else:  # The usual case, in half the time.
            self._animators, self._kernel_animates = (animator,), True
            animator._bind(node)

    def getAnimators(self) -> list[ISceneNodeAnimator]:
        """Return a list of the animators."""
        return list(self._animators)

    def removeAnimator(self, animator: ISceneNodeAnimator) -> None:
        """Remove an animator, and drop it."""
        if not isinstance(animator, ISceneNodeAnimator):
            raise TypeError(f"animator must be an ISceneNodeAnimator, not {type(animator).__name__}")
        for at, each in enumerate(self._animators):
            if each is animator:
                self._set_animators(self._animators[:at] + self._animators[at + 1 :])
                animator._leave(cast("ISceneNode", self))
                release(animator)
                return

    def removeAnimators(self) -> None:
        """Remove and drop every animator."""
        for animator in self._animators:
            NodeAnimation.removeAnimator(self, animator)

    def _give_up_animators(self) -> None:
        """As `removeAnimators`, for a node whose row is about to go."""
        node, animators = cast("ISceneNode", self), self._animators
        self._animators = ()
        for animator in animators:
            if self._kernel_animates and animator._references > 1:  # It may go on with another node.
                animator._unbind(node)
            animator._leave(node)
            release(animator)

    def _set_animators(self, animators: tuple[ISceneNodeAnimator, ...]) -> None:
        """Hand the animators to the kernels if they are all stock ones, and no two do the same thing.

        Otherwise their order matters, or the node's class wants to see their calls, and Python runs them.
        """
        node = cast("ISceneNode", self)
        if self._kernel_animates:
            for animator in self._animators:
                animator._unbind(node)
        self._animators = animators
        channels = {animator._channel for animator in animators}
        in_python = self._overrides_on_animate or None in channels or len(channels) < len(animators)
        in_python = in_python or (self._overrides_setters and bool(animators))
        self._kernel_animates = not in_python
        if in_python or self._store.trait_cells[self._row] & (PYTHON_ANIMATES | SLEEPS):
            self._store.set_traits(self._row, SLEEPS, False)
            self._store.set_traits(self._row, PYTHON_ANIMATES, in_python)
        if not in_python:
            for animator in animators:
                animator._bind(node)

    def _run_animators(self, time: int) -> None:
        """Any of them may remove itself, another, or the node."""
        for animator in self._animators:
            if any(animator is still for still in self._animators):
                animator.animateNode(cast("ISceneNode", self), time)

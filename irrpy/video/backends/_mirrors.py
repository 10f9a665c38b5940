"""A back end's objects that stand for the front end's resources, and their end."""

import weakref
from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from irrpy.video.backends._protocol import Backend
from irrpy.video.backends._resources import Resource


class _Deletable(Protocol):
    def delete(self) -> None: ...


Mirror = TypeVar("Mirror", bound=_Deletable)


class Mirrors(Generic[Mirror]):
    """A mirror for each resource, which goes when the resource is released or collected."""

    def __init__(self, backend: Backend, make: Callable[[], Mirror]) -> None:
        self._backend, self._make = weakref.ref(backend), make
        self._mirrors: dict[weakref.ref[Resource], Mirror] = {}
        # The collector can run while another context is current, so it only leaves word here.
        self.collected: list[weakref.ref[Resource]] = []

    def __len__(self) -> int:
        return len(self._mirrors)

    def of(self, resource: Resource) -> Mirror:
        mirror = self._mirrors.get(weakref.ref(resource))
        if mirror is None:
            mirror = self._mirrors[weakref.ref(resource, self.collected.append)] = self._make()
            resource.mirrored_by.append(self._backend)
        return mirror

    def release(self, resource: Resource) -> None:
        if mirror := self._mirrors.pop(weakref.ref(resource), None):
            mirror.delete()

    def release_later(self, resource: Resource) -> None:
        """Leave word, as any thread may."""
        word = weakref.ref(resource)
        hash(word)  # It keeps the hash, which cannot be had once the resource is gone.
        self.collected.append(word)

    def sweep(self) -> None:
        while self.collected:
            if mirror := self._mirrors.pop(self.collected.pop(), None):
                mirror.delete()

    def forget_all(self) -> None:
        """Forget the mirrors of a context that is going."""
        self._mirrors.clear()
        self.collected.clear()

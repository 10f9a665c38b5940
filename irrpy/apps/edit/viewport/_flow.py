"""Particles to look at, though outside play the clock stands still."""

from irrpy import scene
from irrpy.apps.edit._document import Document
from irrpy.apps.edit._graph import ancestors
from irrpy.apps.edit.viewport._census import Census

_SHOWN_MS = 2000


class Flow:
    """Fills the systems that are empty, and those that are being edited again."""

    def __init__(self, document: Document, census: Census) -> None:
        self._document, self._census = document, census
        self._version: object = None

    def update(self) -> None:
        """Follow the document."""
        if self._document.is_playing or self._version == self._census.lazy:
            return
        self._version = self._census.lazy
        systems = self._census.kinds.particles
        selected = set(self._census.selection if systems else ())
        for system in systems:
            if not len(system.getParticles()) or not selected.isdisjoint((system, *ancestors(system))):
                show_in_flow(system)


def show_in_flow(system: scene.IParticleSystemSceneNode) -> None:
    """Give a system the particles that it has a little after it begins."""
    now = system.getSceneManager().getClock().getTime()
    system.clearParticles()
    for time in (now, now + _SHOWN_MS, now):
        system.doParticleSystem(time)

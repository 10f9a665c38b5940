"""Keeping the engine's caches of images and models in step with the disk."""

import contextlib
import logging
from collections.abc import Iterator
from pathlib import Path

import irrpy as irr
from irrpy.apps._scripts import stamp_of

_log = logging.getLogger("irrpy")


class Freshness:
    """A changed image shows wherever it is used. A changed model is read anew when it is next asked for."""

    def __init__(self, device: irr.IrrlichtDevice) -> None:
        self._driver, self._meshes = device.getVideoDriver(), device.getSceneManager().getMeshCache()
        self._stamps: dict[str, object] = {}

    @contextlib.contextmanager
    def loading(self) -> Iterator[None]:
        """Have a block load files as they are now, and note those that are new."""
        self.catch_up()
        yield
        self.catch_up()

    def catch_up(self) -> None:
        """Look at the file of everything that is loaded."""
        driver, meshes, stamps = self._driver, self._meshes, dict[str, object]()

        def has_changed(name: str) -> bool:
            stamps[name] = stamp = stamp_of(Path(name))
            return stamp is not None and self._stamps.get(name, stamp) != stamp

        for texture in map(driver.getTextureByIndex, range(driver.getTextureCount())):
            if has_changed(texture.getName()):
                try:
                    driver.reloadTexture(texture)
                except (irr.LoadError, ValueError) as error:
                    _log.warning("%s stays as it was: %s", Path(texture.getName()).name, error)
        for index in range(meshes.getMeshCount()):
            if has_changed(name := meshes.getMeshName(index)):
                meshes.renameMesh(index, f"{name} (older)")
        self._stamps = stamps

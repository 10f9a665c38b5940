"""Importing at first use, so that a program loads only what it needs. Numba above all is slow to load."""

import gc
import importlib
from types import ModuleType
from typing import Any

from irrpy.core._interrupts import HeldInterrupts


def import_now(name: str) -> ModuleType:
    """Import with the collector paused: modules leave no garbage, and searching them takes a sixth longer."""
    with HeldInterrupts():
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            return importlib.import_module(name)
        finally:
            if was_collecting:
                gc.enable()


class LateModule:
    """Stands for a module. Each name is fetched once, and is a plain attribute from then on."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # Introspection is no use.
            raise AttributeError(name)
        value = getattr(import_now(self._name), name)
        setattr(self, name, value)
        return value

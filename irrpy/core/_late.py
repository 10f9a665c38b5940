"""Importing at first use, for modules of kernels: `import irrpy` must not load numba."""

import importlib
from typing import Any


class LateModule:
    """Stands for a module. Each name is fetched once, and is a plain attribute from then on."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # Introspection is no use.
            raise AttributeError(name)
        value = getattr(importlib.import_module(self._name), name)
        setattr(self, name, value)
        return value

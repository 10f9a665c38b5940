"""What a public namespace shows of itself."""

from types import ModuleType
from typing import Any


def hide_subpackages(namespace: dict[str, Any]) -> None:
    """Python sets each subpackage on its parent. Keep them out of `dir()` and of `import *`."""
    public = [name for name, value in namespace.items() if name[0] != "_" and type(value) is not ModuleType]
    namespace["__all__"] = public
    namespace["__dir__"] = lambda: [*public, *(name for name in namespace if name[0] == "_")]

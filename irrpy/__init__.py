"""irrpy: an Irrlicht-style scene graph engine. `createDevice` is where a program starts."""

import logging as _logging
import typing as _typing

from irrpy._version import VERSION as _VERSION
from irrpy.core._errors import (
    DeviceError as DeviceError,
    DroppedError as DroppedError,
    IrrError as IrrError,
    LoadError as LoadError,
    SaveError as SaveError,
    ShaderError as ShaderError,
)
from irrpy.core._event_enums import *
from irrpy.core._events import IEventReceiver as IEventReceiver, SEvent as SEvent
from irrpy.core._keys import *
from irrpy.core._late import import_now as _import_now
from irrpy.core._reference import IReferenceCounted as IReferenceCounted
from irrpy.device._enums import *

__version__ = _VERSION

_logging.getLogger("irrpy").addHandler(_logging.NullHandler())

if _typing.TYPE_CHECKING:
    from irrpy import (
        core as core,
        game as game,
        gui as gui,
        io as io,
        physics as physics,
        quake3 as quake3,
        scene as scene,
        video as video,
    )
    from irrpy._device_names import *
else:  # A namespace is imported at its first use, so that a program pays only for those that it needs.
    _NAMESPACES = "core", "game", "gui", "io", "physics", "quake3", "scene", "video"

    def _add_device_names() -> None:
        names = vars(_import_now("irrpy._device_names"))
        globals().update({name: value for name, value in names.items() if not name.startswith("_")})

    def __getattr__(name: str) -> object:
        if name in _NAMESPACES:
            return _import_now(f"irrpy.{name}")
        if name == "__all__":
            return [each for each in __dir__() if not each.startswith("_")]
        if not name.startswith("_"):
            _add_device_names()
        if name not in globals():
            raise AttributeError(f"module 'irrpy' has no attribute {name!r}", name=name)
        return globals()[name]

    def __dir__() -> list[str]:
        _add_device_names()
        return sorted({*globals(), *_NAMESPACES} - {"apps", "device", "formats"})

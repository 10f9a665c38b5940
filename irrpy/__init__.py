"""irrpy: an Irrlicht-style scene graph engine. `createDevice` is where a program starts."""

import logging as _logging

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
from irrpy.core._reference import IReferenceCounted as IReferenceCounted
from irrpy.device._create import createDevice as createDevice, createDeviceEx as createDeviceEx
from irrpy.device._device import IrrlichtDevice as IrrlichtDevice
from irrpy.device._enums import *
from irrpy.device._gamma_ramp import SGammaRamp as SGammaRamp
from irrpy.device._joystick_info import SJoystickInfo as SJoystickInfo
from irrpy.device._logger import ILogger as ILogger
from irrpy.device._os_operator import IOSOperator as IOSOperator
from irrpy.device._parameters import SIrrlichtCreationParameters as SIrrlichtCreationParameters
from irrpy.device._randomizer import IRandomizer as IRandomizer
from irrpy.device._timer import ITimer as ITimer
from irrpy.scene._key_actions import *
from irrpy.scene.animators._fps import SKeyMap as SKeyMap

__version__ = _VERSION

_logging.getLogger("irrpy").addHandler(_logging.NullHandler())

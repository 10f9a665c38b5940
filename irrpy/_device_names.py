"""The names at the top of the package that need the whole engine. They load when one is first used."""

from irrpy.device._create import createDevice as createDevice, createDeviceEx as createDeviceEx
from irrpy.device._device import IrrlichtDevice as IrrlichtDevice
from irrpy.device._gamma_ramp import SGammaRamp as SGammaRamp
from irrpy.device._joystick_info import SJoystickInfo as SJoystickInfo
from irrpy.device._logger import ILogger as ILogger
from irrpy.device._os_operator import IOSOperator as IOSOperator
from irrpy.device._parameters import SIrrlichtCreationParameters as SIrrlichtCreationParameters
from irrpy.device._randomizer import IRandomizer as IRandomizer
from irrpy.device._timer import ITimer as ITimer
from irrpy.scene._key_actions import *  # noqa: F403
from irrpy.scene.animators._fps import SKeyMap as SKeyMap

"""The driver's fog, which Irrlicht saves with a scene."""

from typing import Any

from irrpy.core._checks import as_finite
from irrpy.formats.irr._fields import Field, fields
from irrpy.io._codec import decode_bool, decode_float, decode_member
from irrpy.io._plain_data import Table
from irrpy.io._xml import Element
from irrpy.video._color import SColorf
from irrpy.video._driver import IVideoDriver
from irrpy.video._enums import E_FOG_TYPE
from irrpy.video._plain_values import decode_color

# In the order of `setFog`. The colour is written as floats, and either spelling is read.
FOG = (
    *fields("color", "FogColor"),
    Field("FogType", "enum", "fogType", ("FogExp", "FogLinear", "FogExp2")),
    *fields("float", "FogStart FogEnd FogDensity"),
    *fields("bool", "FogPixel FogRange"),
)
_DECODERS = (
    decode_color,
    lambda data: decode_member(E_FOG_TYPE, data),
    *[lambda data: as_finite(decode_float(data), "it")] * 3,
    *[decode_bool] * 2,
)


def read_fog(given: Table, driver: IVideoDriver) -> list[Any]:
    """Return the arguments of `setFog`, or none if a file says nothing of fog."""
    settings = zip(FOG, _DECODERS, driver.getFog(), strict=True)
    return [given.read(field.key, decode, now) for field, decode, now in settings] if given else []


def write_fog(driver: IVideoDriver) -> list[Element]:
    color, *others = driver.getFog()
    return [FOG[0]._replace(tag="colorf").write(SColorf(color)), *map(Field.write, FOG[1:], others)]

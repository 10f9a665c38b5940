"""Colours and textures in an `IAttributes`, whose own layer knows neither."""

from typing import Any

from irrpy.io._attribute_types import check_of
from irrpy.io._exchange._enums import EAT_COLOR, EAT_COLORF, EAT_TEXTURE
from irrpy.io._exchange._kinds import Kind, add_kind, numeric
from irrpy.video._color import SColor, SColorf
from irrpy.video._texture import ITexture


def _path_of(texture: Any) -> str:
    return "" if texture is None else str(texture.getName())


def add_video_kinds() -> None:
    """Make the types known. As a number a colour is its packed value, and as text that in hexadecimal."""
    add_kind(
        Kind(
            EAT_COLOR,
            "color",
            SColor,
            check_of(SColor),
            SColor(0),
            write=lambda color: f"{color.color:08x}",
            parse=lambda text: SColor(int(text, 16)),
            numbers=lambda color: [color.color],
        )
    )
    numeric(EAT_COLORF, "colorf", SColorf, 4, SColorf, check_of(SColorf))
    add_kind(Kind(EAT_TEXTURE, "texture", ITexture, check_of(ITexture), None, _path_of, None))

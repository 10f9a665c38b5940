"""Between the colours that a screen is given, which are sRGB, and amounts of light, which are linear."""

from collections.abc import Sequence

from irrpy.video._color import rgba_bytes


def to_linear(encoded: float) -> float:
    return encoded / 12.92 if encoded <= 0.04045 else float(((encoded + 0.055) / 1.055) ** 2.4)


def to_srgb(linear: float) -> float:
    return linear * 12.92 if linear <= 0.0031308 else float(1.055 * linear ** (1 / 2.4) - 0.055)


def argb_of_linear(rgb: Sequence[float], alpha: float = 1.0) -> int:
    """Return the packed colour of light from 0 to 1. Its bytes are sRGB, so dark values stay apart."""
    return int.from_bytes([round(255 * channel) for channel in (alpha, *map(to_srgb, rgb))])


def linear_of_argb(argb: int) -> list[float]:
    """Return the red, green and blue light of a packed colour, and its alpha."""
    *rgb, alpha = (channel / 255 for channel in rgba_bytes(argb))
    return [*map(to_linear, rgb), alpha]

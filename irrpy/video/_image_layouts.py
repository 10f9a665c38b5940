"""Where each colour format keeps its channels, and what a channel loses there."""

from typing import NamedTuple

from irrpy.video._image_enums import ECOLOR_FORMAT


class Layout(NamedTuple):
    """A pixel as one integer of `bits` bits, with the masks of red, green, blue and alpha."""

    bits: int
    masks: tuple[int, int, int, int]

    def pack(self, rgba: tuple[int, int, int, int]) -> int:
        """Return the pixel that holds the top bits of each 8-bit channel."""
        return sum(
            (value << mask.bit_length() >> 8) & mask for value, mask in zip(rgba, self.masks, strict=True)
        )

    def unpack(self, pixel: int) -> tuple[int, int, int, int]:
        """Return a pixel's channels at 8 bits. One that the format lacks is 255."""
        r, g, b, a = (widen((pixel & mask) >> shift_of(mask), mask.bit_count()) for mask in self.masks)
        return r, g, b, a


LAYOUTS = {
    ECOLOR_FORMAT.ECF_A1R5G5B5: Layout(16, (0x7C00, 0x03E0, 0x001F, 0x8000)),
    ECOLOR_FORMAT.ECF_R5G6B5: Layout(16, (0xF800, 0x07E0, 0x001F, 0)),
    ECOLOR_FORMAT.ECF_R8G8B8: Layout(24, (0xFF0000, 0xFF00, 0xFF, 0)),
    ECOLOR_FORMAT.ECF_A8R8G8B8: Layout(32, (0xFF0000, 0xFF00, 0xFF, 0xFF000000)),
}

FLOAT_FORMAT_BITS = {
    ECOLOR_FORMAT.ECF_R16F: 16,
    ECOLOR_FORMAT.ECF_G16R16F: 32,
    ECOLOR_FORMAT.ECF_A16B16G16R16F: 64,
    ECOLOR_FORMAT.ECF_R32F: 32,
    ECOLOR_FORMAT.ECF_G32R32F: 64,
    ECOLOR_FORMAT.ECF_A32B32G32R32F: 128,
}


def as_image_format(value: ECOLOR_FORMAT, name: str) -> ECOLOR_FORMAT:
    """Return the argument `name`, after checking that it is a format that an image can have."""
    if not isinstance(value, int):
        raise TypeError(f"{name} must be an ECOLOR_FORMAT, not {type(value).__name__}")
    if value not in LAYOUTS:
        choices = ", ".join(known.name for known in LAYOUTS)
        raise ValueError(f"{name} must be one of {choices}, not {value!r}")
    return ECOLOR_FORMAT(value)


def shift_of(mask: int) -> int:
    """Return the position of the lowest bit of a run of ones."""
    return mask.bit_length() - mask.bit_count()


def widen(value: int, bits: int) -> int:
    """Stretch a value to 8 bits by repeating it, so that the brightest stays 255."""
    return int((f"{value:0{bits}b}" * 8)[:8], 2) if bits else 255

"""A render target that notes which instance shows at each pixel."""

import numpy as np

from irrpy.video import _material_enums as enums
from irrpy.video.backends._resources import Texels
from irrpy.video.backends._state import Blend, Raster

FAINTEST = 0.1  # A blended fragment that is weaker than this leaves the number that is there.
_BY_BRIGHTNESS = enums.EBF_ONE, enums.EBF_SRC_COLOR  # With these, black adds nothing.


class IdMap(Texels):
    """A 32-bit number for each pixel, read as four little-endian bytes. A clear makes them 0.

    Each instance that is drawn takes the number after `last`, which the back end advances. Its fragments
    are shaded and tested as ever, and then write that number in place of a colour. Only pixels in `area`
    (left, top, right, bottom) are cleared, drawn and read.
    """

    def __init__(self, size: tuple[int, int]) -> None:
        pixels = np.broadcast_to(np.uint8(0), (size[1], size[0], 4))
        super().__init__(pixels, mip_maps=False, is_target=True)
        self.area = (0, 0, *size)
        self.last = 0


def for_ids(raster: Raster) -> Raster:
    """Return a raster that writes a whole number wherever the given one writes any colour."""
    mask = enums.ECP_ALL if raster.color_mask else enums.ECP_NONE
    return raster._replace(blend=None, color_mask=mask, alpha_to_coverage=False)


def strength_channels(blend: Blend | None) -> tuple[float, float, float, float]:
    """Return 1 for each channel whose largest says how strongly a fragment shows. All 0 means "fully"."""
    if blend is not None and blend.source == enums.EBF_SRC_ALPHA:
        return 0.0, 0.0, 0.0, 1.0
    if blend is not None and blend.source in _BY_BRIGHTNESS and blend.destination != enums.EBF_ZERO:
        return 1.0, 1.0, 1.0, float(blend.destination == enums.EBF_ONE_MINUS_SRC_ALPHA)
    return 0.0, 0.0, 0.0, 0.0

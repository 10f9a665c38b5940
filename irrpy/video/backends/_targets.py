"""Several render targets that are drawn into at once."""

from typing import NamedTuple

from irrpy.video._material_enums import E_COLOR_PLANE
from irrpy.video.backends._resources import Texels
from irrpy.video.backends._state import Blend

MAX_OUTPUTS = 8


class Output(NamedTuple):
    """One of several targets. A channel must pass its mask too, and its blend replaces a draw's own."""

    texels: Texels
    color_mask: E_COLOR_PLANE
    blend: Blend | None


class TargetGroup(Texels):
    """Distinct targets of one size, for a back end with `EVDF_MULTIPLE_RENDER_TARGETS`.

    A clear reaches them all, and depth is the first one's. Only `Custom` shading can write past the first:
    a target for which a draw has no colour is left as it is.
    """

    def __init__(self, outputs: tuple[Output, ...]) -> None:
        super().__init__(outputs[0].texels.pixels, mip_maps=False, is_target=True)
        self.outputs = outputs

    @property
    def parts(self) -> tuple[Texels, ...]:
        return tuple(output.texels for output in self.outputs)

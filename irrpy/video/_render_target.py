"""`IRenderTarget`."""

from dataclasses import dataclass

from irrpy.core._checks import as_member
from irrpy.video import _material_enums as enums
from irrpy.video._render_target_enums import E_RENDER_TARGET, ERT_RENDER_TEXTURE
from irrpy.video._texture import ITexture
from irrpy.video.backends._state import Blend
from irrpy.video.backends._targets import Output


@dataclass(slots=True)
class IRenderTarget:
    """One of several textures for `setRenderTarget`, with a mask and a blend of its own.

    With `EBO_NONE` for `BlendOp`, each material blends as it usually does.
    """

    RenderTexture: ITexture
    ColorMask: enums.E_COLOR_PLANE = enums.ECP_ALL
    BlendFuncSrc: enums.E_BLEND_FACTOR = enums.EBF_ONE
    BlendFuncDst: enums.E_BLEND_FACTOR = enums.EBF_ONE_MINUS_SRC_ALPHA
    BlendOp: enums.E_BLEND_OPERATION = enums.EBO_NONE

    @property
    def TargetType(self) -> E_RENDER_TARGET:
        """Always `ERT_RENDER_TEXTURE`: the screen cannot be one of several targets."""
        return ERT_RENDER_TEXTURE

    def _output(self) -> Output:
        blend = Blend(
            as_member(self.BlendFuncSrc, enums.E_BLEND_FACTOR, "BlendFuncSrc"),
            as_member(self.BlendFuncDst, enums.E_BLEND_FACTOR, "BlendFuncDst"),
            as_member(self.BlendOp, enums.E_BLEND_OPERATION, "BlendOp"),
        )
        mask = as_member(self.ColorMask, enums.E_COLOR_PLANE, "ColorMask")
        return Output(self.RenderTexture._texels, mask, blend if blend.operation else None)

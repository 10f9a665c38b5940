"""The `MaterialTypeParam` of `EMT_ONETEXTURE_BLEND`: a 32-bit float whose bits are four hex digits."""

import math
import struct
from typing import NamedTuple

from irrpy.core._checks import as_finite, as_member
from irrpy.video import _material_enums as enums
from irrpy.video._material_blend_enums import E_ALPHA_SOURCE, E_MODULATE_FUNC, EAS_TEXTURE, EMFN_MODULATE_1X
from irrpy.video._material_enums import E_BLEND_FACTOR

_LEAST_EXPONENT = -149  # Of a 32-bit float's last bit.
_LARGEST_FLOAT = 3.4e38
_READ_ALPHA = {
    enums.EBF_SRC_ALPHA,
    enums.EBF_ONE_MINUS_SRC_ALPHA,
    enums.EBF_DST_ALPHA,
    enums.EBF_ONE_MINUS_DST_ALPHA,
    enums.EBF_SRC_ALPHA_SATURATE,
}


class STextureBlendFunc(NamedTuple):
    """The arguments of `pack_textureBlendFunc`."""

    srcFact: E_BLEND_FACTOR
    dstFact: E_BLEND_FACTOR
    modulate: E_MODULATE_FUNC
    alphaSource: E_ALPHA_SOURCE


def pack_textureBlendFunc(
    srcFact: E_BLEND_FACTOR,
    dstFact: E_BLEND_FACTOR,
    modulate: E_MODULATE_FUNC = EMFN_MODULATE_1X,
    alphaSource: E_ALPHA_SOURCE = EAS_TEXTURE,
) -> float:
    """Return the `MaterialTypeParam` that draws colour * `srcFact` + picture * `dstFact`."""
    bits = (
        as_member(alphaSource, E_ALPHA_SOURCE, "alphaSource") * 0x1000
        + as_member(modulate, E_MODULATE_FUNC, "modulate") * 0x100
        + as_member(srcFact, E_BLEND_FACTOR, "srcFact") * 0x10
        + as_member(dstFact, E_BLEND_FACTOR, "dstFact")
    )
    return math.ldexp(bits, _LEAST_EXPONENT)


def unpack_textureBlendFunc(param: float) -> STextureBlendFunc:
    """Return what `pack_textureBlendFunc` was given. A digit that names nothing counts as one."""
    (bits,) = struct.unpack("I", struct.pack("f", min(abs(as_finite(param, "param")), _LARGEST_FLOAT)))
    alpha, gain, *factors = (bits >> shift & 0xF for shift in (12, 8, 4, 0))
    source, destination = (E_BLEND_FACTOR(each if each < len(E_BLEND_FACTOR) else 1) for each in factors)
    modulate = E_MODULATE_FUNC(gain if gain in list(E_MODULATE_FUNC) else 1)
    return STextureBlendFunc(source, destination, modulate, E_ALPHA_SOURCE(alpha & 3))


def textureBlendFunc_hasAlpha(factor: E_BLEND_FACTOR) -> bool:
    """Return whether a blend factor reads an alpha."""
    return as_member(factor, E_BLEND_FACTOR, "factor") in _READ_ALPHA

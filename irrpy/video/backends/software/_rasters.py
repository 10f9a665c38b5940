"""A `Raster` as the record that the kernels read."""

import functools

import numpy as np

from irrpy.core._arrays import Records
from irrpy.video import _material_enums as enums
from irrpy.video.backends._state import Blend, Cull, Raster
from irrpy.video.backends.software import _layout as layout

_DEPTH_UNIT = 2.0**-22  # What surely parts two depths, which are floats of at most 1.
_TERMS = {
    "ONE": layout.ONE,
    "SRC_COLOR": layout.SOURCE,
    "SRC_ALPHA": layout.SOURCE_ALPHA,
    "DST_COLOR": layout.DESTINATION,
    "DST_ALPHA": layout.DESTINATION_ALPHA,
    "SRC_ALPHA_SATURATE": layout.SATURATION,
}
_BLENDINGS = {enums.EBO_MIN: layout.TAKES_LESSER, enums.EBO_MAX: layout.TAKES_GREATER}
_SIGNS = {enums.EBO_SUBTRACT: (1, -1), enums.EBO_REVSUBTRACT: (-1, 1)}
_PASSES = {
    enums.ECFN_NEVER: "<=>",
    enums.ECFN_ALWAYS: "<=>",
    enums.ECFN_LESS: "<",
    enums.ECFN_LESSEQUAL: "<=",
    enums.ECFN_EQUAL: "=",
    enums.ECFN_NOTEQUAL: "<>",
    enums.ECFN_GREATEREQUAL: ">=",
    enums.ECFN_GREATER: ">",
}


@functools.lru_cache(maxsize=1024)
def raster_record(raster: Raster, red_shift: int) -> tuple[int, Records]:
    """Return an address, and the array that is there."""
    record, blend = np.zeros(1, layout.RASTER), raster.blend
    if blend:
        record["factors"], record["blending"] = _factors(blend), _BLENDINGS.get(blend.operation, layout.SUMS)
    shifts = {
        enums.ECP_RED: red_shift,
        enums.ECP_GREEN: 8,
        enums.ECP_BLUE: red_shift ^ 16,
        enums.ECP_ALPHA: 24,
    }
    channels = sum(0xFF << shift for channel, shift in shifts.items() if channel in raster.color_mask)
    record["channels"] = np.uint32(channels).view(np.int32)
    for field, sign in (("passes_less", "<"), ("passes_equal", "="), ("passes_greater", ">")):
        record[field] = -(sign in _PASSES[raster.depth_test])
    record["writes_depth"] = raster.depth_write and raster.depth_test != enums.ECFN_NEVER
    record["stencil"], record["clamps_depth"] = raster.stencil, raster.stencil.counts
    record["draws_front"], record["draws_back"] = Cull.FRONT not in raster.cull, Cull.BACK not in raster.cull
    record["fill"] = raster.fill
    record["half_thickness"] = round(min(raster.thickness, 255.0)) << layout.SUBPIXEL - 1
    by_slope, units = raster.depth_offset or (0.0, 0.0)
    record["offset_by_slope"], record["offset"] = by_slope, units * _DEPTH_UNIT
    return record.ctypes.data, record


def _factors(blend: Blend) -> list[float]:
    factors = np.zeros((2, layout.TERMS))
    for terms, factor in zip(factors, blend[:2], strict=True):
        name = factor.name.removeprefix("EBF_")
        if name.startswith("ONE_MINUS_"):
            terms[layout.ONE], terms[_TERMS[name.removeprefix("ONE_MINUS_")]] = 1, -1
        elif name != "ZERO":
            terms[_TERMS[name]] = 1
    return (factors.T * _SIGNS.get(blend.operation, (1, 1))).T.ravel().tolist()

"""For kernels: where an instance puts a point on the screen."""

from irrpy.core._arrays import Floats
from irrpy.core._kernel import inlined


@inlined
def row_of(to_pixels: Floats, axis: int, world: Floats) -> tuple[float, ...]:
    """Return one row of the matrix from an instance's space to pixels."""
    x, y, z, w = to_pixels[axis, 0], to_pixels[axis, 1], to_pixels[axis, 2], to_pixels[axis, 3]
    return (
        x * world[0] + y * world[4] + z * world[8],
        x * world[1] + y * world[5] + z * world[9],
        x * world[2] + y * world[6] + z * world[10],
        x * world[3] + y * world[7] + z * world[11] + w,
    )

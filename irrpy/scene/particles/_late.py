"""The kernels of particles, which are imported at first use."""

from typing import TYPE_CHECKING

from irrpy.core._late import LateModule

if TYPE_CHECKING:
    from irrpy.scene.particles import _drawing_kernel, _life_kernels

    drawing, life = _drawing_kernel, _life_kernels
else:
    drawing, life = (LateModule(f"{__package__}.{name}") for name in ("_drawing_kernel", "_life_kernels"))

"""The inner loops of collision, compiled.

numba's cache notices changes to a kernel's own file only. After an edit to a file that these import,
delete this folder's `__pycache__`.
"""

from typing import TYPE_CHECKING

from irrpy.core._late import LateModule

if TYPE_CHECKING:
    from irrpy.scene.collision._kernels import _build, _pose, _search, _sweep, _walk

    build, pose, search, sweep, walk = _build, _pose, _search, _sweep, _walk
else:
    build, pose, search, sweep, walk = (
        LateModule(f"{__name__}._{name}") for name in ("build", "pose", "search", "sweep", "walk")
    )

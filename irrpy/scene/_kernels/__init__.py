"""The stages of a frame that run over the store's arrays, compiled."""

from typing import TYPE_CHECKING

from irrpy.core._late import LateModule

if TYPE_CHECKING:
    from irrpy.scene._kernels import _animate, _cull, _hierarchy, _occlusion, _pack

    animate, cull, hierarchy, occlusion, pack = _animate, _cull, _hierarchy, _occlusion, _pack
else:
    animate, cull, hierarchy, occlusion, pack = (
        LateModule(f"{__name__}._{name}") for name in ("animate", "cull", "hierarchy", "occlusion", "pack")
    )

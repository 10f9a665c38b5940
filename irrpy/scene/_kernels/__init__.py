"""The stages of a frame that run over the store's arrays, compiled."""

from typing import TYPE_CHECKING

from irrpy.core._late import LateModule

if TYPE_CHECKING:
    from irrpy.scene._kernels import (
        _animate,
        _billboards,
        _cull,
        _figures,
        _hierarchy,
        _occlusion,
        _pack,
        _patch,
        _play,
        _pose,
    )

    animate, billboards, cull, figures = _animate, _billboards, _cull, _figures
    hierarchy, occlusion, pack, play, pose = _hierarchy, _occlusion, _pack, _play, _pose
    patch = _patch
else:
    billboards, patch = LateModule(f"{__name__}._billboards"), LateModule(f"{__name__}._patch")
    animate, cull, figures, hierarchy, occlusion, pack, play, pose = (
        LateModule(f"{__name__}._{name}")
        for name in ("animate", "cull", "figures", "hierarchy", "occlusion", "pack", "play", "pose")
    )

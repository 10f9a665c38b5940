"""The kinds of place that can be drawn into."""

import enum as _enum


class E_RENDER_TARGET(_enum.IntEnum):
    """The screen, or what an `IRenderTarget` holds. There are no stereo or auxiliary buffers."""

    ERT_FRAME_BUFFER = 0
    ERT_RENDER_TEXTURE = 1


ERT_FRAME_BUFFER = E_RENDER_TARGET.ERT_FRAME_BUFFER
ERT_RENDER_TEXTURE = E_RENDER_TARGET.ERT_RENDER_TEXTURE

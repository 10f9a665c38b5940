"""Geometry and texels: the front end's arrays, which a back end mirrors when it first draws them.

A resource belongs to no driver, so one mesh or texture can be drawn by several devices.
"""

from __future__ import annotations

import weakref
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Bytes, Indices, Records

if TYPE_CHECKING:
    from irrpy.video.backends._posing import Rig
    from irrpy.video.backends._protocol import Backend


class Resource:
    """Data of which back ends may hold copies."""

    def __init__(self) -> None:
        self.mirrored_by: list[weakref.ref[Backend]] = []

    def release(self) -> None:
        """Free every copy now. A back end that draws the resource again makes a new one."""
        while self.mirrored_by:
            if backend := self.mirrored_by.pop()():
                backend.release(self)


class Geometry(Resource):
    """Vertices and indices, and perhaps a rig that bends them.

    Whoever supplies them has checked that the indices are in range, and that the rig is for as many vertices.
    """

    def __init__(self, vertices: Records, indices: Indices, rig: Rig | None = None) -> None:
        super().__init__()
        self.vertices, self.indices, self.rig = vertices, indices, rig
        self.vertex_version = self.index_version = 0

    def set_vertices(self, vertices: Records) -> None:
        self.vertices = vertices
        self.vertex_version += 1

    def set_indices(self, indices: Indices) -> None:
        self.indices = indices
        self.index_version += 1


class Texels(Resource):
    """RGBA bytes, top row first. A render target's `pixels` are only what it starts from."""

    def __init__(self, pixels: Bytes, *, mip_maps: bool, is_target: bool = False) -> None:
        super().__init__()
        self.pixels = pixels
        self.mip_maps, self.is_target = mip_maps, is_target
        self.version = 0
        self._premultiplied: Texels | None = None
        self._premultiplied_at = -1

    @property
    def size(self) -> tuple[int, int]:
        return self.pixels.shape[1], self.pixels.shape[0]

    def premultiplied(self) -> Texels:
        """Return the texels with their alpha multiplied in, so that filtering gives clear ones no say.

        A render target counts as that already, since it is what blending onto a clear one leaves.
        """
        if self._premultiplied_at != self.version and not self.is_target:
            self._premultiplied_at, alpha = self.version, self.pixels[..., 3:]
            if self._premultiplied or alpha.min() < 255:
                twin = self._premultiplied = self._premultiplied or Texels(
                    self.pixels, mip_maps=self.mip_maps
                )
                twin.pixels, twin.version = self.pixels.copy(), self.version
                twin.pixels[..., :3] = (self.pixels[..., :3] * alpha.astype(np.uint16) + 127) // 255
        return self._premultiplied or self

    def discard(self) -> None:
        """Free the memory for good. Materials that still name the texture see one white texel."""
        self.release()
        if self._premultiplied:
            self._premultiplied.discard()
        self.pixels, self.is_target = np.full((1, 1, 4), 255, np.uint8), False

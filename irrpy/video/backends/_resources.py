"""Geometry and texels: the front end's arrays, which a back end mirrors when it first draws them.

A resource belongs to no driver, so one mesh or texture can be drawn by several devices.
"""

from __future__ import annotations

import weakref
from typing import TYPE_CHECKING, Any

import numpy as np

from irrpy.core._arrays import Array, Indices, Records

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


class Query(Resource):
    """A count of the pixels that some draws cover."""


class Edition:
    """Lives until its geometry changes or goes. Whoever copies the arrays refers to it weakly."""


class Geometry(Resource):
    """Vertices and indices, and perhaps a rig that bends them.

    Whoever supplies them has checked that the indices are in range, and that the rig is for as many vertices.
    """

    edition: Edition | None = None  # Made on demand.

    def __init__(self, vertices: Records, indices: Indices, rig: Rig | None = None) -> None:
        super().__init__()
        self.vertices, self.indices, self.rig = vertices, indices, rig
        self.vertex_version = self.index_version = 0

    def set_vertices(self, vertices: Records) -> None:
        self.vertices, self.edition = vertices, None
        self.vertex_version += 1

    def set_indices(self, indices: Indices) -> None:
        self.indices, self.edition = indices, None
        self.index_version += 1


class Texels(Resource):
    """RGBA bytes, top row first. A render target's `pixels` are only what it starts from.

    Those of a render target may instead be 1, 2 or 4 floats of 16 or 32 bits, which nothing clamps. They are
    sampled with 0 for a colour that they lack, and 1 for alpha.
    """

    decodes_srgb = False

    def __init__(self, pixels: Array, *, mip_maps: bool, is_target: bool = False) -> None:
        super().__init__()
        self.pixels = pixels
        self.mip_maps, self.is_target = mip_maps, is_target
        self.version = 0
        self.passes = 0  # How often drawing into it has begun or ended.
        self._snapshots: dict[tuple[bool, bool], Snapshot] = {}
        self._premultiplied: Texels | None = None
        self._premultiplied_at = -1
        self._decoded: Texels | None = None

    @property
    def size(self) -> tuple[int, int]:
        return self.pixels.shape[1], self.pixels.shape[0]

    @property
    def parts(self) -> tuple[Texels, ...]:
        """The texels that a pass into these draws into."""
        return (self,)

    def snapshot(self, *, of_depth: bool = False, upturned: bool = False) -> Snapshot:
        """Return a copy of a render target, which follows it."""
        if (of_depth, upturned) not in self._snapshots:
            self._snapshots[of_depth, upturned] = Snapshot(self, of_depth, upturned)
        return self._snapshots[of_depth, upturned]

    def upturned(self) -> Texels:
        """Return a render target with its bottom row first."""
        return self.snapshot(upturned=True)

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

    def decoded(self) -> Texels:
        """Return the same texels, to be sampled as linear light. A render target has only the one form."""
        if self._decoded is None and not self.is_target:
            self._decoded = _Decoded(self)
        return self._decoded or self

    def discard(self) -> None:
        """Free the memory for good. Materials that still name the texture see one white texel."""
        self.release()
        if self._premultiplied:
            self._premultiplied.discard()
        if self._decoded:
            self._decoded.release()
        for snapshot in self._snapshots.values():
            snapshot.release()
        self.pixels, self.is_target = np.full((1, 1, 4), 255, np.uint8), False


class _View(Texels):
    """A live view of texels, with copies of its own."""

    def __init__(self, source: Texels) -> None:
        Resource.__init__(self)
        self.source = source

    def __getattr__(self, name: str) -> Any:
        return getattr(self.source, name)


class _Decoded(_View):
    """Turns sRGB into light before any filtering."""

    decodes_srgb = True


class Snapshot(_View):
    """A render target's colour or depth, as it was when first sampled since a pass into it began or ended.

    It can therefore be sampled in such a pass. Depth is sampled as (d, d, d, 1), with d = (z / w + 1) / 2.
    """

    def __init__(self, source: Texels, of_depth: bool, is_upturned: bool) -> None:
        super().__init__(source)
        self.of_depth, self.is_upturned = of_depth, is_upturned

    def __getattr__(self, name: str) -> Any:
        return self.source.version + self.source.passes if name == "version" else getattr(self.source, name)

    def upturned(self) -> Texels:
        return self.source.snapshot(of_depth=self.of_depth, upturned=True)

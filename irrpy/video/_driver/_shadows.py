"""Stencil shadows, for a program that makes its own volumes."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from irrpy.core._checks import as_bool, as_whole
from irrpy.core._coerce import Vector3Like, as_xyz
from irrpy.video._color import ColorLike, as_argb
from irrpy.video._driver._base import DriverBase
from irrpy.video._material_state import DEFAULT_MATERIAL
from irrpy.video._renderer import instance
from irrpy.video._stencil_shadows import Veil, count_volume, vertices_at
from irrpy.video.backends._resources import Geometry

_BLACK = 0xFF000000


class StencilShadows(DriverBase):
    """The two halves of a stencil shadow. `addShadowVolumeSceneNode` does both for a node."""

    def drawStencilShadowVolume(
        self, triangles: Iterable[Vector3Like], zfail: bool = True, debugDataVisible: int = 0
    ) -> None:
        """Mark what has been drawn inside a volume, under the world matrix. It has three points a triangle.

        With `zfail` the volume must be closed, and the camera may be in it. Any `debugDataVisible` but 0
        draws its edges too.
        """
        points = triangles if isinstance(triangles, np.ndarray) else [as_xyz(p, "a point") for p in triangles]
        if np.size(points) % 9 or (len(points) and np.shape(points)[-1] != 3):
            raise ValueError(f"triangles must be 3D points, three for each, not of shape {np.shape(points)}")
        z_fail, shows_edges = as_bool(zfail, "zfail"), as_whole(debugDataVisible, "debugDataVisible")
        vertices, immediate = vertices_at(np.reshape(points, (-1, 3))), self._immediate
        volume = Geometry(vertices, np.arange(len(vertices), dtype=np.uint32))
        placed = instance(immediate.world, DEFAULT_MATERIAL.colors)
        count_volume(self._renderer, volume, placed, z_fail)
        if shows_edges:
            edges = DEFAULT_MATERIAL._replace(wireframe=True, lighting=False, cull_back=False)
            self._renderer.draw(immediate.state_for(edges), volume, placed)
        volume.release()

    def drawStencilShadow(
        self,
        clearStencilBuffer: bool = False,
        leftUpEdge: ColorLike = _BLACK,
        rightUpEdge: ColorLike = _BLACK,
        leftDownEdge: ColorLike = _BLACK,
        rightDownEdge: ColorLike = _BLACK,
    ) -> None:
        """Blend colours over what volumes have marked. The marks also go when the depth is cleared."""
        colors = [
            as_argb(leftUpEdge, "leftUpEdge"),
            as_argb(rightUpEdge, "rightUpEdge"),
            as_argb(leftDownEdge, "leftDownEdge"),
            as_argb(rightDownEdge, "rightDownEdge"),
        ]
        self._veil.draw(self._renderer, colors, as_bool(clearStencilBuffer, "clearStencilBuffer"))

    @cached_property
    def _veil(self) -> Veil:
        return Veil()

"""Frames, and where they are drawn."""

from collections.abc import Sequence
from typing import Any

from irrpy.core._checks import as_index
from irrpy.core._coerce import RectLike, SizeLike, as_rect, as_size
from irrpy.core._dimension import dimension2du
from irrpy.core._rect import recti
from irrpy.video._color import ColorLike, as_argb
from irrpy.video._driver._base import DriverBase
from irrpy.video._enums import EVDF_MRT_BLEND_FUNC, EVDF_MULTIPLE_RENDER_TARGETS
from irrpy.video._image import IImage
from irrpy.video._image_enums import ECF_A8R8G8B8, ECOLOR_FORMAT
from irrpy.video._render_target import IRenderTarget
from irrpy.video._render_target_enums import E_RENDER_TARGET, ERT_FRAME_BUFFER
from irrpy.video._statistics import SFrameStats
from irrpy.video._texture import ITexture
from irrpy.video.backends._resources import Texels
from irrpy.video.backends._targets import MAX_OUTPUTS, TargetGroup


class Frames(DriverBase):
    """Beginning and ending frames, viewports, render targets and statistics."""

    def beginScene(
        self, backBuffer: bool = True, zBuffer: bool = True, color: ColorLike = 0xFF000000
    ) -> bool:
        """Start a frame: clear the picture to `color`, and the depth buffer. Return True."""
        renderer, clear = self._renderer, as_argb(color, "color")
        renderer.begin_pass(renderer.target, renderer.viewport, clear if backBuffer else None, bool(zBuffer))
        return True

    def endScene(self) -> bool:
        """Finish the frame and show it. Return True."""
        self._renderer.end_frame()
        if self._occlusion.watches:
            self._occlusion.update_all(wait=False)
        return True

    def clearZBuffer(self) -> None:
        """Clear the depth buffer, so that what comes next is drawn in front."""
        self._renderer.begin_pass(self._renderer.target, self._renderer.viewport, None, True)

    def createScreenShot(self) -> IImage:
        """Return the screen as drawn so far, which after `endScene()` is the whole frame. It is opaque."""
        pixels = self._renderer.read_pixels(None)
        pixels[..., 3] = 255
        return IImage.fromArray(pixels)

    def setRenderTarget(
        self,
        texture: ITexture | E_RENDER_TARGET | Sequence[ITexture | IRenderTarget] | None,
        clearBackBuffer: bool = True,
        clearZBuffer: bool = True,
        color: ColorLike = 0,
    ) -> bool:
        """Draw into a texture from `addRenderTargetTexture`, a list of them, or the screen. Return True.

        The screen is None or `ERT_FRAME_BUFFER`. The viewport becomes the whole of the new target.
        """
        target: Texels | None = None
        if isinstance(texture, list | tuple):
            target = self._group_of(texture)
        elif texture is not None and texture != ERT_FRAME_BUFFER:
            target = self._target_of(texture)
        clear = as_argb(color, "color") if clearBackBuffer else None
        self._renderer.begin_pass(target, None, clear, bool(clearZBuffer))
        return True

    def setViewPort(self, area: RectLike) -> None:
        """Draw into part of the target from now on. An area that misses the target is ignored."""
        (left, top, right, bottom), (width, height) = as_rect(area, "area"), self._renderer.target_size
        left, top, right, bottom = max(left, 0), max(top, 0), min(right, width), min(bottom, height)
        if left < right and top < bottom:
            self._renderer.begin_pass(self._renderer.target, (left, top, right, bottom))

    def getViewPort(self) -> recti:
        """Return the part of the target that is drawn into."""
        return recti(*self._renderer.viewport)

    def getScreenSize(self) -> dimension2du:
        """Return the size of the screen, in framebuffer pixels."""
        return dimension2du(*self._renderer.screen_size)

    def getColorFormat(self) -> ECOLOR_FORMAT:
        """Return the format of the screen."""
        return ECF_A8R8G8B8

    def getCurrentRenderTargetSize(self) -> dimension2du:
        """Return the size of the render target, or of the screen."""
        return dimension2du(*self._renderer.target_size)

    def OnResize(self, size: SizeLike) -> None:
        """Give the screen a new size, as the device does for its window. An empty size is ignored."""
        limit = self._renderer.backend.capabilities.max_texture_size
        new = as_size(size, "size")
        if max(new) > limit:
            raise ValueError(f"size {new} is past this driver's limit of {limit} pixels a side")
        if min(new) > 0 and new != self._renderer.screen_size:
            self._renderer.resize(new)

    def getFPS(self) -> int:
        """Return the frames a second over the last 1.5 seconds; 0 until two frames have ended."""
        return self._renderer.statistics.frames_per_second

    def getPrimitiveCountDrawn(self, mode: int = 0) -> int:
        """Return the primitives of the last frame (mode 0), a second (1), or since the start (2)."""
        counted = self._renderer.statistics
        counts = counted.last_frame.primitives, counted.primitives_per_second, counted.total_primitives
        return counts[as_index(mode, len(counts), "mode")]

    def getFrameStats(self) -> SFrameStats:
        """Return the work of the last finished frame."""
        return self._renderer.statistics.last_frame

    def getHardwareResourceCount(self) -> int:
        """Return how many textures and geometries are in graphics memory. Each goes there when drawn."""
        return self._renderer.backend.count_resources()

    def _target_of(self, texture: Any) -> Texels:
        own = self._own(texture)
        if not own.isRenderTarget():
            raise ValueError(f"{texture!r} is not a render target: make one with addRenderTargetTexture()")
        return own._texels

    def _group_of(self, listed: Sequence[ITexture | IRenderTarget]) -> Texels | None:
        targets = [each if isinstance(each, IRenderTarget) else IRenderTarget(each) for each in listed]
        parts = [self._target_of(each.RenderTexture) for each in targets]
        if len(set(parts)) < len(parts) or len({part.size for part in parts}) > 1 or len(parts) > MAX_OUTPUTS:
            raise ValueError(
                f"a list of targets must have at most {MAX_OUTPUTS} different textures of one size, "
                f"not {[each.RenderTexture for each in targets]}"
            )
        if all(each == IRenderTarget(each.RenderTexture) for each in targets) and len(parts) < 2:
            return parts[0] if parts else None
        outputs, able = tuple(each._output() for each in targets), self._renderer.backend.capabilities
        needed = EVDF_MRT_BLEND_FUNC if any(each.blend for each in outputs) else EVDF_MULTIPLE_RENDER_TARGETS
        if needed not in able.features:
            raise ValueError(f"these targets need {needed.name}, which {able.name} lacks: see queryFeature()")
        return TargetGroup(outputs)

"""`IVideoDriver`, put together from its topics."""

from typing import Self

from irrpy.core._checks import as_bool, as_member
from irrpy.core._dimension import dimension2du
from irrpy.io._file_system import IFileSystem
from irrpy.io._loaders import drop_all
from irrpy.video._canvas import Canvas
from irrpy.video._driver._attributes import Attributes
from irrpy.video._driver._drawing_2d import Drawing2D
from irrpy.video._driver._drawing_3d import Drawing3D
from irrpy.video._driver._frames import Frames
from irrpy.video._driver._images import Images
from irrpy.video._driver._lights import Lights
from irrpy.video._driver._shaders import Shaders
from irrpy.video._driver._shadows import StencilShadows
from irrpy.video._driver._textures import Textures
from irrpy.video._driver._visibility import Visibility
from irrpy.video._enums import E_DRIVER_TYPE, E_VIDEO_DRIVER_FEATURE
from irrpy.video._immediate import Immediate
from irrpy.video._lighting import Lighting
from irrpy.video._occlusion import Occlusion
from irrpy.video._renderer import Renderer
from irrpy.video._texture_cache import TextureCache
from irrpy.video.backends._protocol import Backend
from irrpy.video.backends.null._backend import NullBackend


class IVideoDriver(
    Attributes, Frames, Drawing2D, Drawing3D, Lights, StencilShadows, Textures, Images, Visibility, Shaders
):
    """Draws, and keeps textures. `IrrlichtDevice.getVideoDriver` gives it."""

    _disabled = frozenset[E_VIDEO_DRIVER_FEATURE]()

    def __new__(cls, backend: object = None, *others: object) -> Self:
        """Refuse all but the device."""
        if not hasattr(backend, "capabilities"):
            raise TypeError("only a device makes an IVideoDriver: call createDevice(...).getVideoDriver()")
        return super().__new__(cls)

    def __init__(self, backend: Backend, fileSystem: IFileSystem, size: tuple[int, int]) -> None:
        fileSystem.grab()
        self._file_system = fileSystem
        self._renderer = Renderer(backend, size)
        self._canvas = Canvas(self._renderer)
        self._immediate = Immediate(self._renderer)
        self._lighting = Lighting(self._renderer)
        self._occlusion = Occlusion(self._renderer, self._immediate)
        self._textures = TextureCache(self._renderer, fileSystem)

    def getDriverType(self) -> E_DRIVER_TYPE:
        """Return which driver this is."""
        return self._renderer.backend.capabilities.kind

    def getName(self) -> str:
        """Return the driver's name and version."""
        return self._renderer.backend.capabilities.name

    def getVendorInfo(self) -> str:
        """Return who made what does the drawing, and its name."""
        return self._renderer.backend.capabilities.vendor

    def getMaxTextureSize(self) -> dimension2du:
        """Return the largest texture. A larger image is scaled down to it."""
        side = self._renderer.backend.capabilities.max_texture_size
        return dimension2du(side, side)

    def queryFeature(self, feature: E_VIDEO_DRIVER_FEATURE) -> bool:
        """Return whether a feature can be used with this driver."""
        usable = self._renderer.backend.capabilities.features - self._disabled
        return as_member(feature, E_VIDEO_DRIVER_FEATURE, "feature") in usable

    def disableFeature(self, feature: E_VIDEO_DRIVER_FEATURE, flag: bool = True) -> None:
        """Have `queryFeature` deny a feature, to try out what a program does without it."""
        one = {as_member(feature, E_VIDEO_DRIVER_FEATURE, "feature")}
        self._disabled = self._disabled | one if as_bool(flag, "flag") else self._disabled - one

    def drop(self) -> bool:
        """Give up one reference. Return whether it was the last, which only the device's thread may drop."""
        if self._references == 1:
            self._renderer.owner.check()
        return super().drop()

    def _free(self) -> None:
        self._renderer.waiting = None
        self._occlusion.clear()
        self._remove_shaders()
        self._textures.clear()
        drop_all([*self._textures.codecs.loaders, *self._textures.codecs.writers])
        self._renderer.backend.close()
        self._renderer.backend = NullBackend()  # Textures that the program has grabbed outlive the driver.
        self._file_system.drop()

"""The collaborators that every topic of the driver works with."""

from irrpy.core._reference import IReferenceCounted, Uncopyable, live
from irrpy.io._file_system import IFileSystem
from irrpy.video._canvas import Canvas
from irrpy.video._immediate import Immediate
from irrpy.video._lighting import Lighting
from irrpy.video._occlusion import Occlusion
from irrpy.video._renderer import Renderer
from irrpy.video._texture import ITexture
from irrpy.video._texture_cache import TextureCache


class DriverBase(IReferenceCounted, Uncopyable):
    """What `IVideoDriver` holds. Its topics hold nothing of their own."""

    _file_system: IFileSystem
    _renderer: Renderer
    _canvas: Canvas
    _immediate: Immediate
    _lighting: Lighting
    _occlusion: Occlusion
    _textures: TextureCache

    def _own(self, texture: ITexture) -> ITexture:
        """Return the argument `texture`, after checking that this driver made it."""
        if live(texture, ITexture, "texture")._renderer is not self._renderer:
            raise ValueError(f"{texture!r} belongs to another driver: this one can only draw with it")
        return texture

"""Adding images, faders and mesh viewers."""

from __future__ import annotations

from typing import Any, overload

from irrpy.core._checks import as_bool
from irrpy.core._coerce import RectLike, Vector2Like, as_point
from irrpy.core._reference import live
from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import EGUIA_LOWERRIGHT, EGUIA_UPPERLEFT
from irrpy.gui._environment._base import EnvironmentBase
from irrpy.gui._placement import shifted, size_of
from irrpy.gui.elements.pictures._fader import IGUIInOutFader
from irrpy.gui.elements.pictures._image import IGUIImage
from irrpy.gui.elements.pictures._mesh_viewer import IGUIMeshViewer
from irrpy.video._texture import ITexture


class Pictures(EnvironmentBase):
    """None of these elements takes input."""

    @overload
    def addImage(
        self,
        image: ITexture | None,
        pos: Vector2Like | None = None,
        useAlphaChannel: bool = True,
        parent: IGUIElement | None = None,
        id: int = -1,
        text: str | None = None,
    ) -> IGUIImage: ...
    @overload
    def addImage(
        self,
        rectangle: RectLike | None = None,
        parent: IGUIElement | None = None,
        id: int = -1,
        text: str | None = None,
        useAlphaChannel: bool = True,
    ) -> IGUIImage: ...
    def addImage(self, *arguments: Any, **keywords: Any) -> IGUIImage:
        """Add a texture at its own size, or a rectangle whose texture comes later, by `setImage`."""
        first, second = (*arguments, None, None)[:2]
        has_point = first is None and second is not None and not isinstance(second, IGUIElement)
        if isinstance(first, ITexture) or has_point or keywords.keys() & {"image", "pos"}:
            return self._add_image_at(*arguments, **keywords)
        return self._add_image_in(*arguments, **keywords)

    def addInOutFader(
        self, rectangle: RectLike | None = None, parent: IGUIElement | None = None, id: int = -1
    ) -> IGUIInOutFader:
        """Add a fader. With no rectangle it covers its parent, or the screen, at any size."""
        if rectangle is not None:
            return self._add(IGUIInOutFader, parent, id, rectangle)
        fader = self._add(IGUIInOutFader, parent, id, (0, 0, 1, 1))
        fader.setRelativePosition((0, 0, *size_of((parent or self._root)._absolute)))
        fader.setAlignment(EGUIA_UPPERLEFT, EGUIA_LOWERRIGHT, EGUIA_UPPERLEFT, EGUIA_LOWERRIGHT)
        return fader

    def addMeshViewer(
        self,
        rectangle: RectLike | None = None,
        parent: IGUIElement | None = None,
        id: int = -1,
        text: str | None = None,
    ) -> IGUIMeshViewer:
        """Add a mesh viewer, which is empty until `setMesh`."""
        return self._add(IGUIMeshViewer, parent, id, rectangle, text)

    def _add_image_at(
        self,
        image: ITexture | None,
        pos: Vector2Like | None = None,
        useAlphaChannel: bool = True,
        parent: IGUIElement | None = None,
        id: int = -1,
        text: str | None = None,
    ) -> IGUIImage:
        size = (0, 0) if image is None else live(image, ITexture, "image")._original_size
        rectangle = None if pos is None else shifted((0, 0, *size), *as_point(pos, "pos"))
        element = self._add_image_in(rectangle, parent, id, text, useAlphaChannel)
        element.setImage(image)
        return element

    def _add_image_in(
        self,
        rectangle: RectLike | None = None,
        parent: IGUIElement | None = None,
        id: int = -1,
        text: str | None = None,
        useAlphaChannel: bool = True,
    ) -> IGUIImage:
        blends = as_bool(useAlphaChannel, "useAlphaChannel")
        element = self._add(IGUIImage, parent, id, rectangle, text)
        element.setUseAlphaChannel(blends)
        return element

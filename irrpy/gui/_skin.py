"""The look that all elements share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.core._checks import Member, as_member
from irrpy.core._coerce import RectLike, as_int, as_rect
from irrpy.core._reference import IReferenceCounted
from irrpy.gui._arguments import exchange
from irrpy.gui._fonts._font import IGUIFont
from irrpy.gui._placement import Edges, inset
from irrpy.gui._skin_enums import (
    EGDC_3D_DARK_SHADOW,
    EGDC_3D_FACE,
    EGDC_3D_HIGH_LIGHT,
    EGDC_3D_LIGHT,
    EGDC_3D_SHADOW,
    EGDC_ACTIVE_BORDER,
    EGDC_INACTIVE_BORDER,
    EGDF_DEFAULT,
    EGUI_DEFAULT_COLOR,
    EGUI_DEFAULT_FONT,
    EGUI_DEFAULT_SIZE,
)
from irrpy.gui._themes import LIGHT_COLORS, SIZES
from irrpy.video._color import ColorLike, SColor, as_argb

if TYPE_CHECKING:
    from irrpy.gui._element import IGUIElement
    from irrpy.video._driver import IVideoDriver


class IGUISkin(IReferenceCounted):
    """Tables of colours, sizes and fonts, and the panes that elements are drawn from."""

    def __init__(self, driver: IVideoDriver, font: IGUIFont) -> None:
        self._driver = driver
        self._colors = dict(LIGHT_COLORS)
        self._sizes = dict(SIZES)
        self._fonts: dict[EGUI_DEFAULT_FONT, IGUIFont] = {}
        self.setFont(font)

    def getColor(self, color: EGUI_DEFAULT_COLOR) -> SColor:
        """Return one of the skin's colours."""
        return SColor(self._colors[_key(color, EGUI_DEFAULT_COLOR, "color")])

    def setColor(self, which: EGUI_DEFAULT_COLOR, newColor: ColorLike) -> None:
        """Change one of the skin's colours."""
        self._colors[_key(which, EGUI_DEFAULT_COLOR, "which")] = as_argb(newColor, "newColor")

    def getSize(self, size: EGUI_DEFAULT_SIZE) -> int:
        """Return one of the skin's sizes, in pixels."""
        return self._sizes[_key(size, EGUI_DEFAULT_SIZE, "size")]

    def setSize(self, which: EGUI_DEFAULT_SIZE, size: int) -> None:
        """Change one of the skin's sizes."""
        self._sizes[_key(which, EGUI_DEFAULT_SIZE, "which")] = as_int(size, "size")

    def getFont(self, which: EGUI_DEFAULT_FONT = EGDF_DEFAULT) -> IGUIFont:
        """Return the font for a purpose, or the default font if none is set for it."""
        return self._fonts.get(which) or self._fonts[EGDF_DEFAULT]

    def setFont(self, font: IGUIFont | None, which: EGUI_DEFAULT_FONT = EGDF_DEFAULT) -> None:
        """Set the font for a purpose. As in Irrlicht, None changes nothing."""
        which = _key(which, EGUI_DEFAULT_FONT, "which")
        if font is not None:
            exchange(self._fonts.get(which), font, IGUIFont, "font")
            self._fonts[which] = font

    def draw2DRectangle(
        self, element: IGUIElement | None, color: ColorLike, pos: RectLike, clip: RectLike | None = None
    ) -> None:
        """Fill a rectangle."""
        self._driver.draw2DRectangle(color, pos, clip)

    def draw3DButtonPaneStandard(
        self, element: IGUIElement | None, rect: RectLike, clip: RectLike | None = None
    ) -> None:
        """Draw a button that is up. It shows whether `element` is hovered, focused or disabled."""
        is_hot = element is not None and element.isEnabled() and element._environment.getHovered() is element
        face, edge = (EGDC_3D_HIGH_LIGHT, EGDC_3D_DARK_SHADOW) if is_hot else (EGDC_3D_FACE, EGDC_3D_SHADOW)
        self._draw_button(element, face, edge, as_rect(rect, "rect"), clip)

    def draw3DButtonPanePressed(
        self, element: IGUIElement | None, rect: RectLike, clip: RectLike | None = None
    ) -> None:
        """Draw a button that is down."""
        self._draw_button(element, EGDC_3D_LIGHT, EGDC_3D_DARK_SHADOW, as_rect(rect, "rect"), clip)

    def draw3DSunkenPane(
        self,
        element: IGUIElement | None,
        bgcolor: ColorLike,
        flat: bool,
        fillBackGround: bool,
        rect: RectLike,
        clip: RectLike | None = None,
    ) -> None:
        """Draw a frame around a field, with a darker edge unless it is `flat`."""
        edges = as_rect(rect, "rect")
        if fillBackGround:
            self._driver.draw2DRectangle(bgcolor, inset(edges, 1, 1), clip)
        self._draw_frame(self._colors[EGDC_3D_SHADOW if flat else EGDC_3D_DARK_SHADOW], edges, clip, corner=0)

    def _draw_button(
        self,
        element: IGUIElement | None,
        face: EGUI_DEFAULT_COLOR,
        edge: EGUI_DEFAULT_COLOR,
        edges: Edges,
        clip: RectLike | None,
    ) -> None:
        if element is not None and not element.isEnabled():
            edge = EGDC_INACTIVE_BORDER
        elif element is not None and element._environment.getFocus() is element:
            edge = EGDC_ACTIVE_BORDER
        self._driver.draw2DRectangle(self._colors[face], inset(edges, 1, 1), clip)
        self._draw_frame(self._colors[edge], edges, clip, corner=1)

    def _draw_frame(self, argb: int, edges: Edges, clip: RectLike | None, corner: int) -> None:
        """Draw an outline one pixel thick. Leaving out the `corner` pixels makes it look rounded."""
        left, top, right, bottom = edges
        for side in (
            (left + corner, top, right - corner, top + 1),
            (left + corner, bottom - 1, right - corner, bottom),
            (left, top + 1, left + 1, bottom - 1),
            (right - 1, top + 1, right, bottom - 1),
        ):
            self._driver.draw2DRectangle(argb, side, clip)

    def _free(self) -> None:
        while self._fonts:
            self._fonts.popitem()[1].drop()


def _key(value: object, kind: type[Member], name: str) -> Member:
    """Return the argument `name`, a member of `kind` that names an entry of a table."""
    member = as_member(value, kind, name)
    if member.name.endswith("_COUNT"):
        raise ValueError(f"{name} must name an entry of the skin, and {member.name} only counts them")
    return member

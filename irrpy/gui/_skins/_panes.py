"""The part of IGUISkin that draws."""

from __future__ import annotations

from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, cast

from irrpy.core._checks import as_bool, as_member, as_whole
from irrpy.core._coerce import RectLike, Vector2Like, as_out, as_point, as_rect
from irrpy.core._rect import recti
from irrpy.gui._arguments import as_key
from irrpy.gui._enums import EGUI_ALIGNMENT, EGUIA_LOWERRIGHT, EGUIA_UPPERLEFT
from irrpy.gui._placement import Edges, inset
from irrpy.gui._skin_enums import (
    EGDC_GRAY_WINDOW_SYMBOL,
    EGDC_WINDOW_SYMBOL,
    EGDF_WINDOW,
    EGDS_BUTTON_HEIGHT,
    EGDS_WINDOW_BUTTON_WIDTH,
    EGUI_DEFAULT_ICON,
)
from irrpy.gui._skins._sprites import SkinSprites
from irrpy.video._color import ColorLike, as_argb

if TYPE_CHECKING:
    from irrpy.gui._element import IGUIElement
    from irrpy.gui._skins._skin import IGUISkin


class SkinPanes(SkinSprites):
    """Each pane shows whether `element` is hovered, focused or disabled."""

    def draw2DRectangle(
        self, element: IGUIElement | None, color: ColorLike, pos: RectLike, clip: RectLike | None = None
    ) -> None:
        """Fill a rectangle."""
        with self._within(clip):
            self._environment._painter.fill(as_rect(pos, "pos"), as_argb(color, "color"))

    def draw3DButtonPaneStandard(
        self, element: IGUIElement | None, rect: RectLike, clip: RectLike | None = None
    ) -> None:
        """Draw a button that is up."""
        with self._within(clip):
            self._style.button(element, as_rect(rect, "rect"), down=False)

    def draw3DButtonPanePressed(
        self, element: IGUIElement | None, rect: RectLike, clip: RectLike | None = None
    ) -> None:
        """Draw a button that is down."""
        with self._within(clip):
            self._style.button(element, as_rect(rect, "rect"), down=True)

    def draw3DSunkenPane(
        self,
        element: IGUIElement | None,
        bgcolor: ColorLike,
        flat: bool,
        fillBackGround: bool,
        rect: RectLike,
        clip: RectLike | None = None,
    ) -> None:
        """Draw a field that takes input, or if it is `flat` a plain frame."""
        color = as_argb(bgcolor, "bgcolor") if as_bool(fillBackGround, "fillBackGround") else None
        with self._within(clip):
            self._style.sunken_pane(element, as_rect(rect, "rect"), color, as_bool(flat, "flat"))

    def draw3DWindowBackground(
        self,
        element: IGUIElement | None,
        drawTitleBar: bool,
        titleBarColor: ColorLike,
        rect: RectLike,
        clip: RectLike | None = None,
        checkClientArea: recti | None = None,
    ) -> recti:
        """Draw a window, and return its title bar. Given `checkClientArea`, only fill that in."""
        left, top, right, bottom = inset(
            edges := as_rect(rect, "rect"), self._style.border, self._style.border
        )
        skin, has_title = cast("IGUISkin", self), as_bool(drawTitleBar, "drawTitleBar")
        height = max(
            skin.getSize(EGDS_WINDOW_BUTTON_WIDTH), skin.getFont(EGDF_WINDOW)._line_step()
        ) + skin._px(4)
        title_bar: Edges = left, top, right, top + height
        if checkClientArea is not None:
            as_out(checkClientArea, recti, "checkClientArea")[:] = (
                left,
                top + height * has_title,
                right,
                bottom,
            )
        else:
            with self._within(clip):
                self._style.window(
                    edges, title_bar if has_title else None, as_argb(titleBarColor, "titleBarColor")
                )
        return recti(*title_bar)

    def draw3DMenuPane(
        self, element: IGUIElement | None, rect: RectLike, clip: RectLike | None = None
    ) -> None:
        """Draw the ground of an open menu."""
        with self._within(clip):
            self._style.menu_pane(as_rect(rect, "rect"))

    def draw3DToolBar(
        self, element: IGUIElement | None, rect: RectLike, clip: RectLike | None = None
    ) -> None:
        """Draw the ground of a tool bar or a menu bar."""
        with self._within(clip):
            self._style.tool_bar(as_rect(rect, "rect"))

    def draw3DTabButton(
        self,
        element: IGUIElement | None,
        active: bool,
        rect: RectLike,
        clip: RectLike | None = None,
        alignment: EGUI_ALIGNMENT = EGUIA_UPPERLEFT,
    ) -> None:
        """Draw a tab, which with `EGUIA_LOWERRIGHT` hangs below its page."""
        with self._within(clip):
            self._style.tab_button(
                element, as_rect(rect, "rect"), as_bool(active, "active"), _is_below(alignment)
            )

    def draw3DTabBody(
        self,
        element: IGUIElement | None,
        border: bool,
        background: bool,
        rect: RectLike,
        clip: RectLike | None = None,
        tabHeight: int = -1,
        alignment: EGUI_ALIGNMENT = EGUIA_UPPERLEFT,
    ) -> None:
        """Draw the page of a tab control: `rect` less the row of tabs, which by default is a button high."""
        (left, top, right, bottom), below = as_rect(rect, "rect"), _is_below(alignment)
        tabs = cast("IGUISkin", self).getSize(EGDS_BUTTON_HEIGHT) if tabHeight < 0 else tabHeight
        page = (left, top, right, bottom - tabs) if below else (left, top + tabs, right, bottom)
        with self._within(clip):
            self._style.tab_body(page, as_bool(border, "border"), as_bool(background, "background"), below)

    def drawIcon(
        self,
        element: IGUIElement | None,
        icon: EGUI_DEFAULT_ICON,
        position: Vector2Like,
        starttime: int = 0,
        currenttime: int = 0,
        loop: bool = False,
        clip: RectLike | None = None,
    ) -> None:
        """Draw an icon around a point. The times and `loop` choose the frame of an animated sprite."""
        enabled = element is None or element._is_active()
        color = cast("IGUISkin", self)._color(EGDC_WINDOW_SYMBOL if enabled else EGDC_GRAY_WINDOW_SYMBOL)
        icon, centre = as_key(icon, EGUI_DEFAULT_ICON, "icon"), as_point(position, "position")
        age = as_whole(currenttime, "currenttime") - as_whole(starttime, "starttime")
        with self._within(clip):
            self._paint_icon(icon, centre, color, age, as_bool(loop, "loop"))

    def _within(self, clip: RectLike | None) -> AbstractContextManager[None]:
        return self._environment._painter.clipped(None if clip is None else as_rect(clip, "clip"))


def _is_below(alignment: EGUI_ALIGNMENT) -> bool:
    return as_member(alignment, EGUI_ALIGNMENT, "alignment") == EGUIA_LOWERRIGHT

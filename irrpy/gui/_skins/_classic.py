"""The bevelled look of Windows 95, and Irrlicht's two variations on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.gui._drawing._atlas import Place
from irrpy.gui._placement import Edges, centre_of, inset, overlap, size_of
from irrpy.gui._skin_enums import EGDI_CHECK_BOX_CHECKED, EGUI_DEFAULT_COLOR as Color, EGUI_DEFAULT_ICON
from irrpy.gui._skins._pixel_icons import pixel_icon
from irrpy.gui._skins._style import Style, faded, mix

if TYPE_CHECKING:
    from irrpy.gui._element import IGUIElement

_WHITE, _BLACK = 0xFFFFFF, 0x000000


class ClassicStyle(Style):
    """Two rings of light and shade around each face."""

    @property
    def border(self) -> int:
        return 2 * self._line

    def panel_color(self) -> int:
        return self._color(Color.EGDC_3D_FACE)

    def icon(self, icon: EGUI_DEFAULT_ICON) -> Place:
        return self._painter.mask(pixel_icon, icon, self._skin.getScale())

    def button(self, element: IGUIElement | None, edges: Edges, down: bool) -> None:
        self._key(edges, element is not None and element._is_hot(), down)
        if element is not None and element._has_focus_within():
            self.focus_mark(inset(edges, 3 * self._line, 3 * self._line))

    def sunken_pane(self, element: IGUIElement | None, edges: Edges, color: int | None, flat: bool) -> None:
        inside = self._ring(edges, self._shade, self._light) if flat else self._sunken(edges)
        self._painter.fill(inside, color or 0)

    def window(self, edges: Edges, title_bar: Edges | None, title_color: int) -> None:
        left, top, right, bottom = self._raised(edges)
        if title_bar is not None:
            self._title_bar(title_bar, title_color)
            top = title_bar[3]
        self._panel((left, top, right, bottom))

    def menu_pane(self, edges: Edges) -> None:
        self._panel(self._raised(edges))

    def tool_bar(self, edges: Edges) -> None:
        left, top, right, bottom = edges
        self._face((left, top, right, bottom - self._line), self.panel_color())
        self._painter.fill((left, bottom - self._line, right, bottom), self._shade)

    def tab_button(self, element: IGUIElement | None, edges: Edges, active: bool, below: bool) -> None:
        # A tab is a pane whose side towards the page is cut off. The active one covers the page's edge.
        (left, top, right, bottom), line = edges, self.border
        back, reach = (0, line) if active else (line, 0)
        if below:
            shown = left, top - reach, right, bottom - back
            pane = left, shown[1] - line, right, shown[3]
        else:
            shown = left, top + back, right, bottom + reach
            pane = left, shown[1], right, shown[3] + line
        clip = self._painter.clip
        if element is not None:  # The row of tabs ends where the page begins.
            clip = overlap(inset(clip, 0, -reach), element._outer_clip())
        with self._painter.clipped(overlap(clip, shown), widen=True):
            self._painter.fill(self._raised(pane), self.panel_color())

    def tab_body(self, edges: Edges, border: bool, background: bool, tabs_below: bool) -> None:
        left, top, right, bottom = edges
        if background:
            self._panel(inset(edges, self.border, self.border) if border else edges)
        if border:
            self._raised(edges)
        elif tabs_below:
            self._painter.fill((left, bottom - self._line, right, bottom), self._shade)
        else:
            self._painter.fill((left, top, right, top + self._line), self._light)

    def shadow(self, edges: Edges) -> None:
        """The bevels alone give depth."""

    def flat_button(self, edges: Edges, hot: bool, down: bool) -> None:
        if down:
            self._painter.fill(self._ring(edges, self._shade, self._light), faded(self._light, 0.4))
        elif hot:
            self._ring(edges, self._light, self._shade)

    def inner_button(self, edges: Edges, icon: EGUI_DEFAULT_ICON, color: int, hot: bool, down: bool) -> None:
        self._key(edges, hot, down)
        # It has a face of its own, on which the colour of a title would not show.
        if color not in map(self._color, (Color.EGDC_GRAY_WINDOW_SYMBOL, Color.EGDC_GRAY_TEXT)):
            color = self._color(Color.EGDC_WINDOW_SYMBOL)
        x, y = centre_of((*edges[:2], edges[2] - 1, edges[3] - 1))
        self._skin._paint_icon(icon, (x + down * self._line, y + down * self._line), color)

    def check_box(self, element: IGUIElement, edges: Edges, checked: bool, down: bool) -> None:
        enabled, box = element._is_active(), inset(edges, self.border, self.border)
        face = self._color(Color.EGDC_EDITABLE) if enabled and not down else self.panel_color()
        if element._is_hot():
            face = mix(face, self._color(Color.EGDC_HIGH_LIGHT), 0.1)
        self._painter.fill(self._sunken(box), face)
        if checked:
            ink = self._color(Color.EGDC_WINDOW_SYMBOL if enabled else Color.EGDC_GRAY_WINDOW_SYMBOL)
            self._skin._paint_icon(EGDI_CHECK_BOX_CHECKED, centre_of(box), ink)
        if element._has_focus_within():
            self.focus_mark(edges)

    def row(self, edges: Edges, selected: bool, hot: bool = False, focused: bool = True) -> int:
        if selected or hot:
            strength = 0.1 if not selected else 1.0 if focused else 0.3
            self._painter.fill(edges, faded(self._color(Color.EGDC_HIGH_LIGHT), strength))
        return self._color(Color.EGDC_HIGH_LIGHT_TEXT if selected and focused else Color.EGDC_BUTTON_TEXT)

    def header(self, edges: Edges, hot: bool, down: bool) -> None:
        self._key(edges, hot, down)

    def separator(self, edges: Edges) -> None:
        (left, top, right, bottom), (x, y), (width, height) = edges, centre_of(edges), size_of(edges)
        for start, color in (-self._line, self._shade), (0, self._light):
            end = start + self._line
            line = (left, y + start, right, y + end) if width > height else (x + start, top, x + end, bottom)
            self._painter.fill(line, color)

    def scroll_track(self, element: IGUIElement, edges: Edges) -> None:
        self._painter.fill(edges, self._color(Color.EGDC_SCROLLBAR))

    def scroll_thumb(self, element: IGUIElement, edges: Edges, hot: bool, down: bool) -> None:
        if element._is_active():
            self._key(edges, hot or down, False)
            if element._has_focus_within() and not element.isSubElement():
                self.focus_mark(inset(edges, 3 * self._line, 3 * self._line))

    def focus_mark(self, edges: Edges) -> None:
        self._ring(edges, *[faded(self._color(Color.EGDC_BUTTON_TEXT), 0.4)] * 2)

    def tool_tip(self, edges: Edges) -> None:
        inside = self._ring(edges, self._dark, self._dark)
        self._painter.fill(inside, self._color(Color.EGDC_TOOLTIP_BACKGROUND))

    @property
    def _line(self) -> int:
        return self._skin._px(1)

    @property
    def _light(self) -> int:
        return self._color(Color.EGDC_3D_HIGH_LIGHT)

    @property
    def _shade(self) -> int:
        return self._color(Color.EGDC_3D_SHADOW)

    @property
    def _dark(self) -> int:
        return self._color(Color.EGDC_3D_DARK_SHADOW)

    def _ring(self, edges: Edges, upper_left: int, lower_right: int) -> Edges:
        """Paint one line around the inside of a rectangle, and return what is left."""
        self._painter.frame(edges, upper_left, self._line, lower_right)
        return inset(edges, self._line, self._line)

    def _raised(self, edges: Edges) -> Edges:
        inside = self._ring(edges, self._light, self._dark)
        return self._ring(inside, self._color(Color.EGDC_3D_LIGHT), self._shade)

    def _sunken(self, edges: Edges) -> Edges:
        inside = self._ring(edges, self._shade, self._light)
        return self._ring(inside, self._dark, self._color(Color.EGDC_3D_LIGHT))

    def _key(self, edges: Edges, hot: bool, down: bool) -> None:
        """Paint anything that can be pressed."""
        inside = self._sunken(edges) if down else self._raised(edges)
        self._face(inside, mix(self.panel_color(), _WHITE, 0.3 * hot))

    def _face(self, edges: Edges, color: int) -> None:
        self._painter.fill(edges, color)

    def _panel(self, edges: Edges) -> None:
        self._painter.fill(edges, self.panel_color())

    def _title_bar(self, edges: Edges, color: int) -> None:
        self._painter.fill(edges, color)


class MetallicStyle(ClassicStyle):
    """Faces darken towards the foot, and title bars towards the right."""

    def _face(self, edges: Edges, color: int) -> None:
        top, foot = mix(color, _WHITE, 0.3), mix(color, self._dark, 0.3)
        self._painter.gradient(edges, (top, top, foot, foot))

    def _title_bar(self, edges: Edges, color: int) -> None:
        self._painter.gradient(edges, (color, mix(color, _BLACK, 0.5)) * 2)


class BurningStyle(MetallicStyle):
    """Glossy faces in one soft line. Its shadow colours are pale, and its `EGDC_3D_LIGHT` is dark."""

    @property
    def _light(self) -> int:
        return self._color(Color.EGDC_3D_SHADOW)

    @property
    def _shade(self) -> int:
        return self._dark

    def _raised(self, edges: Edges) -> Edges:
        return self._ring(self._ring(edges, self._dark, self._dark), self._light, self.panel_color())

    def _sunken(self, edges: Edges) -> Edges:
        inside = self._ring(edges, self._dark, self._dark)
        return self._ring(inside, mix(self.panel_color(), self._dark, 0.4), self._light)

    def _face(self, edges: Edges, color: int) -> None:
        top = mix(color, _WHITE, 0.8)
        self._painter.gradient(edges, (top, top, color, color))

    def _title_bar(self, edges: Edges, color: int) -> None:
        # Titles are pale in this skin, even those of windows that are not in front.
        top, foot = mix(color, _BLACK, 0.25), mix(color, _BLACK, 0.55)
        self._painter.gradient(edges, (top, top, foot, foot))

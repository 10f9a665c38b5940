"""The look of the light and the dark skin: flat, with thin edges and round corners."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.gui._drawing._atlas import Place
from irrpy.gui._placement import Edges, centre_of, inset, shifted, size_of
from irrpy.gui._skin_enums import EGDI_CHECK_BOX_CHECKED, EGUI_DEFAULT_COLOR as Color, EGUI_DEFAULT_ICON
from irrpy.gui._skins._icons import modern_icon
from irrpy.gui._skins._style import Style, faded, mix

if TYPE_CHECKING:
    from irrpy.gui._element import IGUIElement

_RADIUS, _WINDOW_RADIUS, _ICON_SIZE, _SHADOW_REACH = 4, 6, 12, 18


class ModernStyle(Style):
    """Every shade is mixed from the skin's colours, so a program that changes those keeps a whole look."""

    @property
    def border(self) -> int:
        return self._skin._px(1)

    def panel_color(self) -> int:
        return mix(self._color(Color.EGDC_3D_FACE), self._color(Color.EGDC_WINDOW), 0.55)

    def icon(self, icon: EGUI_DEFAULT_ICON) -> Place:
        return self._painter.mask(modern_icon, icon, self._skin._px(_ICON_SIZE))

    def button(self, element: IGUIElement | None, edges: Edges, down: bool) -> None:
        hot = element is not None and element._is_hot()
        face = Color.EGDC_3D_LIGHT if down else Color.EGDC_3D_HIGH_LIGHT if hot else Color.EGDC_3D_FACE
        self._box(edges, self._color(face), self._edge_color(element, hot or down))

    def sunken_pane(self, element: IGUIElement | None, edges: Edges, color: int | None, flat: bool) -> None:
        if flat:
            self._painter.fill(inset(edges, self.border, self.border), color or 0)
            self._painter.frame(edges, self._color(Color.EGDC_3D_SHADOW), self.border)
        else:
            self._box(edges, color, self._edge_color(element, element is not None and element._is_hot()))

    def window(self, edges: Edges, title_bar: Edges | None, title_color: int) -> None:
        painter, radius = self._painter, self._skin._px(_WINDOW_RADIUS)
        left, top, right, bottom = edges
        split = top if title_bar is None else title_bar[3]
        for part, color in (
            ((left, top, right, split), title_color),
            ((left, split, right, bottom), self.panel_color()),
        ):
            with painter.clipped(part):
                painter.rounded(edges, radius, color)
        painter.rounded(edges, radius, faded(self._color(Color.EGDC_3D_DARK_SHADOW), 0.6), self.border)

    def menu_pane(self, edges: Edges) -> None:
        face = mix(self._color(Color.EGDC_3D_FACE), self._color(Color.EGDC_3D_HIGH_LIGHT), 0.5)
        self._box(edges, mix(face, self._color(Color.EGDC_WINDOW), 0.55), self._color(Color.EGDC_3D_SHADOW))

    def tool_bar(self, edges: Edges) -> None:
        left, top, right, bottom = edges
        self._painter.fill((left, top, right, bottom - self.border), self.panel_color())
        self._painter.fill((left, bottom - self.border, right, bottom), self._line_color())

    def tab_button(self, element: IGUIElement | None, edges: Edges, active: bool, below: bool) -> None:
        if active:
            (left, top, right, bottom), thickness = edges, self._skin._px(2)
            y = top if below else bottom - thickness
            enabled = element is None or element._is_active()
            color = self._color(Color.EGDC_HIGH_LIGHT if enabled else Color.EGDC_GRAY_TEXT)
            self._painter.fill((left, y, right, y + thickness), color)

    def tab_body(self, edges: Edges, border: bool, background: bool, tabs_below: bool) -> None:
        left, top, right, bottom = edges
        if background:
            self._painter.fill(edges, self.panel_color())
        if border:
            self._painter.frame(edges, self._line_color(), self.border)
        else:
            y = bottom - self.border if tabs_below else top
            self._painter.fill((left, y, right, y + self.border), self._line_color())

    def shadow(self, edges: Edges) -> None:
        px = self._skin._px
        # It fades faster than the pane, through which its inner edge would show.
        strength = 0.4 * ((self._color(Color.EGDC_3D_FACE) >> 24) / 255) ** 3
        caster = shifted(inset(edges, px(4), px(4)), 0, px(3))
        self._painter.shadow(caster, px(_SHADOW_REACH), faded(0xFF000000, strength))

    def flat_button(self, edges: Edges, hot: bool, down: bool) -> None:
        self._wash(edges, self._color(Color.EGDC_BUTTON_TEXT), hot, down)

    def inner_button(self, edges: Edges, icon: EGUI_DEFAULT_ICON, color: int, hot: bool, down: bool) -> None:
        self._wash(edges, color, hot, down)
        self._skin._paint_icon(icon, centre_of(edges), color)

    def check_box(self, element: IGUIElement, edges: Edges, checked: bool, down: bool) -> None:
        enabled, box = element._is_active(), inset(edges, self.border, self.border)
        face = self._color(Color.EGDC_EDITABLE if enabled else Color.EGDC_GRAY_EDITABLE)
        edge = self._edge_color(element, True if element._is_hot() else down)
        if checked:
            face = edge = self._color(Color.EGDC_HIGH_LIGHT if enabled else Color.EGDC_GRAY_TEXT)
        self._box(box, mix(face, self._color(Color.EGDC_BUTTON_TEXT), 0.2 * down), edge)
        if checked:
            self._skin._paint_icon(
                EGDI_CHECK_BOX_CHECKED, centre_of(box), self._color(Color.EGDC_HIGH_LIGHT_TEXT)
            )
        if element._has_focus_within():
            glow = faded(self._color(Color.EGDC_HIGH_LIGHT), 0.45)
            self._painter.rounded(edges, self._skin._px(_RADIUS + 1), glow, self.border)

    def row(self, edges: Edges, selected: bool, hot: bool = False, focused: bool = True) -> int:
        accent, ink = self._color(Color.EGDC_HIGH_LIGHT), self._color(Color.EGDC_BUTTON_TEXT)
        if selected or hot:
            ground = faded(accent, 1.0 if focused else 0.3) if selected else faded(ink, 0.07)
            self._painter.rounded(edges, self._skin._px(_RADIUS - 1), ground)
        return self._color(Color.EGDC_HIGH_LIGHT_TEXT) if selected and focused else ink

    def header(self, edges: Edges, hot: bool, down: bool) -> None:
        left, top, right, bottom = edges
        ground = mix(self.panel_color(), self._color(Color.EGDC_BUTTON_TEXT), 0.12 if down else 0.05 * hot)
        self._painter.fill(edges, ground)
        self._painter.fill((left, bottom - self.border, right, bottom), self._line_color())
        self._painter.fill((right - self.border, top, right, bottom), self._line_color())

    def separator(self, edges: Edges) -> None:
        (left, top, right, bottom), (x, y), (width, height) = edges, centre_of(edges), size_of(edges)
        line = (left, y, right, y + self.border) if width > height else (x, top, x + self.border, bottom)
        self._painter.fill(line, self._line_color())

    def scroll_track(self, element: IGUIElement, edges: Edges) -> None:
        if not element.isSubElement():  # Inside a list, the thumb alone says enough.
            self._painter.rounded(edges, self._skin._px(_RADIUS), self._color(Color.EGDC_SCROLLBAR))
            if element._has_focus_within():
                self.focus_mark(edges)

    def scroll_thumb(self, element: IGUIElement, edges: Edges, hot: bool, down: bool) -> None:
        if not element.isSubElement():  # A slider's knob.
            accent = self._color(Color.EGDC_HIGH_LIGHT if element._is_active() else Color.EGDC_GRAY_TEXT)
            knob = mix(accent, self._color(Color.EGDC_BUTTON_TEXT), 0.3 if down else 0.15 * hot)
            self._painter.rounded(inset(edges, self.border, self.border), self._skin._px(8), knob)
            return
        margin = min(self._skin._px(3), min(size_of(edges)) // 4)
        ink = self._color(Color.EGDC_HIGH_LIGHT if down else Color.EGDC_BUTTON_TEXT)
        strength = 1.0 if down else 0.5 if hot else 0.32 if element._is_active() else 0.12
        self._painter.rounded(inset(edges, margin, margin), self._skin._px(_RADIUS), faded(ink, strength))

    def focus_mark(self, edges: Edges) -> None:
        self._box(edges, None, self._color(Color.EGDC_HIGH_LIGHT))

    def tool_tip(self, edges: Edges) -> None:
        self._painter.rounded(edges, self._skin._px(_RADIUS), self._color(Color.EGDC_TOOLTIP_BACKGROUND))

    def _box(self, edges: Edges, face: int | None, edge: int) -> None:
        radius = self._skin._px(_RADIUS)
        if face is not None:
            self._painter.rounded(edges, radius, face)
        self._painter.rounded(edges, radius, edge, self.border)

    def _wash(self, edges: Edges, ink: int, hot: bool, down: bool) -> None:
        if hot or down:
            self._painter.rounded(edges, self._skin._px(_RADIUS - 1), faded(ink, 0.2 if down else 0.1))

    def _line_color(self) -> int:
        return mix(self._color(Color.EGDC_3D_SHADOW), self.panel_color(), 0.4)

    def _edge_color(self, element: IGUIElement | None, lively: bool) -> int:
        if element is not None and not element._is_active():
            return self._line_color()
        if element is not None and element._has_focus_within():
            return self._color(Color.EGDC_HIGH_LIGHT)
        return self._color(Color.EGDC_3D_DARK_SHADOW if lively else Color.EGDC_3D_SHADOW)

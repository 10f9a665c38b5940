"""The icons of the modern skins, as strokes in a unit square."""

from irrpy.core._arrays import Bytes
from irrpy.gui._drawing import _masks
from irrpy.gui._drawing._masks import Outline
from irrpy.gui._skin_enums import EGUI_DEFAULT_ICON as Icon


def _box(left: float, top: float, right: float, bottom: float) -> Outline:
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def _chevron(x: int, y: int, reach: float = 0.25, shift: float = 0.0) -> Outline:
    """Return an arrowhead that points along (x, y)."""
    steps = ((-reach, -reach / 2), (0, reach / 2), (reach, -reach / 2))
    return [(0.5 + (on + shift) * x + side * y, 0.5 + (on + shift) * y + side * x) for side, on in steps]


def _double(x: int, y: int) -> list[Outline]:
    return [_chevron(x, y, 0.22, -0.14), _chevron(x, y, 0.22, 0.14)]


_STROKES: dict[Icon, list[Outline]] = {
    Icon.EGDI_WINDOW_MAXIMIZE: [_box(0.2, 0.2, 0.8, 0.8)],
    Icon.EGDI_WINDOW_RESTORE: [_box(0.2, 0.37, 0.63, 0.8), [(0.37, 0.2), (0.8, 0.2), (0.8, 0.63)]],
    Icon.EGDI_WINDOW_CLOSE: [[(0.22, 0.22), (0.78, 0.78)], [(0.78, 0.22), (0.22, 0.78)]],
    Icon.EGDI_WINDOW_MINIMIZE: [[(0.2, 0.54), (0.8, 0.54)]],
    Icon.EGDI_WINDOW_RESIZE: [[(0.25, 0.85), (0.85, 0.25)], [(0.58, 0.85), (0.85, 0.58)]],
    Icon.EGDI_CURSOR_UP: [_chevron(0, -1)],
    Icon.EGDI_CURSOR_DOWN: [_chevron(0, 1)],
    Icon.EGDI_CURSOR_LEFT: [_chevron(-1, 0)],
    Icon.EGDI_CURSOR_RIGHT: [_chevron(1, 0)],
    Icon.EGDI_MENU_MORE: [_chevron(1, 0)],
    Icon.EGDI_CHECK_BOX_CHECKED: [[(0.18, 0.53), (0.4, 0.75), (0.82, 0.27)]],
    Icon.EGDI_DROP_DOWN: [_chevron(0, 1, 0.29)],
    Icon.EGDI_SMALL_CURSOR_UP: [_chevron(0, -1, 0.2)],
    Icon.EGDI_SMALL_CURSOR_DOWN: [_chevron(0, 1, 0.2)],
    Icon.EGDI_RADIO_BUTTON_CHECKED: [[(0.5, 0.5), (0.5, 0.5)]],
    Icon.EGDI_MORE_LEFT: _double(-1, 0),
    Icon.EGDI_MORE_RIGHT: _double(1, 0),
    Icon.EGDI_MORE_UP: _double(0, -1),
    Icon.EGDI_MORE_DOWN: _double(0, 1),
    Icon.EGDI_EXPAND: [_chevron(1, 0)],
    Icon.EGDI_COLLAPSE: [_chevron(0, 1)],
    Icon.EGDI_FILE: [[(0.2, 0.05), (0.58, 0.05), (0.8, 0.28), (0.8, 0.95), (0.2, 0.95), (0.2, 0.05)]],
    Icon.EGDI_DIRECTORY: [
        [(0.05, 0.2), (0.38, 0.2), (0.5, 0.3), (0.95, 0.3), (0.95, 0.87), (0.05, 0.87), (0.05, 0.2)]
    ],
}
_WEIGHTS = {Icon.EGDI_CHECK_BOX_CHECKED: 0.15, Icon.EGDI_RADIO_BUTTON_CHECKED: 0.5}


def modern_icon(icon: Icon, size: int) -> Bytes:
    """Return the coverage of an icon."""
    return _masks.strokes(_STROKES[icon], size, max(size * _WEIGHTS.get(icon, 0.1), 1.0))

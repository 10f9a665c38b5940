"""The icons of the classic skins, as rows of pixels."""

import numpy as np

from irrpy.core._arrays import Bytes, Doubles
from irrpy.gui._skin_enums import EGUI_DEFAULT_ICON as Icon


def _drawn(rows: str) -> Doubles:
    return np.array([[pixel == "#" for pixel in row] for row in rows.split()], float)


_DOWN = _drawn("####### .#####. ..###.. ...#...")
_SMALL_DOWN = _DOWN[1:, 1:-1]
_MORE_DOWN = _drawn("#...# ##.## .###. ..#.. #...# ##.## .###. ..#..")
_SQUARE = "######### #.......# {0} {0} #.#####.# {0} {0} #.......# #########"

_PIXELS = {
    Icon.EGDI_WINDOW_MAXIMIZE: _drawn("######### " * 2 + "#.......# " * 6 + "#########"),
    Icon.EGDI_WINDOW_RESTORE: _drawn(
        "..###### ..###### ..#....# ######.# ######.# #....### #....#.. #....#.. ######.."
    ),
    Icon.EGDI_WINDOW_CLOSE: _drawn("##....## .##..##. ..####.. ...##... ..####.. .##..##. ##....##"),
    Icon.EGDI_WINDOW_MINIMIZE: _drawn("....... " * 6 + "######. " * 2),
    Icon.EGDI_WINDOW_RESIZE: sum((np.eye(10, k=-shift) for shift in (4, 8)), np.eye(10))[:, ::-1],
    Icon.EGDI_CURSOR_UP: _DOWN[::-1],
    Icon.EGDI_CURSOR_DOWN: _DOWN,
    Icon.EGDI_CURSOR_LEFT: _DOWN[::-1].T,
    Icon.EGDI_CURSOR_RIGHT: _DOWN.T,
    Icon.EGDI_MENU_MORE: _DOWN.T,
    Icon.EGDI_CHECK_BOX_CHECKED: _drawn("......# .....## #...### ##.###. #####.. .###... ..#...."),
    Icon.EGDI_DROP_DOWN: _DOWN,
    Icon.EGDI_SMALL_CURSOR_UP: _SMALL_DOWN[::-1],
    Icon.EGDI_SMALL_CURSOR_DOWN: _SMALL_DOWN,
    Icon.EGDI_RADIO_BUTTON_CHECKED: _drawn(".####. " + "###### " * 4 + ".####."),
    Icon.EGDI_MORE_LEFT: _MORE_DOWN[::-1].T,
    Icon.EGDI_MORE_RIGHT: _MORE_DOWN.T,
    Icon.EGDI_MORE_UP: _MORE_DOWN[::-1],
    Icon.EGDI_MORE_DOWN: _MORE_DOWN,
    Icon.EGDI_EXPAND: _drawn(_SQUARE.format("#...#...#")),
    Icon.EGDI_COLLAPSE: _drawn(_SQUARE.format("#.......#")),
    Icon.EGDI_FILE: _drawn("######... #....##.. #....#.#. #....#### " + "#.......# " * 6 + "#########"),
    Icon.EGDI_DIRECTORY: _drawn(".####....... #....######. ############ " + "#..........# " * 5 + "#" * 12),
}


def pixel_icon(icon: Icon, scale: float) -> Bytes:
    """Return the coverage of an icon. At a whole scale, every pixel is solid or clear."""
    pixels = _PIXELS[icon]
    down, across = (_shares(count, max(round(count * scale), 1)) for count in pixels.shape)
    return np.asarray(down @ pixels @ across.T * 255 + 0.5, np.uint8)


def _shares(old: int, new: int) -> Doubles:
    """Return how much of each new pixel each old one covers."""
    cuts, starts = np.linspace(0, new, old + 1), np.arange(new)[:, None]
    return np.diff((cuts - starts).clip(0, 1))

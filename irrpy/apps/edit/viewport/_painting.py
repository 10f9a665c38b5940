"""Drawing over the scene: lines in the world, and smooth shapes on the screen."""

import contextlib
import functools
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from irrpy import core, scene, video
from irrpy.apps.edit.viewport._lens import Lens
from irrpy.apps.edit.viewport._space import Doubles, circle, in_range, unit

AXIS_COLORS = 0xFFF2545B, 0xFF8BD346, 0xFF4C9BFF
SELECTED = 0xFFFF9F2E

_DISC = circle(16)[:-1]
_FADED_EDGES = np.array([0xFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFF], np.uint32)


class Picture(NamedTuple):
    """Vertices that are ready to be drawn, as often as they stay right."""

    vertices: NDArray[np.void]
    indices: NDArray[Any]


def with_alpha(color: int, alpha: float) -> int:
    """Return a colour that shows by a share from 0 to 1."""
    return round(255 * alpha) << 24 | color & 0xFFFFFF


def picture(points: Doubles, colors: ArrayLike, indices: NDArray[Any] | None = None) -> Picture:
    """Return 2D or 3D points, with one colour or one each. Without indices, they go in turn."""
    vertices = np.zeros(len(points), video.S3DVertex.dtype)
    vertices["Pos"][:, : points.shape[1]], vertices["Color"] = points, colors
    return Picture(vertices, np.arange(len(points)) if indices is None else indices)


def shifted(original: Picture, by: Doubles) -> Picture:
    """Return a picture at another place on the screen."""
    vertices = original.vertices.copy()
    vertices["Pos"][:, :2] += by
    return Picture(vertices, original.indices)


def rectangles(low: Doubles, high: Doubles, colors: ArrayLike) -> Picture:
    """Return upright rectangles. Each has four vertices, in the order of `rectangle_corners`."""
    indices = (4 * np.arange(len(low))[:, None] + (0, 1, 2, 2, 1, 3)).ravel()
    return picture(rectangle_corners(low, high), colors, indices)


def rectangle_corners(low: Doubles, high: Doubles) -> Doubles:
    """Return the upper two corners and then the lower two, of one rectangle after another."""
    return np.where(np.arange(4)[:, None] & (1, 2) > 0, high[:, None], low[:, None]).reshape(-1, 2)


NOTHING = picture(np.zeros((0, 3)), 0)


class Sketch:
    """Shapes in pixels. Their edges fade over a pixel, so they are smooth with no multisampling too.

    Each point becomes four vertices across its path, all in one go at the end. A filling uses one of them.
    """

    def __init__(self) -> None:
        self._paths: list[Doubles] = []
        self._styles: list[tuple[float, int]] = []  # Half the solid width, and the colour.
        self._forms: list[tuple[int, bool]] = []  # The number of points, and whether it is filled.

    def stroke(self, path: Doubles, color: int, width: float) -> None:
        """Add a line through some points."""
        self._add(path, color, width, is_filled=False)

    def fill(self, corners: Doubles, color: int) -> None:
        """Add a polygon, all of which can be seen from its first corner. Its edge is hard."""
        self._add(corners, color, 0, is_filled=True)

    def shape(self, corners: Doubles, color: int, edge: int | None = None) -> None:
        """Add a convex polygon with a thin edge."""
        self.fill(corners, color)
        self.stroke(np.concatenate([corners, corners[:1]]), color if edge is None else edge, 1.2)

    def disc(self, middle: Doubles, radius: float, color: int, edge: int | None = None) -> None:
        """Add a small disc."""
        self.shape(middle + radius * _DISC, color, edge)

    def finish(self) -> Picture:
        """Return all that was added, the last on top."""
        if not self._paths:
            return NOTHING
        points, counts = in_range(np.concatenate(self._paths)), [count for count, _ in self._forms]
        steps = np.zeros((len(points) + 1, 2))
        steps[1:-1] = unit(points[1:] - points[:-1])
        steps[np.cumsum(counts)] = 0  # From one path to the next.
        aside = unit(steps[:-1] + steps[1:])[:, None, ::-1] * (1, -1)
        inner, colors = np.repeat(self._styles, counts, axis=0).T[..., None]
        corners = points[:, None] + aside * (inner * (-1, -1, 1, 1) + (-1, 0, 0, 1))[..., None]
        faded = colors.astype(np.uint32) & _FADED_EDGES
        return picture(corners.reshape(-1, 2), faded.ravel(), _triangles(tuple(self._forms)))

    def _add(self, path: Doubles, color: int, width: float, is_filled: bool) -> None:
        self._paths.append(path)
        self._styles.append((max(width - 1, 0) / 2, color))
        self._forms.append((len(path), is_filled))


@functools.lru_cache(maxsize=64)
def _triangles(forms: tuple[tuple[int, bool], ...]) -> NDArray[Any]:
    parts, first = [], 0
    for count, is_filled in forms:
        if is_filled:
            indices = 4 * (np.arange(1, count - 1)[:, None] * (0, 1, 1) + (0, 0, 1)) + 1
        else:
            indices = (4 * np.arange(count - 1)[:, None] + np.arange(3))[..., None] + (0, 1, 4, 4, 1, 5)
        parts.append(first + indices.ravel())
        first += 4 * count
    return np.concatenate(parts)


class Painter:
    """Draws pictures within the view's area. None of them writes depth."""

    def __init__(self, driver: video.IVideoDriver) -> None:
        self._driver = driver
        self._over, self._among, self._textured = _material(), _material(), _material()
        self._among.ZBuffer = video.ECFN_LESSEQUAL
        self._textured.MaterialType = video.EMT_TRANSPARENT_ALPHA_CHANNEL

    @contextlib.contextmanager
    def within(self, lens: Lens) -> Iterator[None]:
        """Begin to draw in the world."""
        driver, before = self._driver, self._driver.getViewPort()
        driver.setViewPort(lens.area)
        driver.setTransform(video.ETS_WORLD, core.matrix4())
        lens.camera.render()
        self._over.Thickness = self._among.Thickness = max(round(lens.scale), 1)
        try:
            yield
        finally:
            driver.setViewPort(before)

    def turn_to_screen(self, lens: Lens) -> None:
        """Go on in the screen's pixels."""
        (left, top, right, bottom), to_clip = lens.area, core.matrix4()
        to_clip.setScale((2 / (right - left), 2 / (top - bottom), 1))
        to_clip.setTranslation(((left + right) / (left - right), (top + bottom) / (bottom - top), 0.5))
        self._driver.setTransform(video.ETS_VIEW, core.matrix4())
        self._driver.setTransform(video.ETS_PROJECTION, to_clip)

    def lines(self, lines: Picture, can_be_hidden: bool = False) -> None:
        """Draw lines, each of two vertices."""
        self._draw(lines, self._among if can_be_hidden else self._over, scene.EPT_LINES, 2)

    def triangles(self, triangles: Picture, texture: video.ITexture | None = None) -> None:
        """Draw triangles over everything."""
        if texture is not None:
            self._textured.setTexture(0, texture)
        self._draw(triangles, self._over if texture is None else self._textured, scene.EPT_TRIANGLES, 3)

    def _draw(
        self, what: Picture, material: video.SMaterial, kind: scene.E_PRIMITIVE_TYPE, each: int
    ) -> None:
        if count := len(what.indices) // each:
            self._driver.setMaterial(material)
            self._driver.drawVertexPrimitiveList(
                what.vertices, len(what.vertices), what.indices, count, pType=kind
            )


def _material() -> video.SMaterial:
    material = video.SMaterial()
    material.MaterialType, material.ZBuffer = video.EMT_TRANSPARENT_VERTEX_ALPHA, video.ECFN_ALWAYS
    material.Lighting = material.BackfaceCulling = material.ZWriteEnable = False
    return material

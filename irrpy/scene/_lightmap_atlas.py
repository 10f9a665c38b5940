"""Joining the buffers of a level that differ only in their lightmaps, which most of them do."""

import math
from collections import Counter
from collections.abc import Hashable, Sequence

import numpy as np

from irrpy.video._material_enums import ETC_CLAMP_TO_EDGE, ETC_REPEAT
from irrpy.video._renderer import Renderer
from irrpy.video.backends._resources import Texels
from irrpy.video.backends._state import Classic, DrawState, Second

Place = tuple[float, float, float, float]  # What to add to the coordinates, once the last two scale them.

_LARGEST_SIDE = 4096


def _lightmap_of(state: DrawState) -> Texels | None:
    """Return a solid's second texture, if a copy inside another would be sampled the same."""
    shading = state.shading
    if not isinstance(shading, Classic) or shading.second not in (Second.MULTIPLIES, Second.ADDS):
        return None
    texels, sampler = state.textures[-1]
    moves = shading.moves_coordinates or shading.limits_coordinates or shading.reflection
    reads_afar = sampler.anisotropy > 1 or (texels.mip_maps and (sampler.mip_maps or sampler.blend_mip_maps))
    is_plain = not texels.is_target and sampler.wrap_u == sampler.wrap_v == ETC_REPEAT
    return texels if is_plain and not (moves or reads_afar or state.raster.blend) else None


class LightmapAtlas:
    """The lightmaps of a mesh's usual size in one texture, each with a border for the filter.

    Each change of `leaders` or `places` has the mesh cut anew. So that a blinking material cannot cause that
    in every frame, a buffer that has left its group or the atlas never comes back.
    """

    def __init__(self, states: Sequence[DrawState], stays_inside: Sequence[bool], largest_side: int) -> None:
        """For each buffer: how it is drawn, and whether its second coordinates are all from 0 to 1."""
        found = {
            at: page for at, state in enumerate(states) if stays_inside[at] and (page := _lightmap_of(state))
        }
        sizes = Counter(page.size for page in dict.fromkeys(found.values()))
        self._page_size = width, height = sizes.most_common(1)[0][0] if sizes else (1, 1)
        most = (min(largest_side, _LARGEST_SIDE) // (max(width, height) + 2)) ** 2
        pages = [page for page in dict.fromkeys(found.values()) if page.size == self._page_size][:most]
        self._pages = {page: number for number, page in enumerate(pages if len(pages) > 1 else ())}
        self._page_of = {at: page for at, page in found.items() if page in self._pages}
        self._columns = math.ceil(math.sqrt(len(self._pages))) or 1
        shape = -(-len(self._pages) // self._columns) * (height + 2), self._columns * (width + 2), 4
        self.texels = Texels(np.zeros(shape, np.uint8), mip_maps=False)
        self._copied: list[Hashable] = [None] * len(self._pages)
        # For each buffer, the first that is drawn with it.
        self.leaders = [0] * len(states)

    @property
    def places(self) -> dict[int, Place]:
        """Where in the atlas each buffer that uses it has its lightmap."""
        (width, height), (across, down) = self._page_size, self.texels.size
        corners = {at: self._corner(self._pages[page]) for at, page in self._page_of.items()}
        return {
            at: ((left + 1) / across, (top + 1) / down, width / across, height / down)
            for at, (left, top) in corners.items()
        }

    def stamps(self) -> list[Hashable]:
        """Return something that changes when a lightmap does."""
        return [(page.version, page.pixels.shape) for page in self._pages]

    def follow(
        self, renderer: Renderer, states: Sequence[DrawState], tints: Sequence[Hashable]
    ) -> list[DrawState]:
        """Catch up with the buffers' states and colours. Return the states to draw them in."""
        self._copy_changed_pages(renderer)
        self._page_of = {
            at: page
            for at, page in self._page_of.items()
            if _lightmap_of(states[at]) is page and page.size == self._page_size
        }
        joined = [self._on_atlas(state) if at in self._page_of else state for at, state in enumerate(states)]
        firsts: dict[Hashable, int] = {}
        self.leaders = [
            firsts.setdefault((leader, joined[at], tints[at]), at) if at in self._page_of else at
            for at, leader in enumerate(self.leaders)
        ]
        return joined

    def _on_atlas(self, state: DrawState) -> DrawState:
        sampler = state.textures[-1][1]._replace(wrap_u=ETC_CLAMP_TO_EDGE, wrap_v=ETC_CLAMP_TO_EDGE)
        return state._replace(textures=(*state.textures[:-1], (self.texels, sampler)))

    def _corner(self, number: int) -> tuple[int, int]:
        (row, column), (width, height) = divmod(number, self._columns), self._page_size
        return column * (width + 2), row * (height + 2)

    def _copy_changed_pages(self, renderer: Renderer) -> None:
        copied, self._copied = self._copied, self.stamps()
        if copied != self._copied:
            pixels, (width, height) = self.texels.pixels.copy(), self._page_size
            for page, number in self._pages.items():
                if copied[number] != self._copied[number] and page.size == self._page_size:
                    left, top = self._corner(number)
                    bordered = np.pad(page.pixels, ((1, 1), (1, 1), (0, 0)), "wrap")
                    pixels[top : top + height + 2, left : left + width + 2] = bordered
            renderer.replace(self.texels, pixels)

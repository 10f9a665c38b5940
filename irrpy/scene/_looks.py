"""What nodes look like, interned so that the kernels need one integer for each node.

A *look* is a mesh with a list of materials. Each of its buffers is a *part*, which belongs to a *batch*:
a geometry with a material, colours aside. Looks and batches live for as long as Python refers to them.

A figure's look is the square with a material. Its size and all else are the node's own: `_figure_table`.
"""

from __future__ import annotations

import itertools
import math
import struct
import weakref
from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Ints
from irrpy.scene._cards import CARDS
from irrpy.scene._layout import PART_WORDS
from irrpy.scene._pool import Pool, grown
from irrpy.video._figures import FIGURE_MATERIAL, SQUARE, blending_bits, figure_state
from irrpy.video._material_state import DEFAULT_MATERIAL, MaterialState
from irrpy.video._shading import draw_state
from irrpy.video.backends._resources import Geometry
from irrpy.video.backends._state import DrawState, Primitive

if TYPE_CHECKING:
    from irrpy.scene._mesh import IMesh
    from irrpy.scene._shelves import Shelves
    from irrpy.video._immediate import Immediate
    from irrpy.video._texture import ITexture

Materials = tuple[MaterialState, ...]
Part = tuple[int, ...]  # A batch's index, and the four words of its instances.

_PART, _COLORS = struct.Struct(f"{PART_WORDS}I"), struct.Struct(f"{PART_WORDS - 1}I")
_SPAN, _BOX = struct.Struct("3i"), struct.Struct("6d")
_MOST_RECENT = 4096  # For a program that draws no frames.
_BOUNDLESS = (0.0, 0.0, 0.0, math.inf, math.inf, math.inf)


def centre_and_half_size(box: tuple[float, ...]) -> tuple[float, ...]:
    """Return a box given by its corners in the form that the kernels take."""
    x0, y0, z0, x1, y1, z1 = box
    return (x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2, abs(x1 - x0) / 2, abs(y1 - y0) / 2, abs(z1 - z0) / 2


class Batch:
    """A geometry and a material: what the instances of one draw call share."""

    def __init__(self, index: int, geometry: Geometry, material: MaterialState, primitive: Primitive) -> None:
        self.index, self.geometry, self.material, self.primitive = index, geometry, material, primitive
        self.state = figure_state(material) if geometry is SQUARE else draw_state(material)

    def state_in(self, immediate: Immediate) -> DrawState:
        """Return the state under a driver's override, and its rule for depth."""
        if immediate.style is None:
            return self.state
        if self.geometry is SQUARE:
            return figure_state(immediate.override.applied_to(self.material))
        return immediate.state_for(self.material)


class Batches:
    """The batches of a scene, and the order in which the solid ones are drawn."""

    def __init__(self) -> None:
        self._interned: weakref.WeakValueDictionary[Hashable, Batch] = weakref.WeakValueDictionary()
        self._by_index: list[weakref.ref[Batch]] = []
        self._free: list[int] = []
        self.keys = np.zeros((16, 3), np.int64)  # Each one's serial number, shader and place in its mesh.
        self._pipelines: dict[Hashable, int] = {}
        # Batches of figures share draws with their family. This has its number, and whether each is textured.
        self.families = np.zeros((16, 2), np.int32)
        self._rasters: dict[Hashable, int] = {}
        self._serial = itertools.count()
        self._order: Ints | None = None

    def get(
        self,
        geometry: Geometry,
        material: MaterialState,
        place_in_mesh: int,
        primitive: Primitive = Primitive.TRIANGLES,
    ) -> Batch:
        material = material.without_colors()
        key = geometry, material, place_in_mesh, primitive
        batch = self._interned.get(key)
        if batch is None:
            free = self._free
            index = free.pop() if free else len(self._by_index)
            batch = self._interned[key] = Batch(index, geometry, material, primitive)
            self._by_index[index : index + 1] = [weakref.ref(batch, lambda _: free.append(index))]
            # A mesh's buffers keep their order, since a later one may be a decal on an earlier one.
            pipeline = self._pipelines.setdefault(batch.state.shading, len(self._pipelines))
            self.keys = grown(self.keys, index + 1)
            self.keys[index], self._order = (next(self._serial), pipeline, place_in_mesh), None
            self.families = grown(self.families, index + 1)
            self.families[index] = self._family(batch)
        return batch

    def at(self, indices: list[int]) -> list[Batch]:
        return [batch for index in indices if (batch := self._by_index[index]())]

    def named(self, runs: Ints) -> list[tuple[Batch, int, int]]:
        """Return runs (index, first, end) with the batch itself in place of its index."""
        named = ((self._by_index[index](), first, end) for index, first, end in runs.tolist())
        return [(batch, first, end) for batch, first, end in named if batch]

    def order(self) -> Ints:
        if self._order is None:
            self._order = np.lexsort(self.keys[: len(self._by_index)].T).astype(np.int32)
        return self._order

    def _family(self, batch: Batch) -> tuple[int, int]:
        if batch.geometry is not SQUARE:
            return 0, 0
        return self._rasters.setdefault(batch.state.raster, 1 + len(self._rasters)), len(batch.state.textures)


class _Numbered:
    """The holder of one row of the tables of looks."""

    index = 0  # Until it has a row: Ctrl+C can cut the constructor short.

    def __init__(self, looks: Looks) -> None:
        if not looks.collected:
            looks.collected.append(looks.count)
            looks.count += 1
        self._looks, self.index = looks, looks.collected.pop()

    def __del__(self) -> None:
        if self.index:
            self._looks.collected.append(self.index)


class FigureLook(_Numbered):
    """The material of sprites, circles and rings."""

    def __init__(self, looks: Looks, material: MaterialState) -> None:
        super().__init__(looks)
        self.material, self.batch = material, looks.batches.get(SQUARE, material, 0)


class BillboardLook(_Numbered):
    """The material of billboards."""

    def __init__(self, looks: Looks, material: MaterialState) -> None:
        super().__init__(looks)
        self.materials, self.batch = (material,), looks.batches.get(CARDS, DEFAULT_MATERIAL, 0)


class Look(_Numbered):
    """A mesh, and the materials that replace its own. Buffers past the last of those keep theirs."""

    def __init__(self, looks: Looks, mesh: IMesh, materials: Materials, posed: bool) -> None:
        super().__init__(looks)
        self.mesh, self.materials, self.posed = mesh, materials, posed
        self.batches: list[Batch] = []
        self.measures: tuple[float, ...] = ()  # Of a plain shape.

    def invalidate(self) -> None:
        self._looks.stale[self.index] = self


class OwnLook(Look):
    """The look of one node whose colours keep changing. It is not interned, and changes in place."""

    parts: dict[int, int]  # Each buffer's row in the table of parts, while that is current.
    first_part = 0

    def invalidate(self) -> None:
        self.parts = {}
        super().invalidate()

    def recolor(self, place: int, material: MaterialState) -> Materials:
        """Take a material that differs from the old one only in its colours. Return all the materials."""
        old = self.materials
        self.materials = (material,) if len(old) == 1 else (*old[:place], material, *old[place + 1 :])
        if (part := self.parts.get(place)) is not None:
            _COLORS.pack_into(self._looks.parts.array.data, _PART.size * part + 4, *material.colors)
        return self.materials

    def rebatch(self, place: int, material: MaterialState) -> bool:
        """Take any other material, if it is of the same type and so in the same pass. Return if it is."""
        part, old, looks = self.parts.get(place), self.materials, self._looks
        if part is None or material.kind != old[place].kind:
            return False
        at = part - self.first_part
        batch = looks.batches.get(self.batches[at].geometry, material, place, self.batches[at].primitive)
        looks.revision += 1
        _PART.pack_into(looks.parts.array.data, _PART.size * part, batch.index, *material.colors)
        self.batches[at] = batch
        self.materials = (material,) if len(old) == 1 else (*old[:place], material, *old[place + 1 :])
        return True


class Looks:
    """The looks of a scene, and their tables for the kernels. Look 0 is nothing."""

    def __init__(self) -> None:
        self.boxes = np.zeros((16, 6))
        self.spans = np.zeros((16, 3), np.int32)
        self.parts = Pool(np.zeros((0, PART_WORDS), np.uint32))
        self.batches = Batches()
        self.shelves: Shelves | None = None  # Once a frame has had many batches.
        self.count = 1
        self.revision = 0  # Counts changes to the tables, colours aside, and to which row has which look.
        # What calls have led to since the last frame. The next thousand nodes get there with one look-up.
        self.recent: dict[Hashable, Look] = {}
        self.stale: weakref.WeakValueDictionary[int, Look] = weakref.WeakValueDictionary()
        self.collected: list[int] = []
        self._interned: weakref.WeakValueDictionary[Hashable, Look] = weakref.WeakValueDictionary()
        self._figures: weakref.WeakValueDictionary[Hashable, FigureLook] = weakref.WeakValueDictionary()
        self.billboards: weakref.WeakValueDictionary[Hashable, BillboardLook] = weakref.WeakValueDictionary()

    def get(self, mesh: IMesh, materials: Materials, posed: bool = False) -> Look:
        look = self._interned.get((mesh, materials, posed))
        if look is None:
            look = self._interned[mesh, materials, posed] = Look(self, mesh, materials, posed)
            look.invalidate()
        return look

    def of_shape(self, shape: Callable[..., IMesh], *measures: float) -> Look:
        """Return the look of a new node that shows `shape(*measures)`. Nodes that hold it share its mesh."""
        look = self._interned.get((shape, measures))
        if look is None:
            mesh = shape(*measures)
            look = self._interned[shape, measures] = self.get(mesh, mesh._materials())
            look.measures = measures
        return look

    def remember(self, way: Hashable, look: Look) -> None:
        if len(self.recent) >= _MOST_RECENT:
            self.recent.clear()
        self.recent[way] = look

    def of_figure(self, material: MaterialState) -> FigureLook:
        look = self._figures.get(material)
        if look is None:
            look = self._figures[material] = FigureLook(self, material)
            # Each figure is culled later, by its own size.
            self._write(look.index, [(look.batch.index, 0, 0, 0, blending_bits(material))], 0, _BOUNDLESS)
        return look

    def of_textured_figure(self, texture: ITexture | None) -> FigureLook:
        """Return the look of a new figure, without the cost of making and hashing its material."""
        look = self._figures.get(texture)
        if look is None:
            look = self._figures[texture] = self.of_figure(FIGURE_MATERIAL.with_texture(0, texture))
        return look

    def of_billboard(self, material: MaterialState) -> BillboardLook:
        """A solid one has no part: only transparent ones need a place among the other nodes."""
        look = self.billboards.get(material)
        if look is None:
            look = self.billboards[material] = BillboardLook(self, material)
            self._write(look.index, [(look.batch.index, 0, 0, 0, 0)] * material.is_transparent, 0, _BOUNDLESS)
        return look

    def update(self) -> None:
        """Write the tables of the looks that are new, or whose meshes have changed."""
        self.recent = {}
        if self.stale:
            boxes: dict[IMesh, tuple[float, ...]] = {}
            for look in list(self.stale.values()):
                if look.mesh not in boxes:
                    boxes[look.mesh] = centre_and_half_size(look.mesh._box())
                self._tabulate(look, boxes[look.mesh])
            self.stale.clear()

    def _tabulate(self, look: Look, box: tuple[float, ...]) -> None:
        look.mesh._watch_all(look)
        geometries = look.mesh._geometries(look.posed)
        parts = [
            (material.is_transparent, place, material, buffer._primitive)
            for place, (buffer, material) in enumerate(look.mesh._dressed_in(look.materials))
        ]
        parts.sort()
        batches, places, words, solid = [], [], [], 0
        for is_transparent, place, material, primitive in parts:
            batch = self.batches.get(geometries[place], material, place, primitive)
            batches.append(batch)
            places.append(place)
            words.append((batch.index, *material.colors))
            solid += not is_transparent
        look.batches = batches
        if look.posed and not look.mesh._given_box:  # Each character is culled later, by its own pose.
            box = (*box[:3], *_BOUNDLESS[3:])
        start = self._write(look.index, words, solid, box)
        if type(look) is OwnLook:
            look.parts, look.first_part = {place: part for part, place in enumerate(places, start)}, start

    def _write(self, index: int, parts: Sequence[Part], solid: int, box: tuple[float, ...]) -> int:
        """Fill in a look's rows, and return where its parts start."""
        if self.count > len(self.spans):
            self.boxes, self.spans = grown(self.boxes, self.count), grown(self.spans, self.count)
        start, _, end = self.spans[index].tolist()
        if end - start != len(parts):  # A look's index keeps its run of parts, for the next look to reuse.
            self.parts.give_back(start, end - start)
            start = self.parts.take(len(parts))
        for at, part in enumerate(parts, start):
            _PART.pack_into(self.parts.array.data, _PART.size * at, *part)
        _SPAN.pack_into(self.spans.data, _SPAN.size * index, start, start + solid, start + len(parts))
        _BOX.pack_into(self.boxes.data, _BOX.size * index, *box)
        self.revision += 1
        return start  # type: ignore[no-any-return]

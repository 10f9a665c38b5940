"""A level's faces, sorted into the surfaces that are drawn together, in the game's order."""

from typing import NamedTuple

import numpy as np

from irrpy.core._arrays import Array
from irrpy.quake3._bsp import BSP
from irrpy.quake3._effects import LIGHTMAP, LIGHTMAP_LAYER, Effect, effect_of, fog_of, plain_effect
from irrpy.quake3._lightmaps import Atlas, brightened
from irrpy.quake3._passes import Fog
from irrpy.quake3._scripts import Scripts
from irrpy.quake3._shaders import Shader
from irrpy.quake3._sprites import make_sprites
from irrpy.quake3._text import decode_field, shader_key
from irrpy.quake3._triangles import drawn_faces, to_engine_axes, to_engine_vertices, triangulate
from irrpy.scene._pieces import Pieces


class Surface(NamedTuple):
    """What the faces of one draw call share."""

    effect: Effect
    lightmapped: bool
    fog: Fog | None
    model: int


class Surfaces(NamedTuple):
    """Some models' faces, with a piece for each face and a group for each surface."""

    surfaces: list[Surface]
    pieces: Pieces
    face_of_piece: Array


class Styles:
    """The effects and fogs that a level's faces refer to."""

    def __init__(self, bsp: BSP, scripts: Scripts) -> None:
        self._bsp = bsp
        self._names = [bsp.shader_name(index) for index in range(len(bsp.shaders))]
        self.shaders = [scripts.find(shader_key(name)) for name in self._names]
        self._fogs = [self._fog(fog, scripts.find(shader_key(decode_field(fog["name"])))) for fog in bsp.fogs]

    def surface(self, shader: int, lightmapped: bool, fog: int, model: int) -> Surface | None:
        script, name = self.shaders[shader], self._names[shader]
        if shader_key(name) == "noshader" or (
            script and script.has("surfaceparm", "nodraw") and not script.stages
        ):
            return None
        effect = effect_of(script) if script else plain_effect(name, lightmapped)
        return Surface(effect, lightmapped, self._fogs[fog] if fog >= 0 and not effect.sky else None, model)

    def _fog(self, fog: np.void, shader: Shader | None) -> Fog | None:
        bsp, parameters = self._bsp, fog_of(shader)
        if parameters is None:
            return None
        *color, depth = parameters
        plane: Fog = (0.0, 0.0, 0.0, 1.0)  # With no side open to the air, all that is marked is inside.
        if fog["brush"] >= 0 and fog["visible_side"] >= 0:
            side = bsp.brush_sides[bsp.brushes["sides"]["first"][fog["brush"]] + fog["visible_side"]]
            outward, distance = bsp.planes[side["plane"]]
            plane = (*(-to_engine_axes(outward)).tolist(), float(distance))
        return *color, 1 / max(depth, 1.0), *plane


def sort_faces(bsp: BSP, models: list[int], styles: Styles, atlas: Atlas) -> Surfaces:
    """Return the drawn faces of some models."""
    surfaces, surface_of_face = _group(bsp, models, styles)
    pool, corners, faces = triangulate(bsp, np.flatnonzero(surface_of_face >= 0))
    order = np.lexsort((faces, surface_of_face[faces]))
    corners, faces = corners[order], faces[order]

    # Faces may share a vertex in the file, but not its place in the atlas.
    keys, triangles = np.unique(faces[:, None].astype(np.int64) * len(pool) + corners, return_inverse=True)
    owners, rows = np.divmod(keys, max(len(pool), 1))
    source, triangles = pool[rows], triangles.reshape(-1, 3)
    vertices = to_engine_vertices(source, brightened(source["rgba"][:, :3]))
    # A script can put an image of its own under the lightmap's coordinates.
    reads_atlas = np.array([_reads_lightmap(surface) for surface in surfaces], bool)[surface_of_face[owners]]
    lightmaps = bsp.faces["lightmap"][owners[reads_atlas]]
    vertices["TCoords2"][reads_atlas] = atlas.coordinates(lightmaps, vertices["TCoords2"][reads_atlas])

    groups = surface_of_face[faces]
    starts = np.searchsorted(groups, np.arange(len(surfaces) + 1))
    reaches = [
        surface.effect.reach + make_sprites(surface.effect, vertices, triangles[start:end])
        for surface, start, end in zip(surfaces, starts, starts[1:], strict=False)
    ]
    firsts = np.flatnonzero(np.diff(faces, prepend=-1))
    pieces = Pieces(vertices, triangles, firsts, groups[firsts])
    pieces.boxes[:, 3:] += np.array(reaches)[groups[firsts], None]
    return Surfaces(surfaces, pieces, faces[firsts])


def _group(bsp: BSP, models: list[int], styles: Styles) -> tuple[list[Surface], Array]:
    found: dict[Surface, list[Array]] = {}
    for model in models:
        numbers = drawn_faces(bsp, model)
        faces = bsp.faces[numbers]
        keys = np.column_stack([faces["shader"], faces["lightmap"] >= 0, faces["fog"]])
        kinds, kind_of_face = np.unique(keys, axis=0, return_inverse=True)
        for kind, (shader, lightmapped, fog) in enumerate(kinds.tolist()):
            if surface := styles.surface(shader, bool(lightmapped), fog, model):
                found.setdefault(surface, []).append(numbers[kind_of_face.ravel() == kind])
    surfaces = sorted(found, key=lambda surface: surface.effect.sort)
    surface_of_face = np.full(len(bsp.faces), -1)
    for number, surface in enumerate(surfaces):
        surface_of_face[np.concatenate(found[surface])] = number
    return surfaces, surface_of_face


def _reads_lightmap(surface: Surface) -> bool:
    layers = surface.effect.layers
    second_pair_is_borrowed = any(LIGHTMAP_LAYER.coordinates[0] in layer.coordinates for layer in layers)
    return surface.lightmapped and (
        any(LIGHTMAP in layer.images for layer in layers) or not second_pair_is_borrowed
    )

"""Baking the sun, the sky, the lamps and their bounces into lightmaps, vertices and the light grid."""

from typing import NamedTuple

import numpy as np

from demo_level import rays, sampling, sky
from demo_level.atlas import build_atlas
from demo_level.brushes import AXIAL_NORMALS
from demo_level.materials import Shading
from demo_level.polygons import unit
from irrpy.quake3._lumps import LIGHT_CELL, LIGHTMAP_SIZE

GAMMA = 2.2
FULL = 255 / 4  # The game shows stored light four times as bright.
CONTRAST = 1.2 / GAMMA  # a little more than is true, since the brightest light cannot dazzle
BOUNCES = 4
REFLECTANCE = 0.62  # The images are painted paler than stone is, since light can only darken them.
AMBIENT = np.array([0.014, 0.018, 0.03])
GRID_CELL = np.array([64, 64, 128])


class Quality(NamedTuple):
    """How much work a bake is."""

    coarseness: float
    shadow_rays: int
    gather_rays: int


DRAFT, FINAL = Quality(2, 2, 16), Quality(1, 8, 40)


class Bake:
    """The light in a level. Making it gives each face its colours and its place on `lightmaps`."""

    def __init__(self, level, images, quality):
        faces = [face for model in level.models for face in model.surfaces]
        self._quality, self._lamps = quality, np.array(level.lamps)
        self._atlas = atlas = build_atlas(faces, level.rooms, quality.coarseness)
        self._scene = _scene_of(level.models[0].surfaces, images)

        direct, seen, openness, is_buried = self._survey(atlas.positions, atlas.normals)
        stand_ins, is_open = _stand_ins(atlas.charts, is_buried), ~is_buried
        albedo = np.repeat(
            [_albedo(face, images) for face in faces if face.lightmap >= 0],
            [chart.size for chart in atlas.charts],
            axis=0,
        )
        bounced = np.zeros_like(direct)
        for _ in range(BOUNCES):
            self._brightness = np.vstack([albedo * (direct + bounced)[stand_ins], AMBIENT, sky.SKYLIGHT])
            bounced = sampling.gather(seen, self._brightness) + AMBIENT

        points, spacings = (atlas.positions[is_open], atlas.normals[is_open]), atlas.spacings[is_open]
        bounced[is_open] = sampling.smooth(bounced[is_open], *points, np.minimum(3.5 * spacings, 20))
        stored = _exposed((direct + bounced) * (0.35 + 0.65 * openness[:, None] ** 2))
        stored[is_open] = sampling.smooth(stored[is_open], *points, np.minimum(1.6 * spacings, 20))
        texels = np.vstack([stored[stand_ins], np.zeros(3)])[atlas.image]
        self.lightmaps = texels.round().astype(np.uint8).reshape(-1, LIGHTMAP_SIZE, LIGHTMAP_SIZE, 3)
        for face in faces:
            face.colours = self._vertex_colours(face)

    def light_grid(self, box):
        """Return the cells that light whatever moves within the world's box."""
        ranges = zip(np.ceil(box[0] / GRID_CELL), box[1] // GRID_CELL + 1, GRID_CELL, strict=True)
        steps = [np.arange(first, end) * size for first, end, size in ranges]
        points = np.stack(np.meshgrid(*steps[::-1], indexing="ij")[::-1], axis=-1).reshape(-1, 3)
        light, is_buried = self._probe(
            np.repeat(points + 1, 6, axis=0), np.tile(AXIAL_NORMALS, (len(points), 1))
        )
        light = light.reshape(-1, 6, 3) * ~is_buried.reshape(-1, 6, 1).any(axis=1, keepdims=True)
        toward = unit(light.sum(axis=2) @ AXIAL_NORMALS)
        ambient = np.minimum(light[:, ::2], light[:, 1::2]).mean(axis=1)
        cells = np.zeros(len(points), LIGHT_CELL)
        cells["ambient"], cells["directed"] = ambient.round(), (light.max(axis=1) - ambient).round()
        angles = np.column_stack(
            [np.arccos(toward[:, 2].clip(-1, 1)), np.arctan2(toward[:, 1], toward[:, 0])]
        )
        cells["direction"] = (angles * 128 / np.pi).round() % 256
        return cells

    def _survey(self, positions, normals):
        points = positions, normals, np.random.default_rng(0).random(len(positions))
        _, shadow_rays, gather_rays = self._quality
        sun = sampling.sunshine(self._scene, *points, tuple(sky.SUN), sky.SUN_SPREAD, shadow_rays)
        lamps = sampling.lamplight(self._scene, *points, self._lamps, shadow_rays)
        surroundings = sampling.look_around(self._scene, self._atlas.image, *points, gather_rays)
        return np.outer(sun, sky.SUNLIGHT) + lamps, *surroundings

    def _probe(self, positions, normals):
        direct, seen, _, is_buried = self._survey(np.ascontiguousarray(positions), normals)
        return _exposed(direct + sampling.gather(seen, self._brightness) + AMBIENT), is_buried

    def _vertex_colours(self, face):
        if face.lightmap >= 0:
            columns, rows = (face.lightmap_uv * LIGHTMAP_SIZE).astype(int).T
            return self.lightmaps[face.lightmap, rows, columns]
        if face.material.shading is not Shading.CUTOUT:
            return np.full((len(face.points), 3), round(FULL))
        # The middle stands in for the corners that are set into a wall.
        points = np.vstack([face.points[:, :3], face.points[:, :3].mean(axis=0)])
        normals, sides = np.vstack([face.normals, face.normals[0]]), []
        for outward in (normals, -normals):
            light, is_buried = self._probe(0.9 * points + 0.1 * points[-1] + 2 * outward, outward)
            sides.append(np.where(is_buried[:, None], light[-1], light)[:-1])
        return (0.7 * np.maximum(*sides) + 0.3 * np.minimum(*sides)).round()


def _exposed(light):
    """Return light as it is stored. Highlights roll off, and keep most of their colour as they do."""
    peak = np.maximum(light.max(axis=1, keepdims=True), 1e-9)
    return FULL * (0.6 * light / peak * -np.expm1(-1.5 * peak) + 0.4 * -np.expm1(-1.5 * light)) ** CONTRAST


def _albedo(face, images):
    colour = (images[face.material.name][::37, ::37, :3].mean(axis=(0, 1)) / 255) ** GAMMA
    return REFLECTANCE * (colour + colour.mean()) / 2


def _scene_of(faces, images):
    masks, corners, uvs, kinds = {}, [], [], []
    for face in faces:
        shading, name = face.material.shading, face.material.name
        if shading is Shading.NONE:
            continue
        uv, kind = np.full((len(face.points), 2), -1.0), rays.SKY if shading is Shading.SKY else rays.OPAQUE
        if shading is Shading.LIGHTMAP:
            uv = (face.lightmap_uv + np.array([0, face.lightmap])) * LIGHTMAP_SIZE
        elif shading is Shading.CUTOUT:
            uv, kind = face.points[:, 3:], masks.setdefault(name, len(masks))
        corners.append(face.tessellated(face.points[:, :3]))
        uvs.append(face.tessellated(uv))
        kinds.append(np.full(len(corners[-1]), kind))
    cutouts = np.array([_mask(images[name]) for name in masks])
    return rays.build_scene(np.vstack(corners), np.vstack(uvs), np.hstack(kinds), cutouts)


def _mask(image):
    rows, columns = (np.arange(rays.MASK_SIZE) * size // rays.MASK_SIZE for size in image.shape[:2])
    return image[rows][:, columns, 3] >= 128


def _stand_ins(charts, is_buried):
    """Return for each luxel the nearest on its face that is in the open, lest darkness seep out of walls."""
    stand_ins = np.arange(len(is_buried))
    for chart in charts:
        found = np.where(is_buried[chart], -1, chart)
        while found.min() < 0 <= found.max():
            around = np.pad(found, 1, constant_values=-1)
            for neighbour in (around[:-2, 1:-1], around[2:, 1:-1], around[1:-1, :-2], around[1:-1, 2:]):
                found = np.where(found < 0, neighbour, found)
        stand_ins[chart] = np.where(found < 0, chart, found)
    return stand_ins

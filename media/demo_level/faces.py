"""From rooms and brushes to the faces that can be seen."""

import numpy as np

from demo_level import polygons, surfaces
from demo_level.brushes import Brush, box_planes, box_rings
from demo_level.materials import Shading

LARGEST = 384  # so that a face's light fits on a lightmap
LIQUID_TILE = 64  # Waves and reflections are computed at vertices.
WORTH_CUTTING = 3000  # square units; a smaller hidden part costs less than the faces that avoid it


def add_faces(level):
    """Turn the polygons of each model, and the walls of the rooms, into surfaces."""
    rooms = np.array([room.box for room in level.rooms])
    level.models[0].polygons += _walls(level.rooms)
    for model in level.models:
        opaque = [brush for brush in model.brushes if brush.material.is_opaque]
        boxes = np.array([brush.box for brush in opaque]).reshape(-1, 2, 3)
        pieces = []
        for whole, material in model.polygons:
            covers = [opaque[at] for at in polygons.touching(boxes, polygons.bounds(whole))]
            is_liquid = not material.is_opaque
            for part in [whole] if is_liquid else _uncovered(whole, covers):
                step = LIQUID_TILE if is_liquid else LARGEST * (4 if material.shading is Shading.SKY else 1)
                pieces += [(each, material) for each in polygons.dice(part, step) if _faces_air(each, rooms)]
        model.surfaces = [each for each in model.surfaces if _is_in_air(each.points, rooms)]
        model.surfaces += _stitched(pieces)


def _walls(rooms):
    for room in rooms:
        sides = Brush(*box_rings(*room.box), room.walls).sides
        for side, material in zip(sides, [room.walls] * 4 + [room.floor, room.ceiling], strict=True):
            pieces = [side]
            for other in rooms:
                pieces = [part for piece in pieces for part in _without(piece, box_planes(other.box), 0)]
            yield from ((polygons.textured(piece[::-1], material), material) for piece in pieces)


def _uncovered(polygon, brushes):
    pieces = [polygon]
    for brush in sorted(brushes, key=lambda brush: -np.ptp(brush.box, axis=0).prod()):
        pieces = [part for piece in pieces for part in _without(piece, brush.planes, WORTH_CUTTING)]
    return pieces


def _without(polygon, planes, least_area):
    clear, covered = polygons.carve(polygon, planes)
    if covered is None or (len(clear) > 1 and np.linalg.norm(polygons.area_vector(covered)) < least_area):
        return [polygon]
    return clear


def _faces_air(polygon, rooms):
    return _is_in_air(polygon[:, :3] + 0.5 * polygons.unit(polygons.area_vector(polygon)), rooms)


def _is_in_air(points, rooms):
    return len(polygons.touching(rooms, polygons.bounds(points), -polygons.EPSILON)) > 0


def _stitched(pieces):
    """Yield surfaces in which no corner of one lies partway along an edge of another."""
    if not pieces:
        return
    corners = np.unique(np.vstack([piece[:, :3] for piece, _ in pieces]).round(3), axis=0)
    as_boxes = np.asfortranarray(np.stack([corners, corners], axis=1))  # which is quicker to compare
    for piece, material in pieces:
        mended = polygons.with_corners_at(piece, corners[polygons.touching(as_boxes, polygons.bounds(piece))])
        yield surfaces.polygon(mended, material, around_centre=len(mended) > len(piece))

"""What is solid in a level."""

import math
import random
import struct
import zipfile

import numpy as np
import pytest

import irrpy as irr
from irrpy import core, video
from irrpy.quake3._bsp import read_bsp
from irrpy.quake3._entities import parse_entities, spawn_points
from irrpy.quake3._solids import solid_triangles
from irrpy.scene.collision._selectors import selector_of
from tests.quake3.levels import NO_DRAW, Level, ints, pack

SOLID, LAVA, WATER, FOG, PLAYER_CLIP, MONSTER_CLIP, TRIGGER = 1, 8, 32, 64, 0x10000, 0x20000, 0x40000000
CUBE = [(*normal, 10) for normal in np.vstack([np.eye(3), -np.eye(3)])]


def solids(planes, contents=SOLID, level=None):
    """Return the triangles of a level with one brush and one shader entry."""
    lumps = (level or Level()).lumps()
    lumps["shaders"] = struct.pack("<64s2I", b"stuff", NO_DRAW, contents)
    lumps["planes"] = np.array(planes, "<f4").tobytes() or lumps["planes"]
    lumps["brushes"] = ints(0, len(planes), 0)
    lumps["brush sides"] = b"".join(ints(plane, 0) for plane in range(len(planes)))
    return solid_triangles(read_bsp(pack(lumps), "level"), 0)


def volume(triangles):
    """Positive for a closed surface that faces out."""
    return np.linalg.det(triangles).sum() / 6


@pytest.mark.parametrize("contents", [SOLID, PLAYER_CLIP, WATER, LAVA, FOG, MONSTER_CLIP, TRIGGER])
def test_only_solid_and_player_clip_brushes_block(contents):
    triangles = solids(CUBE, contents)
    assert (len(triangles), volume(triangles)) == (
        (12, pytest.approx(8000)) if contents in (SOLID, PLAYER_CLIP) else (0, 0)
    )


def test_a_brush_is_cut_by_every_plane_and_has_no_face_for_one_that_touches_an_edge():
    slant = math.sqrt(0.5)
    triangles = solids([*CUBE, (slant, 0, slant, 0), (-slant, 0, -slant, 20 * slant)])
    assert (len(triangles), volume(triangles)) == (8, pytest.approx(4000))
    assert (triangles[..., 0] + triangles[..., 1]).max() == pytest.approx(0, abs=1e-4)  # Quake's Z is Y.


@pytest.mark.parametrize("plane", [(0, 0, 0, 1), (0, 0, 1, -20)])
def test_a_brush_with_an_impossible_plane_is_nothing(plane):
    assert solids([*CUBE, plane]).shape == (0, 3, 3)


def test_a_brush_of_too_many_sides_is_refused():
    with pytest.raises(irr.LoadError, match="1,200 on one brush"):
        solids(CUBE * 200)


def test_an_unseen_patch_blocks_from_its_front_within_a_unit_of_its_curve():
    level = Level()
    level.patch("stuff", [[(x, y, 100 * (x == 0)) for x in (-100, 0, 100)] for y in (-100, 0, 100)])
    triangles = solids([], SOLID, level)
    x, height, _ = triangles.mean(axis=1).T
    assert 0 < len(triangles) <= 16
    assert np.abs(height - 50 * (1 - (x / 100) ** 2)).max() < 1
    assert (np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])[:, 1] > 0).all()
    assert len(solids([], WATER, level)) == 0


def test_in_all_72_levels_a_player_stands_at_the_first_spawn_and_walks_through_nothing(
    make_device, openarena
):
    smgr, files = make_device(video.EDT_NULL).getSceneManager(), {}
    manager, rng = smgr.getSceneCollisionManager(), random.Random(0)
    for path in sorted(openarena.glob("*.pk3")):
        with zipfile.ZipFile(path) as archive:
            files |= {name.lower(): (path, name) for name in archive.namelist() if name.endswith(".bsp")}
    assert len(files) == 72

    for path, name in files.values():
        with zipfile.ZipFile(path) as archive:
            bsp = read_bsp(archive.read(name), name)  # Without the images, which take most of a load.
        world, node = selector_of(solid_triangles(bsp, 0), None), smgr.addEmptySceneNode()
        centre = spawn_points(parse_entities(bsp.entities))[0].position - (0, 22, 0)
        floor = manager.getCollisionPoint((centre, centre - (0, 9999, 0)), world).point.Y
        body = smgr.createCollisionResponseAnimator(world, node, (15, 28, 15), (0, -800 / 60, 0))
        node.setPosition(centre)
        for time in range(0, 10_001, 100):
            body.animateNode(node, time)
            assert floor + 28 <= node.getPosition().Y, name
        assert not body.isFalling(), name

        path = [tuple(node.getPosition())]
        for frame in range(1, 201):
            if frame % 50 == 1:
                stride = core.vector3df(0, rng.uniform(0, 360), 0).rotationToDirection() * 8
            node.setPosition(node.getPosition() + stride)
            body.animateNode(node, 10_000 + 25 * frame)
            path.append(tuple(node.getPosition()))
        crossed = manager.getCollisionPoints(path[:-1], path[1:], world)
        assert ((np.diff(path, axis=0) * crossed.normals).sum(axis=1) >= 0).all(), name
        assert np.ptp(path, axis=0).max() > 20, name

"""The level that ships with irrpy, as media/make_demo_level.py last built it."""

import logging
import math

import pytest

from irrpy import core, quake3, video
from tests.pictures import drawn, frame

DOWN = core.vector3df(0, -1, 0)
EYE_HEIGHT = 50


def open_demo(device):
    smgr = device.getSceneManager()
    device.getFileSystem().addFileArchive(quake3.DEMO_ARCHIVE)
    return smgr.addQuake3LevelSceneNode(smgr.getMesh("maps/demo.bsp"))


def add_camera(smgr, eye, target):
    camera = smgr.addCameraSceneNode(None, eye, target)
    camera.setFarValue(10_000)
    return camera


@pytest.fixture
def node(make_device):
    """The level on a device that draws nothing."""
    return open_demo(make_device(video.EDT_NULL))


@pytest.fixture
def distance_to_solid(node):
    selector = node.createCollisionSelector()
    collisions = node.getSceneManager().getSceneCollisionManager()

    def measure(start, direction):
        hit = collisions.getCollisionPoint(core.line3df(start, start + direction * 5000), selector)
        return start.getDistanceFrom(hit.point) if hit else math.inf

    yield measure
    selector.drop()


def test_the_archive_is_small():
    assert quake3.DEMO_ARCHIVE.stat().st_size < 3_000_000


def test_every_spawn_has_a_full_picture_without_a_warning(device, smgr, caplog):
    with caplog.at_level(logging.WARNING, "irrpy"):
        spawns = open_demo(device).getMesh().getSpawnPoints()
        assert len(spawns) >= 4
        for eye, target in spawns:
            add_camera(smgr, eye, target)
            picture = frame(device)
            assert drawn(picture).mean() > 0.999
            assert picture.mean() > 40
            assert picture.std(axis=(0, 1)).min() > 15
    assert not caplog.records


def test_the_first_view_moves_with_the_clock(device, smgr):
    add_camera(smgr, *open_demo(device).getMesh().getSpawnPoints()[0])
    changed = (frame(device, time=0) != frame(device, time=700)).any(axis=2)
    assert 0.03 < changed.mean() < 0.7


def test_the_cistern_is_hidden_from_the_court(device, smgr):
    node = open_demo(device)
    level = node.getMesh()
    portal = level.getEntityBox(level.findEntities("classname", "trigger_teleport")[0]).getCenter()

    def faces_around_the_portal(eye):
        """Count them in a view that starts beyond the walls between, so only visibility can hide them."""
        camera = add_camera(smgr, eye, portal)
        camera.setNearValue(eye.getDistanceFrom(portal) - 100)
        frame(device)
        return node.getVisibleFaceCount()

    in_the_court, in_the_cistern = core.vector3df(500, 50, portal.Z), portal - core.vector3df(800, 0, 0)
    assert faces_around_the_portal(in_the_cistern) > 100
    assert faces_around_the_portal(in_the_court) == 0
    assert faces_around_the_portal(in_the_court + DOWN * 70) > 100  # Underground, nothing is hidden.


def test_every_spawn_stands_on_a_floor_with_room_around_it(node, distance_to_solid):
    ways = [
        core.vector3df(math.cos(turn * math.tau / 8), 0, math.sin(turn * math.tau / 8)) for turn in range(8)
    ]
    for eye, _ in node.getMesh().getSpawnPoints():
        assert distance_to_solid(eye, DOWN) == pytest.approx(EYE_HEIGHT, abs=2)
        for way in [*ways, -DOWN]:
            assert 24 < distance_to_solid(eye, way) < math.inf


def test_the_jump_pad_throws_a_player_onto_a_higher_floor(node, distance_to_solid):
    level = node.getMesh()
    (pad,) = level.findEntities("classname", "trigger_push")
    (apex,) = level.findEntities("targetname", pad["target"])
    assert apex["classname"] == "target_position"
    landing = apex.getVector().Y - distance_to_solid(apex.getVector(), DOWN)
    assert landing > level.getEntityBox(pad).MaxEdge.Y + 200


def test_the_teleporter_sets_a_player_down_on_a_floor(node, distance_to_solid):
    level = node.getMesh()
    (gate,) = level.findEntities("classname", "trigger_teleport")
    (arrival,) = level.findEntities("targetname", gate["target"])
    assert arrival["classname"] == "misc_teleporter_dest"
    assert distance_to_solid(arrival.getVector(), DOWN) == pytest.approx(24, abs=2)


def test_the_door_blocks_its_passage_until_it_rises(node, distance_to_solid):
    (door,) = node.getSubModels()
    assert door.getEntity()["classname"] == "func_door"
    east, box = core.vector3df(1, 0, 0), door.getTransformedBoundingBox()
    before = box.getCenter() - east * 100
    assert distance_to_solid(before, east) < 100
    door.setPosition(door.getPosition() - DOWN * box.getExtent().Y)
    door.updateAbsolutePosition()
    assert distance_to_solid(before, east) > 300

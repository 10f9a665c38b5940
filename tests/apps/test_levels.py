"""The rules at work in real levels."""

import numpy as np
import pytest

import irrpy as irr

ORIGIN = np.array([0, 0, 24])  # Of a player, over the feet. It is what targets stand for.


def quake(vector):
    return np.array([vector.X, vector.Z, vector.Y])


def first_trigger(make_device, archive, name, kind):
    """An eye that stands in a level's first trigger of a kind, and the trigger's target."""
    device = make_device(irr.video.EDT_NULL)
    device.getFileSystem().addFileArchive(archive)
    level = device.getSceneManager().getMesh(f"{name}.bsp")
    trigger = level.findEntities("classname", kind)[0]
    box = level.getEntityBox(trigger)
    eye = (*quake(box.getCenter())[:2], box.MinEdge.Y + 52)
    return eye, level.findEntities("targetname", trigger["target"])[0]


@pytest.fixture(params=["demo", "wrackdm17"])
def place(request):
    if request.param == "demo":
        return irr.quake3.DEMO_ARCHIVE, "demo"
    return request.getfixturevalue("openarena") / "pak1-maps.pk3", request.param


def test_a_jump_pad_throws_through_its_target_and_onto_a_floor(play, make_device, place):
    eye, target = first_trigger(make_device, *place, "trigger_push")

    @play(place[0], "--map", place[1], "--viewpos", *eye, 0)
    def _(visit):
        yield from visit.wait(4, frame=50)
        assert np.linalg.norm(visit.path + ORIGIN - quake(target.getVector()), axis=1).min() < 60
        assert np.linalg.norm(np.diff(visit.path, axis=0), axis=1).max() < 100, "no respawn"
        assert (visit.path[-1] == visit.path[-2]).all()
        assert visit.feet[2] > eye[2]


def test_a_teleporter_leads_to_its_target(play, make_device, place):
    eye, target = first_trigger(make_device, *place, "trigger_teleport")

    @play(place[0], "--map", place[1], "--viewpos", *eye, 0)
    def _(visit):
        yield 16
        assert visit.feet + ORIGIN == pytest.approx(quake(target.getVector()), abs=2)
        assert visit.yaw % 360 == pytest.approx(target.getYaw() % 360, abs=0.01)

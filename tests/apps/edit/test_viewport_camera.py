"""The editor's camera."""

from pathlib import Path

import numpy as np
import pytest

import irrpy as irr
from tests.apps.edit.viewing import (
    GREEN,
    MAGENTA,
    extent,
    square,
)

MEDIA = Path(irr.__file__).parent.parent / "media"


def test_dragging_orbits_and_pans_and_leaves_the_scene_alone(viewing, tmp_path):
    cube = viewing.smgr.addCubeSceneNode(1)
    viewing.show()
    viewing.smgr.saveScene(tmp_path / "before.yaml")
    near = viewing.pixel((0, 0, -2))
    viewing.drag(viewing.middle, viewing.middle + np.array([40, 0]))
    assert viewing.pixel(cube) == pytest.approx(viewing.middle)
    assert viewing.pixel((0, 0, -2))[0] > near[0] + 10
    for button, way in ("right", (30, -20)), ("middle", (-50, 10)):
        before = viewing.pixel(cube)
        viewing.drag((100, 100), np.add((100, 100), way), button=button)
        assert viewing.pixel(cube) - before == pytest.approx(way)
    viewing.frame()
    viewing.smgr.saveScene(tmp_path / "after.yaml")
    assert (tmp_path / "after.yaml").read_bytes() == (tmp_path / "before.yaml").read_bytes()
    assert (viewing.document.selection, viewing.smgr.getActiveCamera()) == ([], None)
    assert not viewing.document.is_modified


@pytest.mark.parametrize("is_2d", [False, True])
def test_the_wheel_zooms_to_the_pointer_and_has_ends(viewing, is_2d):
    viewing.view.is_2d = is_2d
    viewing.drag(viewing.middle, (100, 80), button="right")
    before = np.linalg.norm(viewing.pixel((1, 0, 0)) - (100, 80))
    assert viewing.mouse(irr.EMIE_MOUSE_WHEEL, Wheel=3)
    assert viewing.pixel((0, 0, 0)) == pytest.approx((100, 80))
    assert np.linalg.norm(viewing.pixel((1, 0, 0)) - (100, 80)) > 1.5 * before
    for notches in 1e9, -1e9:
        for _ in range(3):
            viewing.mouse(irr.EMIE_MOUSE_WHEEL, Wheel=notches)
        assert viewing.pixel((0, 0, 0)) == pytest.approx((100, 80), abs=0.01)
        viewing.frame()


def test_the_compass_looks_along_an_axis(viewing):
    balls = viewing.where(GREEN)
    viewing.click(np.median(balls[balls[:, 1] < 60], 0))
    assert viewing.pixel((0, 3, 0)) == pytest.approx(viewing.middle)
    assert viewing.pixel((1, 0, 0))[0] > viewing.middle[0] + 10
    assert viewing.pixel((0, 0, 1))[1] < viewing.middle[1] - 10


@pytest.mark.parametrize("is_2d", [False, True])
@pytest.mark.parametrize("size", [0.2, 5000])
def test_framing_fills_the_view_with_the_selection(viewing, is_2d, size):
    square(viewing, (-9 * size, 0, 0), (size, size)).setColor((0, 0, 0))
    group = viewing.smgr.addEmptySceneNode()
    square(viewing, (7 * size, size, 0), (size, size), group)
    viewing.view.is_2d = is_2d
    viewing.show(group)
    viewing.view.frame_selection()
    low, high = extent(viewing.where(MAGENTA))
    assert (low + high) / 2 == pytest.approx(viewing.middle, abs=20)
    assert 150 < high[1] - low[1] < 240


def test_a_scene_is_framed_when_it_is_opened_and_not_when_it_plays(viewing, tmp_path):
    viewing.smgr.addCameraSceneNode2D(height=400, position=(1000, 0, -10))
    viewing.document.save(tmp_path / "flat.yaml")
    assert not viewing.view.is_2d
    viewing.document.open(tmp_path / "flat.yaml")
    assert viewing.view.is_2d
    assert viewing.pixel((1000, 0, 0)) == pytest.approx(viewing.middle)
    assert 20 < viewing.pixel((1000, 200, 0))[1] < 70

    viewing.drag((100, 100), (150, 100), button="right")
    for step in viewing.document.play, viewing.document.stop:
        step()
        assert viewing.pixel((1000, 0, 0))[0] == pytest.approx(viewing.middle[0] + 50)

    viewing.document.open(MEDIA / "stone_circle.irr")
    assert not viewing.view.is_2d
    land = viewing.smgr.getSceneNodeFromType(irr.scene.ESNT_TERRAIN).getTransformedBoundingBox()
    corners = np.array([viewing.pixel(corner) for corner in land.getEdges()])
    assert all(map(viewing.view.contains, corners))
    assert np.ptp(corners[:, 0]) > 180  # The sea around it is far wider.
    assert viewing.picture()[20:, 40:].std() > 15


def test_new_nodes_go_to_the_focus_or_onto_what_is_under_a_pixel(viewing):
    viewing.smgr.addCubeSceneNode(2, position=(0, 1, 0))
    viewing.show()
    assert tuple(viewing.view.place_for_new_node()) == (0, 0, 0)
    for point in (0.3, 1.2, -1), (3, 0, -2):
        pixel = tuple(viewing.pixel(point).round().astype(int).tolist())
        assert list(viewing.view.place_for_new_node(pixel)) == pytest.approx(point, abs=0.15)
    assert viewing.view.place_for_new_node((200, 21)).getLength() < 10  # The sky.
    viewing.view.is_2d = viewing.view.snapping = True
    assert tuple(viewing.view.place_for_new_node(tuple(viewing.pixel((3.1, -1.9, 0))))) == (3, -2, 0)

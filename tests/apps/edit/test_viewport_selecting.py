"""Selecting in the editor's view."""

import pytest

from tests.apps.edit.viewing import AMBER, LILAC, extent, square


def test_clicks_select_add_and_clear(viewing):
    one, other = (viewing.smgr.addCubeSceneNode(1, position=(x, 0, 0)) for x in (2, -3))
    viewing.show()
    for node, keys, selection in [
        (one, {}, [one]),
        (other, {"Shift": True}, [one, other]),
        (one, {"Control": True}, [other]),
        (one, {}, [one]),
        ((0, 3, 0), {"Shift": True}, [one]),
        ((0, 3, 0), {}, []),
    ]:
        viewing.click(viewing.pixel(node), **keys)
        assert viewing.document.selection == selection
    viewing.drag(viewing.pixel(one), viewing.pixel(one) + 2)  # An unsteady hand.
    assert viewing.document.selection == [one]
    assert not viewing.document.is_modified


def test_icons_show_and_are_clicked_and_a_second_click_goes_beneath(viewing):
    cube, lamp = viewing.smgr.addCubeSceneNode(2), viewing.smgr.addLightSceneNode()
    camera = viewing.smgr.addCameraSceneNode(position=(-3, 2, 0))
    viewing.show()
    for node, color in (lamp, AMBER), (camera, LILAC):
        assert extent(viewing.where(color, 45)).mean(0) == pytest.approx(viewing.pixel(node), abs=3)
    for pixel, node in (
        (viewing.pixel(camera) + 8, camera),
        *((viewing.middle, each) for each in (lamp, cube, lamp)),
    ):
        viewing.click(pixel)
        assert viewing.document.selection == [node]
    viewing.document.set(camera, "visible", False)
    viewing.frame()
    viewing.click(viewing.pixel(camera))
    assert viewing.document.selection == []


def test_text_and_billboards_can_be_clicked(viewing):
    smgr = viewing.smgr
    text = smgr.addTextSceneNode(smgr.getGUIEnvironment().getBuiltInFont(20), "oo  oo", position=(-3, 0, 0))
    nodes = text, smgr.addBillboardSceneNode(None, (1, 1), (3, 0, 0))
    viewing.show()
    for node in nodes:
        viewing.click(viewing.pixel(node))
        assert viewing.document.selection == [node]


def test_a_rectangle_selects_what_is_in_it_but_for_the_backdrop(viewing):
    viewing.view.is_2d = True
    square(viewing, (0, 0, 1), (50, 50))
    inside, crossed, outside = (square(viewing, (x, 0, 0)) for x in (-3, 0, 4))
    empty = viewing.smgr.addEmptySceneNode()
    empty.setPosition((-2, 2, 0))
    viewing.show()
    viewing.drag_in_world((0, -2, 0), (-50, 3, 0))
    assert set(viewing.document.selection) == {inside, crossed, empty}
    viewing.drag_in_world((3, -3, 0), (5, 1, 0), Shift=True)
    assert set(viewing.document.selection) == {inside, crossed, empty, outside}

"""The tutorials on collision, effects, land and light, run off screen in this process."""

import numpy as np
import pytest

import irrpy as irr
from irrpy import scene
from tests import tutorials
from tests.test_samples import area, colours, orange
from tests.tutorials import key

play = tutorials.play


def changed(before, after):
    return abs(before - after).max(axis=2) > 12


def grass(picture):
    red, green, blue = picture.transpose(2, 0, 1)
    return (green > red) & (green > 1.5 * blue) & (green > 60)


def test_collision_marks_the_robot_ahead_and_a_wall_stops_the_walker(play):
    seen = {}

    def walk_west(names):
        names["camera"].setPosition((-3000, 50, -330))
        names["camera"].setTarget((-4000, 50, -330))
        names["device"].getTimer().setTime(500)

    def note(names):
        seen.update(eye=names["camera"].getPosition(), hit=names["node"] is names["level"])

    robot, *_, wall = play("07_collision", walk_west, [], note)
    assert orange(robot[180:420, 300:500]).sum() > 500
    box, no_box = (each[..., 1] > each[..., [0, 2]].max(axis=2) + 60 for each in (robot, wall))
    assert box.sum() > 500
    assert not no_box.any()
    assert -576 < seen["eye"].X < -250
    assert 45 < seen["eye"].Y < 55
    assert seen["hit"]


def test_special_effects_has_fire_a_shaft_waves_and_a_shadow(play):
    first, bare, later = play("08_special_fx", lambda names: names["smgr"].setShadowColor(0), 600)
    red, _, blue = first.transpose(2, 0, 1)
    for flame in np.s_[150:260, 60:170], np.s_[150:260, 590:690]:
        assert ((red > 220) & (blue < 170))[flame].sum() > 400
    assert ((blue > 220) & (red < 120))[100:280, 250:350].sum() > 1500
    assert ((bare - first).min(axis=2) > 25).sum() > 1000
    assert (abs(later - bare)[400:, :150] > 2).mean() > 0.1


def test_each_material_of_the_per_pixel_room_looks_different(play):
    steps = [lambda names, row=row: names["choice"].setSelected(row) for row in (1, 2)]
    parallax, normal, plain = play("11_per_pixel_lighting", *steps)
    assert colours(parallax) > 500
    assert 0.05 < changed(parallax, normal).mean() < changed(normal, plain).mean()


def test_the_island_has_detail_two_skies_and_solid_ground(play):
    def dive(names):
        names["camera"].setPosition((-1500, -500, -1500))
        names["device"].getTimer().setTime(100)

    def check(names):
        x, y, z = names["camera"].getPosition()
        assert 30 < y - names["terrain"].getHeight(x, z) < 80

    keys = map(key, (irr.KEY_KEY_D, irr.KEY_KEY_S, irr.KEY_KEY_W))
    day, smooth, night, wires, *_ = play("12_terrain", *keys, dive, check)
    assert grass(day[250:380]).mean() > 0.6
    assert (day[470:, :300, 2] > day[470:, :300, 0] + 60).all()
    assert changed(day, smooth)[250:380].mean() > 0.03
    assert day[:100].mean() > 170 > 90 > night[:100].mean() > 10
    assert changed(night, wires)[250:380].mean() > 0.3


def test_the_cube_shows_a_live_film_of_the_robot(play):
    first, later = (picture[130:340, 420:650] for picture in play("13_render_to_texture", 500))
    assert area(first, (20, 70, 130)) > 10_000
    assert orange(first).sum() > 300
    assert (orange(first) != orange(later)).sum() > 300


def test_the_stone_circle_loads_sparkles_and_holds_the_walker_up(play):
    def check(names):
        assert 17 < names["camera"].getPosition().Y < 19
        assert names["smgr"].getSceneNodeFromType(scene.ESNT_PARTICLE_SYSTEM).getParticles()

    first, later, _ = play("15_load_irr_file", 1500, check)
    assert grass(first[470:]).mean() > 0.9
    assert grass(first[200:400, 60:220]).mean() < 0.25
    assert changed(first, later)[290:340, 360:440].sum() > 300


def test_the_scene_sample_explains_a_missing_file(play):
    with pytest.raises(SystemExit, match=r"lost\.irr"):
        play("15_load_irr_file", arguments=["lost.irr"])


def test_the_split_screen_has_four_views_and_then_one(play):
    split, whole = play("18_split_screen", key(irr.KEY_KEY_S))
    views = [split[y : y + 249, x : x + 399] for y in (0, 251) for x in (0, 401)]
    assert all(grass(view).mean() > 0.15 for view in views)
    assert all(orange(view[60:, 150:250]).sum() > 150 for view in views[:2])
    assert not split[:, 399:401].any()
    assert abs(whole[1:498:2, 1:798:2] - views[3]).mean() < 12


def test_a_light_manager_lights_the_far_tiles_too(play):
    nearest, unmanaged, zones = play("20_managed_lights", key(irr.KEY_KEY_1), key(irr.KEY_KEY_3))
    far = np.s_[130:190, 200:600]
    assert min(nearest[far].mean(), zones[far].mean()) > 1.2 * unmanaged[far].mean()
    assert changed(nearest, zones).mean() > 0.02


def test_shadow_maps_only_darken_and_their_edges_are_soft(play):
    shadowed, lit = play("shadow_maps", key(irr.KEY_SPACE))
    loss = (lit - shadowed)[..., 0]
    assert loss.min() > -3
    assert (loss > 50).sum() > 10_000
    assert ((loss > 15) & (loss < 40)).sum() > 2000

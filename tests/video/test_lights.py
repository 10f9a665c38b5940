"""Lights and fog, on a speck of surface that is magnified to fill the screen."""

import math

import numpy as np
import pytest

from irrpy import core, video
from tests.pictures import solid_texture
from tests.video.surfaces import WHITE, color_of, material, near, quad

DEPTH, REACH = 10, 1e-3
BLACK = (0, 0, 0)


def speck(device, color=WHITE, x=0.0, normal=(0, 0, -1), textures=(), **fields):
    """The colour of a surface at (x, 0, DEPTH) that faces the eye's plane."""
    lens = core.matrix4().setScale((2 / REACH, 2 / REACH, 0.01)).setTranslation((-2 * x / REACH, 0, 0))
    device.getVideoDriver().setTransform(video.ETS_PROJECTION, lens)
    surface = material(*textures, **{"Lighting": True, **fields})
    return color_of(device, surface, quad(color, DEPTH, REACH, at=(x, 0), normal=normal))


def shine(driver, **fields):
    driver.deleteAllDynamicLights()
    driver.addDynamicLight(video.SLight(**fields))


def grey(level):
    return near((255 * level,) * 3)


def test_with_no_light_only_ambient_and_emissive_show(device, driver):
    assert speck(device) == BLACK
    driver.setAmbientLight((0.5, 0.2, 1.0))
    assert speck(device, AmbientColor=(200, 100, 50), EmissiveColor=(1, 2, 250)) == near((101, 22, 255))


def test_a_directional_light_goes_by_the_cosine_alone(device, driver):
    sun = {"Type": video.ELT_DIRECTIONAL, "Attenuation": (9, 9, 9), "DiffuseColor": (1, 0.5, 0.25)}
    shine(driver, Direction=(4, 0, 3), **sun)
    assert speck(device, (200, 200, 200)) == near((120, 60, 30))
    shine(driver, Direction=(4, 0, -3), **sun)
    assert speck(device) == BLACK


def test_a_point_light_fades_and_so_does_its_ambient_part(device, driver):
    shine(driver, Position=(0, 3, DEPTH - 4), Attenuation=(0.5, 0.1, 0.04), AmbientColor=(0.2, 0, 0))
    assert speck(device) == near(255 * np.array((0.8 + 0.2, 0.8, 0.8)) / (0.5 + 0.1 * 5 + 0.04 * 25))


def test_a_spot_fades_from_its_axis_and_ends_at_its_cone(device, driver):
    for degrees, level in ((0, 1), (25, math.cos(math.radians(25)) ** 6), (35, 0)):
        axis = math.sin(math.radians(degrees)), 0, math.cos(math.radians(degrees))
        shine(driver, Type=video.ELT_SPOT, Direction=axis, OuterCone=30, Falloff=6)
        assert speck(device) == grey(level)


def test_a_highlight_follows_the_half_vector_and_is_added_after_the_texture(device, driver):
    shine(driver, Type=video.ELT_DIRECTIONAL, Direction=(4, 0, 3), SpecularColor=(1, 1, 0.5))
    shiny = {"textures": [solid_texture(driver, (0, 0, 0, 255))], "SpecularColor": (255, 0, 255)}
    strength = math.cos(math.acos(0.6) / 2) ** 8
    assert speck(device, Shininess=8, **shiny) == near((255 * strength, 0, 127.5 * strength))
    assert speck(device, Shininess=0, **shiny) == BLACK


@pytest.mark.parametrize("replaced", video.E_COLOR_MATERIAL, ids=lambda member: member.name)
def test_color_material_puts_the_vertex_colour_in_place_of_one(device, driver, replaced):
    driver.setAmbientLight((0.1, 0.1, 0.1))
    shine(driver, DiffuseColor=(0.2, 0.2, 0.2), SpecularColor=(0.4, 0.4, 0.4))
    dark = dict.fromkeys(("AmbientColor", "DiffuseColor", "EmissiveColor", "SpecularColor"), BLACK)
    level = {"NONE": 0, "AMBIENT": 0.1, "DIFFUSE": 0.2, "DIFFUSE_AND_AMBIENT": 0.3, "SPECULAR": 0.4}
    expected = grey(level.get(replaced.name.removeprefix("ECM_"), 1))
    assert speck(device, ColorMaterial=replaced, Shininess=1, **dark) == expected


def test_scale_changes_brightness_unless_normals_are_normalised(device, driver):
    shine(driver, DiffuseColor=(0.8, 0.8, 0.8))
    driver.setTransform(video.ETS_WORLD, core.matrix4().setScale((1, 1, 2)))
    assert speck(device) == grey(0.4)
    assert speck(device, NormalizeNormals=True) == grey(0.8)


def test_normals_turn_with_the_world(device, driver):
    shine(driver, Type=video.ELT_DIRECTIONAL, Direction=(0, -1, 0))
    assert speck(device, normal=(1, 0, 0)) == BLACK
    driver.setTransform(video.ETS_WORLD, core.matrix4().setRotationDegrees((0, 0, 90)))
    assert speck(device, normal=(1, 0, 0)) == WHITE


def test_the_first_eight_lights_that_are_on_shine(device, driver):
    indices = [driver.addDynamicLight(video.SLight(DiffuseColor=(0.02 * n,) * 3)) for n in range(10)]
    assert indices == list(range(driver.getDynamicLightCount()))
    assert driver.getMaximalDynamicLightAmount() == 8
    assert speck(device) == grey(0.02 * 28)
    driver.turnLightOn(1, False)
    assert speck(device) == grey(0.02 * 35)
    driver.deleteAllDynamicLights()
    assert (speck(device), driver.getDynamicLightCount()) == (BLACK, 0)


def test_the_driver_keeps_a_light_as_it_was_added(any_driver):
    fields = {
        "Type": video.ELT_SPOT,
        "Position": (1, 2, 3),
        "InnerCone": 5,
        "Radius": 7,
        "CastShadows": False,
    }
    light = video.SLight(**fields)
    any_driver.addDynamicLight(light)
    light.Position.X = any_driver.getDynamicLight(0).Position.Y = 99
    assert any_driver.getDynamicLight(0) == video.SLight(**fields)


@pytest.mark.parametrize(
    ("fog", "clearness"),
    [
        (video.EFT_FOG_LINEAR, lambda distance: (40 - distance) / (40 - 4)),
        (video.EFT_FOG_EXP, lambda distance: math.exp(-0.05 * distance)),
        (video.EFT_FOG_EXP2, lambda distance: math.exp(-((0.05 * distance) ** 2))),
    ],
)
def test_each_fog_by_depth_and_by_range(device, driver, fog, clearness):
    air, color = np.array((250, 20, 100)), np.array((10, 220, 100))
    for by_range, distance in ((False, DEPTH), (True, 26)):
        driver.setFog(air, fog, 4, 40, 0.05, rangeFog=by_range)
        expected = air + (color - air) * clearness(distance)
        assert speck(device, color, 24, Lighting=False, FogEnable=True) == near(expected)
    assert speck(device, color, 24, Lighting=False) == tuple(color)


def test_linear_fog_is_clear_before_its_start_and_solid_past_its_end(device, driver):
    for start, end, expected in ((20, 30, WHITE), (2, 5, BLACK), (20, 20, WHITE), (5, 5, BLACK)):
        driver.setFog(BLACK, start=start, end=end)
        assert speck(device, Lighting=False, FogEnable=True) == expected


def test_fog_settings_are_given_back(any_driver):
    settings = video.SFog(video.SColor(1, 2, 3, 4), video.EFT_FOG_EXP2, 5.0, 6.0, 0.5, True, True)
    any_driver.setFog(*settings)
    assert any_driver.getFog() == settings

"""A level's skies and fog volumes."""

import struct

import numpy as np
import pytest

from irrpy import video
from tests.pictures import BACKGROUND, centre, drawn, frame
from tests.quake3.levels import Level, image, pack

WHITE = {"t/white.tga": image((255, 255, 255))}


def sky_room():
    level = Level()
    level.wall("t/sky", half=500)
    level.wall("t/white", y=15, half=2, lightmap=level.lightmap((64, 64, 64)))
    return level


@pytest.mark.parametrize(
    ("side", "toward"),
    {
        "rt": (1, 0, 0),
        "lf": (-1, 0, 0),
        "bk": (0, 0, 1),
        "ft": (0, 0, -1),
        "up": (0, 1, 0),
        "dn": (0, -1, 0),
    }.items(),
)
def test_a_sky_box_has_each_image_on_its_side(device, smgr, show, side, toward):
    level = Level()
    level.wall("t/sky", half=500)
    files = {
        f"env/box_{name}.tga": image((250, 0, 0) if name == side else (0, 0, 250))
        for name in ("rt", "lf", "bk", "ft", "up", "dn")
    }
    node = show(level, files | {"scripts/s.shader": "t/sky {\ncull none\nskyParms env/box - -\n}"})
    node.setPosition((0, 0, -39 if side == "ft" else -19))  # So that the sky's surface is in every view.
    smgr.addCameraSceneNode(lookat=toward)
    assert centre(frame(device)) == (250, 0, 0)


def test_clouds_are_behind_everything_and_do_not_move_with_the_eye(device, smgr, show):
    y, x = np.mgrid[:64, :64] * 4
    script = "t/sky {\nskyParms full 700 -\n{\nmap t/clouds.tga\ntcMod scroll 0.1 0\n}\n}"
    show(sky_room(), WHITE | {"t/clouds.tga": image(np.dstack([x, y, 0 * x])), "scripts/s.shader": script})
    smgr.addCubeSceneNode(200, position=(600, 0, 1000)).setMaterialFlag(video.EMF_LIGHTING, False)
    picture = frame(device)
    assert centre(picture) == tuple(picture[60, 130]) == (255, 255, 255)
    assert picture[:30].std(axis=(0, 1))[0] > 10

    smgr.addCameraSceneNode(position=(-30, 0, 0), lookat=(-30, 0, 20))
    assert np.array_equal(frame(device)[:30], picture[:30])
    assert abs(frame(device, time=3000)[:30] - picture[:30]).mean() > 10


def test_no_sky_is_drawn_while_no_sky_surface_is_in_view(device, smgr, show):
    show(sky_room(), WHITE | {"scripts/s.shader": "t/sky {\nskyParms - - -\n{\nmap t/white.tga\n}\n}"})
    assert drawn(frame(device)).all()
    smgr.addCameraSceneNode(lookat=(0, 0, -1))
    assert not drawn(frame(device)).any()


FOG = "t/fog {\nsurfaceparm fog\nfogParms ( 1 0 0 ) 80\n}\n"


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("", (255, 128, 128)),
        (
            "t/white {\n{\nmap t/white.tga\nalphaFunc GT0\n}\n{\nmap t/white.tga\nblendFunc filter\n}\n}",
            (255, 128, 128),
        ),
        ("t/white {\n{\nmap t/white.tga\nblendFunc add\n}\n}", np.add(BACKGROUND, 128)),
    ],
    ids=["one pass", "several passes", "added light fades"],
)
def test_fog_thickens_as_the_root_of_depth(device, show, script, expected):
    level = Level()
    level.wall("t/white", lightmap=level.lightmap((64, 64, 64)), fog=level.fog("t/fog"))
    show(level, WHITE | {"scripts/s.shader": FOG + script})
    assert centre(frame(device)) == pytest.approx(tuple(expected), abs=2)


def test_from_outside_only_the_way_through_the_fog_counts(device, show):
    level = Level()
    level.wall("t/white", lightmap=level.lightmap((64, 64, 64)), fog=level.fog("t/fog"))
    lumps = level.lumps()
    lumps["planes"] = struct.pack("<4f", 0, -1, 0, -15)  # The fog begins 15 ahead, and the wall is 20 ahead.
    lumps["fogs"] = struct.pack("<64s2i", b"t/fog", 0, 0)
    show(pack(lumps), WHITE | {"scripts/s.shader": FOG})
    assert centre(frame(device)) == pytest.approx((255, 191, 191), abs=2)


def test_a_sky_is_freed_with_its_node(device, driver, show):
    node = show(sky_room(), WHITE | {"scripts/s.shader": "t/sky {\nskyParms - - -\n{\nmap t/white.tga\n}\n}"})
    for only in (True, False):
        node.setLightmapOnly(only)
        assert drawn(frame(device)).all()
    node.remove()
    driver.removeAllTextures()
    assert driver.getHardwareResourceCount() == 0

"""The level node: light, visibility, sub-models and lifetime."""

import struct

import numpy as np
import pytest

import irrpy as irr
from irrpy import core, quake3, video
from tests.pictures import bounds, centre, drawn, frame, solid_texture
from tests.quake3.levels import NO_DRAW, SOUP, Level, image, ints, pack

WHITE = {"t/white.tga": image((255, 255, 255))}
EVERYWHERE = (-999,) * 3 + (999,) * 3


def lit_wall(light, **fields):
    level = Level()
    level.wall("t/white", lightmap=level.lightmap(light), **fields)
    return level


@pytest.mark.parametrize(
    ("stored", "shown"), [((128, 64, 32), (255, 127, 63)), ((10, 20, 63), (40, 80, 252))]
)
def test_baked_light_is_brightened_without_a_change_of_hue(device, show, stored, shown):
    show(lit_wall(stored), WHITE)
    assert centre(frame(device)) == shown
    by_vertex = Level()
    by_vertex.wall("t/white", kind=SOUP, lightmap=-3, rgba=(*stored, 255))
    show(by_vertex, WHITE)
    assert centre(frame(device)) == shown


def test_faces_with_different_lightmaps_are_one_draw_call(device, driver, show):
    level = Level()
    for number in range(7):
        level.wall("t/white", x=4 * number - 12, half=2, lightmap=level.lightmap((9 * number, 5, 0)))
    show(level, WHITE)
    row = frame(device)[60]
    assert [tuple(row[80 + round(16.5 * step)]) for step in range(-3, 4)] == [
        (36 * n, 20, 0) for n in range(7)
    ]
    assert driver.getFrameStats().drawCalls == 1


def test_an_unscripted_image_s_alpha_is_ignored_and_a_missing_one_warns_once(device, show, caplog):
    level = lit_wall((64, 64, 64))
    level.wall("t/absent", x=15, half=2)
    level.wall("t/absent", x=-15, half=2)
    show(level, {"t/white.tga": image((9, 200, 9, 0))})
    picture = frame(device)
    assert centre(picture) == (9, 200, 9)
    assert drawn(picture)[60, 142]
    assert caplog.text.count("t/absent") == 1


def test_of_two_images_with_one_name_the_game_s_choice_is_drawn(device, show):
    show(
        lit_wall((64, 64, 64)), {"t/white.jpg": image((0, 0, 250), "JPEG"), "t/white.tga": image((250, 0, 0))}
    )
    assert centre(frame(device)) == (250, 0, 0)


def test_a_collision_only_face_is_left_undrawn(device, show):
    level = lit_wall((64, 64, 64), half=3)
    level.wall("t/white", y=10, flags=NO_DRAW)
    show(level, WHITE)
    assert 0 < drawn(frame(device)).mean() < 0.05


def test_patches_that_share_an_edge_leave_no_crack(device, show):
    level = Level()
    bend = [(0, 20, 30), (7, 14, 0), (0, 20, -30)]
    for side in (-40, 40):
        rows = [
            [(side, 20, z), (side / 2, 25, z), point][:: 1 if side < 0 else -1]
            for point, z in zip(bend, (30, 0, -30), strict=True)
        ]
        level.patch("t/white", rows[::-1], lightmap=level.lightmap((64, 64, 64)))
    show(level, WHITE)
    assert drawn(frame(device)).all()


def test_lightmap_only_and_wireframe(device, show):
    node = show(lit_wall((32, 32, 32)), {"t/white.tga": image((255, 0, 0))})
    node.setLightmapOnly(True)
    assert centre(frame(device)) == (128, 128, 128)
    node.setLightmapOnly(False)
    filled = frame(device)
    assert centre(filled) == (128, 0, 0)
    node.setMaterialFlag(video.EMF_WIREFRAME, True)
    assert 0 < drawn(frame(device)).sum() < drawn(filled).sum() / 10


def test_the_level_follows_its_node(device, show):
    node = show(lit_wall((64, 64, 64)), WHITE)
    before = bounds(drawn(frame(device)))
    node.setScale((2, 2, 2))
    assert bounds(drawn(frame(device))) == before
    node.setPosition((10, 0, 0))
    assert bounds(drawn(frame(device)))[0] > before[0] + 15


def two_clusters():
    """A wall on each side of x = 0. The right side sees the left, but not the other way round."""
    level = Level()
    for x in (8, -8):
        level.wall("t/white", x=x, half=4)
    lumps = level.lumps()
    lumps["planes"] = struct.pack("<8f", 1, 0, 0, 0, 0, 1, 0, -50)
    lumps["nodes"] = ints(1, 1, ~2, *EVERYWHERE, 0, ~0, ~1, *EVERYWHERE)
    leaves = [
        (0, 0, 1),
        (1, 1, 1),
        (-1, 0, 0),
        (1, 0, 1),
    ]  # The third is solid, and the fourth hangs from no node.
    lumps["leaves"] = b"".join(ints(cluster, 0, *EVERYWHERE, *faces, 0, 0) for cluster, *faces in leaves)
    lumps["visibility"] = ints(2, 4, 0b11, 0b10)
    return pack(lumps)


@pytest.mark.parametrize(
    ("eye", "faces"), [((1, 0, 0), 2), ((-1, 0, 0), 1), ((-1, 0, -60), 2)], ids=["right", "left", "in a wall"]
)
def test_only_what_the_eye_s_cluster_sees_is_drawn(device, smgr, show, eye, faces):
    node = show(two_clusters(), WHITE)
    smgr.addCameraSceneNode(position=eye, lookat=(eye[0], 0, 20))
    shown = drawn(frame(device))
    assert (shown[:, :80].any(), shown[:, 80:].any()) == (True, faces == 2)
    assert node.getVisibleFaceCount() == faces


def with_model(*lines):
    level = Level('{\n"classname" "worldspawn"\n}\n{\n"model" "*1"\n' + "\n".join(lines) + "\n}\n")
    level.wall("t/white", x=-14, half=2)
    level.begin_sub_model()
    level.wall("t/white", half=2)
    lumps = level.lumps()
    lumps["models"] = lumps["models"][:40] + struct.pack("<6f4i", -2, 19, -2, 2, 21, 2, 1, 1, 0, 1)
    return pack(lumps)


def test_a_sub_model_is_drawn_where_its_node_is(device, show):
    (door,) = show(
        with_model('"classname" "func_door"', '"origin" "0 0 8"', '"targetname" "gate"'), WHITE
    ).getSubModels()
    assert (door.getName(), door.getEntity().name, door.getPosition()) == (
        "gate",
        "func_door",
        core.vector3df(0, 8, 0),
    )
    assert drawn(frame(device))[[27, 60], 80].tolist() == [True, False]
    door.setPosition((0, 0, 0))
    assert drawn(frame(device))[[27, 60], 80].tolist() == [False, True]
    for get_rid in (lambda: door.setVisible(False), door.remove):
        get_rid()
        assert bounds(drawn(frame(device)))[2] < 40


@pytest.mark.parametrize(
    ("lines", "position"),
    [
        (['"classname" "func_plat"', '"height" "30"'], (0, -30, 0)),
        (['"classname" "func_door"', '"spawnflags" "1"', '"angle" "-1"', '"lip" "1"'], (0, 3, 0)),
        (
            ['"classname" "func_train"', '"target" "A"', "}", "{", '"targetname" "a"', '"origin" "1 2 3"'],
            (1, 3, 2),
        ),
    ],
)
def test_movers_start_where_the_game_puts_them(show, lines, position):
    (mover,) = show(with_model(*lines), WHITE).getSubModels()
    assert mover.getPosition() == core.vector3df(position)


def test_a_trigger_is_not_drawn_but_can_be_touched(device, show):
    node = show(with_model('"classname" "trigger_push"', '"origin" "0 0 8"'), WHITE)
    level = node.getMesh()
    (trigger,) = level.findEntities("ClassName", "TRIGGER_push")
    assert node.getSubModels() == []
    assert bounds(drawn(frame(device)))[2] < 40
    assert level.getEntityBox(trigger) == core.aabbox3df(-2, 6, 19, 2, 10, 21)
    assert level.getEntityBox(level.getEntityList()[0]) is None
    # The level's one brush is all that lies below its origin.
    assert [level.isTouching(trigger, (0, low, 0, 1, 20, 1)) for low in (7, 9)] == [True, False]
    assert not level.isTouching(quake3.IEntity({**trigger, "origin": "0 -1e308 0"}), (0, 7, 0, 1, 20, 1))
    assert quake3.getAsVector3df(trigger.getGroup(1).get("origin")) == trigger.getVector()


@pytest.mark.opengl("geometry in graphics memory")
def test_the_node_holds_its_level_and_frees_what_it_made(device, driver, smgr, show):
    node = show(lit_wall((64, 64, 64)), WHITE)
    level = node.getMesh()
    frame(device)
    assert (level.getReferenceCount(), driver.getHardwareResourceCount()) == (2, 3)
    node.remove()
    assert (level.getReferenceCount(), driver.getHardwareResourceCount()) == (1, 1)
    with pytest.raises(irr.DroppedError):
        node.getVisibleFaceCount()


def test_the_node_holds_its_textures(device, driver, smgr, show):
    node = show(lit_wall((64, 64, 64)), {"t/white.tga": image((250, 0, 0))})
    texture = driver.findTexture("t/white.tga")
    driver.removeAllTextures()
    smgr.getMeshCache().clear()
    assert centre(frame(device)) == (250, 0, 0)
    node.remove()
    assert texture.getReferenceCount() == 0


def test_a_node_outlives_the_device_that_read_its_level(device, make_device, load):
    other = make_device()
    other.getSceneManager().addCameraSceneNode(lookat=(0, 0, 20))
    level = load(lit_wall((64, 64, 64)), {"t/white.tga": image((250, 0, 0))})
    node = other.getSceneManager().addQuake3LevelSceneNode(level)
    device.drop()
    node.setLightmapOnly(False)
    assert centre(frame(other)) == (250, 0, 0)


def test_a_door_is_drawn_beyond_the_world_s_box(device, smgr, show):
    (door,) = show(with_model('"classname" "func_door"'), WHITE).getSubModels()
    door.setPosition((0, 0, 5000))
    smgr.addCameraSceneNode(position=(0, 0, 5000), lookat=(0, 0, 6000))
    assert centre(frame(device)) == (255, 255, 255)


def test_a_removed_door_is_no_sub_model_even_while_it_is_grabbed(show):
    node = show(with_model('"classname" "func_door"'), WHITE)
    (door,) = node.getSubModels()
    door.grab()
    door.remove()
    assert node.getSubModels() == []
    door.drop()


def test_a_hidden_level_that_is_rendered_by_hand_is_whole(device, show):
    node = show(with_model('"classname" "func_door"'), WHITE)
    whole = frame(device)
    node.setVisible(False)
    assert not drawn(frame(device)).any()
    assert centre(whole) == (255, 255, 255)
    assert np.array_equal(frame(device, node.render), whole)


@pytest.mark.parametrize("batching", [True, False])
def test_a_see_through_node_is_drawn_over_the_level_s_glass(device, driver, smgr, show, batching):
    glass = "t/white {\n{\nmap t/white.tga\nblendFunc blend\n}\n}"
    show(lit_wall((64, 64, 64)), WHITE | {"scripts/s.shader": glass})
    smgr.setBatchingEnabled(batching)
    cube = smgr.addCubeSceneNode(2, position=(0, 0, 10))  # Farther than the middle of the level.
    cube.setMaterialFlag(video.EMF_LIGHTING, False)
    cube.setMaterialTexture(0, solid_texture(driver, (0, 255, 0, 128)))
    cube.setMaterialType(video.EMT_TRANSPARENT_ALPHA_CHANNEL)
    assert centre(frame(device)) == pytest.approx((127, 255, 127), abs=2)


def test_progress_rises_to_one_and_an_exception_from_it_adds_nothing(smgr, load):
    level, seen = lit_wall((1, 1, 1)), []
    level.wall("t/white")
    mesh = load(level, WHITE)
    with pytest.raises(ZeroDivisionError):
        smgr.addQuake3LevelSceneNode(mesh, progress=lambda part: part / 0)
    assert (smgr.getRootSceneNode().getChildren(), mesh.getReferenceCount()) == ([], 1)
    smgr.addQuake3LevelSceneNode(mesh, progress=seen.append)
    assert seen == [0.5, 1]


def test_a_level_with_no_faces_draws_nothing_and_another_mesh_is_refused(device, smgr, show):
    show(Level())
    assert not drawn(frame(device)).any()
    with pytest.raises(TypeError, match=r"\.bsp"):
        smgr.addQuake3LevelSceneNode(smgr.addCubeSceneNode().getMesh())

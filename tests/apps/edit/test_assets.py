"""The asset panel, by posted events."""

import os
import shutil
import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import irrpy as irr
from irrpy import core, io, scene, video
from irrpy.apps.edit.assets import _listing
from tests.apps.arena import Arena
from tests.apps.edit.sidebar import Sidebar
from tests.gui.inputs import DOWN, MOVE, UP
from tests.pictures import drawn, frame

ROBOT = Path(__file__).parents[3] / "media/robot.glb"
RED, BLUE = (255, 0, 0), (0, 0, 255)


def paint(path, color=RED, size=(8, 4)):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, color).save(path, "PNG")


def triangle(path, size, x=0):
    path.write_text(f"v {x} 0 0\nv {x} {size} 0\nv {x + size} 0 0\nf 1 2 3\nf 3 2 1\n")


@pytest.fixture
def open_bar(make_device, folder):
    made = []

    def open_bar(*kind):
        made.append(Sidebar(make_device(*kind, size=(1000, 600)), folder / "scene.yaml"))
        return made[-1]

    yield open_bar
    for bar in made:
        bar.document.close()


@pytest.fixture
def bar(open_bar):
    return open_bar(video.EDT_NULL)


def place(bar, name):
    bar.double_click(*bar.tile(name))
    (node,) = bar.document.selection
    return node


def test_folders_are_browsed_and_searched(bar, folder):
    for name in "wall10.png", "Wall2.PNG", ".hidden.png", "notes.txt", "png", "sub/inner/wall.png":
        paint(folder / name)
    triangle(folder / "rock.obj", 1)
    os.mkfifo(folder / "pipe.png")
    (folder / "sub/circle").symlink_to(folder)
    (folder / "lost.png").symlink_to(folder / "nowhere")
    assert (top := bar.files()) == ["sub", "rock.obj", "Wall2.PNG", "wall10.png"]
    bar.double_click(*bar.tile("sub"))
    assert bar.files() == ["circle", "inner"]
    for key in irr.KEY_END, irr.KEY_RETURN:
        bar.tap(key)
    assert bar.files() == ["wall.png"]
    bar.tap(irr.KEY_BACK)
    assert (bar.files(), bar.tiles.selected.path.name) == (["circle", "inner"], "inner")
    bar.click_on(bar.assets.trail.getChildren()[0])
    assert bar.files() == top
    bar.click_on(bar.assets.search)
    bar.type("WALL")
    assert bar.files() == ["wall.png", "Wall2.PNG", "wall10.png"]
    bar.tap(irr.KEY_ESCAPE)
    bar.tap(irr.KEY_BACK)
    assert bar.files() == top


def test_it_follows_files_that_come_and_go_and_the_scene_to_another_folder(bar, folder, tmp_path):
    os.utime(folder, (0, 0))
    assert (bar.files(), bar.assets.notice.label.getText()) == ([], "No models or images here.")
    paint(folder / "new.png")
    assert (bar.files(), bar.assets.notice.label.isVisible()) == (["new.png"], False)
    shutil.rmtree(folder)
    assert bar.files() == []
    assert bar.assets.notice.label.getText().startswith("Cannot read this folder: No such file")
    bar.document.save(tmp_path / "moved.yaml")
    paint(tmp_path / "there.png")
    assert bar.files() == ["there.png"]


def test_a_huge_folder_is_read_over_several_frames_and_up_to_a_limit(bar, folder, monkeypatch):
    monkeypatch.setattr(_listing, "MOST_ASSETS", 400)
    for number in range(450):
        (folder / f"{number}.obj").touch()
    bar.document.new(folder.parent / "scene.yaml")
    bar.double_click(*bar.tile(folder.name))
    assert bar.assets.is_busy
    assert len(bar.files()) == 400
    assert bar.assets.remark.getText() == "Too many files to list them all"
    bar.tap(irr.KEY_END)
    assert bar.tiles.isPointInside(bar.tiles.rect_of(399).getCenter())
    assert len(bar.tiles.ground.getChildren()) < 30


def test_thumbnails_are_made_for_what_is_in_view_and_follow_their_files(open_bar, folder, monkeypatch):
    for number in range(40):
        paint(folder / f"{number}.png", BLUE if number == 39 else RED)
    Image.fromarray(np.full((4, 4), 0x8080, np.uint16)).save(folder / "1.png")
    (folder / "2.png").write_text("broken")
    opened, open_image = [], Image.open
    monkeypatch.setattr(
        Image, "open", lambda path, **how: opened.append(path.name) or open_image(path, **how)
    )
    bar = open_bar()

    def color(name):
        x, y = bar.tile(name)
        return tuple(bar.picture()[y - 8, x])

    assert [color("0.png"), color("1.png")] == [RED, (128, 128, 128)]
    assert "39.png" not in opened
    assert opened.count("2.png") == 1
    paint(folder / "0.png", BLUE, (9, 4))
    assert color("0.png") == BLUE
    bar.wheel(*bar.tile("0.png"), -50)
    assert color("39.png") == BLUE


def test_an_image_becomes_a_sprite_of_its_shape(bar, folder):
    paint(folder / "sign.png", size=(8, 32))
    sprite = place(bar, "sign.png")
    assert (sprite.getName(), tuple(sprite.getSize())) == ("sign", (0.5, 2))
    assert sprite.getPosition() == bar.view.place_for_new_node()
    bar.tap(irr.KEY_RETURN)
    assert bar.outline() == "sign sign 2"
    bar.document.undo()
    assert bar.outline() == "sign"


def test_a_drag_places_only_when_it_is_let_go_over_the_view(bar, folder):
    paint(folder / "sign.png")
    start, over_view, elements = bar.tile("sign.png"), (400, 200), bar.root.getChildren()
    bar.drag(start, (50, 200))
    for interrupt in lambda: bar.tap(irr.KEY_ESCAPE), bar.lose_focus:
        bar.mouse(DOWN, *start)
        bar.mouse(MOVE, *over_view)
        assert bar.root.getChildren()[-1].isPointInside(over_view)
        interrupt()
        bar.mouse(UP, *over_view)
    assert bar.outline() == ""
    bar.drag(start, over_view)
    assert bar.node("sign").getPosition() == core.vector3df(*over_view, 0)
    assert bar.root.getChildren() == elements


def test_models_of_any_size_and_origin_show_in_a_scene_with_no_light(open_bar, folder):
    for name, size, x in ("fair", 3, 0), ("huge", 4000, 0), ("speck", 0.001, 0), ("astray", 2, 900):
        triangle(folder / f"{name}.obj", size, x)
    bar = open_bar()
    bar.document.manager.addCameraSceneNode(None, (1, 2, -3), (1, 2, 3))
    for name in bar.files():
        node = place(bar, name)
        picture = frame(bar.device, bar.document.manager.drawAll)
        assert type(node) is scene.IMeshSceneNode
        assert 0.01 < drawn(picture).mean() < 0.2, name
        assert picture[drawn(picture)].mean() > 80, name
        assert (node.getScale().X == 1) == (name in ("fair.obj", "astray.obj"))
        bar.document.undo()


def test_a_level_is_placed_in_metres_and_reopens(bar, folder, tmp_path):
    with zipfile.ZipFile(Arena().write(tmp_path / "arena.pk3")) as archive:
        (entry,) = [name for name in archive.namelist() if name.endswith(".bsp")]
        (folder / "arena.bsp").write_bytes(archive.read(entry))
    level = place(bar, "arena.bsp")
    kind, width = type(level), level.getTransformedBoundingBox().getExtent().X
    assert width == pytest.approx(level.getBoundingBox().getExtent().X / 32)
    bar.document.save(bar.document.path)
    bar.document.open(bar.document.path)
    assert type(bar.node("arena")) is kind is io.getRegisteredClasses()["quake3Level"]


@pytest.mark.parametrize(
    ("name", "content", "why"),
    [("a.png", "no picture", "a.png"), ("a.glb", "glTF", "a.glb"), ("a.obj", "v 1 1 1\nf 1 1 1", "nothing")],
)
def test_a_broken_file_says_why_and_changes_nothing(bar, folder, caplog, name, content, why):
    (folder / name).write_text(content)
    bar.double_click(*bar.tile(name))
    assert why in caplog.text.partition(f"Cannot place {name}: ")[2]
    assert (bar.outline(), bar.document.is_modified) == ("", False)


def test_placed_files_are_saved_by_relative_paths_and_reopen_elsewhere(bar, folder, make_device):
    names = ["# a: b.png", "größe 中.png", "two\nlines.png", "w" * 200 + ".png"]
    for name in [*names, os.fsdecode(b"\xff.png"), "a\\b.png"]:
        paint(folder / "art" / name)
    shutil.copy(ROBOT, folder)
    robot = place(bar, "robot.glb")
    assert (type(robot), robot.getAnimation()) == (scene.IAnimatedMeshSceneNode, "Idle")
    bar.double_click(*bar.tile("art"))
    assert bar.files() == names
    assert bar.assets.remark.getText() == "2 left out, with names that a scene cannot hold"
    for name in names:
        place(bar, name)
    bar.document.save(bar.document.path)
    assert str(folder) not in bar.document.path.read_text()
    moved = folder.rename(folder.with_name("moved"))
    robot, *sprites = make_device(video.EDT_NULL).getSceneManager().loadScene(moved / "scene.yaml")
    assert robot.getAnimation() == "Idle"
    assert [Path(sprite.getTexture().getName()).name for sprite in sprites] == names
    assert {tuple(sprite.getTexture().getOriginalSize()) for sprite in sprites} == {(8, 4)}

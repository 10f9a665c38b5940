"""What the editor does unasked, and fields that are friendlier than their types."""

from pathlib import Path

import numba
import pytest
from PIL import Image

import irrpy as irr
from irrpy import core, physics, video
from irrpy.apps._compiling import compiling_in_caption
from irrpy.apps.edit.assets._listing import Asset, Kind
from irrpy.apps.edit.assets._placing import place
from tests.apps.edit.inspecting import Bench
from tests.desktop import wait_for

ROBOT = Path(__file__).parents[3] / "media/robot.glb"


@pytest.fixture
def bench(make_device, folder):
    bench = Bench(make_device(video.EDT_NULL, (1100, 720)))
    yield bench
    bench.document.close()


def come_back(hands):
    event = irr.SEvent(irr.EET_WINDOW_EVENT)
    event.WindowEvent.Event = irr.EWE_FOCUS_GAINED
    hands.post(event)
    hands.wait()


def test_particles_show_after_adding_copying_editing_and_opening(start_editor, folder):
    hands = start_editor(folder / "fire.yaml")
    hands.choose("Add", "Effect", "Particles")
    hands.press("Ctrl+D", "Ctrl+S")
    assert min(len(hands.node(name).getParticles()) for name in hands.names) > 50
    hands.document.open(folder / "fire.yaml")
    hands.wait()
    assert [len(hands.node(name).getParticles()) > 50 for name in hands.names] == [True, True]
    assert not hands.document.is_modified
    hands.document.select([system := hands.node("Particles")])
    hands.document.set(system.getEmitter(), "maxParticlesPerSecond", 1000)
    hands.wait()
    assert len(system.getParticles()) > 250


def test_the_first_camera_decides_whether_the_view_is_flat(start_editor):
    hands = start_editor()
    hands.choose("Add", "Camera", "2D camera")
    assert hands.editor.panels.viewport.is_2d
    hands.press("2")
    hands.choose("Add", "Camera", "2D camera")
    assert not hands.editor.panels.viewport.is_2d


def test_files_that_have_changed_are_read_again(start_editor, folder):
    picture, model, script = folder / "wall.png", folder / "rock.obj", folder / "rules.py"
    script.write_text("from irrpy import game\nclass Rule(game.Script): pass\n")
    hands = start_editor(folder / "scene.yaml", [script])

    def place_rock(size):
        model.write_text(f"v 0 0 0\nv 0 {size} 0\nv 1 0 0\nf 1 2 3\n")
        return place(hands.document, Asset(model, Kind.MODEL), core.vector3df())

    assert [place_rock(size).getBoundingBox().MaxEdge.Y for size in (2, 2.5)] == [2, 2.5]
    Image.new("RGB", (4, 4), "red").save(picture)
    texture = place(hands.document, Asset(picture, Kind.IMAGE), core.vector3df()).getTexture()
    Image.new("RGB", (32, 16), "blue").save(picture)
    script.write_text(script.read_text() + "# Changed.\n")
    come_back(hands)
    assert texture.lock(video.ETLM_READ_ONLY)[15, 31].tolist() == [0, 0, 255, 255]
    assert "The scripts have changed" in hands.log
    hands.press("Ctrl+S")
    hands.document.open(folder / "scene.yaml")
    assert hands.node("rock").getBoundingBox().MaxEdge.Y == 2.5
    picture.write_text("broken")
    come_back(hands)
    assert "wall.png stays as it was" in hands.log


def test_layers_are_written_as_a_list(bench):
    node = bench.add("Sprite")
    bench.add_part("Box collider 2D")
    collider = node.getComponent(physics.Collider2D)
    assert bench.texts("Layers") + bench.texts("Mask") == ["1", "All"]
    for typed, bits, shown in ("5 3 - 4,1", 0b11101, "1, 3-5"), ("none", 0, "None"), ("31", 1 << 30, "31"):
        bench.enter(bench.boxes("Mask")[0], typed)
        assert (collider.mask, bench.texts("Mask")) == (bits, [shown])
    for typed in "0", "32", "4-2", "ground":
        bench.enter(bench.boxes("Mask")[0], typed)
        assert collider.mask == 1 << 30
        assert "names no layers" in bench.errors()[0]


def test_a_click_in_a_text_selects_it_for_typing(bench):
    node = bench.add("Sprite")
    bench.press(bench.boxes("Color")[0])
    bench.type("68924E")
    bench.tap(irr.KEY_RETURN)
    assert node.getColor() == video.SColor(0xFF68924E)


def test_a_menu_with_no_room_below_its_button_opens_above(bench):
    bench.add("Sprite")
    bench.press(bench.adder())
    menu, button = bench.menu().getAbsolutePosition(), bench.adder().getAbsolutePosition()
    assert menu.LowerRightCorner.Y == button.UpperLeftCorner.Y


def test_a_clip_is_chosen_from_a_list(bench):
    robot = place(bench.document, Asset(ROBOT, Kind.MODEL), core.vector3df())
    bench.update()
    for search, shown in ("walk", "Walk"), ("none", "None"):
        bench.choose(bench.button("Animation"), search)
        assert bench.button("Animation").getText() == shown
        assert not bench.errors()
        assert bool(robot.getAttributes()["animation"].get(robot)) == (shown != "None")


def test_the_title_tells_of_a_kernel_that_holds_the_window_up(make_device, monkeypatch):
    device, captions = make_device(video.EDT_NULL), []
    monkeypatch.setattr(irr.IrrlichtDevice, "setWindowCaption", lambda _, text: captions.append(text))
    with compiling_in_caption(device, lambda: "level"):
        numba.njit(lambda: 1)()
    assert captions == ["Compiling kernels, on the first run only - level", "level"]


def test_in_a_window_a_first_model_is_placed_after_its_rehearsal(start_editor, folder, monkeypatch):
    (folder / "rock.obj").write_text("v 0 0 0\nv 0 1 0\nv 1 0 0\nf 1 2 3\n")
    hands = start_editor()
    assets = hands.editor.panels.assets
    monkeypatch.setattr(hands.editor.device, "getType", lambda: irr.EIDT_X11)
    wait_for(lambda: hands.wait() or assets.tiles.assets, "the listing")
    hands.guienv.setFocus(assets.tiles)
    assets.tiles.select(0)
    hands.strike("Return")
    assert (hands.names, hands.editor.panels.is_busy) == ([], True)
    wait_for(lambda: hands.wait() or hands.names, "the model")
    hands.strike("Return")
    assert hands.names == ["rock", "rock 2"]

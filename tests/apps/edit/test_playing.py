"""Play, with scripts that do their worst, and reloading them."""

import textwrap

import pytest
from PIL import Image

import irrpy as irr
from irrpy import gui, io, physics
from tests.apps.edit.hands import below

HEAD = "import sys\nimport irrpy as irr\nfrom irrpy import game, gui, io\n\nclass Actor(game.Script):\n"


@pytest.fixture
def write(folder):
    def write(body):
        (folder / "acts.py").write_text(HEAD + textwrap.indent(textwrap.dedent(body).strip(), "    ") + "\n")

    return write


@pytest.fixture
def stage(start_editor, write):
    """Return an editor whose selected cube has a script with this body."""

    def stage(body):
        write(body)
        hands = start_editor(scripts=["acts"])
        hands.choose("Add", "Camera", "Camera")
        hands.choose("Add", "3D", "Cube")
        hands.document.set(hands.node("Cube"), "position", (0, 0, 0))
        hands.document.add_component(hands.node("Cube"), io.createObject("Actor"))
        return hands

    return stage


def height(hands):
    return hands.node("Cube").getPosition().Y


def test_play_pause_step_and_stop(stage):
    hands = stage("pass")
    hands.document.add_component(hands.node("Cube"), physics.RigidBody2D())
    buttons, viewport = hands.editor.tool_bar.buttons, hands.editor.panels.viewport
    hands.click(buttons["Play"])
    hands.wait(0.5)
    assert height(hands) == pytest.approx(-1.35, abs=0.15)
    assert (buttons["Play"].getText(), viewport.shows_game_camera) == ("Stop", True)
    hands.press("F6")
    paused_at = height(hands)
    hands.wait(0.1)
    assert (height(hands), hands.title, buttons["Pause"].isPressed()) == (
        paused_at,
        "Untitled* [paused]",
        True,
    )
    hands.press("F7")
    assert paused_at - height(hands) == pytest.approx(
        5.2 * hands.document.scene.getPhysics().getStep(), rel=0.1
    )
    hands.press("F6")
    assert "Playing" in hands.status
    hands.press("F5")
    assert (height(hands), hands.title, viewport.shows_game_camera) == (0, "Untitled*", False)
    hands.press("F7")
    assert (height(hands), hands.title) == (0, "Untitled* [paused]")


def test_the_game_has_the_keys_only_while_its_camera_shows(stage):
    hands = stage("""
        def OnEvent(self, event):
            if event.KeyInput.PressedDown:
                print("heard", event.KeyInput.Key.name)
    """)
    viewport = hands.editor.panels.viewport
    hands.press("F5", "E", "Delete", "F8", "R", "K", "F8", "J")
    assert hands.log.splitlines()[-3:] == ["heard KEY_KEY_E", "heard KEY_DELETE", "heard KEY_KEY_J"]
    assert (viewport.tool.name, hands.names) == ("SCALE", ["Camera", "Cube"])


@pytest.mark.parametrize("hook", ["OnAwake", "OnUpdate", "OnFixedUpdate", "OnEvent"])
def test_an_exception_pauses_play_and_shows_its_traceback(stage, hook):
    hands = stage(f"def {hook}(self, *arguments):\n    return {{}}['door']")
    hands.press("F5", "K")
    assert hands.title == "Untitled* [paused]"
    assert f"KeyError: 'door' (acts.py, line 7, in {hook})" in hands.status
    assert hands.editor.panels.layout.log_tab.isVisible()
    *before, place, code, what = hands.log.splitlines()
    assert ("Traceback (most recent call last):" in before, what) == (True, "KeyError: 'door'")
    assert (place.endswith(f'acts.py", line 7, in {hook}'), code.strip()) == (True, "return {}['door']")
    assert hands.errors()
    hands.press("F5")
    assert hands.title == "Untitled*"


@pytest.mark.parametrize(
    ("body", "errors"),
    [
        ("def OnUpdate(self, seconds): sys.exit(3)", 0),
        ("def OnAwake(self): self.getScene().stop()", 0),
        ("def OnUpdate(self, seconds): self.getScene().stop()\ndef OnDestroy(self): sys.exit()", 0),
        ("def OnUpdate(self, seconds): sys.exit()\ndef OnDestroy(self): 1 / 0", 1),
    ],
)
def test_a_script_can_end_play_but_not_the_editor(stage, body, errors):
    hands = stage(body)
    for _ in range(2):
        hands.press("F5")
        assert (hands.is_running, hands.title, len(hands.errors())) == (True, "Untitled*", errors)
        assert not hands.editor.panels.viewport.shows_game_camera


def test_a_game_s_gui_lies_in_the_viewport_and_goes_with_stop(stage):
    hands = stage("""
        def OnUpdate(self, seconds):
            guienv = self.getSceneManager().getGUIEnvironment()
            guienv.clear()
            guienv.addStaticText("Score", (5, 5, 90, 25))
            guienv.setSkin(skin := guienv.createSkin(gui.EGST_LIGHT))
            skin.drop()
    """)
    root, skin = hands.guienv.getRootGUIElement(), hands.guienv.getSkin()
    hands.press("F5", "K")
    (score,) = [each for each in below(root) if each.getText() == "Score"]
    corner = hands.editor.panels.layout.viewport.getAbsolutePosition().UpperLeftCorner
    assert score.getAbsolutePosition().UpperLeftCorner == corner + irr.core.vector2di(5, 5)
    hands.click(hands.editor.tool_bar.buttons["Play"])
    assert (root.getChildren(), hands.guienv.getSkin()) == ([hands.editor.panels.layout.whole], skin)


def test_a_game_s_modal_dialogs_do_not_keep_it_from_being_stopped(stage):
    hands = stage("""
        def OnUpdate(self, seconds):
            self.getSceneManager().getGUIEnvironment().addMessageBox("Game over", "Again")
    """)
    hands.press("F5", "K", "F6")
    assert (hands.title, hands.dialog.getText()) == ("Untitled* [paused]", "Game over")
    hands.press("Ctrl+Q")
    hands.answer("Cancel")
    hands.press("F5")
    assert (hands.title, hands.dialog) == ("Untitled*", None)


def test_the_editor_gets_its_skin_back_as_it_was(stage):
    hands = stage("""
        def OnAwake(self):
            guienv = self.getSceneManager().getGUIEnvironment()
            guienv.getSkin().setScale(2)
            guienv.getSkin().setFont(guienv.getBuiltInFont(40))
            guienv.getSkin().setColor(gui.EGDC_BUTTON_TEXT, 0)
    """)

    def looks():
        skin, layout = hands.guienv.getSkin(), hands.editor.panels.layout
        return skin.getFont(), skin.getColor(gui.EGDC_BUTTON_TEXT), layout.viewport.getAbsolutePosition()

    before = looks()
    hands.press("F5", "F5")
    assert looks() == before


def test_a_game_that_removes_all_textures_takes_none_from_the_edited_scene(stage, folder):
    hands = stage("def OnAwake(self): self.getSceneManager().getVideoDriver().removeAllTextures()")
    Image.new("RGB", (4, 4), "red").save(folder / "wall.png")
    hands.node("Cube").setMaterialTexture(0, hands.device.getVideoDriver().getTexture(folder / "wall.png"))
    hands.press("F5", "F5", "F5", "F5")
    hands.document.save(folder / "a.yaml")
    assert "wall.png" in (folder / "a.yaml").read_text()


def test_what_a_game_does_to_the_driver_reaches_neither_the_file_nor_the_editor(stage, folder):
    hands = stage("""
        def OnAwake(self):
            driver = self.getSceneManager().getVideoDriver()
            driver.setFog(start=77)
            driver.getOverrideMaterial().Material.Wireframe = True
            driver.getOverrideMaterial().EnableFlags = irr.video.EMF_WIREFRAME
    """)
    driver = hands.device.getVideoDriver()
    before = driver.getFog(), repr(driver.getOverrideMaterial())
    hands.document.save(file := folder / "a.irr")
    first = file.read_bytes()
    hands.press("F5")
    hands.document.save(file)
    assert (file.read_bytes(), driver.getFog().start) == (first, 77)
    hands.press("F5")
    assert (driver.getFog(), repr(driver.getOverrideMaterial())) == before


def test_a_script_that_exits_outside_play_does_not_end_the_editor(stage, write):
    hands = stage("pass")
    write("def __init__(self): sys.exit()")
    hands.press("Ctrl+R")
    assert (hands.is_running, "SystemExit" in hands.errors()[0]) == (True, True)


def test_the_panels_follow_nodes_that_a_script_adds_and_removes(stage):
    hands = stage("""
        def OnUpdate(self, seconds):
            self.getSceneManager().addSphereSceneNode().setName("Heir")
            self.getSceneNode().remove()
    """)
    hands.press("F5")
    version = hands.document.structure_version
    hands.wait(0.3)
    assert (hands.document.structure_version, hands.document.selection) == (version + 1, [])
    hands.press("F5")
    assert hands.document.selection == [hands.node("Cube")]


def test_play_takes_up_changed_scripts_and_waits_for_broken_ones_to_be_mended(stage, write, folder):
    hands = stage("speed = io.Attribute(1.0)")
    hands.document.set(hands.node("Cube").getComponents()[0], "speed", 4.0)
    uuid = hands.node("Cube").getUUID()
    write("speed = io.Attribute(1.0")
    for _ in range(2):
        hands.press("F5")
        assert (hands.title, "SyntaxError" in hands.errors()[0]) == ("Untitled*", True)
    write("speed = io.Attribute(False)")
    hands.press("F5")
    assert hands.title == "Untitled*"
    assert hands.errors()[0].startswith("The scene does not fit the new scripts: speed: expected")

    write("""
        speed = io.Attribute(1.0)
        def OnAwake(self):
            self.getSceneNode().setPosition((0, self.speed * tuning.GAIN, 0))
    """)
    (folder / "acts.py").write_text("import tuning\n" + (folder / "acts.py").read_text())
    for gain in 2, 30:
        (folder / "tuning.py").write_text(f"GAIN = {gain}")
        hands.press("F5")
        assert height(hands) == 4 * gain
        hands.press("F5")
    assert (hands.title, [node.getUUID() for node in hands.document.selection]) == ("Untitled*", [uuid])
    assert sorted(file.name for file in folder.iterdir()) == ["acts.py", "tuning.py"]


def test_new_code_keeps_the_history_and_reaches_what_undo_brings_back(stage, write):
    hands = stage("speed = io.Attribute(1.0)\ndef __init__(self): self.gain = 3")
    hands.document.set(script := hands.node("Cube").getComponents()[0], "speed", 4.0)
    hands.press("Ctrl+D", "Delete")
    hands.document.remove_component(script)
    write("""
        speed = io.Attribute(2.0)
        gain = io.Attribute(10)
        def __init__(self):
            super().__init__()
            self.word = "runs"
        def OnAwake(self):
            print(self.getSceneNode().getName(), self.word, self.speed * self.gain)
    """)
    hands.press("Ctrl+R", "Ctrl+Z", "Ctrl+Z", "F5", "F5")
    assert hands.log.splitlines()[-3:] == ["Loaded acts", "Cube runs 40.0", "Cube 2 runs 40.0"]
    hands.press("Ctrl+Z", "Ctrl+Z", "F5")
    assert hands.log.splitlines()[-1] == "Cube runs 10.0"


def test_an_attribute_that_goes_ends_the_history_and_comes_back_with_its_value(stage, write):
    hands = stage("speed = io.Attribute(1.0)")
    hands.document.set(hands.node("Cube").getComponents()[0], "speed", 4.0)
    write("pass")
    hands.press("Ctrl+R")
    assert (hands.document.undo_label, "can no longer be undone" in hands.log) == (None, True)
    assert ("has no attribute 'speed'" in hands.log, "scene.yaml" in hands.log) == (True, False)
    write("speed = io.Attribute(1.0)")
    hands.press("Ctrl+R")
    assert hands.node("Cube").getComponents()[0].speed == 4


def test_an_affector_of_the_user_is_reloaded_too(start_editor, folder):
    head = "from irrpy import scene\nclass Gust(scene.IParticleAffector):\n    def affect(self, *_): pass\n"
    (file := folder / "winds.py").write_text(head + "    force = 1\n")
    hands = start_editor(scripts=["winds"])
    hands.choose("Add", "Effect", "Particles")
    hands.node("Particles").addAffector(gust := io.createObject("Gust"))
    gust.drop()
    file.write_text(head + "    force = 20\n")
    hands.press("Ctrl+R")
    assert hands.node("Particles").getAffectors()[-1].force == 20


def test_a_class_that_was_renamed_under_the_scene_is_warned_of(stage, folder):
    hands = stage("pass")
    hands.press("Ctrl+R")
    assert "no longer have" not in hands.log
    (folder / "acts.py").write_text(HEAD.replace("Actor", "Understudy") + "    pass\n")
    hands.press("F5")
    assert "The scripts no longer have Actor" in hands.log


def test_scripts_that_are_loaded_later_replace_their_placeholders(start_editor, folder):
    (folder / "late.py").write_text(HEAD.replace("Actor", "Latecomer") + "    age = io.Attribute(0)\n")
    nodes = "nodes: [{class: empty, name: Host, components: [{class: Latecomer, age: 9}]}]"
    (folder / "a.yaml").write_text(f"format: irrpy scene\nversion: 1\n{nodes}\n")
    hands = start_editor(folder / "a.yaml")
    assert "For Latecomer to work" in hands.log
    hands.choose("File", "Load scripts…")
    hands.name_file("late.py")
    assert (hands.node("Host").getComponents()[0].age, hands.title) == (9, "a.yaml")

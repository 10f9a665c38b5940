"""New, Open, Save, Quit and autosaves: no work is lost unasked."""

import os
import subprocess
import sys
import textwrap

import pytest

from irrpy import video
from irrpy.apps.edit._autosave import autosave_folder
from tests.desktop import PATIENCE, environment


def autosaves():
    return list(autosave_folder().glob("*/scene.yaml"))


@pytest.fixture
def file_a(make_device, folder):
    smgr = make_device(video.EDT_NULL).getSceneManager()
    smgr.addSphereSceneNode().setName("Ball")
    smgr.addCameraSceneNode().setName("Eye")
    smgr.saveScene(folder / "a.yaml")
    return folder / "a.yaml"


@pytest.fixture
def hands(start_editor, file_a):
    """An editor with unsaved work on a.yaml."""
    hands = start_editor(file_a)
    assert hands.title == "a.yaml"
    hands.choose("Add", "3D", "Cube")
    assert (hands.title, hands.names) == ("a.yaml*", ["Ball", "Eye", "Cube"])
    return hands


def test_open_new_add_play_move_stop_and_save_gives_only_the_cube_where_it_was(start_editor, file_a, smgr):
    hands, bytes_of_a = start_editor(), file_a.read_bytes()
    hands.press("Ctrl+O")
    hands.name_file("a.yaml")
    assert hands.names == ["Ball", "Eye"]
    hands.press("Ctrl+N")
    hands.choose("Add", "3D", "Cube")
    uuid, place = hands.node("Cube").getUUID(), hands.node("Cube").getPosition()
    hands.press("F5")
    hands.document.set(hands.node("Cube"), "position", (7, 8, 9))
    assert hands.title == "Untitled* [playing]"
    hands.press("F5", "Ctrl+S")
    hands.name_file("b")

    (cube,) = smgr.loadScene(file_a.with_name("b.yaml"))
    assert (cube.getName(), cube.getUUID(), cube.getPosition()) == ("Cube", uuid, place)
    assert (file_a.read_bytes(), hands.title) == (bytes_of_a, "b.yaml")


@pytest.mark.parametrize(
    "data", [b"", b"\xff\0junk", b"format: irrpy scene\nversion: 1\nnodes: [{class: cube}, 5]\n"]
)
def test_a_file_that_fails_to_open_leaves_the_scene_and_its_history_alone(hands, folder, data):
    (folder / "bad.yaml").write_bytes(data)
    cube = hands.node("Cube")
    hands.press("Ctrl+O")
    hands.answer("Don't save")
    hands.name_file("bad.yaml")
    assert hands.dialog.getText() == "Cannot open bad.yaml"
    (error,) = hands.errors()
    assert "bad.yaml" in error
    hands.answer("OK")
    assert (hands.title, hands.document.selection) == ("a.yaml*", [cube])
    hands.press("Ctrl+Z")
    assert (hands.title, hands.names) == ("a.yaml", ["Ball", "Eye"])


@pytest.mark.parametrize("leave", [lambda hands: hands.press("Ctrl+Q"), lambda hands: hands.close_window()])
@pytest.mark.parametrize("answer", ["Save", "Don't save", "Cancel"])
def test_quitting_asks_about_unsaved_work(hands, file_a, leave, answer):
    hands.editor.autosave.save()
    leave(hands)
    assert hands.is_running
    hands.answer(answer)
    assert hands.is_running == (answer == "Cancel")
    assert ("Cube" in file_a.read_text()) == (answer == "Save")
    assert hands.close() == bool(autosaves()) == (answer == "Cancel")


def test_a_save_that_fails_or_is_cancelled_does_not_quit(hands, file_a, folder):
    file_a.unlink()
    file_a.mkdir()
    hands.press("Ctrl+Q")
    hands.answer("Save")
    hands.answer("Overwrite")
    assert "it is a folder" in hands.errors()[0]
    hands.answer("OK")
    hands.press("Ctrl+Shift+S", "Escape")
    assert (hands.is_running, hands.title, hands.dialog) == (True, "a.yaml*", None)


def test_a_file_that_another_program_has_written_is_not_overwritten_unasked(hands, file_a):
    file_a.write_text(theirs := file_a.read_text() + "# Theirs.\n")
    hands.press("Ctrl+S")
    hands.answer("Save as…")
    hands.name_file("mine.irr")
    assert (file_a.read_text(), hands.title) == (theirs, "mine.irr")
    assert "<irr_scene>" in file_a.with_name("mine.irr").read_text()


def test_an_autosave_comes_when_the_user_rests_and_goes_with_the_need_for_it(hands, start_editor, file_a):
    hands.editor.autosave.update(0.1)
    assert not autosaves()
    hands.device.getIdleTime = lambda: 5000.0
    hands.wait()
    assert "Cube" in autosaves()[0].read_text()
    assert start_editor(file_a).dialog is None, "it is no orphan"
    hands.press("Ctrl+Z")
    assert not autosaves()
    assert os.listdir(file_a.parent) == ["a.yaml"]


def test_an_autosave_that_cannot_be_written_is_warned_of_once(hands, tmp_path):
    (tmp_path / "state").write_text("No folder.")
    for _ in range(2):
        hands.press("Ctrl+D", "F5", "F5")
    assert hands.log.count("The autosave failed") == 1


def killed(file, lines):
    """Have a process add a node to a scene, and go on with these lines until it kills itself."""
    source = f"""
        import os, resource, signal
        from pathlib import Path
        import irrpy as irr
        from irrpy.apps.edit._autosave import Autosave
        from irrpy.apps.edit._document import Document

        def die(*arguments):
            os.kill(os.getpid(), signal.SIGKILL)

        document = Document(irr.createDevice(irr.video.EDT_NULL))
        document.open(Path({str(file)!r}))
        document.set(document.add_node(document.manager.addEmptySceneNode), "name", "Last words")
    """
    command = [sys.executable, "-c", textwrap.dedent(source) + textwrap.dedent(lines)]
    done = subprocess.run(command, env=environment(), capture_output=True, text=True, timeout=PATIENCE)
    assert (done.stdout, done.stderr) == ("", "")
    return done.returncode


def test_a_kill_at_any_moment_of_a_save_leaves_the_old_file_or_the_new(file_a, folder):
    """The first fork dies in mid-write, and each of the others one system call later than the last."""
    lines = """
        import shutil, sys
        document.save_copy(Path("new.yaml"))

        def count(frame, event, function):
            global left
            is_system = getattr(function, "__module__", None) == "posix" or "Buffered" in repr(function)
            if event == "c_return" and is_system and (left := left - 1) == 0:
                die()

        for left in range(1000):
            shutil.copy(document.path, file := Path(f"kill-{left:03}.yaml"))
            if os.fork() == 0:
                if left == 0:
                    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
                    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
                    resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
                sys.setprofile(count)
                document.save(file)
                os._exit(0)
            if os.wait()[1] == 0:
                break
    """
    assert killed(file_a, "import warnings; warnings.simplefilter('ignore')\n" + textwrap.dedent(lines)) == 0
    old, new = file_a.read_bytes(), (folder / "new.yaml").read_bytes()
    *cut_short, finished = (file.read_bytes() for file in sorted(folder.glob("kill-*.yaml")))
    assert (set(cut_short), finished) == ({old, new}, new)
    assert 100 in [file.stat().st_size for file in folder.glob(".irrpy-*")], "one was cut in the middle"


def test_the_autosave_of_a_killed_editor_is_offered_until_it_is_recovered_and_saved(start_editor, file_a):
    assert killed(file_a, "Autosave(document).update(5)\ndie()") == -9
    other = start_editor(file_a.with_name("other.yaml"))
    assert other.dialog is None
    other.choose("File", "Recover unsaved work…")
    other.answer("Later")

    hands = start_editor(file_a)
    assert hands.dialog.getText() == "Recover unsaved work?"
    hands.answer("Recover")
    assert (hands.title, hands.names) == ("a.yaml*", ["Ball", "Eye", "Last words"])
    assert "Last words" not in file_a.read_text()
    hands.press("Ctrl+S")
    assert "Last words" in file_a.read_text()
    assert not autosaves()


def test_an_untitled_editor_offers_any_autosave_and_a_damaged_one_changes_nothing(hands, start_editor):
    assert hands.close()
    autosaves()[0].write_text("nodes: [")
    hands = start_editor()
    hands.answer("Recover")
    assert (len(hands.errors()), hands.title, len(autosaves())) == (1, "Untitled", 1)
    start_editor().answer("Discard")
    assert not autosaves()


def test_the_fog_of_a_scene_survives_recovery_and_its_loss_is_told(start_editor, make_device, folder):
    device = make_device(video.EDT_NULL)
    device.getVideoDriver().setFog(0xFF336699, video.EFT_FOG_EXP2, 3, 40, 0.25, True, True)
    device.getSceneManager().saveScene(folder / "mist.irr")
    hands = start_editor(folder / "mist.irr")
    hands.choose("Add", "3D", "Cube")
    assert hands.close()

    hands = start_editor()
    hands.answer("Recover")
    hands.press("Ctrl+S", "Ctrl+N", "Ctrl+O")
    hands.name_file("mist.irr")
    assert hands.names == ["Cube"]
    assert hands.device.getVideoDriver().getFog() == device.getVideoDriver().getFog()
    assert "without the scene's fog" not in hands.log
    hands.press("Ctrl+Shift+S")
    hands.name_file("clear")
    assert "clear.yaml is saved without the scene's fog" in hands.log


def test_a_scene_is_saved_only_under_a_name_that_can_be_opened(hands, folder):
    hands.press("Ctrl+Shift+S")
    hands.name_file("level 1.2")
    assert "must end in" in hands.dialog.getText()
    hands.press("Return")
    assert (hands.title, sorted(os.listdir(folder))) == ("level 1.2.yaml", ["a.yaml", "level 1.2.yaml"])


def test_a_stray_letter_discards_no_work_and_recovery_asks_for_missing_scripts(start_editor, folder):
    nodes = "nodes: [{class: empty, components: [{class: Absentee}]}]"
    (folder / "a.yaml").write_text(f"format: irrpy scene\nversion: 1\n{nodes}\n")
    hands = start_editor(folder / "a.yaml")
    hands.choose("Add", "3D", "Cube")
    assert hands.close()
    hands = start_editor()
    hands.press("N")
    hands.answer("Recover")
    assert "For Absentee to work" in hands.log
    hands.press("Ctrl+N", "N")
    assert (hands.dialog.getText(), hands.title) == ("Unsaved work", "a.yaml*")


def test_work_can_be_saved_when_the_working_folder_is_gone(start_editor, folder, tmp_path):
    hands = start_editor()
    hands.choose("Add", "3D", "Cube")
    folder.rmdir()
    hands.press("Ctrl+S")
    hands.name_file(tmp_path / "rescued")
    assert "Cube" in (tmp_path / "rescued.yaml").read_text()

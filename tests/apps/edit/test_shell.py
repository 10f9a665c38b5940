"""Menus, the tool bar, keys, the help and the log."""

import logging

from tests.apps.edit.hands import below

LOG = logging.getLogger("irrpy")


def test_keys_buttons_and_menus_lead_to_the_same_commands(start_editor):
    hands = start_editor()
    buttons, viewport = hands.editor.tool_bar.buttons, hands.editor.panels.viewport

    def pressed():
        return [name for name, button in buttons.items() if button.isPressed()]

    assert (pressed(), buttons["Undo"].isEnabled()) == (["Move"], False)
    hands.press("E", "2")
    hands.choose("View", "Local axes")
    for name in "Snap", "Turn":
        hands.click(buttons[name])
    assert pressed() == ["Turn", "Local axes", "Snap", "2D"]
    assert (viewport.tool.name, viewport.is_local, viewport.snapping, viewport.is_2d) == ("TURN", *[True] * 3)

    hands.click(buttons["Add"])
    hands.press("Down", "Right", "Return", "Ctrl+D", "Ctrl+A")
    assert (hands.names, "2 selected" in hands.status) == (["Cube", "Cube 2"], True)
    hands.press("Delete")
    assert (hands.names, buttons["Undo"].getToolTipText()) == ([], "Undo delete (Ctrl+Z)")
    hands.click(buttons["Undo"])
    hands.press("Ctrl+Z", "Ctrl+Shift+Z", "Escape", "Delete")
    assert (hands.names, hands.document.selection) == (["Cube", "Cube 2"], [])


def test_a_half_typed_name_is_saved(start_editor, folder):
    hands = start_editor(folder / "new.yaml")
    hands.choose("Add", "3D", "Cube")
    hands.press("F2")
    hands.type("Weser 2")
    hands.press("Ctrl+S")
    assert "name: Weser 2" in (folder / "new.yaml").read_text()
    assert hands.title == "new.yaml"


def test_the_help_lists_every_key_within_the_window(start_editor):
    hands = start_editor()
    hands.press("F1")
    shown = {each.getText().strip() for each in below(hands.dialog)}
    assert {command.keys for command in hands.editor.commands if command.keys} <= shown
    left, top, right, bottom = hands.dialog.getAbsolutePosition()
    assert min(left, top, 1100 - right, 720 - bottom) > 0
    hands.press("Escape")
    assert hands.dialog is None


def test_the_log_counts_repeats_and_unseen_troubles_and_stays_short(start_editor):
    hands = start_editor()
    tab = hands.editor.panels.layout.log_tab
    for _ in range(3):
        LOG.warning("Mind the gap")
    hands.wait()
    assert (hands.log, tab.getText()) == ("Mind the gap  (3 times)", "Log (1)")
    assert hands.status.startswith("Mind the gap")
    for number in range(2500):
        LOG.info("Line %d", number)
    hands.press("Ctrl+L")
    assert (len(hands.log.splitlines()), hands.log[-9:], tab.getText()) == (2000, "Line 2499", "Log")
    hands.click(next(each for each in below(tab) if each.getText() == "Clear"))
    assert hands.log == ""


def test_a_frame_that_keeps_the_panels_pixels_equals_a_whole_one(start_editor):
    hands = start_editor(size=(800, 500), draws=True)
    driver, viewport = hands.device.getVideoDriver(), hands.editor.panels.viewport
    hands.choose("Add", "3D", "Cube")
    left, top, right, _ = hands.editor.panels.layout.viewport.getAbsolutePosition()
    # The cube and its gizmo reach beyond the view's corner.
    hands.document.set(hands.node("Cube"), "position", viewport.place_for_new_node((right - 9, top + 130)))
    hands.press("F1", "F1")
    hands.wait(0.1)
    kept, calls = driver.createScreenShot().toArray(), driver.getFrameStats().drawCalls
    hands.device.getTimer().setTime(9000)
    hands.wait()
    assert driver.getFrameStats().drawCalls > calls
    assert (driver.createScreenShot().toArray() == kept).all()
    assert kept[:top, :left, :3].max() > 200

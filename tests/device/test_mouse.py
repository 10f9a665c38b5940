"""The real pointer, in a real window."""

import itertools
import math

import pytest

import irrpy as irr
from irrpy import gui


def kinds(app):
    return [event["event"] for event in app("seen.mouse")]


def look(app):
    """The camera's heading, in degrees."""
    x, _, z = app("list(camera.getTarget() - camera.getPosition())")
    return math.degrees(math.atan2(x, z))


def test_a_drag_orbits_the_maya_camera_and_a_click_on_a_button_is_a_gui_event(app):
    app("""
        camera = smgr.addCameraSceneNodeMaya()
        guienv.addButton((200, 180, 300, 220), None, 7, "Press")
        seen.answer = camera.OnEvent
    """)
    app.settle()
    before, target = app("list(camera.getPosition())"), app("list(camera.getTarget())")
    app.point(100, 100, "mousedown 1 mousemove_relative 10 0 mousemove_relative 10 5 mouseup 1")
    app.settle()
    after = app("list(camera.getPosition())")
    assert math.dist(before, after) > 10
    assert math.dist(after, target) == pytest.approx(math.dist(before, target), rel=1e-4)

    app("seen.mouse.clear()")
    app.point(250, 200, "click 1")
    app.settle()
    assert app("seen.gui").count(gui.EGET_BUTTON_CLICKED) == 1
    assert set(kinds(app)) <= {irr.EMIE_MOUSE_MOVED}
    assert app("list(camera.getPosition())") == pytest.approx(after)


def test_buttons_and_the_wheel_come_with_their_place_and_state(app):
    app.point(
        40, 50, "mousedown 1 mousedown 3 mousemove_relative 5 0 mouseup 1 click 2 mouseup 3 click 4 click 5"
    )
    app.settle()
    assert [(e["event"], e["at"], e["buttons"], e["wheel"]) for e in app("seen.mouse")] == [
        (irr.EMIE_MOUSE_MOVED, [40, 50], 0, 0),
        (irr.EMIE_LMOUSE_PRESSED_DOWN, [40, 50], 1, 0),
        (irr.EMIE_RMOUSE_PRESSED_DOWN, [40, 50], 3, 0),
        (irr.EMIE_MOUSE_MOVED, [45, 50], 3, 0),
        (irr.EMIE_LMOUSE_LEFT_UP, [45, 50], 2, 0),
        (irr.EMIE_MMOUSE_PRESSED_DOWN, [45, 50], 6, 0),
        (irr.EMIE_MMOUSE_LEFT_UP, [45, 50], 2, 0),
        (irr.EMIE_RMOUSE_LEFT_UP, [45, 50], 0, 0),
        (irr.EMIE_MOUSE_WHEEL, [45, 50], 0, 1),
        (irr.EMIE_MOUSE_WHEEL, [45, 50], 0, -1),
    ]


def test_mouse_events_tell_of_shift_and_control(app):
    step = "mousemove_relative 5 0"
    app.xdotool(f"keydown Shift_L {step} keyup Shift_L keydown Control_L {step} keyup Control_L {step}")
    app.settle()
    assert [(e["shift"], e["control"]) for e in app("seen.mouse")] == [(1, 0), (0, 1), (0, 0)]


DOWN, UP, MOVED = irr.EMIE_LMOUSE_PRESSED_DOWN, irr.EMIE_LMOUSE_LEFT_UP, irr.EMIE_MOUSE_MOVED
DOUBLE, TRIPLE = irr.EMIE_LMOUSE_DOUBLE_CLICK, irr.EMIE_LMOUSE_TRIPLE_CLICK
RIGHT = [irr.EMIE_RMOUSE_PRESSED_DOWN, irr.EMIE_RMOUSE_LEFT_UP]


@pytest.mark.parametrize(
    ("gesture", "expected"),
    [
        ("click --repeat 4 --delay 1 1", [DOWN, UP, DOWN, DOUBLE, UP, DOWN, TRIPLE, UP, DOWN, UP]),
        ("click 1 mousemove_relative 3 0 click 1", [DOWN, UP, MOVED, DOWN, DOUBLE, UP]),
        ("click 1 mousemove_relative 4 0 click 1", [DOWN, UP, MOVED, DOWN, UP]),
        ("click 1 click 3 click 1", [DOWN, UP, *RIGHT, DOWN, UP]),
    ],
)
def test_quick_clicks_in_one_place_are_double_and_triple(app, gesture, expected):
    app("paused = True")  # the clicks are then read at one moment, however busy the machine is
    app.xdotool(gesture)
    app("paused = False")
    app.settle()
    assert kinds(app) == expected


def test_slow_clicks_are_single(app):
    app.xdotool("click 1")
    app.settle()
    app.xdotool("sleep 0.55 click 1")
    app.settle()
    assert kinds(app) == [DOWN, UP, DOWN, UP]


def test_mouse_look_turns_without_bounds_and_gives_the_pointer_back(app):
    app("camera = smgr.addCameraSceneNodeFPS()")
    app.settle()
    headings = [look(app)]
    for _ in range(3):  # together further than the window is wide
        app.xdotool("mousemove_relative 150 0")
        app.settle()
        headings.append(look(app))
    turns = [(after - before) % 360 for before, after in itertools.pairwise(headings)]
    assert 5 < turns[0] < 90
    assert turns == pytest.approx([turns[0]] * 3, abs=0.01)

    app("camera.setInputReceiverEnabled(False)")
    app.until("seen.mouse[-1]['at'] == [10, 10]")
    left, top, _, _ = app.place()
    assert app.xdotool("getmouselocation").startswith(f"x:{left + 10} y:{top + 10} ")


@pytest.mark.parametrize("frames_between", [True, False])
def test_the_view_does_not_jump_when_mouse_look_comes_back(app, frames_between):
    app("camera = smgr.addCameraSceneNodeFPS()")
    app.settle()
    before = look(app)
    app("camera.setInputReceiverEnabled(False)")
    app.settle()
    app(f"paused = {not frames_between}")
    app.xdotool("mousemove_relative 150 0 mousemove_relative 150 0")
    app("camera.setInputReceiverEnabled(True); paused = False")
    app.settle()
    assert look(app) == pytest.approx(before, abs=1e-3)
    app.xdotool("mousemove_relative 20 0")
    app.settle()
    assert look(app) > before + 1


def test_the_cursor_control_moves_the_real_pointer_and_follows_it(app):
    app("cursor = device.getCursorControl(); cursor.setPosition(0.5, 0.25)")
    left, top, _, _ = app.place()
    assert app.xdotool("getmouselocation").startswith(f"x:{left + 160} y:{top + 60} ")
    app.point(80, 180)
    app.until("list(cursor.getPosition()) == [80, 180]")
    assert app("list(cursor.getRelativePosition())") == [0.25, 0.75]


def test_a_receiver_may_recentre_the_pointer_at_every_move(app):
    app("seen.answer = lambda event: device.getCursorControl().setPosition(160, 120)")
    app.point(20, 20)
    app.settle()
    app.settle()
    assert [event["at"] for event in app("seen.mouse")] == [[20, 20], [160, 120]]


def test_the_pointer_changes_shape_and_hides(app):
    app("cursor = device.getCursorControl()")
    shapes = [app.pointer_picture()]
    for change in ("setActiveIcon(gui.ECI_IBEAM)", "setActiveIcon(gui.ECI_SIZEWE)", "setVisible(False)"):
        app(f"cursor.{change}")
        app.settle()
        shapes.append(app.pointer_picture())
    assert len(set(shapes)) == 4
    assert [any(shape) for shape in shapes] == [True, True, True, False]


def test_on_a_dense_screen_the_unit_is_the_framebuffer_pixel(idle_app):
    # X11 never scales, so the window is made to claim half the size of its framebuffer.
    idle_app("""
        import glfw
        true_size = glfw.get_window_size
        glfw.get_window_size = lambda window: tuple(side // 2 for side in true_size(window))
        start()
        glfw.get_window_size = true_size
        guienv.addButton((200, 180, 300, 220))
    """)
    idle_app.window = idle_app.xdotool("search --name ^puppet$")
    idle_app.point(30, 40)
    idle_app.until("seen.mouse and seen.mouse[-1]['at'] == [60, 80]")
    idle_app.point(125, 100, "click 1")
    idle_app.until("gui.EGET_BUTTON_CLICKED in seen.gui")
    assert idle_app("list(driver.getScreenSize())") == [320, 240]

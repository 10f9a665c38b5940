"""What the editor adds to a frame of a large scene: python benchmarks/editor.py [NODES]

"Bare" is the scene alone in the viewport's rectangle: drawn, and in play also updated. "Viewport" is what its
grid, outline and gizmo add, and "panels" what all the rest adds: events, menus, bars, hierarchy, inspector,
assets and log. The three kinds of frame take turns, at 1280x800 with no antialiasing. The figures are means
in milliseconds, so work that comes only now and then counts. On the null driver they are Python's alone.
"""

import contextlib
import itertools
import os
import sys
import tempfile
import time
from collections.abc import Callable

import irrpy as irr
from irrpy import physics, video
from irrpy.apps.edit._editor import Editor

Step = Callable[[], object]

FRAMES, WARM_UP = 60, 5


def fill(editor: Editor, count: int) -> None:
    """Add a square of cubes with a camera over it, and select the middle one, which has a body."""
    smgr, side = editor.document.manager, round(count**0.5)
    cubes = [smgr.addCubeSceneNode(1, position=(at % side * 2, 0, at // side * 2)) for at in range(count)]
    for number, cube in enumerate(cubes):
        cube.setName(f"Cube {number}")
    smgr.addLightSceneNode(position=(side, side, side), radius=4 * side)
    smgr.addCameraSceneNode(position=(side, 1.5 * side, -side), lookat=(side, 0, side))
    chosen = cubes[min(count // 2 + side // 2, count - 1)]
    chosen.addComponent(physics.RigidBody2D())
    editor.document.note_new_structure()
    editor.update()
    editor.panels.viewport.frame_selection()
    editor.document.select([chosen])


def at_rest(editor: Editor) -> Step:
    """Nothing changes."""
    return lambda: None


def dragging(editor: Editor) -> Step:
    """The pointer moves the selected cube by its gizmo in each frame."""
    x, y = map(round, editor.panels.viewport.pixel_of(editor.document.selection[0].getPosition()))

    def post(kind: irr.EMOUSE_INPUT_EVENT, offset: int) -> None:
        mouse = irr.SEvent.SMouseInput(kind, x + offset, y, ButtonStates=irr.EMBSM_LEFT)
        editor.device.postEventFromUser(irr.SEvent(irr.EET_MOUSE_INPUT_EVENT, MouseInput=mouse))

    post(irr.EMIE_LMOUSE_PRESSED_DOWN, 0)
    post(irr.EMIE_MOUSE_MOVED, 10)
    editor.update()
    assert editor.document.is_in_gesture
    offsets = itertools.count(11)
    return lambda: post(irr.EMIE_MOUSE_MOVED, next(offsets))


def playing(editor: Editor) -> Step:
    """The selected cube falls, and the inspector follows it."""
    editor.play()
    assert editor.playing.is_running
    return lambda: None


def measure(kind: video.E_DRIVER_TYPE, count: int, begin: Callable[[Editor], Step]) -> list[float]:
    """Return the milliseconds of a bare frame, those that the viewport adds, and those that the panels do."""
    with irr.createDevice(kind, (1280, 800), headless=True) as device:
        driver, timer, editor = device.getVideoDriver(), device.getTimer(), Editor(device)
        timer.stop()
        fill(editor, count)
        step, scene, viewport = begin(editor), editor.document.scene, editor.panels.viewport
        eye, spent = viewport._eye.lens.camera, [0.0, 0.0, 0.0]

        def bare() -> None:
            scene.update(0.016)
            driver.beginScene(False)
            scene.drawAll() if scene.isPlaying() else scene.getSceneManager().drawView(eye)
            driver.endScene()

        def viewport_alone() -> None:
            step()
            editor.playing.update(0.016)
            viewport.update()
            driver.beginScene(False)
            viewport.draw()
            driver.endScene()

        def whole() -> None:
            timer.setTime(timer.getTime() + 16)
            step()
            editor.take_events()
            editor.update()
            editor.draw()

        for frame in range(-WARM_UP, FRAMES):
            for at, draw in enumerate((bare, viewport_alone, whole)):
                start = time.perf_counter()
                draw()
                if kind != video.EDT_NULL:
                    driver.createScreenShot().drop()  # It waits for the picture, as a window would.
                spent[at] += (time.perf_counter() - start) * 1000 / FRAMES * (frame >= 0)
        editor.close()
        return [spent[0], spent[1] - spent[0], spent[2] - spent[1]]


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 10_000
    print(f"{f'{count:,} nodes':<20}{'bare':>10}{'viewport':>10}{'panels':>10}")
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        os.environ["XDG_STATE_HOME"] = folder  # For the autosave.
        for driver, kind in ("Null", video.EDT_NULL), ("OpenGL", video.EDT_OPENGL):
            for name, case in ("at rest", at_rest), ("dragging", dragging), ("playing", playing):
                figures = "".join(f"{each:>10.1f}" for each in measure(kind, count, case))
                print(f"{f'{driver}, {name}':<20}{figures}", flush=True)

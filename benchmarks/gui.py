"""What a GUI costs in a frame: python benchmarks/gui.py

"Python" is the time of `drawAll` and of the frame's input on the null driver, the median of 200 frames.
"With GL" is a whole frame at 1280x720.
"""

import statistics
import time
from collections.abc import Callable

import irrpy as irr
from irrpy import gui, video

Step = Callable[[int], object]


def many_elements(device: irr.IrrlichtDevice) -> gui.IGUIStaticText:
    """Add 500 elements of ten kinds, in ten windows. Return one of the labels."""
    env, icon = device.getGUIEnvironment(), device.getVideoDriver().addTexture((16, 16), "icon")
    for number in range(10):
        x, y = number % 5 * 256, number // 5 * 360
        window = env.addWindow((x, y, x + 250, y + 354), text=f"Window {number}")
        grid = env.addGrid(4, parent=window, spacing=2, padding=2)
        for _ in range(6):
            label = env.addStaticText("Label", parent=grid)
            env.addButton(parent=grid, text="Button")
            env.addButton(parent=grid).setImage(icon)
            env.addCheckBox(True, parent=grid, text="Box")
            env.addEditBox("Text", (0, 0, 50, 20), parent=grid)
            env.addSpinBox("1", (0, 0, 50, 20), parent=grid)
            env.addComboBox((0, 0, 50, 20), grid).addItem("Item")
            env.addScrollBar(True, (0, 0, 50, 14), grid)
    return label


def at_rest(device: irr.IrrlichtDevice) -> Step:
    """Nothing changes."""
    many_elements(device)
    return lambda frame: None


def one_label_changing(device: irr.IrrlichtDevice) -> Step:
    """As a counter of frames does."""
    label = many_elements(device)
    return lambda frame: label.setText(str(frame))


def _wheeling(device: irr.IrrlichtDevice) -> Step:
    def turn(frame: int) -> None:
        mouse = irr.SEvent.SMouseInput(irr.EMIE_MOUSE_WHEEL, 50, 50, 1 if frame // 15 % 2 else -1)
        device.postEventFromUser(irr.SEvent(irr.EET_MOUSE_INPUT_EVENT, MouseInput=mouse))

    return turn


def scrolling_list(device: irr.IrrlichtDevice, rows: int) -> Step:
    """The wheel turns in each frame, around the middle of the list."""
    box = device.getGUIEnvironment().addListBox((0, 0, 300, 400), drawBackground=True)
    box.addItems(f"Row {number}" for number in range(rows))
    box.setSelected(rows // 2)
    return _wheeling(device)


def scrolling_tree(device: irr.IrrlichtDevice, rows: int) -> Step:
    """Every tenth node is the parent of the next nine."""
    root = device.getGUIEnvironment().addTreeView((0, 0, 300, 400), drawBackground=True).getRoot()
    for number in range(rows // 10):
        branch = root.addChildBack(f"Branch {number}")
        for leaf in range(9):
            branch.addChildBack(f"Leaf {leaf}")
        branch.setExpanded(True)
    return _wheeling(device)


def measure(kind: video.E_DRIVER_TYPE, build: Callable[[irr.IrrlichtDevice], Step]) -> tuple[float, int]:
    """Return the milliseconds and the draw calls of a frame."""
    with irr.createDevice(kind, (1280, 720), headless=True) as device:
        driver, step, times = device.getVideoDriver(), build(device), []
        for frame in range(200):
            start = time.perf_counter()
            step(frame)
            driver.beginScene()
            device.getGUIEnvironment().drawAll()
            driver.endScene()
            times.append(time.perf_counter() - start)
        return 1000 * statistics.median(times), driver.getFrameStats().drawCalls


CASES: dict[str, Callable[[irr.IrrlichtDevice], Step]] = {
    "500 elements at rest": at_rest,
    "one label changing": one_label_changing,
    "a list of 100": lambda device: scrolling_list(device, 100),
    "a list of 100,000": lambda device: scrolling_list(device, 100_000),
    "a tree of 100": lambda device: scrolling_tree(device, 100),
    "a tree of 100,000": lambda device: scrolling_tree(device, 100_000),
}

if __name__ == "__main__":
    print(f"{'':24}{'Python':>10}{'with GL':>10}{'draw calls':>12}")
    for name, build in CASES.items():
        (python, _), (whole, calls) = measure(video.EDT_NULL, build), measure(video.EDT_OPENGL, build)
        print(f"{name:24}{python:7.2f} ms{whole:7.2f} ms{calls:12}")

"""The gallery of all elements, under random input and in a real window."""

import collections
import importlib
import random
from pathlib import Path

import pytest

import irrpy as irr
from irrpy import gui, video
from tests.gui.inputs import MOVE, Desk

SIZE = 640, 420
BUTTONS = {
    irr.EMIE_LMOUSE_PRESSED_DOWN: irr.EMIE_LMOUSE_LEFT_UP,
    irr.EMIE_RMOUSE_PRESSED_DOWN: irr.EMIE_RMOUSE_LEFT_UP,
    irr.EMIE_MMOUSE_PRESSED_DOWN: irr.EMIE_MMOUSE_LEFT_UP,
}
KEYS = (
    "TAB RETURN ESCAPE SPACE BACK DELETE LEFT RIGHT UP DOWN HOME END PRIOR NEXT F10 KEY_A KEY_V KEY_X KEY_Z"
)
KEYS = [getattr(irr, f"KEY_{name}") for name in KEYS.split()]


@pytest.fixture
def sample(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "samples")
    return importlib.import_module("gui_gallery")


def elements_of(top):
    return [top, *(each for child in top.getChildren() for each in elements_of(child))]


class Monkey:
    """Posts any input, and now and then changes the tree, also from inside an event."""

    def __init__(self, device, sample, seed):
        self.rng, self.desk = random.Random(seed), Desk(device)
        self.gallery = sample.Gallery(device, self.rng.choice(list(sample.SKINS)))
        self.gui, self.at = self.desk.gui, (0, 0)
        self.held, self.owed = set(), collections.Counter()
        self.gallery.status.grab()
        self.gallery.fader.grab()
        device.setEventReceiver(self)

    def OnEvent(self, event):
        if event.EventType == irr.EET_KEY_INPUT_EVENT and not event.KeyInput.AutoRepeat:
            self.owed["key", event.KeyInput.Key] += 1 if event.KeyInput.PressedDown else -1
        elif event.EventType == irr.EET_MOUSE_INPUT_EVENT:
            kind = event.MouseInput.Event
            self.owed[BUTTONS.get(kind, kind)] += (kind in BUTTONS) - (kind in BUTTONS.values())
        self.gallery.OnEvent(event)
        if event.EventType == irr.EET_GUI_EVENT and self.rng.random() < 0.01:
            self.meddle(event.GUIEvent.Caller)

    def any_element(self):
        return self.rng.choice(elements_of(self.desk.root))

    def meddle(self, element):
        if element.getReferenceCount() and element is not self.desk.root and not element.isSubElement():
            hide, disable = (lambda: element.setVisible(False)), (lambda: element.setEnabled(False))
            self.rng.choice([element.remove, hide, disable, lambda: self.gui.setFocus(element)])()

    def point(self):
        left, top, right, bottom = self.any_element().getAbsolutePosition()
        self.at = self.rng.randint(left - 2, right), self.rng.randint(top - 2, bottom)
        self.desk.mouse(MOVE, *self.at)

    def switch_button(self):
        press = self.rng.choices(list(BUTTONS), (8, 2, 1))[0]
        self.desk.mouse(BUTTONS[press] if ("button", press) in self.held else press, *self.at)
        self.held ^= {("button", press)}

    def switch_key(self):
        key = self.rng.choice(KEYS)
        self.desk.key(key, self.rng.choice(["up", "repeat"]) if ("key", key) in self.held else "down")
        self.held.add(("key", key))

    def click(self):
        self.release()
        self.point()
        self.rng.choice([self.desk.click] * 3 + [self.desk.double_click])(*self.at)

    def tap(self):
        self.release()
        self.desk.tap(self.rng.choice(KEYS), shift=self.rng.random() < 0.2, control=self.rng.random() < 0.2)

    def release(self):
        for kind, code in sorted(self.held):
            self.desk.key(code, "up") if kind == "key" else self.desk.mouse(BUTTONS[code], *self.at)
        self.held.clear()

    def act(self):
        desk, rng = self.desk, self.rng
        weights = {
            self.point: 12,
            self.click: 24,
            self.switch_button: 14,
            self.switch_key: 6,
            self.tap: 24,
            lambda: desk.type(rng.choice(["7", "-1e9", "é 中", "\t", "e\u0301", "#"])): 5,
            lambda: desk.wheel(*self.at, rng.choice([-3, -1, 0.5, 1])): 5,
            lambda: desk.wait(rng.choice([16, 600])): 8,
            desk.lose_focus: 1,
            lambda: self.meddle(self.any_element()): 0.5,
            lambda: (
                desk.device.setWindowSize(rng.choice([SIZE, (90, 60), (700, 300)])) or desk.device.run()
            ): 1,
        }
        rng.choices(list(weights), weights.values())[0]()


def places(root):
    return [tuple(element.getAbsolutePosition()) for element in elements_of(root)]


@pytest.mark.parametrize("seed", range(12))
def test_random_input_raises_nothing_and_leaves_nothing_stuck(make_device, sample, seed):
    monkey = Monkey(make_device(video.EDT_NULL, SIZE), sample, seed)
    desk = monkey.desk
    for _ in range(300):
        monkey.act()
        for element in filter(None, (desk.gui.getFocus(), desk.gui.getHovered())):
            assert element is desk.root or desk.root.isMyChild(element)
    monkey.release()
    assert not +monkey.owed

    monkey.meddle = lambda element: None
    desk.lose_focus()  # Open menus follow the pointer by right.
    buttons = [each for each in elements_of(desk.root) if isinstance(each, gui.IGUIButton)]
    assert not [button for button in buttons if button.isPressed() and not button.isPushButton()]
    desk.wait(2000)
    before = places(desk.root), monkey.gallery.status.getText()
    for _ in range(5):
        monkey.point()
        desk.wait(1000)
    assert (places(desk.root), monkey.gallery.status.getText()) == before


@pytest.mark.parametrize("seed", range(2))
def test_what_is_kept_between_frames_is_what_would_be_painted_anew(make_device, sample, seed):
    monkey = Monkey(make_device(size=SIZE), sample, seed)
    desk = monkey.desk
    assert desk.picture().std() > 10
    for _ in range(20):
        for _ in range(3):
            monkey.act()
        kept, skin = desk.picture(), desk.gui.getSkin()
        skin.setScale(skin.getScale())
        assert (desk.picture() == kept).all()


@pytest.mark.parametrize("opens", ["open_window", "ask", "choose_file", "choose_color"])
def test_the_device_can_be_dropped_with_a_dialog_open_and_held(make_device, sample, opens):
    desk = Desk(make_device(video.EDT_NULL, SIZE))
    dialog = getattr(sample.Gallery(desk.device), opens)()
    desk.mouse(irr.EMIE_LMOUSE_PRESSED_DOWN, *dialog.getAbsolutePosition().getCenter())
    desk.frame()
    elements = elements_of(desk.root)
    desk.device.drop()
    assert {element.getReferenceCount() for element in elements} == {0}

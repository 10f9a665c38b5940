"""Random editing, against a plain list of characters."""

import random

import pytest

import irrpy as irr
from irrpy import gui

CHARACTERS = [*"aaWi.  \n", "e\u0301", "\u4e2d", "\U0001f44d\U0001f3fd"]


class Reference:
    def __init__(self, characters):
        self.characters, self.anchor, self.caret, self.clipboard = characters, 0, 0, []

    def span(self):
        return slice(*sorted((self.anchor, self.caret)))

    def put(self, new):
        span = self.span()
        self.characters[span] = new
        self.anchor = self.caret = span.start + len(new)

    def step(self, way, extend):
        if self.anchor != self.caret and not extend:
            self.caret = (max if way > 0 else min)(self.anchor, self.caret)
        else:
            self.caret = min(max(self.caret + way, 0), len(self.characters))
        self.anchor = self.anchor if extend else self.caret

    def index(self, place):
        return len("".join(self.characters[:place]))


def act(desk, box, model, rng):
    way, shift = rng.choice((-1, 1)), rng.random() < 0.5
    match rng.choice(("type", "type", "type", "step", "step", "erase", "select", "cut", "paste")):
        case "type":
            character = rng.choice(CHARACTERS)
            desk.tap(irr.KEY_RETURN) if character == "\n" else desk.type(character)
            model.put([character])
        case "step":
            desk.tap(irr.KEY_RIGHT if way > 0 else irr.KEY_LEFT, shift=shift)
            model.step(way, shift)
        case "erase":
            desk.tap(irr.KEY_DELETE if way > 0 else irr.KEY_BACK)
            if model.anchor == model.caret:
                model.step(way, extend=True)
            model.put([])
        case "select":
            model.anchor = rng.randint(0, len(model.characters))
            model.caret = min(max(model.anchor + rng.randint(-9, 9), 0), len(model.characters))
            box.setSelection(model.index(model.anchor), model.index(model.caret))
        case "cut":
            desk.tap(irr.KEY_KEY_X, control=True)
            model.clipboard = model.characters[model.span()] or model.clipboard
            model.put([])
        case "paste" if model.clipboard:
            desk.tap(irr.KEY_KEY_V, control=True)
            model.put(model.clipboard)


def add_box(desk, text, wrap):
    box = desk.gui.addEditBox(text, (0, 0, 60, 2000))
    box.setMultiLine(True)
    box.setWordWrap(wrap)
    desk.gui.setFocus(box)
    return box


def row_starts(desk, box):
    box.setCursorPos(0)
    starts = []
    for _ in range(box.getTextDimension().Height // box.getActiveFont().getDimension("").Height):
        starts.append(box.getCursorPos())
        desk.tap(irr.KEY_DOWN)
    return starts


@pytest.mark.parametrize("seed", range(4))
def test_any_edits_match_the_reference_and_can_be_undone(desk, seed):
    rng, wrap, steps = random.Random(seed), seed > 0, 250
    model = Reference(rng.choices(CHARACTERS, k=120))
    first = "".join(model.characters)
    box = add_box(desk, first, wrap)
    for _ in range(steps):
        act(desk, box, model, rng)
        assert (box.getText(), box.getCursorPos()) == ("".join(model.characters), model.index(model.caret))
        assert box.getSelectedText() == "".join(model.characters[model.span()])
    desk.frame()
    last, rows, size = box.getText(), row_starts(desk, box), box.getTextDimension()
    for key, text in (irr.KEY_KEY_Z, first), (irr.KEY_KEY_Y, last):
        for _ in range(steps):
            desk.tap(key, control=True)
        assert box.getText() == text
    fresh = add_box(desk, last, wrap)
    assert (row_starts(desk, fresh), fresh.getTextDimension()) == (rows, size)


def test_any_settings_and_sizes_take_any_input(desk):
    rng, box = random.Random(5), add_box(desk, "some words\r\n\r\n\u0301and\rmore " * 4, True)
    names = "UP", "DOWN", "HOME", "END", "PRIOR", "NEXT", "LEFT", "RIGHT", "BACK", "RETURN"
    keys = [getattr(irr, f"KEY_{name}") for name in names]
    sides = gui.EGUIA_UPPERLEFT, gui.EGUIA_CENTER, gui.EGUIA_LOWERRIGHT
    for _ in range(150):
        rng.choice((box.setMultiLine, box.setWordWrap, box.setPasswordBox, box.setDrawBorder))(
            rng.random() < 0.6
        )
        box.setTextAlignment(rng.choice(sides), rng.choice(sides))
        box.setRelativePosition((0, 0, rng.randint(1, 90), rng.randint(1, 90)))
        desk.drag((0, 0), (rng.randint(-20, 99), rng.randint(-20, 99)))
        desk.double_click(rng.randint(0, 30), rng.randint(0, 30))
        desk.tap(irr.KEY_RIGHT)
        desk.tap(rng.choice(keys), shift=rng.random() < 0.5, control=rng.random() < 0.3)
        desk.frame()
        start, end = box.getSelection()
        assert 0 <= start <= end <= len(box.getText())

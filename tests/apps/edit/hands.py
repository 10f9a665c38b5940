"""Working a whole editor by posted events, on a clock that only the test moves."""

import irrpy as irr
from irrpy import gui


def below(element):
    for child in element.getChildren():
        if child.isVisible():
            yield child
            yield from below(child)


class Hands:
    def __init__(self, editor, errors):
        self.editor, self.document, self.device = editor, editor.document, editor.device
        self.guienv, self._errors = self.device.getGUIEnvironment(), errors
        self.is_running, self._is_closed = True, False

    def wait(self, seconds=0.02):
        """Run frames of 20 ms."""
        for _ in range(round(seconds * 50)):
            self.device.getTimer().setTime(self.device.getTimer().getTime() + 20)
            self.is_running = self.editor.take_events()
            self.editor.update()
            self.editor.draw()

    def close(self):
        """End as the command does, and return whether an autosave was kept."""
        was_closed, self._is_closed = self._is_closed, True
        return not was_closed and self.editor.close()

    # Input

    def post(self, event):
        with self.editor.playing.games_turn():
            self.device.postEventFromUser(event)

    def key(self, key, down, char="", control=False, shift=False):
        event = irr.SEvent(irr.EET_KEY_INPUT_EVENT)
        stroke = event.KeyInput
        stroke.Key, stroke.PressedDown, stroke.Char = key, down, char
        stroke.Control, stroke.Shift = control, shift
        self.post(event)

    def press(self, *strokes):
        """Strike keys such as "Ctrl+S", with a frame after each."""
        for stroke in strokes:
            self.strike(stroke)
            self.wait()

    def strike(self, *strokes):
        for *held, name in (stroke.split("+") for stroke in strokes):
            key = irr.EKEY_CODE[f"KEY_KEY_{name}" if len(name) == 1 else f"KEY_{name.upper()}"]
            char = name.lower() if len(name) == 1 and "Ctrl" not in held else ""
            self.key(key, True, char, "Ctrl" in held, "Shift" in held)
            self.key(key, False, "", "Ctrl" in held, "Shift" in held)

    def type(self, text):
        """Replace the text of the focused field."""
        self.strike("Ctrl+A")
        for letter in str(text):
            self.key(irr.KEY_NONE, True, letter)

    def click(self, element):
        x, y = element.getAbsolutePosition().getCenter()
        for kind, buttons in (
            (irr.EMIE_MOUSE_MOVED, 0),
            (irr.EMIE_LMOUSE_PRESSED_DOWN, irr.EMBSM_LEFT),
            (irr.EMIE_LMOUSE_LEFT_UP, 0),
        ):
            mouse = irr.SEvent.SMouseInput(kind, x, y, ButtonStates=buttons)
            self.post(irr.SEvent(irr.EET_MOUSE_INPUT_EVENT, MouseInput=mouse))
        self.wait()

    def choose(self, *titles):
        """Go through the menus by the cursor keys."""
        menu = self.editor.panels.layout.menu_bar
        self.strike("F10")
        for title in titles:
            texts = [menu.getItemText(at).partition("\t")[0] for at in range(menu.getItemCount())]
            for _ in texts:
                if menu.getSelectedItem() != texts.index(title):
                    self.strike("Right" if title is titles[0] else "Down")
            assert menu.getSelectedItem() == texts.index(title), f"{title} is disabled"
            menu = menu.getSubMenu(texts.index(title))
            self.strike("Return")
        self.wait()

    def answer(self, caption):
        """Click a dialog's button."""
        (button,) = [each for each in below(self.dialog) if each.getText() == caption]
        self.click(button)

    def name_file(self, name):
        self.type(name)
        self.press("Return")

    def close_window(self):
        event = irr.SEvent(irr.EET_WINDOW_EVENT)
        event.WindowEvent.Event = irr.EWE_CLOSE_REQUESTED
        self.post(event)
        self.wait()

    # What shows

    @property
    def dialog(self):
        windows = [
            each for each in below(self.guienv.getRootGUIElement()) if isinstance(each, gui.IGUIWindow)
        ]
        return windows[-1] if windows else None

    @property
    def title(self):
        return self.editor.status_bar.title.removesuffix(" - irrpy edit")

    @property
    def status(self):
        return " | ".join(label.getText() for label in self.editor.panels.layout.status_bar.getChildren())

    @property
    def log(self):
        return "\n".join(self.editor.panels.log.lines())

    @property
    def names(self):
        return [node.getName() for node in self.document.manager.getRootSceneNode().getChildren()]

    def node(self, name):
        return self.document.manager.getSceneNodeFromName(name)

    def errors(self):
        """Return the errors that have been logged, which then do not fail the test."""
        taken, self._errors[:] = list(self._errors), []
        return taken

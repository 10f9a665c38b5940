"""An inspector in the editor's layout, and a user who finds things in it by their labels."""

import irrpy as irr
from irrpy import gui
from irrpy.apps.edit import catalogue
from irrpy.apps.edit._document import Document
from irrpy.apps.edit._layout import Layout, dress
from irrpy.apps.edit.inspector import Inspector
from irrpy.apps.edit.inspector._lines import Style
from irrpy.apps.edit.inspector._row import Row
from tests.gui.inputs import Desk

DOWN, MOVE, UP = irr.EMIE_LMOUSE_PRESSED_DOWN, irr.EMIE_MOUSE_MOVED, irr.EMIE_LMOUSE_LEFT_UP


def shown(element, kind):
    """The visible elements of a class below one, in the order of the tree."""
    found = []
    for child in element.getChildren():
        if child.isVisible():
            found += [child] * isinstance(child, kind) + shown(child, kind)
    return found


class Bench(Desk):
    def __init__(self, device):
        super().__init__(device)
        dress(device)
        self.document, self.cell = Document(device), Layout(device).inspector
        self.inspector = Inspector(self.cell, self.document, device)
        self.receiver.OnEvent = self.inspector.on_event
        self.area = shown(self.cell, gui.IGUIScrollArea)[0]
        self.update()

    def update(self, frames=1):
        for _ in range(frames):
            self.inspector.update()

    def add(self, name):
        entries = {entry.name: entry for group in catalogue.groups().values() for entry in group}
        node = catalogue.add(self.document, entries[name])
        self.update()
        return node

    def select(self, *nodes):
        self.document.select(nodes)
        self.update()

    def undo(self):
        self.document.undo()
        self.update()

    def rows(self):
        return shown(self.cell, Row)

    def labels(self, *styles):
        return [row.line.label for row in self.rows() if not styles or row.line.style in styles]

    def sections(self):
        return self.labels(Style.SECTION)

    def errors(self):
        return self.labels(Style.ERROR)

    def row(self, *labels):
        """The first row with the last label that follows rows with the others. A count does not matter."""
        rows = iter(self.rows())
        for label in labels:
            row = next(row for row in rows if row.line.label.partition(" (")[0] == label)
        return self.scroll_to(row)

    def scroll_to(self, row):
        row.catch_up()
        self.area.scrollTo(row)
        return row

    def boxes(self, *labels):
        return shown(self.row(*labels), gui.IGUIEditBox)

    def texts(self, *labels):
        return [box.getText() for box in self.boxes(*labels)]

    def press(self, element):
        self.click_on(element)
        self.update()

    def button(self, *labels):
        return self.row(*labels).editor.button

    def tick(self, *labels):
        self.press(shown(self.row(*labels), gui.IGUICheckBox)[0])

    def fold(self, *labels):
        self.press(self.row(*labels).arrow)

    def begin_typing(self, box, text):
        self.click_on(box)
        self.tap(irr.KEY_KEY_A, control=True)
        self.tap(irr.KEY_DELETE)
        self.type(text)

    def enter(self, box, text):
        self.begin_typing(box, text)
        self.tap(irr.KEY_RETURN)
        self.update()

    def scrub(self, box, pixels, release=True):
        x, y = box.getAbsolutePosition().getCenter()
        self.mouse(DOWN, x, y)
        for part in 0.5, 0.75, 1:
            self.mouse(MOVE, x + round(pixels * part), y)
            self.update()
        if release:
            self.mouse(UP, x + pixels, y)
            self.update()

    def right_click(self, row):
        x, y = row.getAbsolutePosition().UpperLeftCorner
        for kind in irr.EMIE_RMOUSE_PRESSED_DOWN, irr.EMIE_RMOUSE_LEFT_UP:
            self.mouse(kind, x + 20, y + 8)

    def menu(self):
        return [each for each in shown(self.root, gui.IGUIContextMenu) if each.getItemCount()][-1]

    def pick(self, *texts):
        """Go through the open menu by its keys."""
        for text in texts:
            menu = self.menu()
            items = [at for at in range(menu.getItemCount()) if menu.getItemText(at)]
            self.tap(irr.KEY_HOME)
            for _ in range([menu.getItemText(at) for at in items if menu.isItemEnabled(at)].index(text)):
                self.tap(irr.KEY_DOWN)
            self.tap(irr.KEY_RETURN)
        self.update()

    def adder(self):
        return shown(self.cell, gui.IGUIButton)[-1]

    def add_part(self, *texts):
        self.press(self.adder())
        self.pick(*texts)

    def choose(self, button, search):
        self.press(button)
        self.type(search)
        self.tap(irr.KEY_RETURN)
        self.update()

"""A few grey words in the middle of a panel that has nothing to show."""

from irrpy import gui


class Notice:
    """It lets clicks through."""

    def __init__(self, parent: gui.IGUIElement) -> None:
        self._parent, self.label = parent, parent.Environment.addStaticText("", (0, 0, 1, 1), parent=parent)
        self.label.setTextAlignment(gui.EGUIA_CENTER, gui.EGUIA_CENTER)
        self.label.setOverrideColor(parent.Environment.getSkin().getColor(gui.EGDC_GRAY_TEXT))
        self.label.setVisible(False)

    def show(self, text: str) -> None:
        """Show a text over the parent as large as that is now, or with "" nothing."""
        if text or self.label.getText():
            self.label.setText(text)
            self.label.setVisible(bool(text))
            self.label.setRelativePosition((0, 0, *self._parent.getAbsolutePosition().getSize()))

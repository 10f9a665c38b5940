"""Adding what takes text, numbers and colours."""

from irrpy.core._checks import as_bool
from irrpy.core._coerce import RectLike
from irrpy.gui._element import IGUIElement
from irrpy.gui._environment._windows import Windows
from irrpy.gui.elements.fields._color_dialog import IGUIColorSelectDialog
from irrpy.gui.elements.fields._edit_box import IGUIEditBox
from irrpy.gui.elements.fields._spin_box import IGUISpinBox


class Fields(Windows):
    """Adding what takes text, numbers and colours."""

    def addEditBox(
        self,
        text: str | None = None,
        rectangle: RectLike | None = None,
        border: bool = True,
        parent: IGUIElement | None = None,
        id: int = -1,
    ) -> IGUIEditBox:
        """Add a box for a line of text, or after `setMultiLine(True)` for many."""
        border = as_bool(border, "border")
        box = self._add(IGUIEditBox, parent, id, rectangle, text)
        box.setDrawBorder(border)
        return box

    def addSpinBox(
        self,
        text: str | None = None,
        rectangle: RectLike | None = None,
        border: bool = True,
        parent: IGUIElement | None = None,
        id: int = -1,
    ) -> IGUISpinBox:
        """Add a box for a number, which at first is that in `text`, or 0."""
        border = as_bool(border, "border")
        box = self._add(IGUISpinBox, parent, id, rectangle, text)
        box._border = border
        return box

    def addColorSelectDialog(
        self, title: str | None = None, modal: bool = True, parent: IGUIElement | None = None, id: int = -1
    ) -> IGUIColorSelectDialog:
        """Open a dialog for choosing a colour. It removes itself after its report."""
        return self._add_dialog(IGUIColorSelectDialog, title, modal, parent, id)

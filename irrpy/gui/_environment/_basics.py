"""Adding labels, buttons and check boxes."""

from __future__ import annotations

from irrpy.core._checks import as_bool
from irrpy.core._coerce import RectLike
from irrpy.gui._arguments import as_caption
from irrpy.gui._element import IGUIElement
from irrpy.gui._environment._base import EnvironmentBase
from irrpy.gui.elements._button import IGUIButton
from irrpy.gui.elements._check_box import IGUICheckBox
from irrpy.gui.elements._static_text import IGUIStaticText


class Basics(EnvironmentBase):
    """Each `add*` leaves the only reference with the parent, which by default is the root.

    An element with no rectangle has the size that it prefers, unless a container places it.
    """

    def addStaticText(
        self,
        text: str,
        rectangle: RectLike | None = None,
        border: bool = False,
        wordWrap: bool = True,
        parent: IGUIElement | None = None,
        id: int = -1,
        fillBackground: bool = False,
    ) -> IGUIStaticText:
        """Add a label."""
        border, wraps = as_bool(border, "border"), as_bool(wordWrap, "wordWrap")
        filled = as_bool(fillBackground, "fillBackground")
        label = self._add(IGUIStaticText, parent, id, rectangle, text)
        label.setDrawBorder(border)
        label.setWordWrap(wraps)
        label.setDrawBackground(filled)
        return label

    def addButton(
        self,
        rectangle: RectLike | None = None,
        parent: IGUIElement | None = None,
        id: int = -1,
        text: str | None = None,
        tooltiptext: str | None = None,
    ) -> IGUIButton:
        """Add a button, whose clicks reach the receiver as `EGET_BUTTON_CLICKED`."""
        tool_tip = as_caption(tooltiptext, "tooltiptext")
        button = self._add(IGUIButton, parent, id, rectangle, text)
        button.setToolTipText(tool_tip)
        return button

    def addCheckBox(
        self,
        checked: bool = False,
        rectangle: RectLike | None = None,
        parent: IGUIElement | None = None,
        id: int = -1,
        text: str | None = None,
    ) -> IGUICheckBox:
        """Add a check box, whose clicks reach the receiver as `EGET_CHECKBOX_CHANGED`."""
        checked = as_bool(checked, "checked")
        box = self._add(IGUICheckBox, parent, id, rectangle, text)
        box.setChecked(checked)
        return box

"""The part of IGUIEnvironment that adds the stock elements."""

from __future__ import annotations

from abc import abstractmethod
from typing import TypeVar

from irrpy.core._coerce import RectLike
from irrpy.gui._arguments import as_caption
from irrpy.gui._element import IGUIElement
from irrpy.gui.elements._button import IGUIButton
from irrpy.gui.elements._static_text import IGUIStaticText

_Stock = TypeVar("_Stock", IGUIButton, IGUIStaticText)


class ElementMethods:
    """The `add*` methods. Each leaves the only reference with the parent, which by default is the root."""

    def addStaticText(
        self,
        text: str,
        rectangle: RectLike,
        border: bool = False,
        wordWrap: bool = True,
        parent: IGUIElement | None = None,
        id: int = -1,
        fillBackground: bool = False,
    ) -> IGUIStaticText:
        """Add a label."""
        label = self._add(IGUIStaticText, parent, id, rectangle, text)
        label.setDrawBorder(border)
        label.setWordWrap(wordWrap)
        label.setDrawBackground(fillBackground)
        return label

    def addButton(
        self,
        rectangle: RectLike,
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

    @abstractmethod
    def getRootGUIElement(self) -> IGUIElement:
        """Return the element that covers the screen."""

    def _add(
        self, kind: type[_Stock], parent: IGUIElement | None, id: int, rectangle: RectLike, text: str | None
    ) -> _Stock:
        caption = as_caption(text, "text")
        root = self.getRootGUIElement()
        element = kind(root._environment, root if parent is None else parent, id, rectangle)
        element.drop()
        element.setText(caption)
        return element

"""The part of IGUITreeViewNode that holds what the node shows and stands for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from irrpy.core._checks import as_bool, as_whole
from irrpy.core._reference import IReferenceCounted
from irrpy.gui._arguments import as_caption, exchange

if TYPE_CHECKING:
    from irrpy.gui.elements.lists._tree_view import IGUITreeView


class NodeContent(IReferenceCounted):
    """A text, an icon, images, and the program's data."""

    _is_highlighted = _is_dimmed = False

    def __init__(
        self,
        owner: IGUITreeView,
        text: str | None = None,
        icon: str | None = None,
        image: int = -1,
        selected_image: int = -1,
        data: Any = None,
        data2: IReferenceCounted | None = None,
    ) -> None:
        self._owner, self._data = owner, data
        self._text, self._icon = as_caption(text, "text"), as_caption(icon, "icon")
        self._image = as_whole(image, "imageIndex")
        self._selected_image = as_whole(selected_image, "selectedImageIndex")
        self._data2 = exchange(None, data2, IReferenceCounted, "data2")

    def __repr__(self) -> str:
        return f"<{self.getDebugName()} {self._text!r}>"

    def getOwner(self) -> IGUITreeView:
        """Return the tree view that the node was made in."""
        return self._owner

    def getText(self) -> str:
        """Return the caption."""
        return self._text

    def setText(self, text: str) -> None:
        """Set the caption."""
        self._text = as_caption(text, "text")
        self._owner._rows_changed()

    def isHighlighted(self) -> bool:
        """Return what `setHighlighted` said."""
        return self._is_highlighted

    def setHighlighted(self, highlighted: bool) -> None:
        """Have the row look selected, which is how a program shows a selection of several."""
        self._is_highlighted = as_bool(highlighted, "highlighted")
        self._owner._repaint()

    def isDimmed(self) -> bool:
        """Return what `setDimmed` said."""
        return self._is_dimmed

    def setDimmed(self, dimmed: bool) -> None:
        """Have the row's text and image look faint. It takes input as before."""
        self._is_dimmed = as_bool(dimmed, "dimmed")
        self._owner._repaint()

    def getIcon(self) -> str:
        """Return the text that is drawn in the icon font."""
        return self._icon

    def setIcon(self, icon: str | None) -> None:
        """Set a text that is drawn before the caption, in the tree's icon font."""
        self._icon = as_caption(icon, "icon")
        self._owner._rows_changed()

    def getImageIndex(self) -> int:
        """Return the number of the node's image, or -1."""
        return self._image

    def setImageIndex(self, imageIndex: int) -> None:
        """Choose an image of the tree's image list, or with -1 none."""
        self._image = as_whole(imageIndex, "imageIndex")
        self._owner._rows_changed()

    def getSelectedImageIndex(self) -> int:
        """Return the number of the image that shows while the node is selected, or -1."""
        return self._selected_image

    def setSelectedImageIndex(self, imageIndex: int) -> None:
        """Choose another image for while the node is selected, or with -1 the same."""
        self._selected_image = as_whole(imageIndex, "imageIndex")
        self._owner._rows_changed()

    def getData(self) -> Any:
        """Return the value that is attached to the node."""
        return self._data

    def setData(self, data: Any) -> None:
        """Attach any value to the node."""
        self._data = data

    def getData2(self) -> IReferenceCounted | None:
        """Return the object that the node holds a reference to."""
        return self._data2

    def setData2(self, data: IReferenceCounted | None) -> None:
        """Attach an object, such as a scene node, and hold a reference to it."""
        self._data2 = exchange(self._data2, data, IReferenceCounted, "data")

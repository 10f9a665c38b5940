"""Windows, dialogs and tabs."""

from irrpy.gui.elements.windows._window import IGUIWindow as IGUIWindow

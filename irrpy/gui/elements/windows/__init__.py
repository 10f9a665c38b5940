"""Windows, dialogs and tabs."""

from irrpy.gui.elements.windows._enums import *
from irrpy.gui.elements.windows._file_dialog import IGUIFileOpenDialog as IGUIFileOpenDialog
from irrpy.gui.elements.windows._tab import IGUITab as IGUITab
from irrpy.gui.elements.windows._tab_control import IGUITabControl as IGUITabControl
from irrpy.gui.elements.windows._window import IGUIWindow as IGUIWindow

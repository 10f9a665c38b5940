"""Menus and tool bars."""

from irrpy.gui.elements.menus._context_menu import IGUIContextMenu as IGUIContextMenu
from irrpy.gui.elements.menus._enums import *
from irrpy.gui.elements.menus._tool_bar import IGUIToolBar as IGUIToolBar

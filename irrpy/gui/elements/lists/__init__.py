"""Scroll bars, lists, tables and trees."""

from irrpy.gui.elements.lists._combo_box import IGUIComboBox as IGUIComboBox
from irrpy.gui.elements.lists._enums import *
from irrpy.gui.elements.lists._list_box import IGUIListBox as IGUIListBox
from irrpy.gui.elements.lists._scroll_bar import IGUIScrollBar as IGUIScrollBar
from irrpy.gui.elements.lists._table import IGUITable as IGUITable
from irrpy.gui.elements.lists._tree_node import IGUITreeViewNode as IGUITreeViewNode
from irrpy.gui.elements.lists._tree_view import IGUITreeView as IGUITreeView

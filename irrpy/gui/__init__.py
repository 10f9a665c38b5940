"""The graphical user interface: its environment, elements, skin and fonts, and the mouse pointer."""

from irrpy.core._gui_event_enums import *
from irrpy.core._namespace import hide_subpackages as _hide_subpackages
from irrpy.gui._cursor import ICursorControl as ICursorControl, SCursorSprite as SCursorSprite
from irrpy.gui._cursor_enums import *
from irrpy.gui._element import IGUIElement as IGUIElement
from irrpy.gui._enums import *
from irrpy.gui._environment import IGUIEnvironment as IGUIEnvironment
from irrpy.gui._fonts._bitmap import IGUIFontBitmap as IGUIFontBitmap
from irrpy.gui._fonts._font import IGUIFont as IGUIFont
from irrpy.gui._image_list import IGUIImageList as IGUIImageList
from irrpy.gui._skin_enums import *
from irrpy.gui._skins._skin import IGUISkin as IGUISkin
from irrpy.gui._sprite_bank import (
    IGUISpriteBank as IGUISpriteBank,
    SGUISprite as SGUISprite,
    SGUISpriteFrame as SGUISpriteFrame,
)
from irrpy.gui.elements._button import IGUIButton as IGUIButton
from irrpy.gui.elements._button_enums import *
from irrpy.gui.elements._check_box import IGUICheckBox as IGUICheckBox
from irrpy.gui.elements._static_text import IGUIStaticText as IGUIStaticText
from irrpy.gui.elements.containers import *
from irrpy.gui.elements.fields import *
from irrpy.gui.elements.lists import *
from irrpy.gui.elements.menus import *
from irrpy.gui.elements.pictures import *
from irrpy.gui.elements.windows import *

_hide_subpackages(globals())

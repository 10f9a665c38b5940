"""What takes text, numbers and colours."""

from irrpy.gui.elements.fields._color_dialog import IGUIColorSelectDialog as IGUIColorSelectDialog
from irrpy.gui.elements.fields._edit_box import IGUIEditBox as IGUIEditBox
from irrpy.gui.elements.fields._spin_box import IGUISpinBox as IGUISpinBox

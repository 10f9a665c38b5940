"""Images, faders and mesh viewers."""

from irrpy.gui.elements.pictures._fader import IGUIInOutFader as IGUIInOutFader
from irrpy.gui.elements.pictures._image import IGUIImage as IGUIImage
from irrpy.gui.elements.pictures._mesh_viewer import IGUIMeshViewer as IGUIMeshViewer

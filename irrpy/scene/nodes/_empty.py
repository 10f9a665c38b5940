"""Nodes that only hold other nodes."""

from irrpy.io._attributes import declare
from irrpy.io._registry import stock
from irrpy.scene._enums import EAC_OFF, ESNT_EMPTY, ESNT_SCENE_MANAGER
from irrpy.scene._layout import VISIBLE
from irrpy.scene._node import UNCULLED, ISceneNode


@stock("empty")
class EmptySceneNode(ISceneNode):
    """A transformation for its children."""

    _type = ESNT_EMPTY
    _stock_traits = VISIBLE
    _culling = EAC_OFF
    _attributes = declare(UNCULLED)


class RootSceneNode(EmptySceneNode):
    """The top of a scene."""

    _type = ESNT_SCENE_MANAGER

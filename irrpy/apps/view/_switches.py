"""The switches that the viewers of levels and of models have in common."""

import irrpy as irr
from irrpy import scene, video

SWITCH_HELP = ("F", "Wireframe"), ("O", "Overlay"), ("H, F1", "This help")


class Switches:
    """Whether the overlay and the help show, and whether a node is a wireframe."""

    def __init__(self, node: scene.ISceneNode) -> None:
        self._node = node
        self.shows_overlay, self.shows_help, self.is_wireframe = True, False, False

    def press(self, key: irr.EKEY_CODE) -> None:
        """Flip the key's switch, if it has one."""
        match key:
            case irr.KEY_KEY_F:
                self.is_wireframe = not self.is_wireframe
                self._node.setMaterialFlag(video.EMF_WIREFRAME, self.is_wireframe)
            case irr.KEY_KEY_O:
                self.shows_overlay = not self.shows_overlay
            case irr.KEY_KEY_H | irr.KEY_F1:
                self.shows_help, self.shows_overlay = not (self.shows_help and self.shows_overlay), True

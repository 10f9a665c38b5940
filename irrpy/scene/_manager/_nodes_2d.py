"""Adding the nodes of 2D games."""

from irrpy.scene._manager._base import ManagerBase


class Nodes2D(ManagerBase):
    """Sprites, circles and their camera."""

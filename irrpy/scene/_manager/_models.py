"""Adding animated models."""

from irrpy.scene._manager._base import ManagerBase


class Models(ManagerBase):
    """Adding animated models."""

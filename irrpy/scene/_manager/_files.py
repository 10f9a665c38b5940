"""Saving and loading scenes."""

from irrpy.scene._manager._base import ManagerBase


class Files(ManagerBase):
    """Scene files."""

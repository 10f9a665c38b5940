"""Making, changing and writing meshes."""

from irrpy.scene._manager._base import ManagerBase


class GeometryTools(ManagerBase):
    """Making, changing and writing meshes."""

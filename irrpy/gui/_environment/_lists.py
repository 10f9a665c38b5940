"""Adding scroll bars, lists, tables and trees."""

from irrpy.gui._environment._base import EnvironmentBase


class Lists(EnvironmentBase):
    """Adding scroll bars, lists, tables and trees."""

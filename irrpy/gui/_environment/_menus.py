"""Adding menus and tool bars."""

from irrpy.gui._environment._base import EnvironmentBase


class Menus(EnvironmentBase):
    """Adding menus and tool bars."""

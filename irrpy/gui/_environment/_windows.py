"""Adding windows, dialogs and tabs."""

from irrpy.gui._environment._base import EnvironmentBase


class Windows(EnvironmentBase):
    """Adding windows, dialogs and tabs."""

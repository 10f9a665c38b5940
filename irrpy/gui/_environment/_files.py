"""Adding elements from files, and saving them."""

from irrpy.gui._environment._base import EnvironmentBase


class Files(EnvironmentBase):
    """Adding elements from files, and saving them."""

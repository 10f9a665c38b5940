"""Adding rows, columns and grids."""

from irrpy.gui._environment._base import EnvironmentBase


class Containers(EnvironmentBase):
    """Adding rows, columns and grids."""

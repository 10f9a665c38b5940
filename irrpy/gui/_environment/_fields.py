"""Adding what takes text, numbers and colours."""

from irrpy.gui._environment._base import EnvironmentBase


class Fields(EnvironmentBase):
    """Adding what takes text, numbers and colours."""

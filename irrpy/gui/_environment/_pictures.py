"""Adding images, faders and mesh viewers."""

from irrpy.gui._environment._base import EnvironmentBase


class Pictures(EnvironmentBase):
    """Adding images, faders and mesh viewers."""

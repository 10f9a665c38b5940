"""The panel that shows the models and images of the scene's folder."""

from irrpy.apps.edit.assets._panel import Assets as Assets

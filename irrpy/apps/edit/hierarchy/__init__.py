"""The panel that shows the scene's graph."""

from irrpy.apps.edit.hierarchy._panel import Hierarchy as Hierarchy

"""The editor's view of the scene, and all that the mouse does in it."""

from irrpy.apps.edit.viewport._gizmo import Tool as Tool
from irrpy.apps.edit.viewport._viewport import Viewport as Viewport

"""A reader for each model format. `_catalogue` lists them, and each is imported at its first use."""

# A saved scene can hold the camera of a model, and be loaded before any model is.
import irrpy.scene.nodes._mounted_camera  # noqa: F401

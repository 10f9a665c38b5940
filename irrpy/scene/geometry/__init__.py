"""Making meshes, changing them and writing them to files."""

"""Irrlicht's XML scenes, and the materials that they share with its meshes."""

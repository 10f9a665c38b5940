"""Terrain: height maps, the ground that they make, and its patches with levels of detail."""

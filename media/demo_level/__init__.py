"""The demo level, and a small map compiler for it. Coordinates are Quake's: X east, Y north and Z up."""

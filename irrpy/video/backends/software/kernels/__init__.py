"""The compiled part of the software rasteriser. Importing any module here loads numba."""

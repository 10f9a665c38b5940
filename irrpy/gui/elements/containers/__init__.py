"""Rows, columns, grids and scroll areas."""

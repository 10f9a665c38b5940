"""Lanes as a block of 4 by 2 pixels. Each of its halves is a quad, in which changes are measured."""

from irrpy.core._lanes import constant, shuffle

columns, rows = constant(0, 1, 2, 3, 0, 1, 2, 3), constant(0, 0, 0, 0, 1, 1, 1, 1)
left_of_quads, right_of_quads = shuffle(0, 0, 2, 2, 4, 4, 6, 6), shuffle(1, 1, 3, 3, 5, 5, 7, 7)
top_of_quads, bottom_of_quads = shuffle(0, 1, 2, 3, 0, 1, 2, 3), shuffle(4, 5, 6, 7, 4, 5, 6, 7)

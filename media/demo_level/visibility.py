"""Which rooms may be seen from which. It errs only toward seeing too much."""

import itertools

import numpy as np

from demo_level.polygons import touching


def visible_rooms(rooms):
    """Return a square table of whether a straight line can lead from one room to another."""
    seen = np.eye(len(rooms), dtype=bool)
    # A line keeps its direction along each axis. Mirror the world so that it rises along all three.
    for mirror in itertools.product((1, -1), repeat=3):
        exits = _exits(np.sort([room.box * mirror for room in rooms], axis=1))
        for start in range(len(rooms)):
            seen[start, list(_reached(start, [], exits))] = True
    return seen


def _exits(boxes):
    """Return for each room the rooms that a rising line can enter next, each with the opening."""
    exits = [[] for _ in boxes]
    for room, box in enumerate(boxes):
        for other in touching(boxes, box):
            opening = np.array([np.maximum(box[0], boxes[other, 0]), np.minimum(box[1], boxes[other, 1])])
            is_flat = opening[0] == opening[1]
            if is_flat.sum() == 1 and opening[0, is_flat] == box[1, is_flat]:
                exits[room].append((other, opening))
    return exits


def _reached(room, passed, exits):
    for other, opening in exits[room]:
        openings = np.array([*passed, opening])
        if all(_has_rising_line(openings[..., axes]) for axes in ([0, 1], [0, 2], [1, 2])):
            yield other
            yield from _reached(other, openings, exits)


def _has_rising_line(rectangles):
    """Return whether some line of slope 0 or more meets all these (low or high, x or y) rectangles.

    It must pass below every upper left corner and above every lower right one, so each pair bounds its slope.
    """
    (left, bottom), (right, top) = rectangles.transpose(1, 2, 0)
    run, rise = right[:, None] - left, bottom[:, None] - top  # A slope fits if slope * run >= rise.
    least = np.max(rise[run > 0] / run[run > 0], initial=0)
    most = np.min(rise[run < 0] / run[run < 0], initial=np.inf)
    return least <= most and (rise[run == 0] <= 0).all()

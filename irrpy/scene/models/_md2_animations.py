"""The ranges of poses that Quake II's player models have in common."""

import itertools

FRAMES_A_POSE = 4

# For each `EMD2_ANIMATION_TYPE`: its number of poses, and how many of them pass in a second.
_LENGTHS = 40, 6, 8, 4, 4, 4, 6, 12, 11, 17, 11, 12, 19, 6, 9, 4, 5, 6, 6, 8, 1
_SPEEDS = 9, 10, 10, 7, 7, 7, 7, 7, 7, 10, 7, 6, 10, 7, 10, 7, 5, 7, 7, 7, 5
_STARTS = 0, *itertools.accumulate(_LENGTHS)


def standard_loop(animation: int) -> tuple[int, int, int]:
    """Return an animation's first frame, its last, and its frames a second."""
    first, end = _STARTS[animation : animation + 2]
    return FRAMES_A_POSE * first, FRAMES_A_POSE * end - 1, FRAMES_A_POSE * _SPEEDS[animation]

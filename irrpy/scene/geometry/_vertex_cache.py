"""Ordering triangles for a vertex cache, by Tom Forsyth's scores. Importing this loads numba."""

import numpy as np

from irrpy.core._arrays import Array, Doubles, Ints
from irrpy.core._kernel import kernel

_CACHE = 32
# By place in the cache. The last triangle's corners score less, since strips use a cache badly.
_PLACE_SCORES = np.concatenate([[0.75] * 3, np.linspace(1, 0, _CACHE - 3, endpoint=False) ** 1.5, [0.0] * 3])


def cache_friendly(indices: Array, vertex_count: int) -> Array:
    """Return the same triangles, in an order that uses each vertex again soon."""
    corners = indices.astype(np.int32)
    waiting = np.bincount(corners, minlength=vertex_count).astype(np.int32)
    starts = (np.cumsum(waiting) - waiting).astype(np.int32)
    neighbours = (np.argsort(corners, kind="stable") // 3).astype(np.int32)
    triangles = corners.reshape(-1, 3)
    order, done = np.zeros((2, len(triangles)), np.int32)
    scores, caches = 2 / np.sqrt(waiting.clip(1), dtype=np.float64), np.zeros((2, _CACHE + 3), np.int32)
    _order(triangles, neighbours, starts, waiting, _PLACE_SCORES, scores, caches, done, order)
    return indices.reshape(-1, 3)[order].ravel()


@kernel
def _order(
    triangles: Ints,
    neighbours: Ints,
    starts: Ints,
    waiting: Ints,
    place_scores: Doubles,
    scores: Doubles,
    caches: Ints,
    done: Ints,
    order: Ints,
) -> None:
    """A vertex's triangles that are not yet done are the first `waiting` of `neighbours` from its start."""
    best = cached = first_left = 0
    for step in range(len(triangles)):
        order[step], done[best] = best, 1
        old, new = caches[step & 1], caches[1 - (step & 1)]
        for corner in range(3):
            vertex = new[corner] = triangles[best, corner]
            at = starts[vertex]
            while neighbours[at] != best:
                at += 1
            waiting[vertex] -= 1
            neighbours[at] = neighbours[starts[vertex] + waiting[vertex]]
        count = 3
        for place in range(cached):
            if old[place] != new[0] and old[place] != new[1] and old[place] != new[2]:
                new[count] = old[place]
                count += 1
        for place in range(count):  # Few triangles left raise a score, so that none is stranded.
            scores[new[place]] = place_scores[place] + 2 / np.sqrt(max(waiting[new[place]], 1))
        cached, best, highest = min(count, _CACHE), -1, -1.0
        for place in range(cached):
            start = starts[new[place]]
            for at in range(start, start + min(waiting[new[place]], _CACHE)):  # A hub must not be slow.
                near = neighbours[at]
                score = scores[triangles[near, 0]] + scores[triangles[near, 1]] + scores[triangles[near, 2]]
                if score > highest:
                    best, highest = near, score
        if best < 0:
            while first_left < len(triangles) - 1 and done[first_left]:
                first_left += 1
            best = first_left

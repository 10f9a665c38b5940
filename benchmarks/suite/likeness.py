"""Whether two engines saw the same scene."""

import numpy as np

BLOCK = 2  # Pictures are averaged over squares of this side, since rasterisers differ at edges.
STRICT, LENIENT = 0.05, 0.15  # The second is for detailed textures, which engines sample differently.
FARTHEST = 0.5  # Between two engines' places for a node, in a world several hundred units wide.


def difference(ours: np.ndarray, theirs: np.ndarray) -> float:
    """Return the share of the light that is in only one picture: 0 if they are equal, 1 if one is black."""
    height, width, _ = ours.shape
    ours, theirs = (
        picture.reshape(height // BLOCK, BLOCK, width // BLOCK, BLOCK, 3).mean(axis=(1, 3))
        for picture in (ours, theirs)
    )
    light = np.maximum(ours, theirs).sum()
    return np.abs(ours - theirs).sum() / light if light else 1.0


def disagreement(ours: np.ndarray, theirs: np.ndarray, allowed: float = STRICT) -> str | None:
    """Say what is wrong with two pictures, or with two lists of places. Return None if they agree."""
    if any((seen == seen.reshape(-1, 3)[0]).all() for seen in (ours, theirs)):
        return "a picture is blank" if ours.ndim == 3 else "the nodes are all in one place"
    if ours.ndim == 3:
        share = difference(ours, theirs)
        return None if share <= allowed else f"the pictures differ by {share:.0%}"
    apart = np.linalg.norm(ours - theirs, axis=1).max()
    return None if apart <= FARTHEST else f"a node is {apart:.1f} units from its place"

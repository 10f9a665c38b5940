"""Runs of consecutive rows, by which one lump refers to another."""

import numpy as np

from irrpy.core._arrays import Array, Records


def expand(spans: Records) -> tuple[Array, Array]:
    """Return every row that the spans cover, one span after another, and the span that each came from."""
    counts = spans["count"].astype(np.intp)
    owners = np.repeat(np.arange(len(spans)), counts)
    starts = np.cumsum(counts) - counts
    return np.arange(len(owners)) + (spans["first"] - starts)[owners], owners

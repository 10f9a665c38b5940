"""Strategies and comparisons for the tests of the value types."""

import numpy as np
from hypothesis import strategies as st

from irrpy import core

V = core.vector3df

# Sixteenths add and multiply exactly, so that a property about an edge case has one right answer.
numbers = st.integers(-160, 160).map(lambda n: n / 16)
vectors = st.builds(V, numbers, numbers, numbers)
directions = vectors.filter(lambda v: v.getLength() > 0)
degrees = st.integers(-360, 360) | st.sampled_from([0, 90, -90, 180, 270])
rotations = st.builds(V, degrees, degrees, degrees)
scales = st.builds(V, *[st.floats(0.25, 4)] * 3)


def compose(position=(0, 0, 0), rotation=(0, 0, 0), scale=1):
    return core.matrix4().setRotationDegrees(rotation).setTranslation(position) * core.matrix4().setScale(
        scale
    )


rigid_transforms = st.builds(compose, vectors, rotations)
transforms = st.builds(compose, vectors, rotations, scales)


def moved(matrix, point):
    result = V(point)
    matrix.transformVect(result)
    return result


def assert_close(actual, expected, tolerance=1e-6):
    actual, expected = np.ravel(actual), np.ravel(expected)
    assert actual.shape == expected.shape
    np.testing.assert_allclose(actual, expected, rtol=tolerance, atol=tolerance, equal_nan=False)

"""Circles and rings, against their areas and against a finer picture."""

import math

import numpy as np
import pytest

from irrpy import scene
from tests.pictures import BACKGROUND, frame

pytestmark = pytest.mark.usefixtures("camera_2d")
ROUNDING = 1 / 235  # What a blend of bytes may add to a pixel's coverage.
# Eight by eight points in each pixel of the stage.
Y, X = (np.mgrid[:960, :1280] + 0.5) / 8
X, Y = X - 80, 60 - Y


def coverage(device):
    return (frame(device)[..., 0] - BACKGROUND[0]) / (255 - BACKGROUND[0])


def share_of_pixels(inside):
    return inside.reshape(120, 8, 160, 8).mean(axis=(1, 3))


@pytest.mark.parametrize(("radius", "x"), [(3, 0.3), (40.3, 0.5), (50, 0), (20_000, 20_000.4)])
def test_each_pixel_is_as_bright_as_it_is_covered(device, smgr, radius, x):
    smgr.addCircleSceneNode(radius, position=(x, 0, 0))
    assert np.abs(coverage(device) - share_of_pixels(np.hypot(X - x, Y) < radius)).max() < 0.11


def test_a_stretched_and_turned_ring_is_as_smooth(device, smgr):
    ring = smgr.addRingSceneNode(1, 0.25)
    ring.setScale((70, -14, 1))
    ring.setRotation((0, 0, 30))
    sine, cosine = 0.5, math.sqrt(0.75)
    radii = np.hypot((X * cosine + Y * sine) / 70, (Y * cosine - X * sine) / 14)
    assert np.abs(coverage(device) - share_of_pixels((radii > 0.75) & (radii < 1))).max() < 0.13


def test_a_circle_is_as_smooth_in_perspective(device, smgr):
    smgr.addCameraSceneNode(None, (0, 0, 0), (0, 0, 1)).setFOV(math.pi / 2)
    smgr.addCircleSceneNode(4, position=(0, -2, 6.5)).setRotation((90, 0, 0))
    reach = -2 / Y  # Along each ray (X, Y, 60), to the floor.
    inside = (Y < 0) & (np.hypot(X * reach, 60 * reach - 6.5) < 4)
    assert np.abs(coverage(device) - share_of_pixels(inside)).max() < 0.15


@pytest.mark.parametrize("radius", [0.15, 0.3, 0.7, 1.5])
def test_tiny_circles_fade_wherever_they_fall(device, smgr, radius):
    offsets = np.random.default_rng(0).random((20, 2))
    offsets[0] = 0  # As far from any pixel's centre as can be.
    for number, (x, y) in enumerate(offsets):
        smgr.addCircleSceneNode(radius, position=(8 * number - 76 + x, y, 0))
    areas = coverage(device).reshape(120, 20, 8).sum(axis=(0, 2))
    assert areas == pytest.approx(math.pi * radius**2, rel=0.2, abs=6 * ROUNDING)


@pytest.mark.parametrize("thickness", [0.05, 0.4, 3, 39.5, 40, 99])
def test_a_ring_is_as_bright_as_its_area(device, smgr, thickness):
    ring = smgr.addRingSceneNode(1, 1)
    ring.setThickness(thickness)
    ring.setRadius(40)
    assert (ring.getType(), ring.getRadius(), ring.getThickness()) == (scene.ESNT_RING, 40, thickness)
    area = math.pi * (40**2 - max(40 - thickness, 0) ** 2)
    assert coverage(device).sum() == pytest.approx(area, rel=0.02, abs=250 * ROUNDING)  # Pixels around it.


def test_shapes_without_area_draw_nothing(device, smgr):
    smgr.addCircleSceneNode(0)
    smgr.addRingSceneNode(30, 0)
    smgr.addCircleSceneNode(30).setRotation((0, 90, 0))
    smgr.addCircleSceneNode(30).setScale((1, 0, 1))
    smgr.addCircleSceneNode(30, position=(math.nan, 0, 0))
    smgr.addCircleSceneNode(5, position=(60, 0, 0))
    covered = coverage(device)
    assert not covered[:, :130].any()
    assert covered.sum() == pytest.approx(25 * math.pi, rel=0.02)

import copy

import numpy as np
import pytest
from hypothesis import given, strategies as st

from irrpy import video
from irrpy.video import SColor, SColorf

packed_colors = st.integers(0, 0xFFFFFFFF)


@pytest.mark.parametrize(
    "form",
    [
        0xFF102030,
        0xFF102030 - 2**32,
        np.uint32(0xFF102030),
        (255, 16, 32, 48),
        (16, 32, 48),
        [16, 32, 48],
        np.array([255, 16, 32, 48], np.uint8),
        SColor(255, 16.9, 32, 48),
        SColorf(16 / 255, 32 / 255, 48 / 255),
    ],
)
def test_every_form_of_a_colour(form):
    assert SColor(form).color == 0xFF102030


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((255, 256, 0, 0), ValueError, "r must be from 0 to 255, not 256"),
        (((0, 0, -1),), ValueError, "from 0 to 255, not -1"),
        (((1.0, 0.5, 0.0),), TypeError, "pass an SColorf"),
        (((1, 2),), ValueError, "not 2 values"),
        ((1, 2, 3), TypeError, "all four"),
        ((2**32,), ValueError, "32 bits"),
        (("red",), TypeError, "not str"),
        ((True,), TypeError, "not bool"),
    ],
)
def test_what_is_no_colour(arguments, error, message):
    with pytest.raises(error, match=message):
        SColor(*arguments)


def test_channels():
    color = SColor()
    color.setAlpha(1)
    color.setRed(2)
    color.setGreen(3)
    color.setBlue(4)
    assert (
        list(color) == [color.getAlpha(), color.getRed(), color.getGreen(), color.getBlue()] == [1, 2, 3, 4]
    )
    assert repr(color) == "SColor(1, 2, 3, 4)"
    assert color.toOpenGLColor() == b"\2\3\4\1"
    twin = copy.copy(color)
    color.set(5, 6, 7, 8)
    assert twin == SColor(0x01020304) != color
    assert twin < color


def test_arithmetic_gives_irrlichts_figures():
    color, white = SColor(10, 200, 100, 31), SColor(0xFFFFFFFF)
    assert (color.getLightness(), color.getAverage()) == (115.5, 110)
    assert color.getLuminance() == pytest.approx(122.41)
    assert color.getInterpolated(white, 0.25).color == 0xC2F1D8C7
    assert color.getInterpolated(white, 2) == color
    assert color.getInterpolated_quadratic(white, SColor(0), 0.25).color == 0x65D09771
    assert color + color == SColor(20, 255, 200, 62)


@given(packed_colors, st.floats(0, 1))
def test_mixing_a_colour_with_itself_changes_nothing(packed, d):
    color = SColor(packed)
    assert color.getInterpolated(color, d) == color.getInterpolated_quadratic(color, color, d) == color


@pytest.mark.parametrize(
    ("format", "data", "read_back"),
    [
        (video.ECF_A8R8G8B8, b"\x83\x07\xff\x80", 0x80FF0783),
        (video.ECF_R8G8B8, b"\xff\x07\x83", 0xFFFF0783),
        (video.ECF_R5G6B5, b"\x30\xf8", 0xFFFF0484),
        (video.ECF_A1R5G5B5, b"\x10\xfc", 0xFFFF0084),
    ],
)
def test_pixel_data(format, data, read_back):
    color = SColor(0x80FF0783)
    assert color.getData(format) == data
    assert color.toA1R5G5B5() == 0xFC10
    color.setData(data, format)
    assert color.color == read_back


@given(packed_colors)
def test_bytes_survive_floats(packed):
    assert SColorf(SColor(packed)).toSColor().color == packed


def test_float_colours():
    assert tuple(SColorf()) == (0, 0, 0, 1)
    color = SColorf(0.1, 0.2, 0.3, 0.4)
    assert color == SColorf([0.1, 0.2, 0.3, 0.4]) == copy.copy(color) != SColorf(0.1, 0.2, 0.3)
    color.set(1, 2, 3)
    assert repr(color) == "SColorf(1.0, 2.0, 3.0, 0.4)"
    color.set(4, 5, 6, 7)
    color.setColorComponentValue(1, 0)
    assert (color.getAlpha(), color.getRed(), color.getGreen(), color.getBlue()) == (4, 5, 0, 7)
    assert SColorf(2, 0.5, -1).toSColor() == SColor(255, 255, 128, 0)
    with pytest.raises(TypeError, match="must be a number, not str"):
        SColorf(1, "0", 0)


def test_mixing_float_colours():
    red, green, blue = SColorf(1, 0, 0), SColorf(0, 1, 0, 0), SColorf(0, 0, 1)
    assert red.getInterpolated(green, 0.25) == SColorf(0.25, 0.75, 0, 0.25)
    assert red.getInterpolated_quadratic(green, blue, 0.5) == SColorf(0.25, 0.5, 0.25, 0.5)

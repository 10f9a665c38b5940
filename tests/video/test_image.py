import itertools

import numpy as np
import pytest
from hypothesis import given, strategies as st

from irrpy import DroppedError, video
from irrpy.video import IImage, SColor

WHITE = SColor(0xFFFFFFFF)


def reds(image):
    return image.toArray()[..., 0].tolist()


@pytest.mark.parametrize(
    ("format", "size", "masks", "kept"),
    [
        (video.ECF_A1R5G5B5, 2, (0x8000, 0x7C00, 0x3E0, 0x1F), 0x001884FF),
        (video.ECF_R5G6B5, 2, (0, 0xF800, 0x7E0, 0x1F), 0xFF1886FF),
        (video.ECF_R8G8B8, 3, (0, 0xFF0000, 0xFF00, 0xFF), 0xFF1E85FB),
        (video.ECF_A8R8G8B8, 4, (0xFF000000, 0xFF0000, 0xFF00, 0xFF), 0x7F1E85FB),
    ],
)
def test_each_format_keeps_what_it_has_bits_for(format, size, masks, kept):
    image = IImage(format, (3, 2))
    assert (image.getColorFormat(), tuple(image.getDimension())) == (format, (3, 2))
    assert (image.getAlphaMask(), image.getRedMask(), image.getGreenMask(), image.getBlueMask()) == masks
    assert (image.getBytesPerPixel(), image.getPitch()) == (size, 3 * size)
    assert (image.getImageDataSizeInPixels(), image.getImageDataSizeInBytes()) == (6, 6 * size)
    assert image.getBitsPerPixel() == IImage.getBitsPerPixelFromFormat(format) == 8 * size
    assert image.getPixel(0, 0).color == (0 if masks[0] else 0xFF000000)
    source = IImage(video.ECF_A8R8G8B8, (1, 1))
    source.fill(0x7F1E85FB)
    source.copyTo(image)
    image.setPixel(2, 1, 0x7F1E85FB)
    assert image.getPixel(0, 0).color == image.getPixel(2, 1).color == kept
    image.fill(0x7F1E85FB)
    assert image.getPixel(1, 0).color == kept


def test_formats_and_sizes_that_no_image_has():
    assert IImage.isRenderTargetOnlyFormat(video.ECF_G32R32F)
    assert not IImage.isRenderTargetOnlyFormat(video.ECF_R5G6B5)
    assert IImage.getBitsPerPixelFromFormat(video.ECF_G32R32F) == 64
    with pytest.raises(ValueError, match="format must be one of"):
        IImage(video.ECF_R32F, (1, 1))
    with pytest.raises(ValueError, match="at least one pixel"):
        IImage(video.ECF_R8G8B8, (0, 1))
    with pytest.raises(ValueError, match="limit"):
        IImage(video.ECF_R8G8B8, (20000, 20000))


def test_arrays_are_copied_both_ways():
    array = np.arange(24, dtype=np.uint8).reshape(2, 3, 4)
    image = IImage.fromArray(array)
    array[:] = 0
    image.toArray()[:] = 0
    assert image.getPixel(2, 1) == SColor(23, 20, 21, 22)
    assert IImage.fromArray([[7]]).toArray().tolist() == [[[7, 7, 7, 255]]]
    assert IImage.fromArray([[[1, 2, 3]]]).toArray().tolist() == [[[1, 2, 3, 255]]]


@pytest.mark.parametrize(
    ("array", "error", "message"),
    [([[0.5]], TypeError, "float64"), ([1], ValueError, "shape"), ([[256]], ValueError, "256")],
)
def test_arrays_that_are_no_picture(array, error, message):
    with pytest.raises(error, match=message):
        IImage.fromArray(array)


def test_pixels_outside_the_image_are_nothing():
    image = IImage.fromArray([[9]])
    for x, y in [(-1, 0), (0, -1), (1, 0), (0, 1)]:
        image.setPixel(x, y, WHITE)
        assert image.getPixel(x, y) == SColor(0)
    assert reds(image) == [[9]]


@pytest.mark.parametrize(
    ("under", "result"),
    [
        ((255, 0, 0, 255), (255, 51, 0, 204)),
        ((0, 0, 0, 255), (51, 255, 0, 0)),
        ((51, 255, 0, 0), (92, 255, 0, 0)),
    ],
)
def test_blending_lays_a_colour_over_another(under, result):
    image = IImage(video.ECF_A8R8G8B8, (1, 1))
    image.fill(under)
    image.setPixel(0, 0, (51, 255, 0, 0), blend=True)
    assert tuple(image.getPixel(0, 0)) == result


def test_copying_with_alpha_tints_and_blends():
    source, target = (
        IImage.fromArray([[[200, 200, 200, 255], [200, 200, 200, 0]]]),
        IImage.fromArray([[100] * 3]),
    )
    source.copyToWithAlpha(target, (1, 0), (0, 0, 2, 1), SColor(51, 255, 0, 255))
    assert target.toArray().tolist() == [[[100, 100, 100, 255], [120, 80, 120, 255], [100, 100, 100, 255]]]


rects = st.tuples(st.integers(-3, 3), st.integers(-3, 3), st.integers(0, 8), st.integers(0, 8))


@given(st.tuples(st.integers(-6, 7), st.integers(-6, 7)), rects, rects)
def test_a_copy_is_clipped_on_every_side(pos, part, clip):
    source, target = IImage.fromArray(np.arange(1, 21).reshape(4, 5)), IImage(video.ECF_R8G8B8, (6, 5))
    source.copyTo(target, pos, part, clip)
    expected = np.zeros((5, 6), int)
    for x, y in itertools.product(range(6), range(5)):
        u, v = x - pos[0] + part[0], y - pos[1] + part[1]
        if clip[0] <= x < clip[2] and clip[1] <= y < clip[3] and u < part[2] and v < part[3]:
            expected[y, x] = source.getPixel(u, v).getRed() if x >= pos[0] and y >= pos[1] else 0
    assert reds(target) == expected.tolist()


def test_copying_onto_itself():
    image = IImage.fromArray([[1, 2, 3]])
    image.copyTo(image, (1, 0))
    assert reds(image) == [[1, 1, 2]]


@pytest.mark.parametrize("row", [[0, 100], [0, 50, 150], [0, 0, 50, 50, 100, 150, 150, 200]])
def test_scaling_picks_the_pixels_that_irrlicht_does(row):
    target = IImage(video.ECF_R8G8B8, (len(row), 2))
    IImage.fromArray([[0, 50, 100, 150, 200]]).copyToScaling(target)
    assert reds(target) == [row, row]


def test_the_box_filter_averages():
    source, target = (
        IImage.fromArray([[0, 20, 250, 250, 250], [40, 60, 250, 250, 250]]),
        IImage.fromArray([[0, 0]]),
    )
    source.copyToScalingBoxFilter(target)
    assert reds(target) == [[30, 250]]
    source.copyToScalingBoxFilter(target, bias=10)
    assert reds(target) == [[40, 255]]
    target.copyToScalingBoxFilter(source)
    assert reds(source) == [[40, 40, 40, 255, 255]] * 2
    IImage(video.ECF_A8R8G8B8, (4, 4)).copyToScalingBoxFilter(target, blend=True)
    assert reds(target) == [[40, 255]]


def test_a_dropped_image_cannot_be_used():
    image, other = IImage.fromArray([[1]]), IImage.fromArray([[1]])
    assert image.drop()
    with pytest.raises(DroppedError):
        image.toArray()
    with pytest.raises(DroppedError):
        other.copyTo(image)

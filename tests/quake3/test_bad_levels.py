"""A broken level raises LoadError with its name and the cause, and changes nothing."""

import pytest

import irrpy as irr
from tests.quake3.levels import LUMPS, PATCH, Level, image, ints, pack, vertex
from tests.quake3.meshes import buffers

FILES = {"wall.tga": image((200, 0, 0))}
HUGE = 2**31 - 1


def sound_level():
    """Face 0 is a wall, and face 1 a patch."""
    level = Level()
    level.wall("wall", lightmap=level.lightmap((9, 9, 9)), fog=level.fog("mist"))
    level.patch("wall", [[(x, 0, z) for x in range(3)] for z in range(3)])
    return level


def with_word(data, index, value):
    return data[: 4 * index] + ints(value) + data[4 * index + 4 :]


@pytest.fixture
def refuses(load, driver, smgr):
    def check(data, cause):
        textures = driver.getTextureCount()
        with pytest.raises(irr.LoadError, match=rf"level\d+\.bsp.*{cause}"):
            load(data, FILES)
        assert (driver.getTextureCount(), smgr.getMeshCache().getMeshCount()) == (textures, 0)

    return check


def test_the_level_that_these_tests_break_is_sound(load):
    assert len(buffers(load(sound_level(), FILES))) == 2


def test_a_file_of_another_kind_or_version(refuses):
    refuses(b"", "empty")
    refuses(image((1, 2, 3), "PNG"), "begins with")
    refuses(with_word(sound_level().bsp(), 1, 38), "version 38")


def test_a_truncated_file(refuses):
    data = sound_level().bsp()
    for size in (2, 4, 100, 144, 1000, len(data) - 1):
        refuses(data[:size], "truncated")


def test_a_lump_outside_the_file_or_of_part_records(refuses):
    data, start = sound_level().bsp(), 2 + 2 * LUMPS.index("vertices")
    for word, value in [(start, -4), (start, HUGE), (start + 1, -44), (start + 1, HUGE), (start + 1, 45)]:
        refuses(with_word(data, word, value), "vertices lump")


@pytest.mark.parametrize(
    ("lump", "word", "values", "cause"),
    [
        ("faces", 0, (-1, 1), "face 0 refers to shader"),
        ("faces", 1, (1,), "face 0 refers to fog"),
        ("faces", 2, (-1, 5), "face 0 is of the unknown kind"),
        ("faces", 3, (-1, 10, HUGE), "face 0 refers to 4 vertices"),
        ("faces", 4, (-1, 14, HUGE), "face 0 refers to .* vertices"),
        ("faces", 5, (-1, 1, HUGE), "face 0 refers to 6 indices"),
        ("faces", 6, (4,), "whole triangles"),
        ("faces", 7, (1,), "face 0 refers to lightmap"),
        ("faces", 26 + 24, (-3, 0, 1, 2, 5, HUGE), "face 1 is a patch of size"),
        ("indices", 2, (-1, 4), "face 0 refers to its vertex"),
        ("vertices", 11, (0x7FC00000, 0x7F800001, 0x7F800000, 0x7F000000), "vertex 1 lies at"),
        ("models", 7, (-1, 3), "model 0 refers to .* faces"),
        ("models", 9, (2,), "model 0 refers to 2 brushes"),
        ("nodes", 0, (-1, 1), "node 0 refers to plane"),
        ("nodes", 1, (1,), "node 0 refers to node 1"),
        ("nodes", 2, (-2,), "node 0 refers to leaf 1"),
        ("nodes", 2, (0,), "do not form a tree"),
        ("leaves", 0, (1,), "leaf 0 refers to cluster"),
        ("leaves", 9, (3,), "leaf 0 refers to 3 leaf faces"),
        ("leaves", 11, (2,), "leaf 0 refers to 2 leaf brushes"),
        ("leaf faces", 1, (-1, 2), "leaf face 1 refers to face"),
        ("leaf brushes", 0, (1,), "leaf brush 0 refers to brush"),
        ("brushes", 1, (2,), "brush 0 refers to 2 brush sides"),
        ("brushes", 2, (1,), "brush 0 refers to shader"),
        ("brush sides", 0, (1,), "brush side 0 refers to plane"),
        ("brush sides", 1, (1,), "brush side 0 refers to shader"),
        ("fogs", 16, (1,), "fog 0 refers to brush"),
        ("fogs", 17, (1,), "fog refers to a side"),
        ("visibility", 0, (-1, 2, HUGE), "visibility lump"),
        ("visibility", 1, (-1, 0, HUGE), "visibility lump"),
    ],
)
def test_a_number_out_of_range(refuses, lump, word, values, cause):
    lumps = sound_level().lumps()
    for value in values:
        refuses(pack(lumps | {lump: with_word(lumps[lump], word, value)}), cause)


def test_a_level_without_a_world(refuses):
    refuses(pack(sound_level().lumps() | {"models": b""}), "no models")


def test_a_small_file_that_stands_for_too_many_triangles(refuses):
    level = Level()
    level.face("wall", PATCH, [vertex((0, 0, 0))] * 31 * 31, size=(31, 31))
    level.faces *= 1000
    refuses(level.bsp(), "28,800,000 triangles")


def test_spans_that_overlap_without_end_and_planes_that_are_no_numbers(refuses):
    lumps = sound_level().lumps()
    leaves = ints(0, 0, *[0] * 6, 0, 10_000, 0, 0) * 10_000
    refuses(pack(lumps | {"leaves": leaves, "leaf faces": bytes(40_000)}), "100,000,000 leaf faces.*limit")
    refuses(pack(lumps | {"planes": ints(-1, 0, 0, 0)}), "a plane holds")

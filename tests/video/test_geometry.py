"""Vertices, primitives, mesh buffers and 3D lines."""

import numpy as np
import pytest

from irrpy import core, scene, video
from tests.pictures import bounds, centre, drawn, frame
from tests.video.surfaces import GREEN, QUAD_INDICES, RED, WHITE, color_of, material, picture_of, quad

VERTEX_CLASSES = video.S3DVertex, video.S3DVertex2TCoords, video.S3DVertexTangents
ON_CENTRES = quad(reach=0.5, at=(1 / 32, -1 / 32))  # Its corners are the centres of pixels 8 and 24.


@pytest.fixture
def driver(driver):
    driver.setMaterial(material())
    return driver


def covered(device, vertices, indices, count, kind):
    draw = device.getVideoDriver().drawVertexPrimitiveList
    return drawn(frame(device, lambda: draw(vertices, len(vertices), indices, count, pType=kind)))


@pytest.mark.parametrize(
    ("primitive", "indices", "count"),
    [
        (scene.EPT_TRIANGLES, (0, 1, 4, 0, 4, 3, 1, 2, 5, 1, 5, 4, 99), 4),
        (scene.EPT_TRIANGLE_STRIP, (3, 0, 4, 1, 5, 2), 4),
        (scene.EPT_TRIANGLE_FAN, (4, 3, 0, 1, 2, 5), 4),
        (scene.EPT_QUAD_STRIP, (3, 0, 4, 1, 5, 2), 2),
        (scene.EPT_QUADS, (0, 1, 4, 3, 1, 2, 5, 4), 2),
        (scene.EPT_POLYGON, (0, 1, 2, 5, 4, 3), 6),
    ],
)
def test_each_filled_type_faces_front_and_covers_its_area(device, driver, primitive, indices, count):
    grid = [video.S3DVertex((x, y, 0)) for y in (0.5, -0.25) for x in (-0.5, 0, 0.5)]
    area = covered(device, grid, indices, count, primitive)
    assert (bounds(area), area.sum()) == ((8, 8, 24, 20), 16 * 12)
    assert not covered(device, grid, (), 0, primitive).any()


@pytest.mark.parametrize(
    ("primitive", "count", "top_right_bottom_left"),
    [
        (scene.EPT_LINES, 2, [1, 0, 1, 0]),
        (scene.EPT_LINE_STRIP, 3, [1, 1, 1, 0]),
        (scene.EPT_LINE_LOOP, 4, [1, 1, 1, 1]),
    ],
)
def test_each_line_type_joins_its_vertices(device, driver, primitive, count, top_right_bottom_left):
    lines = covered(device, ON_CENTRES, range(4), count, primitive)
    assert lines[[8, 16, 24, 16], [16, 24, 16, 8]].tolist() == top_right_bottom_left
    assert driver.getPrimitiveCountDrawn() == count
    assert not covered(device, ON_CENTRES, (), 0, primitive).any()


def test_points(device, driver):
    points = covered(device, ON_CENTRES, range(4), 3, scene.EPT_POINTS)
    assert np.argwhere(points).tolist() == [[8, 8], [8, 24], [24, 24]]


def test_every_layout_draws_as_objects_and_as_records(device):
    for layout in VERTEX_CLASSES:
        assert color_of(device, material(), [layout(v.Pos, v.Normal, RED) for v in quad()]) == RED
        records = np.zeros(8, layout.dtype)[::2]
        records["Pos"], records["Color"] = [tuple(v.Pos) for v in quad()], 0xFF00FF00
        assert (picture_of(device, material(), records) == GREEN).all()


def test_indices_past_16_bits(device, driver):
    records = np.zeros(70004, video.S3DVertex.dtype)
    records["Pos"][-4:], records["Color"] = [tuple(v.Pos) for v in quad()], 0xFFFFFFFF
    assert covered(device, records, np.reshape(QUAD_INDICES, (2, 3)) + 70000, 2, scene.EPT_TRIANGLES).all()


def test_a_vertex_is_spelt_out_or_given_in_parts():
    spelt = video.S3DVertex2TCoords(1, 2, 3, 4, 5, 6, video.SColor(255, *RED), 7, 8, 9, 10)
    assert spelt == video.S3DVertex2TCoords(
        core.vector3df(1, 2, 3), (4, 5, 6), RED, [7, 8], np.array([9, 10])
    )
    assert video.S3DVertex() == video.S3DVertex((0, 0, 0), (0, 0, 0), WHITE, (0, 0)) != spelt
    assert [layout().getType() for layout in VERTEX_CLASSES] == list(video.E_VERTEX_TYPE)
    with pytest.raises(TypeError, match="2 more"):
        video.S3DVertex(1, 2, 3, 4, 5, 6, RED, 7, 8, 9, 10)


def test_a_fan_and_a_triangle(device, driver):
    assert (frame(device, lambda: driver.drawIndexedTriangleFan(quad(RED), 4, range(4), 2)) == RED).all()
    picture = frame(
        device, lambda: driver.draw3DTriangle(core.triangle3df(*(v.Pos for v in quad()[:3])), RED)
    )
    assert (tuple(picture[2, 29]), drawn(picture)[29, 2]) == (RED, False)


def test_world_view_and_projection_apply_in_that_order(device, driver):
    driver.setTransform(video.ETS_WORLD, core.matrix4().setScale(0.25))
    driver.setTransform(video.ETS_VIEW, core.matrix4().setTranslation((0.5, 0.25, 0)))
    driver.setTransform(video.ETS_PROJECTION, core.matrix4().setScale((0.5, 1, 1)))
    assert bounds(drawn(picture_of(device, material()))) == (18, 8, 22, 16)


def test_a_world_matrix_may_be_projective(device, driver):
    driver.setTransform(video.ETS_WORLD, np.diag([1, 1, 1, 4]))
    assert bounds(drawn(picture_of(device, material()))) == (12, 12, 20, 20)


def test_a_mesh_buffer_is_drawn_with_the_current_material_and_follows_set_dirty(device, driver):
    buffer = scene.IMeshBuffer(quad(RED), QUAD_INDICES, material(Lighting=True))
    buffer.getVertices()["Color"] = 0xFF00FF00
    assert centre(frame(device, lambda: driver.drawMeshBuffer(buffer))) == RED
    buffer.setDirty()
    assert centre(frame(device, lambda: driver.drawMeshBuffer(buffer))) == GREEN


def test_normals_are_drawn_from_their_vertices(device, driver):
    buffer = scene.IMeshBuffer([video.S3DVertex(ON_CENTRES[0].Pos, (1, 0, 0))])
    assert bounds(drawn(frame(device, lambda: driver.drawMeshBufferNormals(buffer, 0.5)))) == (8, 8, 16, 9)


def test_a_box_is_twelve_lines_in_one_draw(device, driver):
    box = core.aabbox3df(ON_CENTRES[3].Pos - (0, 0, 1), ON_CENTRES[1].Pos)
    edges = drawn(frame(device, lambda: driver.draw3DBox(box)))
    assert (bounds(edges), edges[9:24, 9:24].any()) == ((8, 8, 25, 25), False)
    assert driver.getFrameStats()[:2] == (1, 12)


def test_a_line_keeps_the_state_that_it_was_drawn_under(device, driver):
    def draw():
        for state, rise in ((video.ETS_WORLD, 0.5), (video.ETS_VIEW, -1)):
            driver.draw3DLine((-1, 1 / 32, 0), (1, 1 / 32, 0))
            driver.setTransform(state, core.matrix4().setTranslation((0, rise, 0)))
        driver.draw3DLine((-1, 1 / 32, 0), (1, 1 / 32, 0))
        driver.setMaterial(video.SMaterial())

    assert np.flatnonzero((frame(device, draw)[:, 16] == WHITE).all(axis=1)).tolist() == [7, 15, 23]

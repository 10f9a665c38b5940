"""Which pixels the software rasteriser fills, whatever it is given."""

import numpy as np
import pytest
from hypothesis import given, strategies as st

import irrpy as irr
from irrpy import core, video
from tests.pictures import BACKGROUND, drawn, frame
from tests.video.surfaces import draw_quad, material, quad

SIZE = 131, 71  # Several tiles, and no whole number of blocks.
COUNTING = material(
    MaterialType=video.EMT_ONETEXTURE_BLEND,
    MaterialTypeParam=video.pack_textureBlendFunc(video.EBF_ONE, video.EBF_ONE),
    ZBuffer=video.ECFN_NEVER,
    BackfaceCulling=False,
)


@pytest.fixture(scope="module")
def device():
    with irr.createDevice(video.EDT_SOFTWARE, SIZE, headless=True) as device:
        yield device


def times_covered(device, points, triangles, projection=None):
    driver, vertices = device.getVideoDriver(), np.zeros(len(points), video.S3DVertex.dtype)
    vertices["Pos"], vertices["Color"] = points, 0xFF010101
    driver.setTransform(video.ETS_PROJECTION, projection or core.matrix4())
    driver.setMaterial(COUNTING)
    picture = frame(
        device,
        lambda: driver.drawIndexedTriangleList(vertices, len(points), triangles.ravel(), len(triangles)),
    )
    return picture[..., 0] - BACKGROUND[0]


def net(rng, cells):
    """A square from -1 to 1, cut into triangles whose inner corners are shaken."""
    points = np.stack(np.mgrid[: cells + 1, : cells + 1], -1).astype(float)
    points[1:-1, 1:-1] += rng.uniform(-0.24, 0.24, (cells - 1, cells - 1, 2))
    first = (np.arange(cells)[:, None] * (cells + 1) + np.arange(cells)).reshape(-1, 1)
    return points.reshape(-1, 2) * 2 / cells - 1, (
        first + np.array([0, 1, cells + 2, 0, cells + 2, cells + 1])
    ).reshape(-1, 3)


@given(
    st.integers(0, 2**32), st.sampled_from([2, 7, 30, 135]), st.sampled_from([1, 3, 1e3, 1e6]), st.booleans()
)
def test_triangles_that_share_edges_cover_each_pixel_once(device, seed, cells, reach, on_centres):
    points, triangles = net(np.random.default_rng(seed), cells)
    points *= reach
    if on_centres and cells < 10:
        points = np.round(points * SIZE) * 2 / SIZE
    assert (times_covered(device, np.pad(points, ((0, 0), (0, 1))), triangles) == 1).all()


@given(st.integers(0, 2**32), st.sampled_from([0.001, 0.1, 1.0]))
def test_a_room_around_the_eye_has_no_crack_where_the_near_plane_cuts_it(device, seed, near):
    rng, room = (
        np.random.default_rng(seed),
        device.getSceneManager().getGeometryCreator().createSphereMesh(50, 5, 4),
    )
    buffer = room.getMeshBuffer(0)
    turn, _ = np.linalg.qr(rng.normal(size=(3, 3)))
    points = buffer.getVertices()["Pos"].round(3) @ turn + rng.uniform(-12, 12, 3)
    lens = core.matrix4().buildProjectionMatrixPerspectiveFovLH(2.4, 1.8, near, 500)
    assert (times_covered(device, points, np.reshape(buffer.getIndices(), (-1, 3)), lens) == 1).all()
    room.drop()


@given(st.integers(0, 2**32), st.sampled_from(["Wireframe", "PointCloud", "GouraudShading"]))
def test_no_number_harms_it(device, seed, switch):
    rng, driver = np.random.default_rng(seed), device.getVideoDriver()
    wild = [0, 1e-40, 0.5, -0.5, 1, -3, 1e5, -1e20, 3e38, np.inf, -np.inf, np.nan]
    vertices = np.zeros(300, video.S3DVertex.dtype)
    for field in ("Pos", "Normal", "TCoords"):
        vertices[field] = rng.choice(wild, vertices[field].shape) * rng.uniform(0.5, 1, vertices[field].shape)
    texture = driver.addTexture((3, 5), "odd")
    driver.setTransform(video.ETS_PROJECTION, rng.choice(wild[:8], 16) if seed % 2 else core.matrix4())
    driver.setMaterial(material(texture, Lighting=True, Thickness=1e9, **{switch: True}))
    frame(device, lambda: driver.drawIndexedTriangleList(vertices, 300, np.arange(300), 100))
    driver.removeTexture(texture)
    assert (times_covered(device, [(-1, -1, 0), (-1, 3, 0), (3, -1, 0)], np.array([[0, 1, 2]])) == 1).all()


def test_more_draws_than_can_wait_keep_their_order(device):
    driver = device.getVideoDriver()
    driver.setTransform(video.ETS_PROJECTION, core.matrix4())

    def draw():
        for number in range(1100):
            draw_quad(driver, material(), quad((number % 256, 0, 0), reach=1 if number == 1010 else 0.2))

    picture = frame(device, draw)
    assert (picture[0, 0, 0], picture[35, 65, 0]) == (1010 % 256, 1099 % 256)


def test_any_number_of_threads_gives_the_same_bytes(make_device, monkeypatch):
    pictures = []
    for threads in (1, 2, 7):
        monkeypatch.setenv("IRRPY_THREADS", str(threads))
        device = make_device(video.EDT_BURNINGSVIDEO, (640, 480))
        smgr = device.getSceneManager()
        device.getFileSystem().addFileArchive(irr.quake3.DEMO_ARCHIVE)
        smgr.addOctreeSceneNode(smgr.getMesh("demo.bsp"))
        smgr.addCameraSceneNode(position=(0, 60, 0), lookat=(100, 40, 30))
        smgr.addSphereSceneNode(9, position=(40, 50, 10)).setMaterialType(video.EMT_TRANSPARENT_ADD_COLOR)
        pictures.append(frame(device).tobytes() + device.getVideoDriver().readDepth().tobytes())
        assert str(threads) in device.getVideoDriver().getVendorInfo()
    assert drawn(frame(device)).mean() > 0.5
    assert len(set(pictures)) == 1


def test_a_wrong_number_of_threads_is_named(make_device, monkeypatch):
    monkeypatch.setenv("IRRPY_THREADS", "all")
    with pytest.raises(ValueError, match=r"IRRPY_THREADS.*'all'"):
        make_device(video.EDT_SOFTWARE)


def test_what_it_cannot_do_is_denied_and_refused(device):
    driver = device.getVideoDriver()
    assert not driver.queryFeature(video.EVDF_ARB_GLSL)
    assert not driver.queryFeature(video.EVDF_MULTIPLE_RENDER_TARGETS)
    with pytest.raises(irr.ShaderError, match="EDT_OPENGL"):
        driver.getGPUProgrammingServices().addHighLevelShaderMaterial("void main() {}")
    with pytest.raises(ValueError, match="floating-point"):
        driver.addRenderTargetTexture((4, 4), "light", video.ECF_R32F)
    with pytest.raises(ValueError, match="EVDF_MULTIPLE_RENDER_TARGETS"):
        driver.setRenderTarget([driver.addRenderTargetTexture((4, 4)) for _ in range(2)])

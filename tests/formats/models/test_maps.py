"""Bump and reflection maps in model files."""

import numpy as np
import pytest
from PIL import Image

from irrpy import scene, video
from tests.formats.models.chunks import chunk_3ds, percentage_3ds
from tests.formats.models.test_3ds import painted

TRIANGLE = "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\n"


@pytest.fixture(autouse=True)
def _images(tmp_path):
    Image.fromarray((np.mgrid[:8, :8][1] * 20).astype(np.uint8)).save(tmp_path / "grey.png")
    Image.new("RGB", (4, 4), (140, 120, 250)).save(tmp_path / "blue.png")


@pytest.fixture
def obj(load_bytes, tmp_path):
    def load(*lines):
        (tmp_path / "a.mtl").write_text("\n".join(["newmtl a", *lines]))
        return load_bytes("a.obj", TRIANGLE)

    return load


def material_of(mesh):
    return mesh.getMeshBuffer(0).getMaterial()


@pytest.mark.parametrize(
    ("lines", "kind"),
    [
        (["map_bump grey.png"], video.EMT_PARALLAX_MAP_SOLID),
        (["map_Bump -bm 0.5 blue.png"], video.EMT_NORMAL_MAP_SOLID),
        (["norm blue.png", "d 0.5"], video.EMT_NORMAL_MAP_TRANSPARENT_VERTEX_ALPHA),
        (["bump absent.png"], video.EMT_SOLID),
        (["map_Kd blue.png", "map_d blue.png", "bump grey.png"], video.EMT_TRANSPARENT_ALPHA_CHANNEL_REF),
        (["refl -type sphere blue.png"], video.EMT_SPHERE_MAP),
        (["map_Kd grey.png", "refl -type Sphere blue.png"], video.EMT_REFLECTION_2_LAYER),
        (["map_refl grey.png"], video.EMT_SOLID),
    ],
)
def test_an_objs_maps_choose_its_type(obj, lines, kind):
    assert material_of(obj(*lines)).MaterialType == kind


def test_heights_become_one_texture_of_their_own(obj):
    first, again = (material_of(obj("map_Kd grey.png", "bump grey.png")) for _ in range(2))
    assert first.getTexture(1) is again.getTexture(1)
    assert first.getTexture(0).lock()[0, 3].tolist() == [60, 60, 60, 255]
    assert first.getTexture(1).lock()[0, 3].tolist() == [73, 127, 242, 60]  # As in Irrlicht 1.8.5.
    assert material_of(obj("bump -bm 2 grey.png")).getTexture(1).lock()[0, 3, 0] < 50


def test_a_3ds_bump_map_has_a_strength(load_bytes):
    bumps = percentage_3ds(0xA230, 60)[6:] + chunk_3ds(0xA300, b"grey.png\0")
    material = material_of(load_bytes("a.3ds", painted(chunk_3ds(0xA230, bumps))))
    assert material.getTexture(1).lock()[0, 3].tolist() == [73, 127, 242, 60]


@pytest.mark.parametrize(("name", "writer"), [("out.obj", scene.EMWT_OBJ), ("out.glb", scene.EMWT_GLB)])
def test_a_normal_map_is_written(obj, null_smgr, tmp_path, name, writer):
    null_smgr.createMeshWriter(writer).writeMesh(tmp_path / name, obj("norm blue.png"))
    normals = material_of(null_smgr.getMesh(tmp_path / name)).getTexture(1)
    assert normals.lock()[0, 0, :3].tolist() == [140, 120, 250]

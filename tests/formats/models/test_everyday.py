"""Models as they come: misnamed, in archives, with odd references, and passed from format to format."""

import io
import os
import struct
import subprocess
import sys
import zipfile

import numpy as np
import pytest
from PIL import Image

import irrpy as irr
from irrpy import scene, video
from tests.formats.models.gltf_files import TRIANGLE, Document, corners

OBJ = "v 0 0 0\nv -1 0 0\nv 0 1 0\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\n"
BINARY_STL = bytes(80) + struct.pack("<I12fH", 1, 0, 0, 1, *TRIANGLE.flat, 0)


def png(side=4, shade=0):
    image, file = Image.new("1", (side, side)), io.BytesIO()
    image.putpixel((shade, 0), 1)
    image.save(file, "PNG")
    return file.getvalue()


def textured(*images):
    """A triangle for each image, which is a reference or a file's bytes."""
    document, numbers = Document(), range(len(images))
    document["images"] = [
        {"uri": image} if isinstance(image, str) else {"bufferView": document.view(image)} for image in images
    ]
    document["textures"] = [{"source": number} for number in numbers]
    document["materials"] = [{"pbrMetallicRoughness": {"baseColorTexture": {"index": n}}} for n in numbers]
    document["meshes"][0]["primitives"] = [document.primitive | {"material": number} for number in numbers]
    return document.glb()


def texture_of(mesh, buffer=0):
    return mesh.getMeshBuffer(buffer).getMaterial().getTexture(0)


def rewritten(smgr, mesh, path):
    smgr.createMeshWriter(scene.EMWT_GLB if path.suffix == ".glb" else scene.EMWT_OBJ).writeMesh(path, mesh)
    return smgr.getMesh(path)


def test_importing_leaves_the_readers_for_later():
    code = "import sys, irrpy; sys.exit('irrpy.scene.models._model' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("name", ["model", "model.md2", "MODEL.OBJ", "model.gltf", "model.irrmesh"])
@pytest.mark.parametrize("data", [OBJ, Document().gltf(), BINARY_STL], ids=["obj", "gltf", "stl"])
def test_content_tells_the_format_whatever_the_name(load_bytes, name, data):
    assert len(corners(load_bytes(name, data))) == 3


def test_a_broken_file_is_blamed_in_its_true_format(load_bytes):
    with pytest.raises(irr.LoadError, match="line 2"):
        load_bytes("model.md2", "v 0 0 0\nf 1 2 3\n")


def test_a_model_in_a_zip_finds_its_texture(null_smgr, tmp_path):
    with zipfile.ZipFile(tmp_path / "ä b.zip", "w") as archive:
        archive.writestr("Mé dir/模 型.GLB", textured("a%20skin.png"))
        archive.writestr("Mé dir/A Skin.PNG", png())
    null_smgr.getFileSystem().addFileArchive(tmp_path / "ä b.zip", True, False)
    assert texture_of(null_smgr.getMesh("Mé dir/模 型.GLB")).getName() == "Mé dir/A Skin.PNG"


@pytest.mark.parametrize("make", [os.mkdir, *([os.mkfifo] if hasattr(os, "mkfifo") else [])])
def test_a_reference_to_what_is_no_file_gives_the_placeholder(load_bytes, tmp_path, make):
    make(tmp_path / "skin.png")
    assert texture_of(load_bytes("model.glb", textured("skin.png"))).getName() == "#placeholder"


def test_equal_embedded_images_are_one_texture(load_bytes):
    mesh = load_bytes("model.glb", textured(png(), png(), png(shade=1)))
    assert texture_of(mesh, 0) is texture_of(mesh, 1) is not texture_of(mesh, 2)


def test_small_images_that_unfold_too_far_are_refused(null_smgr, load_bytes):
    driver = null_smgr.getVideoDriver()
    before = driver.getTextureCount()
    with pytest.raises(irr.LoadError, match="the limit for their size"):
        load_bytes("model.glb", textured(*(png(4096, shade) for shade in range(5))))
    assert (driver.getTextureCount(), null_smgr.getMeshCache().getMeshCount()) == (before, 0)


@pytest.mark.parametrize(("levels", "cause"), [(14, "its copies pass"), (40, "65,536 frames")])
def test_frames_that_fan_out_are_refused(load_bytes, levels, cause):
    mesh = "xof 0303txt 0032\nFrame a0 {Mesh {3;0;0;0;,1;0;0;,0;1;0;;1;3;0,1,2;;}}"
    frames = (f"Frame a{level + 1} {{ {{a{level}}} {{a{level}}} }}" for level in range(levels))
    with pytest.raises(irr.LoadError, match=cause):
        load_bytes("model.x", mesh + "".join(frames))


def test_colours_survive_obj_to_glb_and_back(null_smgr, load_bytes, tmp_path):
    (tmp_path / "paint.mtl").write_text("newmtl a\nKd 0.8 0.4 0.2\nd 0.5\n")
    mesh = first = load_bytes("model.obj", "mtllib paint.mtl\n" + OBJ)
    for name in ("a.glb", "a.obj", "b.glb", "b.obj"):
        mesh = rewritten(null_smgr, mesh, tmp_path / name)
    np.testing.assert_array_equal(corners(mesh), corners(first))
    before, after = (corners(each, field="Color").view(np.uint8).astype(int) for each in (first, mesh))
    np.testing.assert_allclose(after, before, atol=2)


def test_obj_gets_a_base_colour_times_the_vertex_colour(null_smgr, load_bytes, tmp_path):
    document = Document()
    document["materials"] = [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0, 1, 1]}}]
    document.primitive["material"] = 0
    document.attributes["COLOR_0"] = document.accessor([(0.2, 1, 1)] * 3)
    mesh = rewritten(null_smgr, load_bytes("model.glb", document.glb()), tmp_path / "copy.obj")
    assert set(corners(mesh, field="Color")) == {0xFF7C00FF}


def test_glb_leaves_out_vertex_colours_that_the_material_ignores(null_smgr, load_bytes, tmp_path):
    (tmp_path / "paint.mtl").write_text("newmtl a\nKd 0.8 0.4 0.2\n")
    mesh = load_bytes("model.obj", "mtllib paint.mtl\n" + OBJ)
    mesh.getMeshBuffer(0).getMaterial().ColorMaterial = video.ECM_NONE
    copy = rewritten(null_smgr, mesh, tmp_path / "copy.glb")
    assert set(corners(copy, field="Color")) == {0xFFFFFFFF}
    assert (
        copy.getMeshBuffer(0).getMaterial().DiffuseColor == mesh.getMeshBuffer(0).getMaterial().DiffuseColor
    )

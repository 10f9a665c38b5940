"""glTF files that are damaged or cannot be shown, and all of Assimp's."""

import contextlib
import copy
import re

import numpy as np
import pytest

import irrpy as irr
from irrpy import video
from tests.formats.models.gltf_files import TRIANGLE, Document, assert_triangle, corners, load, rigged


@pytest.fixture
def null(make_device):
    return make_device(video.EDT_NULL)


def changed(document, path, value):
    holder = document = copy.deepcopy(document)
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = value
    return document


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (("accessors", 3, "count"), 10**9, "accessors[3].count: 1,000,000,000 elements end at"),
        (("accessors", 0, "count"), "3", "accessors[0].count: it must be a whole number"),
        (
            ("accessors", 0),
            {"type": "VEC3", "componentType": 5126, "count": 10**9},
            "accessors[0].count: the",
        ),
        (("accessors", 0, "type"), "VEC2", "attributes.POSITION: accessors[0] must be VEC3"),
        (("bufferViews", 0, "byteLength"), 10**6, "bufferViews[0].byteLength: it ends at"),
        (("bufferViews", 0, "byteStride"), 4, "bufferViews[0].byteStride"),
        (("nodes", 0, "mesh"), 1, "nodes[0].mesh: there is no meshes[1]"),
        (("nodes", 2, "children"), [1], "nodes[1]: its ancestors form a cycle"),
        (("nodes", 0, "children"), [2], "nodes[1].children: nodes[2] is already a child"),
        (("nodes", 2, "translation"), [0, float("nan"), 0], "nodes[2].translation: it must be 3 finite"),
        (("nodes",), [*({"children": [n + 1]} for n in range(2000)), {}], "nested more than 1,000 deep"),
        (("skins", 0, "joints"), [1], "skins[0].joints: there are 1, and a vertex follows number 1"),
        (
            ("animations", 1, "samplers", 0, "interpolation"),
            "EASE",
            "animations[1].samplers[0].interpolation",
        ),
        (("buffers",), [{"uri": "absent.bin"}], "buffers[0].uri: cannot find 'absent.bin'"),
        (("asset", "version"), "1.0", "it is glTF 1.0"),
        (
            ("extensionsRequired",),
            ["KHR_draco_mesh_compression"],
            "compression, which is not supported. Export",
        ),
    ],
)
def test_an_error_names_its_place(null, path, value, message):
    with pytest.raises(irr.LoadError, match=re.escape(message)):
        load(null, changed(rigged(), path, value))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b'{"asset":\n{', "line 2, column 2: it is not JSON"),
        (b"[" * 100_000, "nested too deeply"),
        (Document().glb()[:-9], "cut short"),
        (Document([(0, np.inf, 0)] * 3).glb(), "accessors[0]: element 0 is not a finite number"),
    ],
    ids=["syntax", "depth", "truncated", "infinite"],
)
def test_a_damaged_file_is_refused(null, data, message):
    with pytest.raises(irr.LoadError, match=re.escape(message)):
        load(null, data)


def test_a_mesh_cannot_be_repeated_without_end(null):
    document = Document(np.zeros((30_000, 3), np.float32))
    document["nodes"] *= 5000
    with pytest.raises(irr.LoadError, match=r"nodes\[\d+\].mesh: the model would unfold to more than"):
        load(null, document)


def test_an_optional_extension_is_ignored(null):
    document = Document()
    document["extensionsUsed"], document.primitive["extensions"] = ["ACME_fur"], {"ACME_fur": {"length": 3}}
    assert_triangle(load(null, document), TRIANGLE)


REFUSED = {
    "^glTF/": "it is glTF 1.0",
    "draco": "KHR_draco_mesh_compression",
    "techniqueWebGL": "KHR_technique_webgl",
    "sceneWrongType": "scene: it must be",
    "IndexOutOfRange": "vertices",
    "Infinites": "not a finite number",
    "RecursiveNodes": "cycle",
    "MissingBin": "cannot find",
}


def test_assimps_files(null, assimp):
    files = sorted(file for file in assimp.glob("glTF*/**/*") if file.suffix in (".gltf", ".glb"))
    assert len(files) > 40
    for file in files:
        name = file.relative_to(assimp).as_posix()
        reasons = [reason for part, reason in REFUSED.items() if re.search(part, name)]
        if reasons:
            with pytest.raises(irr.LoadError, match=reasons[0]):
                null.getSceneManager().getMesh(file)
        elif re.search("wrongTypes|crash|NoRootNode", name):
            with contextlib.suppress(irr.LoadError):
                null.getSceneManager().getMesh(file)
        else:
            assert np.ptp(corners(null.getSceneManager().getMesh(file))) > 0, name

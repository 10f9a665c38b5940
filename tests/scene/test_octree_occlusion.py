"""An octree node leaves out hidden triangles, and the picture stays that of the whole mesh."""

import numpy as np
import pytest

from irrpy import scene, video
from tests.pictures import drawn, frame


def rubble(seed, count=300, kind=video.EMT_SOLID):
    """Coloured quads of all sizes around the origin, some of which pass behind any camera."""
    random = np.random.default_rng(seed)
    centres = random.uniform(-60, 60, (count, 1, 3))
    axes = random.normal(size=(count, 2, 3)) * random.choice([0.3, 4, 25], (count, 1, 1))
    vertices = np.zeros((count, 4), video.S3DVertex.dtype)
    vertices["Pos"] = centres + np.array([(-1, -1), (-1, 1), (1, 1), (1, -1)]) @ axes
    vertices["Color"] = random.integers(0x80404040, 0x80FFFFFF, (count, 1))
    material = video.SMaterial()
    material.Lighting, material.MaterialType = False, kind
    return scene.IMeshBuffer(vertices, np.arange(0, 4 * count, 4)[:, None] + (0, 1, 2, 0, 2, 3), material)


def compare(device, mesh, prepare=lambda node: None):
    """Return the primitives that the octree node drew, over those of a plain node."""
    smgr, pictures, counts = device.getSceneManager(), [], []
    for add in (smgr.addMeshSceneNode, smgr.addOctreeSceneNode):
        node = add(mesh)
        prepare(node)
        pictures.append(frame(device))
        counts.append(device.getVideoDriver().getPrimitiveCountDrawn())
        node.remove()
    assert drawn(pictures[0]).mean() > 0.05
    assert (pictures[0] != pictures[1]).any(axis=2).sum() <= 2  # Where surfaces cross, the order decides.
    return counts[1] / counts[0]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("options", [{}, {"antiAlias": 4}, {"size": (203, 77)}], ids=str)
def test_the_picture_is_the_whole_mesh_s(make_device, seed, options):
    device = make_device(**options)
    eye = np.random.default_rng(seed).uniform(-70, 70, 3)
    device.getSceneManager().addCameraSceneNode(position=eye, lookat=(0, 0, 0)).setNearValue(1 + 8 * seed)
    assert compare(device, scene.IMesh([rubble(seed)])) < 0.6


@pytest.mark.parametrize(
    "prepare",
    [
        lambda node: node.setScale((-1, 2, 0.5)),
        lambda node: node.setMaterialFlag(video.EMF_BACK_FACE_CULLING, False),
        lambda node: node.setMaterialFlag(video.EMF_WIREFRAME, True),
    ],
    ids=["mirrored", "two-sided", "wireframe"],
)
def test_transforms_and_materials_are_respected(device, smgr, prepare):
    smgr.addCameraSceneNode(position=(5, 5, -80), lookat=(0, 0, 0))
    compare(device, scene.IMesh([rubble(1)]), prepare)


@pytest.mark.parametrize(
    ("kind", "hides"), [(video.EMT_SOLID, True), (video.EMT_TRANSPARENT_VERTEX_ALPHA, False)]
)
def test_only_a_solid_wall_hides_what_is_behind_it(device, smgr, kind, hides):
    if "llvmpipe" not in device.getVideoDriver().getVendorInfo():
        pytest.skip("hidden triangles are left out only where OpenGL runs on the CPU")
    wall = rubble(0, 1, kind)
    wall.getVertices()["Pos"] = [(-500, -500, -150), (-500, 500, -150), (500, 500, -150), (500, -500, -150)]
    wall.setDirty()
    smgr.addCameraSceneNode(position=(0, 0, -200), lookat=(0, 0, 0))
    assert (compare(device, scene.IMesh([rubble(2), wall])) < 0.01) == hides

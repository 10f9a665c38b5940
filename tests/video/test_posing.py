"""Each way of posing must draw what the NumPy reference's vertices draw.

This is the contract between the scene and the back ends, so it is tested where they meet.
"""

import numpy as np
import pytest

from irrpy import video
from irrpy.video._renderer import UNMOVED
from irrpy.video.backends._posing import Rig, posed
from irrpy.video.backends._resources import Geometry

SHAPES, BONES = 6, 300
KINDS = ["poses", "targets", "rigid", "mirrors", "four bones", "ten bones", "targets and bones"]


def rig_and_poses(kind, vertices, copies):
    rng, count = np.random.default_rng(1), len(vertices)
    poses = np.zeros((copies, 20 + 12 * BONES), np.float32)
    bones = poses[:, 20:].reshape(copies, BONES, 3, 4)
    bones[:] = np.eye(3, 4) + rng.uniform(-0.3, 0.3, bones.shape)
    given = {"shapes_at": 4, "bones_at": 20}
    offsets = rng.uniform(-0.2, 0.2, (2, SHAPES, count, 3)).astype(np.float32)
    if kind == "poses":
        given |= {"positions": vertices["Pos"] + offsets[0], "normals": vertices["Normal"] + offsets[1]}
        given["whole"] = True
        poses[:, 4:12] = rng.integers(SHAPES, size=(copies, 8))
        poses[::2, 12:16] = rng.dirichlet([1] * 4, copies // 2)
        poses[1::2, 12:20] = rng.dirichlet([1] * 8, copies // 2)
    if "targets" in kind:
        given |= {"positions": offsets[0], "normals": offsets[1]}
        poses[:, 4:12] = rng.uniform(-1, 1, (copies, 8)) * rng.integers(2, size=(copies, 8))
    if "bones" in kind:
        shape = count, 10 if kind == "ten bones" else 3
        given |= {"bones": rng.integers(BONES, size=shape), "weights": rng.uniform(-0.3, 1, shape)}
    if kind in ("rigid", "mirrors"):
        given |= {"rigid": True, "keeps_front": kind == "mirrors"}
        bones[1::3, 0, :, 0] *= -1
    return Rig(**given), poses


@pytest.mark.parametrize("copies", [2, 24])
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("fill", ["faces", "edges"])  # On the CPU, edges take the path of a graphics card.
def test_a_rig_draws_what_its_posed_vertices_do(make_device, kind, copies, fill):
    device = make_device(size=(160, 120))
    driver, smgr = device.getVideoDriver(), device.getSceneManager()
    ball = smgr.addSphereSceneNode(1, 12)
    ball.setVisible(False)
    plain = ball.getMesh().getMeshBuffer(0)._geometry
    rig, poses = rig_and_poses(kind, plain.vertices, copies)
    smgr.addCameraSceneNode(None, (0, 0, -10), (0, 0, 0))
    smgr.addLightSceneNode(None, (-10, 10, -20), radius=100)
    material = video.SMaterial()
    material.Wireframe = fill == "edges"
    driver.setMaterial(material)
    state, renderer = driver._immediate.state_for(driver._immediate.material), driver._renderer
    instances = np.repeat(UNMOVED, copies, 0)
    instances[:, 3], instances[:, 7] = np.arange(copies) % 6 * 2.5 - 6, np.arange(copies) // 6 * 2.5 - 4

    def picture(draw):
        driver.beginScene()
        smgr.drawAll()
        draw()
        driver.endScene()
        return driver.createScreenShot().toArray().astype(int)

    def one_by_one():
        for row, pose in enumerate(poses):
            turned = kind == "mirrors" and row % 3 == 1
            indices = plain.indices.reshape(-1, 3)[:, [0, 2, 1]].flatten() if turned else plain.indices
            renderer.draw(
                state, Geometry(posed(plain.vertices, rig, pose), indices), instances[row : row + 1]
            )

    geometry = Geometry(plain.vertices, plain.indices, rig)
    drawn = picture(lambda: renderer.draw(state, geometry, instances, poses=poses))
    unposed = picture(lambda: renderer.draw(state, geometry, instances))
    expected = picture(one_by_one)
    changed = (abs(unposed - expected).max(-1) > 2).sum()
    assert changed > 30 * copies
    assert (abs(drawn - expected).max(-1) > 2).sum() < 0.02 * changed

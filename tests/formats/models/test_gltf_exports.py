"""A character shaped like Blender's and Mixamo's exports, against the specification's own formulas."""

import numpy as np
import pytest

from irrpy import scene, video
from tests.formats.models.gltf_files import Document, corners, load

ARMATURE, BODY, HIPS, SPINE, HEAD = range(5)
BONES = [HEAD, HIPS, SPINE]  # A skin's order need not be that of the nodes.
PARENTS = {BODY: ARMATURE, HIPS: ARMATURE, SPINE: HIPS, HEAD: SPINE}
TURNS = {ARMATURE: ((1, 0, 0), 90), BODY: ((0, 1, 0), 40), HIPS: ((1, 0, 0), -80), SPINE: ((0, 0.6, 0.8), 10)}
PLACES = {BODY: (5, 6, 7), HIPS: (1, 2, -100), SPINE: (0, 30, 2), HEAD: (0, 40, 0)}
SCALES = {ARMATURE: (0.01, 0.01, 0.01), BODY: (2, 3, 4)}
BEND, STRIDE = 70, np.array([20, 0, 10])


def quaternion(axis, degrees):
    half = np.radians(degrees) / 2
    return [*(np.sin(half) * np.array(axis)), np.cos(half)]


def world(node, seconds=0.0):
    axis, degrees = TURNS.get(node, ((1, 0, 0), 0))
    angle, cross = np.radians(degrees + BEND * seconds * (node == SPINE)), np.cross(np.eye(3), axis)
    matrix = np.eye(4)
    turn = np.eye(3) + np.sin(angle) * cross + (1 - np.cos(angle)) * cross @ cross
    matrix[:3, :3] = turn * SCALES.get(node, 1)
    matrix[:3, 3] = PLACES.get(node, 0) + STRIDE * seconds * (node == HIPS)
    return world(PARENTS[node], seconds) @ matrix if node in PARENTS else matrix


class Character(Document):
    def __init__(self):
        super().__init__()
        rng = np.random.default_rng(1)
        self.points, self.weights = rng.random((2, 3, 3)), rng.dirichlet(np.ones(3), (2, 3))
        self.binds = np.linalg.inv([world(bone) for bone in BONES])
        names = "Armature", "Body", "mixamorig:Hips", "mixamorig:Spine", "mixamorig:Head"
        self["nodes"] = [
            {
                "name": name,
                "children": [child for child, parent in PARENTS.items() if parent == node],
                "translation": PLACES.get(node, (0, 0, 0)),
                "rotation": quaternion(*TURNS.get(node, ((1, 0, 0), 0))),
                "scale": SCALES.get(node, (1, 1, 1)),
            }
            for node, name in enumerate(names)
        ]
        self["nodes"][BODY] |= {"mesh": 0, "skin": 0}
        self["skins"] = [{"joints": BONES, "inverseBindMatrices": self.accessor(np.float32(self.binds.mT))}]
        self["meshes"] = [{"primitives": list(map(self._primitive, self.points, self.weights))}]
        axis, rest = TURNS[SPINE]
        self.animate("rotation", [0, 1], [quaternion(axis, rest), quaternion(axis, rest + BEND)], node=SPINE)
        self.animate("translation", [0, 1], [PLACES[HIPS], PLACES[HIPS] + STRIDE], node=HIPS)
        clip, stride = self["animations"][0], self["animations"].pop()
        clip["samplers"] += stride["samplers"]
        clip["channels"].append(stride["channels"][0] | {"sampler": 1})
        clip["name"] = "Armature|mixamo.com|Layer0"

    def _primitive(self, points, weights):
        arrays = {
            "POSITION": np.float32(points),
            "JOINTS_0": np.uint8([(0, 1, 2, 0)] * 3),
            "WEIGHTS_0": np.float32(np.pad(weights, ((0, 0), (0, 1)))),
        }
        return {"attributes": {name: self.accessor(array) for name, array in arrays.items()}}

    def expected(self, seconds):
        """The corners in the engine's space and winding. The mesh's own node has no say."""
        pulls = (np.array([world(bone, seconds) for bone in BONES]) @ self.binds)[:, :3]
        points = np.einsum("pvb,bij,pvj->pvi", self.weights, pulls, np.insert(self.points, 3, 1, axis=2))
        return points[:, [0, 2, 1]].reshape(-1, 3) * (-1, 1, 1)


@pytest.mark.parametrize("rewritten", [False, True])
def test_skin_and_joints_follow_the_specification(make_device, tmp_path, rewritten):
    device, character = make_device(video.EDT_NULL), Character()
    smgr, mesh = device.getSceneManager(), load(device, character)
    if rewritten:
        smgr.createMeshWriter(scene.EMWT_GLB).writeMesh(tmp_path / "copy.glb", mesh)
        mesh = smgr.getMesh(tmp_path / "copy.glb")
    node = smgr.addAnimatedMeshSceneNode(mesh)
    node.setAnimation("Armature|mixamo.com|Layer0")
    node.setAnimationSpeed(0)
    head = node.getJointNode("mixamorig:Head")
    for frame in (0, 7, 15, 29):
        expected = character.expected(frame / 30)
        np.testing.assert_allclose(corners(mesh, frame), expected, atol=1e-4)
        node.setCurrentFrame(frame)
        smgr.drawAll()
        place = world(HEAD, frame / 30)[:3, 3] * (-1, 1, 1)
        np.testing.assert_allclose(list(head.getAbsolutePosition()), place, atol=1e-4)
        box = node.getBoundingBox()
        assert (expected > np.array(list(box.MinEdge)) - 1e-4).all()
        assert (expected < np.array(list(box.MaxEdge)) + 1e-4).all()


def test_a_model_that_is_loaded_again_finds_its_embedded_textures(smgr, assimp):
    counts = []
    for _ in range(2):
        smgr.getMesh(assimp / "glTF2/BoxTextured-glTF-Binary/BoxTextured.glb")
        smgr.getMeshCache().clearUnusedMeshes()
        counts.append(smgr.getVideoDriver().getTextureCount())
    assert counts[0] == counts[1] > 0

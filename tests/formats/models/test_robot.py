"""The project's own character."""

import runpy
from pathlib import Path

import numpy as np
import pytest

from tests.formats.models.gltf_files import corners, load

MEDIA = Path(__file__).parents[3] / "media"


def test_it_is_what_its_script_makes(device, smgr, monkeypatch):
    monkeypatch.syspath_prepend(MEDIA)
    made = load(device, bytes(runpy.run_path(str(MEDIA / "make_character.py"))["robot"]()))
    expected = corners(made, 130)
    np.testing.assert_allclose(corners(smgr.getMesh(MEDIA / "robot.glb"), 130), expected, atol=1e-4)
    assert (MEDIA / "robot.glb").stat().st_size < 300_000


@pytest.mark.parametrize("clip", ["Idle", "Walk", "Run", "Wave"])
def test_each_clip_moves_loops_and_stays_above_the_floor(smgr, clip):
    mesh = smgr.getMesh(MEDIA / "robot.glb")
    node = smgr.addAnimatedMeshSceneNode(mesh)
    node.setAnimation(clip)
    frames = np.linspace(node.getStartFrame(), node.getEndFrame(), 7).astype(int).tolist()
    poses = np.array([corners(mesh, each) for each in frames])
    np.testing.assert_allclose(poses[0], poses[-1], atol=1e-4)
    assert np.ptp(poses, axis=0).max() > 0.1
    assert poses[..., 1].min() == pytest.approx(0, abs=0.01)
    assert poses[..., 1].max() == pytest.approx(1.8, abs=0.06)
    assert node.getJointNode("RightHand").getName() == "RightHand"

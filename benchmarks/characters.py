"""Crowds of animated characters, with nothing drawn: python benchmarks/characters.py [COUNT]

The figure is the processor time of a frame on EDT_NULL, which is all that Python and the kernels cost. Each
character has 60 joints, all with keys for position, rotation and scale, and is at a frame of its own.
"""

import sys
import time
from collections.abc import Callable

import numpy as np

import irrpy as irr
from irrpy.scene._surfaces import units, vertices_of
from irrpy.scene.models._building import build_mesh
from irrpy.scene.models._model import Channel, Clip, Joint, Model, Part, Skin, Track

JOINTS, VERTICES, KEYS, FRAMES = 60, 3000, 60, 100
Node = irr.scene.IAnimatedMeshSceneNode


def character() -> irr.scene.IAnimatedMesh:
    """Return a model of two parts with two clips, its numbers drawn at random."""
    rng = np.random.default_rng(0)
    joints = [Joint(f"joint{n}", max(n - 1 - n % 3, -1), (0, 0.1, 0)) for n in range(JOINTS)]
    clips = []
    for name, first in (("walk", 0), ("run", KEYS)):
        frames, tracks = first + np.arange(KEYS, dtype=float), []
        for joint in range(JOINTS):
            tracks += [
                Track(joint, Channel.TRANSLATION, frames, rng.normal(0, 0.05, (KEYS, 3))),
                Track(joint, Channel.ROTATION, frames, units(rng.normal((0, 0, 0, 1), 0.1, (KEYS, 4)))),
                Track(joint, Channel.SCALE, frames, rng.normal(1, 0.01, (KEYS, 3))),
            ]
        clips.append(Clip(name, first, first + KEYS - 1, 30, tracks=tracks))
    skin = Skin(
        np.arange(JOINTS, dtype=np.int32),
        np.tile(np.eye(4), (JOINTS, 1, 1)),
        rng.integers(JOINTS, size=(VERTICES, 4), dtype=np.int32),
        rng.random((VERTICES, 4), np.float32),
    )
    vertices = vertices_of(rng.normal(size=(VERTICES, 3)), (0, 1, 0))
    part = Part(vertices, np.arange(VERTICES, dtype=np.uint32), skin=skin)
    return build_mesh(Model([part, part], joints=joints, clips=clips, frame_count=2 * KEYS))


def armed(node: Node) -> None:
    """Put a cube in its hand."""
    node.getSceneManager().addCubeSceneNode(1, node.getJointNode(JOINTS - 1))


def looking(node: Node) -> None:
    """Turn its head."""
    head = node.getJointNode(10)
    assert head is not None
    head.setExtraRotation((0, 30, 0))


CASES: dict[str, Callable[[Node], object]] = {
    "playing a clip": lambda node: None,
    "all in a cross-fade": lambda node: node.setAnimation("run", fade=1000),
    "a node on a joint of each": armed,
    "a joint of each turned": looking,
}


def measure(count: int, prepare: Callable[[Node], object]) -> float:
    """Return the milliseconds of a frame, at the best of five runs."""
    device = irr.createDevice(irr.video.EDT_NULL)
    driver, smgr, mesh = device.getVideoDriver(), device.getSceneManager(), character()
    smgr.addCameraSceneNode(None, (0, 100, -200), (0, 0, 0))
    smgr.getClock().freeze()
    for number in range(count):
        node = smgr.addAnimatedMeshSceneNode(mesh, position=(number % 10 * 5 - 25, 0, number // 10))
        node.setAnimation("walk")
        node.setCurrentFrame(number * 0.59 % KEYS)
        prepare(node)
    times = []
    for _ in range(5):
        start = time.process_time()
        for _ in range(FRAMES):
            smgr.getClock().step(16)
            driver.beginScene()
            smgr.drawAll()
            driver.endScene()
        times.append(time.process_time() - start)
    assert driver.getPrimitiveCountDrawn() >= count * 2 * VERTICES // 3
    device.drop()
    return 1000 * min(times) / FRAMES


if __name__ == "__main__":
    characters = int(sys.argv[1]) if sys.argv[1:] else 100
    for case, preparation in CASES.items():
        print(f"{characters} characters, {case:<28}{measure(characters, preparation):6.2f} ms")

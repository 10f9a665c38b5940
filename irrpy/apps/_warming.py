"""What the editor and the player rehearse, so that kernels compile while the window still answers."""

import contextlib
from collections.abc import Callable
from pathlib import Path

import irrpy as irr
from irrpy import game, physics, scene, video
from irrpy.apps._loading import LoadingScreen
from irrpy.apps._rehearsal import Rehearsal


def draw_a_scene(kind: video.E_DRIVER_TYPE) -> None:
    """Rehearse solids, 2D figures and outlines. What cannot be rehearsed compiles in its first frame."""
    with contextlib.suppress(irr.IrrError), irr.createDevice(kind, (16, 16), headless=True) as device:
        smgr = device.getSceneManager()
        smgr.addCameraSceneNode(position=(0, 0, -20))
        smgr.addLightSceneNode().getAbsolutePosition()
        cube = smgr.addCubeSceneNode()
        smgr.addCircleSceneNode()
        device.getVideoDriver().beginScene()
        smgr.drawAll()
        device.getVideoDriver().endScene()
        smgr.renderMask([cube])


def draw_a_model(path: Path, kind: video.E_DRIVER_TYPE) -> None:
    """Rehearse a file's model. One that is broken is reported when it is loaded in earnest."""
    with (
        contextlib.suppress(irr.IrrError, ValueError),
        irr.createDevice(kind, (16, 16), headless=True) as device,
    ):
        smgr = device.getSceneManager()
        node = smgr.addAnimatedMeshSceneNode(smgr.getMesh(path))
        node.setAutomaticCulling(scene.EAC_OFF)
        smgr.addCameraSceneNode(position=(0, 0, -20))
        device.getVideoDriver().beginScene()
        smgr.drawAll()
        device.getVideoDriver().endScene()
        smgr.renderMask([node])


def play_a_scene(kind: video.E_DRIVER_TYPE) -> None:
    """Rehearse physics and animators."""
    with irr.createDevice(video.EDT_NULL) as device, game.Scene(device.getSceneManager()) as played:
        smgr = device.getSceneManager()
        smgr.createSceneNodeAnimator("rotation", smgr.addEmptySceneNode()).drop()
        smgr.addEmptySceneNode().addComponent(physics.SegmentCollider2D())
        ball = smgr.addCircleSceneNode(position=(0, 1, 0))
        ball.addComponent(physics.RigidBody2D(velocity=(0, -100)))
        ball.addComponent(physics.CircleCollider2D())
        played.begin()
        played.update(0.05)


def moves(manager: scene.ISceneManager) -> bool:
    """Return whether a scene has anything that `play_a_scene` rehearses."""
    nodes = manager.getSceneNodesFromType(scene.ESNT_ANY)
    return any(node.getAnimators() or node.getComponent(physics.RigidBody2D) for node in nodes)


def rehearse(
    work: Callable[[video.E_DRIVER_TYPE], None], device: irr.IrrlichtDevice, screen: LoadingScreen
) -> None:
    """Show the progress of some work until it ends."""
    rehearsal = Rehearsal(work, device)
    while rehearsal.is_running():
        screen.show(rehearsal.activity(), rehearsal.progress())

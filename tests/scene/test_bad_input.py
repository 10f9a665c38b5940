"""Bad arguments raise at the call and change nothing, and wild numbers crash nothing."""

import math
import types

import numpy as np
import pytest

from irrpy import scene, video
from tests.pictures import centre, frame
from tests.scene.props import RED, Painted, adopt, attach, glowing_cube, mesh_of, quad, quad_vertices, show

BAD_CALLS = {
    TypeError: [
        lambda s: s.cube.setPosition((1, 2, "3")),
        lambda s: s.cube.setRotation(None),
        lambda s: s.cube.setVisible("no"),
        lambda s: s.cube.setName(7),
        lambda s: s.cube.setID(1.5),
        lambda s: s.cube.setParent(s.smgr),
        lambda s: s.cube.addChild(None),
        lambda s: s.cube.removeChild("child"),
        lambda s: s.cube.addAnimator(print),
        lambda s: s.cube.removeAnimator(0),
        lambda s: s.cube.setMesh(s.mesh.getMeshBuffer(0)),
        lambda s: s.cube.setMaterialTexture(0, "wall.png"),
        lambda s: s.cube.setMaterialFlag(video.EMT_SOLID, True),
        lambda s: scene.ISceneNode(None, s.cube),
        lambda s: scene.ISceneNode(s.cube, None),
        lambda s: s.smgr.addCubeSceneNode(s.cube),
        lambda s: s.smgr.addSphereSceneNode(5, 1.5),
        lambda s: s.smgr.addMeshSceneNode(None),
        lambda s: s.smgr.addMeshSceneNode(s.mesh, position="here"),
        lambda s: s.smgr.addOctreeSceneNode(s.mesh, id="7"),
        lambda s: s.smgr.addLightSceneNode(color="red"),
        lambda s: s.smgr.addCameraSceneNode(makeActive="no"),
        lambda s: s.smgr.addCameraSceneNodeMaya("parent"),
        lambda s: s.smgr.setActiveCamera(s.cube),
        lambda s: s.smgr.addToDeletionQueue(None),
        lambda s: s.smgr.registerNodeForRendering(None),
        lambda s: s.smgr.getSceneNodeFromName(None),
        lambda s: s.smgr.getSceneNodesFromType(scene.ESNT_ANY, s.cube),
        lambda s: s.smgr.setPositions([s.cube, None], (1, 2, 3)),
        lambda s: s.smgr.setPositions([s.cube], [("a", "b", "c")]),
        lambda s: s.smgr.createTextureAnimator([None], 10),
        lambda s: s.smgr.addExternalMeshLoader(print),
        lambda s: s.smgr.getMeshCache().addMesh("plain", s.mesh),
        lambda s: s.smgr.getMeshCache().removeMesh("name"),
        lambda s: s.camera.OnEvent(None),
        lambda s: scene.IMesh([s.mesh.getMeshBuffer(0), None]),
        lambda s: scene.IMeshBuffer(np.zeros((3, 3)), (0, 1, 2)),
    ],
    ValueError: [
        lambda s: s.cube.setScale((1, 2)),
        lambda s: s.cube.setAutomaticCulling(99),
        lambda s: s.smgr.addCubeSceneNode(math.nan),
        lambda s: s.smgr.addCubeSceneNode(scale=(1, 2)),
        lambda s: s.smgr.addLightSceneNode(radius=math.inf),
        lambda s: s.smgr.addCameraSceneNodeFPS(keyMapArray=[(99, 0)]),
        lambda s: s.smgr.setPositions([s.cube], np.ones((2, 3))),
        lambda s: s.smgr.createFlyStraightAnimator((0, 0, 0), (1, 1, 1), -1),
        lambda s: s.smgr.createFlyCircleAnimator(speed=1e-320, startPosition=0.5),
        lambda s: s.smgr.createFollowSplineAnimator(0, []),
        lambda s: s.smgr.createTextureAnimator([], 10),
        lambda s: s.smgr.getClock().step(math.nan),
        lambda s: s.camera.setFOV(0),
        lambda s: s.camera.setAspectRatio(0),
        lambda s: s.camera.setFarValue(math.nan),
        lambda s: s.camera.setProjectionMatrix((1, 2, 3), True),
        lambda s: s.mesh.getMeshBuffer(0).setGeometry(quad_vertices(), (0, 1)),
        lambda s: s.mesh.getMeshBuffer(0).append(quad_vertices(), (0, 1, 4)),
        lambda s: scene.IAnimatedMesh([]),
    ],
    IndexError: [
        lambda s: s.cube.getMaterial(1),
        lambda s: s.camera.getMaterial(0),
        lambda s: s.cube.setMaterialTexture(4, None),
        lambda s: s.mesh.getMeshBuffer(-1),
        lambda s: s.smgr.getMeshCache().getMeshByIndex(0),
    ],
}


@pytest.mark.parametrize("error", BAD_CALLS)
def test_a_bad_argument_raises_and_changes_nothing(device, smgr, camera, error):
    cube, mesh = glowing_cube(smgr, RED), mesh_of(quad())
    things = types.SimpleNamespace(smgr=smgr, camera=camera, cube=cube, mesh=mesh)

    def state():
        nodes, buffer = smgr.getSceneNodesFromType(scene.ESNT_ANY), mesh.getMeshBuffer(0)
        counts = [each.getReferenceCount() for each in (*nodes, mesh, buffer)]
        lens = camera.getFOV(), camera.getAspectRatio(), camera.getFarValue(), camera.isOrthogonal()
        return (
            repr(nodes),
            counts,
            lens,
            cube.getAbsoluteTransformation(),
            repr(buffer),
            frame(device).tobytes(),
        )

    assert centre(frame(device)) == RED
    before = state()
    for call in BAD_CALLS[error]:
        with pytest.raises(error):
            call(things)
        assert state() == before


WILD = [math.nan, math.inf, -math.inf, 1e300, -1e38, 1e-320]


@pytest.mark.parametrize("batching", [True, False])
@pytest.mark.parametrize("wild", WILD)
def test_wild_transformations_spoil_only_their_own_nodes(device, smgr, root, camera, wild, batching):
    smgr.setBatchingEnabled(batching)
    glowing_cube(smgr, RED, position=(0, 0, -30)).setMaterialFlag(video.EMF_LIGHTING, False)
    for setter in (smgr.setPositions, smgr.setRotations, smgr.setScales):
        parent = smgr.addEmptySceneNode()
        setter([parent], (wild, 1, wild))
        nodes = [show(smgr, quad(), quad(alpha=9), parent=parent), adopt(Painted, parent, quad(alpha=9))]
        nodes += [smgr.addOctreeSceneNode(mesh_of(quad()), parent)]
        nodes += [smgr.addLightSceneNode(parent) for _ in range(3)] + [smgr.addCubeSceneNode(1, parent)]
        for node in nodes:
            node.setAutomaticCulling(scene.EAC_OFF)
    assert centre(frame(device)) == (255, 255, 255)


@pytest.mark.parametrize("wild", WILD)
def test_wild_animators_and_times_crash_nothing(device, smgr, camera, wild):
    point, number = (wild, 0, wild), wild if math.isfinite(wild) else -1e308
    glowing_cube(smgr, RED, position=(0, 0, -30))
    for animator in (
        smgr.createRotationAnimator(point),
        smgr.createFlyCircleAnimator(point, number, number, point),
        smgr.createFlyStraightAnimator(point, (0, 0, 0), 10**18, True, True),
        smgr.createFollowSplineAnimator(-(10**18), [point, (0, 0, 0)], number, number),
        smgr.createFollowSplineAnimator(0, [point, (0, 0, 0), point], number, pingpong=True),
        smgr.createFollowSplineAnimator(0, [point, point], number, loop=False),
    ):
        attach(smgr.addCubeSceneNode(1), animator)
    for step in (0, 1e6, -1e18, 1e300):
        smgr.getClock().step(step)
        assert centre(frame(device)) == RED


@pytest.mark.parametrize("wild", WILD)
@pytest.mark.parametrize("add", ["addCameraSceneNode", "addCameraSceneNodeFPS", "addCameraSceneNodeMaya"])
def test_a_camera_comes_back_from_a_wild_place(device, smgr, add, wild):
    glowing_cube(smgr, RED, 20)
    show(smgr, quad(alpha=9))
    camera = getattr(smgr, add)()
    camera.setPosition((wild, 0, wild))
    camera.setTarget((0, wild, 0))
    frame(device)
    camera.setPosition((0, 0, -40))
    camera.setTarget((0, 0, 0))
    assert centre(frame(device)) == RED


def test_a_vertex_that_is_not_a_number_does_not_cull_the_rest(device, smgr, camera):
    buffer = quad(RED)
    buffer.append(quad(at=(math.nan, 0, 0)))
    node = show(smgr, quad(at=(900, 0, 0)), buffer)
    assert (centre(frame(device)), node.getBoundingBox().MinEdge.X) == (RED, -5)


def test_a_huge_light_has_a_box(smgr):
    assert math.inf == smgr.addLightSceneNode(radius=1e200).getBoundingBox().MaxEdge.X

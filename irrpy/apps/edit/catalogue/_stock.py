"""The engine's nodes, with defaults that show at once and suit bodies of about a metre."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from irrpy import core, scene, video
from irrpy.apps.edit.catalogue import _pictures

Manager = scene.ISceneManager
Node = scene.ISceneNode

_CLAY, _GRASS, _WATER = (255, 200, 204, 212), (255, 104, 146, 78), (210, 52, 122, 196)
_EYE = core.vector3df(0, 2, -9)  # Of a new camera, from what it looks at.


class Entry(NamedTuple):
    """Something that can be added. The node's position, as `make` leaves it, counts from where it is put."""

    name: str
    make: Callable[[Manager, Node], Node]
    needs_mesh: bool = False  # For a parent.


def _matte(node: Node, color: tuple[int, int, int, int] = _CLAY) -> Node:
    """This material is lit even in a scene with no light, and its colour is just one field."""
    material = node.getMaterial(0)
    material.MaterialType = (
        video.EMT_METALLIC_ROUGHNESS if color[0] == 255 else video.EMT_METALLIC_ROUGHNESS_BLEND
    )
    material.ColorMaterial, material.DiffuseColor = video.ECM_NONE, video.SColor(*color)
    material.Roughness, material.NormalizeNormals = 0.7, True
    return node


def _faceted(node: Node) -> Node:
    """The engine's cube shares its corners between faces, so its normals would make it look round."""
    node.setMaterialFlag(video.EMF_GOURAUD_SHADING, False)
    return node


def _glowing(node: Node) -> Node:
    node.setMaterialFlag(video.EMF_LIGHTING, False)
    node.setMaterialType(video.EMT_TRANSPARENT_ADD_COLOR)
    node.setMaterialTexture(0, _pictures.glow(node.getSceneManager().getVideoDriver()))
    return node


def _generated(
    create: Callable[[scene.IGeometryCreator], scene.IMesh],
    add: Callable[[Manager, scene.IMesh, Node], Node] = Manager.addMeshSceneNode,
    color: tuple[int, int, int, int] = _CLAY,
) -> Callable[[Manager, Node], Node]:
    def make(smgr: Manager, parent: Node) -> Node:
        mesh = create(smgr.getGeometryCreator())
        middle = core.matrix4()
        middle.setTranslation(-mesh.getBoundingBox().getCenter())
        smgr.getMeshManipulator().transform(mesh, middle)
        node = add(smgr, mesh, parent)
        mesh.drop()
        return _matte(node, color)

    return make


def _cube_as(add: Callable[[Manager, scene.IMesh, Node], Node]) -> Callable[[Manager, Node], Node]:
    """Return what makes a node with a cube for its mesh, until the user chooses another."""
    make = _generated(lambda creator: creator.createCubeMesh((1, 1, 1)), add)
    return lambda smgr, parent: _faceted(make(smgr, parent))


def _with_flat_ends(mesh: scene.IMesh) -> scene.IMesh:
    """Trade an upright round shape for one whose rims are edges: its ends and its side share no normal."""
    buffer = mesh.getMeshBuffer(0)
    corners = buffer.getVertices()[np.asarray(buffer.getIndices())].reshape(-1, 3)
    a, b, c = corners["Pos"].swapaxes(0, 1)
    faces = np.cross(b - a, c - a)
    faces /= np.maximum(np.linalg.norm(faces, axis=1, keepdims=True), 1e-20)
    rise = faces[:, None, 1:2]
    outward = corners["Pos"] * (1, 0, 1)
    reach = np.linalg.norm(outward, axis=2, keepdims=True)
    around = outward / np.maximum(reach, 1e-20) * np.sqrt(np.maximum(1 - rise**2, 0)) + rise * (0, 1, 0)
    corners["Normal"] = np.where(reach > 1e-6, around, faces[:, None])
    split = scene.IMeshBuffer(corners.ravel(), range(corners.size))
    result = scene.IMesh([split])
    split.drop()
    mesh.drop()
    return result


def _water(smgr: Manager, mesh: scene.IMesh, parent: Node) -> Node:
    return smgr.addWaterSurfaceSceneNode(mesh, 0.06, 600, 0.6, parent)


def _terrain(smgr: Manager, parent: Node) -> Node:
    return _matte(
        smgr.addTerrainSceneNode(_pictures.hills(), parent, -1, (-16, -2.5, -16), scale=(0.5, 0.01, 0.5)),
        _GRASS,
    )


def _light(
    kind: video.E_LIGHT_TYPE,
    position: tuple[int, int, int],
    rotation: tuple[int, int, int],
    smgr: Manager,
    parent: Node,
) -> Node:
    light = smgr.addLightSceneNode(parent, position, radius=10)
    light.setLightType(kind)
    light.setRotation(rotation)
    data = light.getLightData()
    data.AmbientColor = video.SColorf(0.1, 0.1, 0.12)  # So that the far sides of things are not black.
    if kind == video.ELT_SPOT:
        data.InnerCone, data.OuterCone = 20, 35
    return light


def _with_lens(camera: scene.ICameraSceneNode) -> Node:
    camera.setNearValue(0.1)
    camera.setFarValue(1000)
    camera.setFOV(math.radians(60))
    camera.setPosition(_EYE)
    camera.setRotation((-_EYE).getHorizontalAngle())
    return camera


def _camera(smgr: Manager, parent: Node) -> Node:
    camera = smgr.addCameraSceneNode(parent, makeActive=False)
    camera.bindTargetAndRotation(True)  # So that turning it aims it.
    return _with_lens(camera)


def _mounted_camera(smgr: Manager, parent: Node) -> Node:
    camera = smgr.addSceneNode("mountedCamera", parent)
    assert isinstance(camera, scene.ICameraSceneNode)
    return _with_lens(camera)


def _orbit_camera(smgr: Manager, parent: Node) -> Node:
    camera = smgr.addCameraSceneNodeMaya(parent, -400, 40, 20, distance=_EYE.getLength(), makeActive=False)
    (orbit,) = camera.getAnimators()
    assert isinstance(orbit, scene.ISceneNodeAnimatorCameraMaya)
    orbit.setAngles(90, (-_EYE).getHorizontalAngle().X)
    return _with_lens(camera)


def _particles(smgr: Manager, parent: Node) -> Node:
    system = smgr.addParticleSystemSceneNode(False, parent)
    emitter = system.createPointEmitter(
        (0, 0.0015, 0),
        80,
        100,
        (255, 255, 110, 30),
        (255, 255, 210, 110),
        1200,
        2000,
        20,
        (0.2, 0.2),
        (0.45, 0.45),
    )
    emitter.setUniform()
    system.setEmitter(emitter)
    emitter.drop()
    fading = system.createFadeOutParticleAffector()
    system.addAffector(fading)
    fading.drop()
    return _glowing(system)


def _billboard(smgr: Manager, parent: Node) -> Node:
    billboard = smgr.addBillboardSceneNode(parent, (1, 1))
    billboard.setMaterialFlag(video.EMF_LIGHTING, False)
    billboard.setMaterialType(video.EMT_TRANSPARENT_ALPHA_CHANNEL)
    return billboard


def _light_shaft(smgr: Manager, parent: Node) -> Node:
    shaft = smgr.addVolumeLightSceneNode(parent, -1, 32, 32, (0, 60, 52, 34), (0, 0, 0, 0), scale=(2, 3, 2))
    shaft.setMaterialTexture(0, _pictures.beam(smgr.getVideoDriver()))
    return shaft


def _sky_box(smgr: Manager, parent: Node) -> Node:
    top, bottom, left, right, front, back = _pictures.sky_sides(smgr.getVideoDriver())
    return smgr.addSkyBoxSceneNode(top, bottom, left, right, front, back, parent)


def _sky_dome(smgr: Manager, parent: Node) -> Node:
    dome = smgr.addSkyDomeSceneNode(_pictures.panorama(smgr.getVideoDriver()), 32, 32, 1.0, parent=parent)
    dome.setMaterialFlag(video.EMF_BILINEAR_FILTER, True)
    return dome


def _shadow_volume(smgr: Manager, parent: Node) -> Node:
    assert isinstance(parent, scene.IMeshSceneNode)
    return parent.addShadowVolumeSceneNode()


def _text(smgr: Manager, parent: Node) -> Node:
    return smgr.addTextSceneNode(smgr.getGUIEnvironment().getBuiltInFont(20), "Text", 0xFFFFFFFF, parent)


def _billboard_text(smgr: Manager, parent: Node) -> Node:
    font = smgr.getGUIEnvironment().getBuiltInFont(64)
    width, height = font.getDimension("Text")
    return smgr.addBillboardTextSceneNode(font, "Text", parent, (round(width / height, 1), 1))


GROUPS: dict[str, list[Entry]] = {
    "3D": [
        Entry("Cube", lambda smgr, parent: _faceted(_matte(smgr.addCubeSceneNode(1, parent)))),
        Entry("Sphere", lambda smgr, parent: _matte(smgr.addSphereSceneNode(0.5, 32, parent))),
        Entry(
            "Cylinder", _generated(lambda creator: _with_flat_ends(creator.createCylinderMesh(0.5, 1, 24)))
        ),
        Entry("Cone", _generated(lambda creator: _with_flat_ends(creator.createConeMesh(0.5, 1, 32)))),
        Entry("Plane", _generated(lambda creator: creator.createPlaneMesh((10, 10)))),
        Entry("Mesh", _cube_as(Manager.addMeshSceneNode)),
        Entry("Animated mesh", _cube_as(Manager.addAnimatedMeshSceneNode)),
        Entry("Octree mesh", _cube_as(Manager.addOctreeSceneNode)),
    ],
    "2D": [
        Entry("Sprite", lambda smgr, parent: smgr.addSpriteSceneNode(parent=parent)),
        Entry("Circle", lambda smgr, parent: smgr.addCircleSceneNode(parent=parent)),
        Entry("Ring", lambda smgr, parent: smgr.addRingSceneNode(parent=parent)),
    ],
    "Light": [
        Entry("Sun", partial(_light, video.ELT_DIRECTIONAL, (0, 4, 0), (45, 30, 0))),
        Entry("Point light", partial(_light, video.ELT_POINT, (1, 3, -2), (0, 0, 0))),
        Entry("Spot light", partial(_light, video.ELT_SPOT, (0, 4, -2), (63, 0, 0))),
    ],
    "Camera": [
        Entry("Camera", _camera),
        Entry("2D camera", lambda smgr, parent: smgr.addCameraSceneNode2D(parent=parent, makeActive=False)),
        Entry("Mounted camera", _mounted_camera),
        Entry(
            "FPS camera",
            lambda smgr, parent: _with_lens(smgr.addCameraSceneNodeFPS(parent, 100, 0.005, makeActive=False)),
        ),
        Entry("Orbit camera", _orbit_camera),
    ],
    "Effect": [
        Entry("Particles", _particles),
        Entry("Billboard", _billboard),
        Entry("Text", _text),
        Entry(
            "Billboard text",
            _billboard_text,
        ),
        Entry("Light shaft", _light_shaft),
        Entry("Shadow volume", _shadow_volume, needs_mesh=True),
    ],
    "Landscape": [
        Entry("Terrain", _terrain),
        Entry(
            "Water", _generated(lambda creator: creator.createPlaneMesh((0.4, 0.4), (25, 25)), _water, _WATER)
        ),
        Entry("Sky dome", _sky_dome),
        Entry("Sky box", _sky_box),
    ],
    "Group": [
        Entry("Empty", Manager.addEmptySceneNode),
        Entry("Matrix transform", Manager.addDummyTransformationSceneNode),
    ],
}

"""Sound scenes, GUIs and lists of attributes, most of them written by irrpy."""

import functools
import gzip
import shutil
import tempfile
from pathlib import Path

import numpy as np

import irrpy as irr
import tests.scenes  # noqa: F401  It registers the classes that the scene of version 1 names.
from irrpy import core, quake3, video
from tests.formats import test_irr
from tests.fuzzing import damage, models
from tests.fuzzing.original import single

TESTS = Path(__file__).parents[1]


def _landscape(smgr, texture):
    terrain = smgr.addTerrainSceneNode(np.arange(90).reshape(9, 10) % 7)
    terrain.setTriangleSelector(smgr.createTerrainTriangleSelector(terrain))
    smgr.addWaterSurfaceSceneNode(smgr.getGeometryCreator().createPlaneMesh((5, 5), (2, 2)))


def _skies(smgr, texture):
    smgr.addSkyBoxSceneNode(*[texture] * 6)
    smgr.addSkyDomeSceneNode(texture, 4, 3)
    smgr.addVolumeLightSceneNode(smgr.addDummyTransformationSceneNode(), -1, 2, 2)


def _cards(smgr, texture):
    smgr.addBillboardSceneNode().setMaterialTexture(0, texture)
    smgr.addTextSceneNode(None, "a\nb")
    smgr.addBillboardTextSceneNode(None, "c")
    smgr.addSpriteSceneNode(texture, (3, 2))
    smgr.addRingSceneNode(2, 0.5)


def _particles(smgr, texture):
    make = smgr.addParticleSystemSceneNode()
    make.addAffector(make.createAttractionAffector((1, 2, 3), 4))
    make.addAffector(make.createFadeOutParticleAffector(0x11223344, 200))
    make.addAffector(make.createGravityAffector((0, 0.02, 0), 300))
    make.addAffector(make.createRotationAffector((10, 20, 30)))
    make.addAffector(make.createScaleParticleAffector((2, 3)))


def _emitters(smgr, texture):
    make = smgr.addParticleSystemSceneNode(False)
    for emitter in (
        make.createSphereEmitter((1, 2, 3), 4),
        make.createRingEmitter((1, 2, 3), 14, 2),
        make.createCylinderEmitter((1, 2, 3), 4, (1, 0, 0), 9, True),
        make.createMeshEmitter(smgr.getGeometryCreator().createCubeMesh()),
    ):
        smgr.addParticleSystemSceneNode(False).setEmitter(emitter)
    make.remove()


def _character(smgr, texture):
    node = smgr.addAnimatedMeshSceneNode(smgr.getMesh("a.gltf"))
    node.setAnimation("bend")
    node.setTriangleSelector(smgr.createTriangleSelector(node))
    smgr.addSphereSceneNode(1, 4, node.getJointNode("tip"))


def _shadows(smgr, texture):
    smgr.addLightSceneNode(position=(5, 20, -9))
    smgr.addLightSceneNode(position=(0, 20, 0)).setShadowMapEnabled(True)
    smgr.addCubeSceneNode().addShadowVolumeSceneNode()
    smgr.addCameraSceneNode(position=(0, 9, -20), lookat=(0, 0, 0))


def _animators(smgr, texture):
    floor = smgr.addOctreeSceneNode(smgr.getGeometryCreator().createCubeMesh((50, 1, 50)))
    world = smgr.createOctreeTriangleSelector(floor.getMesh(), floor)
    cube = smgr.addCubeSceneNode(1, position=(0, 4, 0))
    cube.addAnimator(smgr.createCollisionResponseAnimator(world, cube, (1, 2, 1)))
    for animator in (
        smgr.createRotationAnimator((1, 2, 3)),
        smgr.createFlyCircleAnimator((1, 2, 3), 3),
        smgr.createFlyStraightAnimator((0, 0, 0), (1, 2, 3), 700, True, True),
        smgr.createFollowSplineAnimator(0, [(0, 0, 0), (1, 2, 3), (3, 0, 0)]),
        smgr.createTextureAnimator([texture] * 2, 50),
        smgr.createDeleteAnimator(600),
    ):
        smgr.addCubeSceneNode(1).addAnimator(animator)


def _level(smgr, texture):
    level = smgr.getMesh("a.bsp")
    node = smgr.addQuake3LevelSceneNode(level)
    node.setTriangleSelector(node.createCollisionSelector())
    buffer = level.getMesh(quake3.E_Q3_MESH_ITEMS).getMeshBuffer(0)
    smgr.addQuake3SceneNode(buffer, level.getShader(buffer.getMaterial().MaterialTypeParam2))


_FILLS = (
    *(_landscape, _skies, _cards, _particles, _emitters, _character, _shadows, _animators, _level),
    lambda smgr, _: smgr.addCameraSceneNodeFPS(),
    lambda smgr, _: smgr.addCameraSceneNodeMaya(),
    lambda smgr, _: smgr.addCameraSceneNode2D(9, smgr.addCircleSceneNode()),
)


@functools.cache
def _saved_scenes():
    """The files of some small scenes, in both formats."""
    level, rig = models.scripts()[0], models.gltf()[0]
    needs = {_character: rig.parts, _level: level.pack(level.parts)}
    saved = []
    for fill in _FILLS:
        with tempfile.TemporaryDirectory() as name, irr.createDevice(video.EDT_NULL) as device:
            folder, smgr = Path(name), device.getSceneManager()
            write_files(folder, needs.get(fill, models.PICTURE))
            device.getFileSystem().changeWorkingDirectoryTo(folder)
            device.getFileSystem().addFileArchive(folder)
            fill(smgr, device.getVideoDriver().getTexture("a.png"))
            for file in "scene.yaml", "scene.irr":
                smgr.saveScene(file)
            saved.append(_files_in(folder))
    return saved


def write_files(folder, files):
    """Make a folder hold these files and no others."""
    shutil.rmtree(folder, ignore_errors=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _files_in(folder):
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def _one_of(files, name, ways):
    return single(name, files[name], ways, files)


def yaml_scenes(ways=damage.YAML):
    level = models.scripts()[0]
    kept = _files_in(TESTS / "formats/version-1") | level.pack(level.parts)
    for old, new in (
        (b"maps/demo.bsp", b"a.bsp"),
        (b"model: 2", b"model: 1"),
        (b"textures/demo/gold", b"wall"),
    ):
        kept["scene.yaml"] = kept["scene.yaml"].replace(old, new)
    folders = *_saved_scenes(), kept, kept
    return [_one_of(files, "scene.yaml", ways) for files in folders]


def scene_values():
    """These stay sound YAML, so that odd values reach the nodes."""
    return yaml_scenes(damage.VALUES)


def irr_scenes():
    saved = [_one_of(files, "scene.irr", damage.TEXT) for files in _saved_scenes()]
    # Without the attribute in which irrpy keeps its own entry, they are as Irrlicht would write them.
    bare = [single("scene.irr", _without_ours(each.parts["scene.irr"]), damage.TEXT) for each in saved]
    bare = [new._replace(parts=old.parts | new.parts) for old, new in zip(saved, bare, strict=True)]
    picture = {"crate.png": models.PICTURE["a.png"]}
    return (
        saved
        + bare
        + [single("a.irr", text, damage.TEXT, picture) for text in (test_irr.ROOM, test_irr.STRANGE)]
    )


def _without_ours(data):
    return b"".join(line for line in data.splitlines(keepends=True) if b'name="irrpy"' not in line)


def yaml_guis():
    files = _files_in(TESTS / "gui/files")
    return [_one_of(files, "version_1.yaml", ways) for ways in (damage.YAML, damage.VALUES, damage.VALUES)]


def xml_guis():
    files = _files_in(TESTS / "gui/files")
    return [single("a.xml", gzip.decompress(files["irrlicht.xml.gz"]).decode("utf-32"), damage.TEXT, files)]


def attributes():
    with irr.createDevice(video.EDT_NULL) as device:
        files, memory = device.getFileSystem(), bytearray(1 << 16)
        bag = files.createEmptyAttributes(device.getVideoDriver())
        device.getSceneManager().addLightSceneNode().serializeAttributes(bag)
        for value in VALUES:
            bag.setAttribute(type(value).__name__, value)
        bag.addArray("array", ["a", "b"])
        bag.addBinary("bytes", b"\0\xff")
        bag.write(file := files.createMemoryWriteFile(memory, len(memory), "a.xml"))
        return [single("a.xml", bytes(memory[: file.getPos()]), damage.TEXT)]


VALUES = (
    core.aabbox3df(),
    core.dimension2du(1, 2),
    core.line3df(),
    core.matrix4(),
    core.plane3df(),
    core.quaternion(),
    core.recti(1, 2, 3, 4),
    core.triangle3df(),
    core.vector2df(1, 2),
    core.vector2di(1, 2),
    video.SColor(0xFF102030),
)

"""What a program does with each kind of file.

Each function loads, yields, and then uses what it loaded. Only before the `yield` may it raise `LoadError`.
"""

import contextlib
import itertools

import numpy as np

import irrpy as irr
from irrpy import core, game, quake3, scene
from tests.pictures import frame
from tests.scenes import nodes_of

TIMES = 0, 40, 700
RAYS = (0.3, 0.3, -50), np.array([(0.3, 0.3, 50), (9, -9, 9), (0, 0, 0)])
TEXT = "AVATAR To !\né\u0301 Ж"


def _play(device, times=TIMES):
    for time in times:
        frame(device, time=time)


def _collide(smgr, selector):
    collisions = smgr.getSceneCollisionManager()
    collisions.getCollisionPoints(*RAYS, selector)
    collisions.getCollisionResultPosition(selector, (0.3, 2, -14), (1, 1, 1), (0, -1, 20), 0.0005, (0, -3, 0))
    collisions.getSceneNodeAndCollisionPointFromRay(core.line3df(RAYS[0], (0.3, 0.3, 50)))


def _assert_sound(mesh):
    for buffer in map(mesh.getMeshBuffer, range(mesh.getMeshBufferCount())):
        for field in "Pos", "Normal", "TCoords":
            assert np.isfinite(buffer.getVertices()[field]).all(), f"{field} is not finite"
        assert (buffer.getIndices() < buffer.getVertexCount()).all(), "an index is past the vertices"


def model(device, path):
    smgr = device.getSceneManager()
    mesh = smgr.getMesh(path)
    yield
    _assert_sound(mesh)
    node = smgr.addAnimatedMeshSceneNode(mesh)
    node.addCamerasAndLights()
    node.addShadowVolumeSceneNode()
    for joint in range(min(node.getJointCount(), 3)):
        smgr.addCubeSceneNode(0.1, node.getJointNode(joint))
    node.setTriangleSelector(selector := smgr.createTriangleSelector(node))
    last = mesh.getMesh(mesh.getFrameCount() - 1)
    _collide(smgr, smgr.createOctreeTriangleSelector(last, smgr.addOctreeSceneNode(last)))
    _play(device, TIMES[:2])
    for turn, name in enumerate(itertools.islice(mesh.getAnimationNames(), 4), 1):
        node.setAnimation(name, fade=0.1)
        _play(device, [90 * turn])
    _collide(smgr, selector)


def player(device, path):
    node = quake3.addPlayer(device.getSceneManager(), str(path.parent))
    yield
    for turn, name in enumerate(("LEGS_RUN", "TORSO_ATTACK", "BOTH_DEATH1")):
        if name in (
            *node.getLegs().getMesh().getAnimationNames(),
            *node.getTorso().getMesh().getAnimationNames(),
        ):
            node.setAnimation(name)
        _play(device, [300 * turn])
    node.getWeaponNode().getAbsolutePosition()


def level(device, path):
    smgr = device.getSceneManager()
    mesh = smgr.getMesh(path)
    yield
    for part in range(quake3.E_Q3_MESH_SIZE):
        _assert_sound(mesh.getMesh(part))
    for entity in mesh.getEntityList()[:9]:
        entity.getVector("origin"), entity.getNumber("angle"), mesh.isTouching(entity, core.aabbox3df())
    node = smgr.addQuake3LevelSceneNode(mesh)
    _collide(smgr, node.createCollisionSelector())
    _play(device, TIMES[1:])
    node.remove()
    smgr.addOctreeSceneNode(mesh.getMesh(quake3.E_Q3_MESH_GEOMETRY))
    items = mesh.getMesh(quake3.E_Q3_MESH_ITEMS)
    for buffer in map(items.getMeshBuffer, range(items.getMeshBufferCount())):
        smgr.addQuake3SceneNode(buffer, mesh.getShader(buffer.getMaterial().MaterialTypeParam2))
    for eye, target in mesh.getSpawnPoints()[:1]:
        smgr.addCameraSceneNode(position=eye, lookat=target)
    _play(device, [900])


def scene_file(device, path):
    smgr = device.getSceneManager()
    smgr.loadScene(path)
    yield
    for node in nodes_of(smgr)[:30]:
        if selector := node.getTriangleSelector():
            _collide(smgr, selector)
    _play(device)
    with contextlib.suppress(irr.SaveError):
        smgr.saveScene(path)
    if any(node.getComponent(scene.Component) for node in nodes_of(smgr)):
        played = game.Scene(smgr)
        played.begin()
        played.update(0.05)
        played.close()


def gui_file(device, path):
    environment = device.getGUIEnvironment()
    environment.loadGUI(path)
    yield
    frame(device, environment.drawAll)
    with contextlib.suppress(irr.SaveError):
        environment.saveGUI(path)


def attributes(device, path):
    files = device.getFileSystem()
    bag = files.createEmptyAttributes(device.getVideoDriver())
    with files.createAndOpenFile(path) as file:
        bag.read(file)
    yield
    for index in range(bag.getAttributeCount()):
        bag.getAttributeAsString(index)
    with files.createAndWriteFile(path) as file:
        bag.write(file)


def font(device, path):
    environment = device.getGUIEnvironment()
    loaded = environment.getFont(path)
    yield
    loaded.getDimension(TEXT), loaded.getCharacterFromPos(TEXT, 20), loaded.getKerningWidth("o", "T")
    environment.addStaticText(TEXT, (0, 0, 60, 40)).setOverrideFont(loaded)
    frame(device, lambda: (loaded.draw(TEXT, (0, 0, 60, 40), 0xFFFFFFFF, True), environment.drawAll()))
    environment.removeFont(loaded)


def image(device, path):
    driver = device.getVideoDriver()
    texture = driver.getTexture(path)
    yield
    frame(device, lambda: driver.draw2DImage(texture, (0, 0)))


def height_map(device, path):
    smgr = device.getSceneManager()
    if path.suffix == ".raw":
        terrain = smgr.addTerrainSceneNode(np.zeros((2, 2)))
        try:
            terrain.loadHeightMapRAW(path, 32, False, True)
        except irr.LoadError:
            assert terrain.getHeightMap().shape == (2, 2), "a failed load changed the terrain"
            terrain.remove()
            raise
    else:
        terrain = smgr.addTerrainSceneNode(path)
    yield
    terrain.getHeight(1.5, 1.5)
    _collide(smgr, smgr.createTerrainTriangleSelector(terrain))
    _play(device, TIMES[:1])


def archive(device, path):
    files = device.getFileSystem()
    files.addFileArchive(path)
    yield
    added = files.getFileArchive(files.getFileArchiveCount() - 1)
    listing = added.getFileList()
    for index in range(listing.getFileCount()):
        with contextlib.suppress(irr.LoadError), added.createAndOpenFile(index) as file:
            assert len(file.read()) == listing.getFileSize(index), "an entry is not of its listed size"

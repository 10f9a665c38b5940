import logging
import re

import pytest

import irrpy as irr
from irrpy import io, scene, video
from tests.pictures import drawn, frame


@io.registerClass
class Breeze(scene.IParticleAffector):
    speed = io.Attribute(0.0)

    def affect(self, now, timeSinceLastCall, particles):
        particles.pos[:, 0] += self.speed * timeSinceLastCall


def fill(device, media):
    smgr = device.getSceneManager()
    smgr.addCameraSceneNode(position=(0, 0, -60), lookat=(0, 0, 0))
    board = smgr.addBillboardSceneNode(None, (9, 9), (-30, 0, 0), -1, 0xFFFF0000, 0xFF0000FF)
    board.setSize(20, 4, 10)
    font = device.getGUIEnvironment().getFont(media / "fontcourier.bmp")
    smgr.addTextSceneNode(font, "a: <b>\nc", 0xFF00FF00, None, (30, 20, 0))
    smgr.addBillboardTextSceneNode(
        device.getGUIEnvironment().getBuiltInFont(20), "no", None, (20, 9), (30, -20, 0)
    )
    systems = [smgr.addParticleSystemSceneNode(False) for _ in range(7)]
    make, model = systems[0], smgr.addAnimatedMeshSceneNode(smgr.getMesh(media / "sydney.md2"))
    model.setAnimationSpeed(0)
    emitters = (
        make.createBoxEmitter((1, 2, 3, 4, 5, 6), (0.01, 0, 0), 50, 60, 0xFF102030, 0xFFF0E0D0, 300, 900, 20),
        make.createSphereEmitter((1, 2, 3), 4, minStartSize=(1, 2), maxStartSize=(3, 4)),
        make.createRingEmitter((1, 2, 3), 14, 2),
        make.createCylinderEmitter((1, 2, 3), 4, (1, 0, 0), 9, True),
        make.createMeshEmitter(smgr.getGeometryCreator().createCubeMesh(), everyMeshVertex=True),
        make.createAnimatedMeshSceneNodeEmitter(model),
        None,
    )
    for seed, (node, emitter) in enumerate(zip(systems, emitters, strict=True)):
        node.setEmitter(emitter)
        node.setSeed(seed)
    breeze = Breeze()
    breeze.speed = 0.01
    for affector in (
        make.createAttractionAffector((1, 2, 3), 4, False),
        make.createFadeOutParticleAffector(0x11223344, 200),
        breeze,
        make.createGravityAffector((0, 0.02, 0), 300),
        make.createRotationAffector((10, 20, 30)),
        make.createScaleParticleAffector((2, 3)),
    ):
        make.addAffector(affector)
    for node in (board, *systems):
        node.setMaterialFlag(video.EMF_LIGHTING, False)
    return smgr


def played(device):
    return [frame(device, time=time) for time in (0, 200, 600)][-1]


def reloaded(smgr, path, edit=str):
    smgr.saveScene(path)
    data = path.read_bytes()
    encoding = "utf-8" if b"\0" not in data else "utf-32" if data[2:4] == b"\0\0" else "utf-16"
    path.write_text(edit(data.decode(encoding)), encoding)
    smgr.clear()
    smgr.loadScene(path)
    return smgr.getSceneNodesFromType(scene.ESNT_PARTICLE_SYSTEM)


@pytest.mark.parametrize("name", ["scene.yaml", "scene.irr"])
def test_everything_comes_back(device, irrlicht_media, tmp_path, caplog, name):
    smgr = fill(device, irrlicht_media)
    before = played(device)
    systems = reloaded(smgr, tmp_path / name)
    device.getTimer().setTime(0)
    assert drawn(before).mean() > 0.05
    assert (played(device) == before).all()
    parts = systems[0].getEmitter(), *systems[0].getAffectors()
    assert [each.getReferenceCount() for each in parts] == [1] * 7
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]


def test_irrlicht_s_own_attributes_are_enough(device, irrlicht_media, tmp_path):
    smgr = fill(device, irrlicht_media)
    first, sphere, *_, idle = reloaded(
        smgr, tmp_path / "a.irr", lambda text: re.sub('<string name="irrpy".*', "", text)
    )
    assert [each.getType() for each in first.getAffectors()] == [1, 2, 3, 4, 5]
    assert (first.getAffectors()[0].getSpeed(), tuple(first.getAffectors()[3].getSpeed())) == (
        4,
        (10, 20, 30),
    )
    assert tuple(first.getEmitter().getBox().MaxEdge) == (1.5, 1.5, 1.5)
    assert tuple(sphere.getEmitter().getMaxStartSize()) == (3, 4)
    assert idle.getEmitter() is None
    assert smgr.getSceneNodeFromType(scene.ESNT_BILLBOARD).getTopEdgeWidth() == 10


def test_an_edit_by_another_program_wins(device, irrlicht_media, tmp_path):
    def edit(text):
        text = text.replace('"MaxLifeTime" value="900"', '"MaxLifeTime" value="777"')
        return re.sub(r'<enum name="Affector" value="Scale".*\n.*\n.*', "", text)

    first = reloaded(fill(device, irrlicht_media), tmp_path / "a.irr", edit)[0]
    assert (first.getEmitter().getMaxLifeTime(), tuple(first.getEmitter().getBox().MinEdge)) == (
        777,
        (1, 2, 3),
    )
    assert [each.getType() for each in first.getAffectors()] == [1, 2, 3, 4]


def test_an_unknown_affector_is_kept_and_a_bad_value_is_refused(device, irrlicht_media, tmp_path):
    smgr, path = fill(device, irrlicht_media), tmp_path / "a.yaml"
    reloaded(smgr, path, lambda text: text.replace("Breeze", "Gale"))
    played(device)
    assert (
        reloaded(smgr, path, lambda text: text.replace("Gale", "Breeze"))[0].getAffectors()[2].speed == 0.01
    )
    with pytest.raises(irr.LoadError, match="maxLifeTime"):
        reloaded(smgr, path, lambda text: text.replace("maxLifeTime: 900", "maxLifeTime: -900"))
    assert not smgr.getRootSceneNode().getChildren()


def test_irrlicht_s_example_has_its_effects(smgr, irrlicht_media):
    smgr.loadScene(irrlicht_media / "example.irr")
    system = smgr.getSceneNodeFromType(scene.ESNT_PARTICLE_SYSTEM)
    emitter, (gravity,) = system.getEmitter(), system.getAffectors()
    assert (emitter.getType(), emitter.getMaxParticlesPerSecond()) == (scene.EPET_BOX, 60)
    assert gravity.getTimeForceLost() == 5000
    assert not system.getParticlesAreGlobal()
    boards = smgr.getSceneNodesFromType(scene.ESNT_BILLBOARD)
    assert len(boards) == 2
    assert tuple(boards[0].getSize()) == (30, 30)
    assert all(node.getMaterial(0).getTexture(0) for node in (system, *boards))

"""The figures that are called Irrlicht's were read from its version 1.8.5."""

import math

import numpy as np
import pytest

from irrpy import game, io, scene, video
from tests.pictures import bounds, drawn, frame

STILL, WHITE = (0, 0, 0), 0xFFFFFFFF


@pytest.fixture
def system(make_device):
    node = make_device(video.EDT_NULL).getSceneManager().addParticleSystemSceneNode(False)
    node.setSeed(1)
    return node


def run(node, milliseconds, step=20):
    for now in range(0, milliseconds + 1, step):
        node.doParticleSystem(now)
    return node.getParticles()


class One(scene.IParticleEmitter):
    def emitt(self, now, timeSinceLastCall, random, room):
        if now == 20:
            born = scene.SParticles(1, now, 1000)
            born.pos, born.vector = (1, 2, 3), self.getDirection()
            return born
        return None


def fountain(smgr, size=3, rate=500, **options):
    node = smgr.addParticleSystemSceneNode(False, **options)
    sizes = {"minStartSize": (size, size), "maxStartSize": (2 * size, size)}
    node.setEmitter(node.createSphereEmitter(STILL, 9, (0, 0.02, 0), rate, rate, maxAngleDegrees=40, **sizes))
    node.getEmitter().drop()
    node.setMaterialFlag(video.EMF_LIGHTING, False)
    node.setSeed(7)
    return node


@pytest.mark.parametrize("step", [1, 16, 250, 5000])
def test_the_rate_and_the_spacing_do_not_depend_on_the_frames(system, step):
    system.setEmitter(system.createPointEmitter((0, 0.01, 0), 30, 30, lifeTimeMin=990, lifeTimeMax=990))
    heights = run(system, 10_000 if step > 1 else 2000, step).pos[:, 1]
    assert heights == pytest.approx(np.arange(30)[::-1] / 3, abs=1e-3)


def test_lives_colours_and_sizes_lie_between_their_limits(system):
    colors, sizes = ((255, 0, 100, 50), (55, 200, 100, 150)), ((1, 2), (3, 8))
    system.setEmitter(system.createPointEmitter(STILL, 2000, 6000, *colors, 5000, 7000, 0, *sizes))
    particles = run(system, 2000)
    lives, (alpha, red, green, _) = particles.endTime - particles.startTime, particles.color.T.astype(int)
    assert len(particles) == pytest.approx(8000, rel=0.1)
    assert (lives.min(), lives.max()) == pytest.approx((5000, 7000), abs=5)
    assert (red.min(), red.max(), set(green), set(alpha + red)) == (0, 200, {100}, {255})
    assert particles.size[:, 1] == pytest.approx(3 * particles.size[:, 0] - 1, abs=1e-4)


@pytest.mark.parametrize(
    ("shape", "arguments", "axes", "irrlicht", "uniform"),
    [
        ("Sphere", (5,), [0, 1, 2], (0, 4.33, 8.66), (0.3, 3.97, 5)),
        ("Ring", (5, 2), [0, 1, 2], (5.66, 7.07, 8.49), (4, 5.1, 6)),
        ("Cylinder", (5, (0, 1, 0), 8, False), [0, 2], (0, 3.53, 7.07), (0, 3.53, 5)),
        ("Cylinder", (5, (0, 1, 0), 8, True), [0, 2], (7.07, 7.07, 7.07), (5, 5, 5)),
        ("Cylinder", (5, (1, 0, 0), 8, True), [1, 2], (0, 5, 7.07), (5, 5, 5)),
    ],
)
def test_round_shapes_are_irrlicht_s_or_exact(system, shape, arguments, axes, irrlicht, uniform):
    emitter = getattr(system, f"create{shape}Emitter")((10, 20, 30), *arguments, STILL, 9000, 9000)
    system.setEmitter(emitter)
    for expected in (irrlicht, uniform):
        distances = np.linalg.norm((run(system, 1000).pos - (10, 20, 30))[:, axes], axis=1)
        assert np.percentile(distances, [0, 50, 100]) == pytest.approx(expected, abs=0.2)
        emitter.setUniform()
        system.clearParticles()


def test_the_spread_is_irrlicht_s_or_an_even_cone(system):
    system.setEmitter(system.createPointEmitter((0, 1, 0), 9000, 9000, maxAngleDegrees=30))
    assert run(system, 1000).vector.mean(axis=0) == pytest.approx([-0.307, 0.912, 0.167], abs=0.01)
    system.getEmitter().setUniform()
    system.getEmitter().setDirection((1, 2, -2))
    system.clearParticles()
    vectors = run(system, 1000).vector
    assert np.degrees(np.arccos((vectors @ (1, 2, -2) / 9).min())) == pytest.approx(30, abs=0.1)
    assert vectors.mean(axis=0) == pytest.approx(np.multiply((1, 2, -2), 0.933), abs=0.03)


def test_a_mesh_sends_from_its_vertices_along_their_normals(system):
    mesh = system.getSceneManager().getGeometryCreator().createCubeMesh((2, 2, 2))
    system.setEmitter(system.createMeshEmitter(mesh, True, STILL, 50, -1, True, 10, 10))
    particles = run(system, 1000)
    starts = particles.pos - particles.vector * (1000 - particles.startTime[:, None])
    assert len(particles) == 10 * mesh.getMeshBuffer(0).getVertexCount()
    assert abs(starts) == pytest.approx(1, abs=1e-3)
    assert particles.vector == pytest.approx(starts / 50, abs=1e-4)
    system.getEmitter().drop()
    system.remove()
    assert mesh.getReferenceCount() == 1


def test_an_animated_node_sends_from_its_pose_until_it_goes(system, irrlicht_media):
    smgr = system.getSceneManager()
    node = smgr.addAnimatedMeshSceneNode(smgr.getMesh(irrlicht_media / "sydney.md2"))
    system.setEmitter(system.createAnimatedMeshSceneNodeEmitter(node, False, STILL, 100, -1, True, 10, 10))
    for number in (0, 180):
        node.setCurrentFrame(number)
        system.clearParticles()
        assert run(system, 100).pos.max(axis=0) == pytest.approx(tuple(node.getBoundingBox().MaxEdge))
    node.remove()
    system.clearParticles()
    assert not run(system, 500)
    assert system.getEmitter().getAnimatedMeshSceneNode() is None


@pytest.mark.parametrize(
    ("name", "arguments", "column", "irrlicht"),
    [
        ("Gravity", ((0.1, 0, 0), 2000), "vector", (0.038, 0, 0)),
        ("FadeOutParticle", ((0, 100, 0, 0), 500), "color", (122, 174, 122, 122)),
        ("ScaleParticle", ((10, 20),), "size", (12.6, 20.2)),
        ("Attraction", ((101, 102, 3), 10, True, True, False), "pos", (6.3, 2, 3)),
        ("Attraction", ((101, 2, 3), 10, False), "pos", (-6.6, 2, 3)),
        ("Rotation", ((90, 0, 0), (0, 1, 0)), "pos", (1, -1.42, 2.03)),
        ("Rotation", ((30, 60, 90), (0, 1, 0)), "pos", (-1.73, 0, 2.65)),
    ],
)
def test_affectors_do_as_irrlicht_s(system, name, arguments, column, irrlicht):
    emitter, affector = One(), getattr(system, f"create{name}Affector")(*arguments)
    emitter.setDirection(STILL)
    system.setEmitter(emitter)
    system.addAffector(affector)
    changed = getattr(run(system, 780), column)[0].tolist()
    assert changed == pytest.approx(irrlicht, abs=0.002 if column == "vector" else 0.06)
    affector.setEnabled(False)
    system.clearParticles()
    assert getattr(run(system, 780), column)[0].tolist() != changed


@pytest.mark.parametrize(
    ("is_global", "turns", "pos", "vector"),
    [
        (True, False, (96, 2, 6), (0, 0.03, 0)),
        (True, True, (96, 2, 6), (-0.06, 0, 0)),
        (False, False, (1, 2, 3), (0, 0.03, 0)),
    ],
)
def test_the_node_places_global_particles(system, is_global, turns, pos, vector):
    system.setPosition((100, 0, 0))
    system.setRotation((0, 0, 90))
    system.setScale((2, 2, 2))
    system.setParticlesAreGlobal(is_global)
    system.setParticlesTurnWithNode(turns)
    system.setEmitter(One())
    particles = run(system, 20)
    assert [*particles.pos[0], *particles.vector[0]] == pytest.approx([*pos, *vector], abs=1e-5)
    if is_global:
        box = system.getBoundingBox()
        assert [*box.MinEdge, *box.MaxEdge] == pytest.approx([-1.25] * 3 + [2.25, 3.25, 4.25])


def test_the_limit_holds_whatever_the_rate_and_the_frame(system):
    system.setEmitter(system.createPointEmitter(STILL, 4e9, 4e9))
    system.setMaxParticles(20_000)
    assert len(run(system, 40)) == 20_000
    system.doParticleSystem(1e12)
    assert len(system.getParticles()) <= 20_000


def test_a_clock_that_goes_back_keeps_the_ages(system):
    system.setEmitter(One())
    run(system, 500)
    system.doParticleSystem(-9000)
    assert system.getParticles().startTime.tolist() == [-9480]


def test_a_program_s_affector_may_kill_fail_or_remove_the_node(system):
    class Own(scene.IParticleAffector):
        def affect(self, now, timeSinceLastCall, particles):
            self.act(now, particles)

    def floor(now, particles):
        particles.endTime[particles.pos[:, 1] > 6] = now

    own = Own()
    own.act = floor
    system.setEmitter(system.createPointEmitter((0, 0.03, 0), 100, 100))
    system.addAffector(own)
    assert 5.5 < run(system, 1000).pos[:, 1].max() < 6.7
    own.act = lambda *_: 1 / 0
    with pytest.raises(ZeroDivisionError):
        system.doParticleSystem(1020)
    own.act = lambda *_: system.remove()
    system.doParticleSystem(2000)
    assert own.getReferenceCount() == 1


def test_bad_settings_are_refused(system):
    for call in (
        lambda: system.createPointEmitter(minParticlesPerSecond=-1),
        lambda: system.createBoxEmitter((0, 0, 0, math.inf, 1, 1)),
        lambda: system.createGravityAffector((math.nan, 0, 0)),
        lambda: system.setSeed(-1),
        lambda: system.setMaxParticles(10**10),
    ):
        with pytest.raises(ValueError, match="must be"):
            call()
    with pytest.raises(TypeError, match="IParticleAffector"):
        system.addAffector(system.createPointEmitter())


def test_a_seed_repeats_the_picture_and_a_frozen_clock_holds_it(device, smgr, camera):
    node, pictures = fountain(smgr), []
    for seed in (7, 7, 8):
        node.setSeed(seed)
        pictures.append([frame(device, time=time) for time in (0, 100, 500)][-1])
    assert drawn(pictures[0]).mean() > 0.1
    assert (pictures[0] == pictures[1]).all()
    assert (pictures[0] != pictures[2]).any()
    smgr.getClock().freeze()
    assert (frame(device, time=900) == pictures[2]).all()


def test_local_particles_go_along_and_global_ones_stay(device, smgr, camera):
    for is_global in (True, False):
        node = fountain(smgr, size=1)
        node.setParticlesAreGlobal(is_global)
        before = bounds(drawn([frame(device, time=time) for time in (0, 200)][-1]))
        node.setPosition((10, 0, 0))
        assert (bounds(drawn(frame(device)))[0] - before[0] > 15) != is_global
        node.remove()


@pytest.mark.parametrize("size", [0.2, 0.6, 1.5])
def test_small_particles_cover_the_pixels_of_their_quads(device, driver, smgr, camera, size):
    y, x = np.mgrid[:8, :8] * 32
    pixels = np.dstack([x, y, x * 0 + 99, x * 0 + 255]).astype(np.uint8)
    node = fountain(smgr, size, 1500)
    texture = driver.addTexture("ramp", video.IImage.fromArray(pixels))

    def dress(node):
        node.setMaterialFlag(video.EMF_LIGHTING, False)
        node.setMaterialTexture(0, texture)

    dress(node)
    picture = [frame(device, time=time) for time in (0, 400)][-1]
    triangles, particles = driver.getPrimitiveCountDrawn(), node.getParticles()
    for pos, (width, height), color in zip(particles.pos, particles.size, particles.color, strict=True):
        color = video.SColor(*color.tolist())
        twin = smgr.addBillboardSceneNode(None, (-width, -height), pos, -1, color, color)
        dress(twin)
    node.setVisible(False)
    differs = (abs(frame(device) - picture) > 6).any(axis=2)
    assert differs.sum() <= 0.03 * drawn(picture).sum()
    assert drawn(picture).sum() > 50
    assert triangles < 2 * len(particles) or size > 1


@pytest.mark.opengl("points that stand for squares")
def test_glowing_squares_look_as_their_quads_do_at_the_edges_too(device, driver, smgr, camera):
    y, x = np.mgrid[:8, :8] * 12
    ramp = video.IImage.fromArray(np.dstack([x, y, x * 0 + 30, x * 0 + 255]).astype(np.uint8))
    node = fountain(smgr, rate=300, position=(20, 0, 0))
    node.getEmitter().setMaxStartSize((9, 9))
    node.setMaterialTexture(0, driver.addTexture("ramp", ramp))
    node.setMaterialType(video.EMT_TRANSPARENT_ADD_COLOR)
    picture = [frame(device, time=time) for time in (0, 400, 1500)][-1]
    primitives = driver.getPrimitiveCountDrawn()

    driver.setClipPlane(0, (0, 1, 0, 1000), True)  # It cuts nothing, but only quads can be cut.
    assert (abs(frame(device) - picture) > 6).any(axis=2).sum() <= 0.01 * drawn(picture).sum()
    assert drawn(picture)[0].any()
    assert primitives < 0.8 * driver.getPrimitiveCountDrawn() or "llvmpipe" not in driver.getVendorInfo()


def test_a_copy_goes_on_as_the_original_would_with_parts_of_its_own(device, smgr, camera):
    class Wind(scene.IParticleAffector):
        speed = io.Attribute(0.01)

        def __init__(self):
            self.calls = []

        def affect(self, now, timeSinceLastCall, particles):
            self.calls.append(now)
            particles.pos += (self.speed * timeSinceLastCall, 0, 0)

    node = fountain(smgr)
    node.addAffector(Wind())
    run(node, 300)
    twin = node.clone()
    assert twin.getEmitter() is not node.getEmitter()
    assert twin.getEmitter().getReferenceCount() == 1
    for each in (node, twin):
        each.doParticleSystem(350)
    assert (twin.getParticles().pos == node.getParticles().pos).all()
    assert twin.getAffectors()[0].calls == node.getAffectors()[0].calls
    assert twin.getAffectors()[0].calls.count(350) == 1


def test_play_leaves_the_edited_system_alone(device, smgr, camera):
    node, played = fountain(smgr), game.Scene(smgr)
    played.begin()
    for _ in range(4):
        picture = frame(device, lambda: (played.update(0.1), played.drawAll()))
    played.stop()
    assert drawn(picture).any()
    assert not node.getParticles()


def test_picking_finds_the_system_and_moves_nothing(device, smgr, camera):
    node = fountain(smgr)
    ys, xs = np.nonzero(drawn([frame(device, time=time) for time in (0, 300)][-1]))
    count = len(node.getParticles())
    device.getTimer().setTime(900)
    assert smgr.getSceneNodeAtPixel((xs[len(xs) // 2], ys[len(ys) // 2])) is node
    assert len(node.getParticles()) == count


def test_neighbours_of_one_material_share_a_draw_and_keep_their_order(device, smgr, driver):
    smgr.addCameraSceneNode(position=(0, 0, -60), lookat=STILL)
    nodes = [fountain(smgr, position=(4 * at, 0, -at)) for at in range(5)]
    for node in nodes:
        node.setMaterialFlag(video.EMF_LIGHTING, False)
        node.setMaterialType(video.EMT_TRANSPARENT_VERTEX_ALPHA)
        run(node, 200)
    nodes[2].setMaterialType(video.EMT_TRANSPARENT_ADD_COLOR)
    together = frame(device, time=200)
    assert driver.getFrameStats().drawCalls == 3

    def one_by_one():
        for node in nodes:
            node.render()
            driver.clearZBuffer()

    assert drawn(together).sum() > 1000
    assert np.array_equal(frame(device, one_by_one), together)
    assert driver.getFrameStats().drawCalls == 5

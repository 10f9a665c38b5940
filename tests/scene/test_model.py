"""Random edits, grabs and drops in two scenes, against a reference made of plain lists.

For a longer run, set IRRPY_MODEL_SEEDS to a number of seeds.
"""

import gc
import os
import random
import weakref

import numpy as np
import pytest

import irrpy as irr
from irrpy import scene, video
from tests.pictures import drawn, frame, solid_texture
from tests.scene.props import Call
from tests.scene.reference import Motion, Twin

CROWD = 60  # Nodes, beyond which none is cloned.


class Own(scene.ISceneNode):
    """A node that draws itself."""

    def __init__(self, parent, mesh):
        super().__init__(parent, parent.getSceneManager())
        self.mesh, self.material = mesh, video.SMaterial()

    def getMaterialCount(self):
        return 1

    def getMaterial(self, num):
        return self.material

    def getBoundingBox(self):
        return self.mesh.getBoundingBox()

    def render(self):
        draw(
            self.getSceneManager().getVideoDriver(),
            self.mesh,
            self.getAbsoluteTransformation(),
            self.material,
        )


def draw(driver, mesh, world, material):
    driver.setTransform(video.ETS_WORLD, world)
    driver.setMaterial(material)
    driver.drawMeshBuffer(mesh.getMeshBuffer(0))


class Model:
    """Each step does one thing to the engine, and the same to the reference."""

    def __init__(self, device, seed):
        self.device, self.driver, self.random = device, device.getVideoDriver(), random.Random(seed)
        managers = device.getSceneManager(), device.getSceneManager().createNewSceneManager()
        self.roots = [Twin(smgr.getRootSceneNode(), smgr) for smgr in managers]
        self.queues = {smgr: [] for smgr in managers}
        self.cameras = {smgr: smgr.addCameraSceneNode(None, (0, 0, -70), (0, 0, 0)) for smgr in managers}
        for camera in self.cameras.values():
            camera.grab()
            camera.remove()
        shapes = managers[0].getGeometryCreator()
        cube, ball = shapes.createCubeMesh((10, 10, 10)), shapes.createSphereMesh(6, 5, 5)
        self.meshes = {"cube": cube, "own": cube, "mesh": ball}
        colors = (255, 128, 0, 255), (0, 128, 255, 255)
        self.textures = [None, *(solid_texture(self.driver, rgba) for rgba in colors)]
        self.twins, self.log, self.now = [], [], 0
        self.forgotten_meshes = self.pixels_seen = 0

    def any_twin(self):
        return self.random.choice(self.roots + self.twins)

    def vector(self, low, high):
        return tuple(self.random.uniform(low, high) for _ in range(3))

    # Structure

    def add(self, _):
        parent, smgr = self.random.choice([self.any_twin(), *self.roots]), self.random.choice(self.roots).smgr
        makers = {
            "empty": lambda: smgr.addEmptySceneNode(parent.node),
            "cube": lambda: smgr.addCubeSceneNode(10, parent.node),
            "mesh": lambda: smgr.addMeshSceneNode(self.meshes["mesh"], parent.node),
            "own": lambda: Own(parent.node, self.meshes["own"]),
        }
        kind = self.random.choice(list(makers))
        twin = Twin(makers[kind](), parent.smgr, kind, grabs=int(kind == "own"))
        self.twins.append(twin)
        twin.move_under(parent)
        self.drop(twin)
        self.place(twin)
        self.paint(twin)

    def reparent(self, twin):
        parent = self.any_twin()
        if parent in twin.family():
            with pytest.raises(ValueError, match="descendant"):
                twin.node.setParent(parent.node)
        else:
            parent.node.addChild(twin.node)
            twin.move_under(parent)

    def remove(self, twin):
        twin.node.remove()
        twin.move_under(None)

    def remove_all(self, twin):
        twin.node.removeAll()
        for child in list(twin.children):
            child.move_under(None)

    def clone(self, twin):
        if len(self.twins) < CROWD:
            parent = self.random.choice([None, self.any_twin()])
            new = twin.copy(twin.node.clone(parent and parent.node), self.now)
            self.twins += new.family()
            new.grabs = int(not (parent or twin.parent))
            new.move_under(parent or twin.parent)
            self.place(new)  # Else its faces would tie with the original's.

    def doom(self, twin):
        twin.smgr.addToDeletionQueue(twin.node)
        self.queues[twin.smgr].append(twin)
        twin.queued += 1

    # Lifetime

    def grab(self, twin):
        twin.node.grab()
        twin.grabs += 1

    def drop(self, twin):
        if twin.grabs:
            twin.grabs -= 1
            assert twin.node.drop() == (twin.count() == 0)
            twin.free_if_unheld()

    def forget(self, _):
        """Lose sight of a tree outside the graph, with no drop(). The collector must free it."""
        tops = (twin.family() for twin in self.twins if not twin.parent)
        lost = next((family for family in tops if not any(twin.queued for twin in family)), [])
        self.twins = [twin for twin in self.twins if twin not in lost]
        self.forgotten_meshes += sum(twin.kind == "mesh" for twin in lost)
        watched = [weakref.ref(vars(twin).pop("node")) for twin in lost]
        gc.collect()
        assert not any(each() for each in watched)

    # State

    def flip(self, twin):
        twin.visible = not twin.visible or self.random.random() < 0.5
        twin.node.setVisible(twin.visible)

    def place(self, twin):
        twin.position, twin.rotation = self.vector(-30, 30), self.vector(-90, 90)
        twin.node.setPosition(twin.position)
        twin.node.setRotation(twin.rotation)

    def stretch(self, twin):
        twin.scale = self.vector(0.7, 1.3)
        twin.node.setScale(twin.scale)

    def paint(self, twin):
        if twin.draws:
            twin.color = tuple(self.random.choice([80, 160, 240]) for _ in range(3))
            twin.node.getMaterial(0).EmissiveColor = twin.color

    def dress(self, twin):
        if twin.draws:
            twin.blend = self.random.choice([video.EMT_SOLID, video.EMT_TRANSPARENT_ADD_COLOR])
            twin.texture = self.random.choice(self.textures)
            twin.node.setMaterialType(twin.blend)
            twin.node.setMaterialTexture(0, twin.texture)

    def animate(self, twin):
        smgr, log, vector = twin.smgr, self.log, self.vector(-20, 20)
        makers = {
            "log": lambda: Call(lambda node, time: log.append(node)),
            "fly": lambda: smgr.createFlyStraightAnimator((0, 0, 0), vector, Motion.PERIOD),
            "spin": lambda: smgr.createRotationAnimator(vector),
            "delete": lambda: smgr.createDeleteAnimator(Motion.PERIOD),
        }
        kind = self.random.choice(list(makers))
        vector = self.vector(-0.5, 0.5) if kind == "spin" else vector
        twin.motions.append(Motion(makers[kind](), kind, self.now, vector))
        twin.node.addAnimator(twin.motions[-1].animator)
        twin.motions[-1].animator.drop()

    def calm(self, twin):
        if twin.motions:
            animator = twin.motions.pop(self.random.randrange(len(twin.motions))).animator
            twin.node.removeAnimator(animator)
            assert animator.getReferenceCount() == 0

    # Frames

    def draw(self, _):
        """With a camera the picture is compared. With none nothing is culled, so the count is."""
        root, has_camera = self.random.choice(self.roots), self.random.random() < 0.6
        smgr, log = root.smgr, []
        self.now += self.random.choice([0, 16, 48])
        smgr.setActiveCamera(self.cameras[smgr] if has_camera else None)
        smgr.setBatchingEnabled(self.random.random() < 0.85)
        picture = frame(self.device, smgr.drawAll, self.now)

        self.empty_queue(smgr)
        for twin in root.shown():
            for motion in twin.motions:
                motion.apply(twin, self.now, log, self.queues[smgr])
        shown = [twin for twin in root.shown() if twin.draws]
        assert self.log == log
        self.log.clear()
        if has_camera:
            expected = frame(self.device, lambda: self.draw_one_by_one(shown))
            assert (abs(picture - expected) > 8).any(axis=2).sum() <= 2  # Rounding may move an edge.
            self.pixels_seen += drawn(expected).sum()
        else:
            assert self.driver.getFrameStats().instances == len(shown)
        self.empty_queue(smgr)

    def draw_one_by_one(self, twins):
        for twin in sorted(twins, key=lambda twin: twin.blend != video.EMT_SOLID):
            draw(self.driver, self.meshes[twin.kind], twin.world(), twin.material())

    def empty_queue(self, smgr):
        while self.queues[smgr]:
            twin = self.queues[smgr].pop()
            twin.queued -= 1
            twin.move_under(None)

    def check(self):
        for twin in self.roots + self.twins:
            assert twin.node.getReferenceCount() == twin.count()
            if not twin.count():
                with pytest.raises(irr.DroppedError):
                    twin.node.getParent()
                assert not any(motion.animator.getReferenceCount() for motion in twin.motions)
                self.twins.remove(twin)
                continue
            assert twin.node.getParent() is (twin.parent and twin.parent.node)
            assert twin.node.getChildren() == [child.node for child in twin.children]
            assert twin.node.getAnimators() == [motion.animator for motion in twin.motions]
            assert twin.node.getSceneManager() is twin.smgr
            assert twin.node.isVisible() == twin.visible
        holders = sum(twin.kind == "mesh" for twin in self.twins) + self.forgotten_meshes
        assert self.meshes["mesh"].getReferenceCount() == 1 + holders
        if self.random.random() < 0.5:  # A question brings a chain up to date, which could hide a stale one.
            twin = self.any_twin()
            assert np.allclose(twin.node.getAbsoluteTransformation(), twin.world(), atol=0.01)

    def run(self, count):
        steps = [self.add] * 4 + [self.reparent, self.place, self.draw, self.drop, self.animate] * 2
        steps += [self.remove, self.remove_all, self.clone, self.doom, self.grab, self.forget]
        steps += [self.flip, self.stretch, self.paint, self.dress, self.calm]
        for _ in range(count):
            step = self.random.choice(steps) if self.twins else self.add
            step(self.random.choice(self.twins or [None]))
            self.check()


@pytest.fixture
def quick_collections():
    gc.freeze()
    yield
    gc.unfreeze()


@pytest.mark.parametrize("seed", range(int(os.environ.get("IRRPY_MODEL_SEEDS", "3"))))
def test_random_edits_agree_with_the_reference(make_device, quick_collections, seed):
    model = Model(make_device(size=(64, 48)), seed)
    model.run(700)
    assert model.pixels_seen > 1000
    model.roots[1].smgr.drop()

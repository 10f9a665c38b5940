"""Random edits, grabs and drops in two scenes, against a reference made of plain lists."""

import dataclasses
import random

import pytest

import irrpy as irr
from irrpy import video
from tests.scene.props import Call, attach
from tests.values import assert_close, compose


@dataclasses.dataclass(eq=False)
class Twin:
    node: object
    smgr: object
    is_root: bool = False
    is_cube: bool = False
    logs: bool = False
    parent: "Twin | None" = None
    children: list = dataclasses.field(default_factory=list)
    grabs: int = 0
    visible: bool = True
    place: tuple = ((0, 0, 0), (0, 0, 0))

    def count(self):
        return self.grabs + self.is_root + (self.parent is not None)

    def family(self):
        return [self, *(each for child in self.children for each in child.family())]

    def shown(self):
        return [self, *(each for child in self.children for each in child.shown())] if self.visible else []

    def world(self):
        return self.parent.world() * compose(*self.place) if self.parent else compose(*self.place)

    def move_under(self, parent):
        if self.parent:
            self.parent.children.remove(self)
        self.parent = parent
        if parent:
            parent.children.append(self)
            for each in self.family():
                each.smgr = parent.smgr
        self.free_if_unheld()

    def free_if_unheld(self):
        if not self.count():
            for child in list(self.children):
                child.move_under(None)


class Model:
    def __init__(self, device, seed):
        self.device, self.random, self.log = device, random.Random(seed), []
        managers = device.getSceneManager(), device.getSceneManager().createNewSceneManager()
        self.roots = [Twin(smgr.getRootSceneNode(), smgr, is_root=True) for smgr in managers]
        self.twins = []

    def add(self, _):
        parent, is_cube = self.random.choice(self.roots + self.twins), self.random.random() < 0.6
        smgr = self.random.choice(self.roots).smgr
        node = (smgr.addCubeSceneNode if is_cube else smgr.addEmptySceneNode)(parent=parent.node)
        self.twins.append(Twin(node, parent.smgr, is_cube=is_cube))
        self.twins[-1].move_under(parent)

    def reparent(self, twin):
        parent = self.random.choice(self.roots + self.twins)
        if parent in twin.family():
            with pytest.raises(ValueError, match="descendant"):
                twin.node.setParent(parent.node)
        else:
            twin.node.setParent(parent.node)
            twin.move_under(parent)

    def remove(self, twin):
        twin.node.remove()
        twin.move_under(None)

    def grab(self, twin):
        twin.node.grab()
        twin.grabs += 1

    def drop(self, twin):
        if twin.grabs:
            twin.grabs -= 1
            assert twin.node.drop() == (twin.count() == 0)
            twin.free_if_unheld()

    def flip(self, twin):
        twin.visible = not twin.visible or self.random.random() < 0.5
        twin.node.setVisible(twin.visible)

    def place(self, twin):
        twin.place = [[self.random.uniform(-90, 90) for _ in range(3)] for _ in range(2)]
        twin.node.setPosition(twin.place[0])
        twin.node.setRotation(twin.place[1])

    def paint(self, twin):
        if twin.is_cube:
            twin.node.getMaterial(0).DiffuseColor = (self.random.randrange(4), 0, 0)
            twin.node.setMaterialType(self.random.choice([video.EMT_SOLID, video.EMT_TRANSPARENT_ADD_COLOR]))

    def listen(self, twin):
        twin.logs = not twin.logs
        if twin.logs:
            attach(twin.node, Call(lambda node, time: self.log.append(node)))
        else:
            twin.node.removeAnimators()

    def draw(self, _):
        root, driver = self.random.choice(self.roots), self.device.getVideoDriver()
        self.log.clear()
        root.smgr.setBatchingEnabled(self.random.random() < 0.8)
        driver.beginScene()
        root.smgr.drawAll()
        driver.endScene()
        assert driver.getFrameStats().instances == sum(twin.is_cube for twin in root.shown())
        assert self.log == [twin.node for twin in root.shown() if twin.logs]

    def check(self):
        for twin in self.roots + self.twins:
            assert twin.node.getReferenceCount() == twin.count()
            if not twin.count():
                with pytest.raises(irr.DroppedError):
                    twin.node.getParent()
                self.twins.remove(twin)
                continue
            assert twin.node.getParent() is (twin.parent and twin.parent.node)
            assert twin.node.getChildren() == [child.node for child in twin.children]
            assert twin.node.getSceneManager() is twin.smgr
        for twin in self.random.sample(self.twins, min(len(self.twins), 2)):
            assert_close(twin.node.getAbsoluteTransformation(), twin.world())


@pytest.mark.parametrize("seed", range(3))
def test_random_edits_agree_with_the_reference(make_device, seed):
    model = Model(make_device(video.EDT_NULL), seed)
    steps = [model.add] * 4 + [model.reparent, model.place, model.draw, model.drop] * 2
    steps += [model.remove, model.grab, model.flip, model.paint, model.listen]
    for _ in range(700):
        step = model.random.choice(steps) if model.twins else model.add
        step(model.random.choice(model.twins or [None]))
        model.check()
    model.roots[1].smgr.drop()

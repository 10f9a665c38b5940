"""A game that never shows the same thing twice, for soak.py.

Each frame makes one thing, of each kind in turn, and ends the oldest. So after every `PERIOD` frames the same
kinds are alive, and any count that has grown is a leak. Sizes, colours, names and text never repeat.
"""

import collections
import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

import irrpy as irr
from irrpy import game, physics, scene, video

ROBOT = Path(__file__).parents[1] / "media" / "robot.glb"
PERIOD = 20
_LIFE = 3  # Frames.
_TYPES = video.EMT_SOLID, video.EMT_TRANSPARENT_ADD_COLOR, video.EMT_TRANSPARENT_ALPHA_CHANNEL_REF

Life = Iterator[None]  # It makes a thing, yields, and ends it.


class Spinner(game.Script):
    """Gives play some Python to run."""

    def OnUpdate(self, seconds: float) -> None:
        """Turn the node."""
        self.getSceneNode().setRotation((0, 0, 90 * seconds))


class Churn:
    """Fills and empties a device's scene and GUI. With `texts`, only so many different lines are shown."""

    def __init__(self, device: irr.IrrlichtDevice, texts: int = 1 << 60) -> None:
        self.device, self.driver = device, device.getVideoDriver()
        self.smgr, self.gui = device.getSceneManager(), device.getGUIEnvironment()
        self.smgr.addCameraSceneNode(None, (0, 5, -25), (0, 0, 0))
        self._score = self.gui.addStaticText("", (0, 0, 64, 16))
        device.getTimer().stop()
        self.frames, self._texts = 0, texts
        self._lives: collections.deque[Life] = collections.deque()
        self._plays: list[game.Scene] = []
        self._kinds = [
            *(self.nodes, self.mesh, self.texture, self.target, self.light, self.particles, self.character),
            *(self.text, self.window, self.play, self.forgotten, self.mesh, self.sprites, self.light),
            *(self.shadows, self.query, self.terrain, self.octree, self.lists, self.texture),
        ]
        assert len(self._kinds) == PERIOD

    def frame(self) -> None:
        """Change the world, and draw it."""
        self._lives.append(life := self._kinds[self.frames % PERIOD]())
        next(life)
        if len(self._lives) > _LIFE:
            next(self._lives.popleft(), None)
        self.frames += 1
        self.device.getTimer().setTime(16 * self.frames)
        self._score.setText(self._line)
        self.device.run()
        self.driver.beginScene(True, True, (20, 30, 60))
        self.smgr.drawAll()
        for level in self._plays:
            level.update(1 / 60)
            level.drawAll()
        self.gui.drawAll()
        self.driver.endScene()

    def end(self) -> None:
        """End all that is alive."""
        while self._lives:
            next(self._lives.popleft(), None)

    @property
    def _size(self) -> float:
        return 4 + self.frames * 1e-4

    @property
    def _line(self) -> str:
        return f"Score {self.frames % self._texts}"

    def _dressed(self, node: Any) -> Any:
        material = node.getMaterial(0)
        material.EmissiveColor = video.SColor(0xFF404040 + self.frames)
        material.Shininess = self._size
        material.MaterialType = _TYPES[self.frames % len(_TYPES)]
        return node

    @staticmethod
    def _shown(*things: Any) -> Life:
        yield
        for thing in things:
            thing.remove()

    @contextlib.contextmanager
    def _image(self) -> Iterator[video.ITexture]:
        image = video.IImage.fromArray(np.full((32, 32, 4), 128 + self.frames % 128, np.uint8))
        texture = self.driver.addTexture(f"image {self.frames}", image)
        yield texture
        self.driver.removeTexture(texture)

    def nodes(self) -> Life:
        """Shapes, a clone and animators. The deletion queue ends them."""
        cube = self._dressed(self.smgr.addCubeSceneNode(self._size))
        self._dressed(self.smgr.addSphereSceneNode(self._size / 2, 6, cube, position=(5, 0, 0)))
        for animator in (self.smgr.createRotationAnimator((0, 1, 0)), self.smgr.createFlyCircleAnimator()):
            cube.addAnimator(animator)
            animator.drop()
        twin = cube.clone()
        twin.getUUID()
        yield
        self.smgr.addToDeletionQueue(cube)
        twin.remove()

    def mesh(self) -> Life:
        """Meshes of their own, with enough small ones to be drawn together."""
        group = self.smgr.addEmptySceneNode()
        for number in range(10):
            mesh = self.smgr.getGeometryCreator().createCubeMesh((self._size, 1 + number, 1))
            self._dressed(self.smgr.addMeshSceneNode(mesh, group))
            mesh.drop()
        return self._shown(group)

    def texture(self) -> Life:
        """A texture, on a billboard."""
        with self._image() as texture:
            node = self._dressed(self.smgr.addBillboardSceneNode(size=(self._size, 3)))
            node.setMaterialTexture(0, texture)
            yield from self._shown(node)

    def target(self) -> Life:
        """A render target, drawn into and then shown."""
        target = self.driver.addRenderTargetTexture((32, 32), f"target {self.frames}")
        self.driver.setRenderTarget(target)
        self.smgr.drawView()
        self.driver.setRenderTarget(None)
        node = self.smgr.addCubeSceneNode(3)
        node.setMaterialTexture(0, target)
        yield from self._shown(node)
        self.driver.removeTexture(target)

    def light(self) -> Life:
        """A lamp."""
        return self._shown(self.smgr.addLightSceneNode(None, (self._size, 9, -9), (1.0, 0.8, 0.6), 50))

    def shadows(self) -> Life:
        """A shadow volume."""
        cube = self.smgr.addCubeSceneNode(self._size)
        cube.addShadowVolumeSceneNode()
        return self._shown(cube)

    def particles(self) -> Life:
        """A fountain."""
        node = self._dressed(self.smgr.addParticleSystemSceneNode(False))
        emitter, fade = node.createPointEmitter((0, 0.03, 0), 400, 500), node.createFadeOutParticleAffector()
        node.setEmitter(emitter)
        node.addAffector(fade)
        emitter.drop()
        fade.drop()
        return self._shown(node)

    def character(self) -> Life:
        """A robot that holds something. Now and then its file is read again."""
        mesh = self.smgr.getMesh(ROBOT)
        node = self.smgr.addAnimatedMeshSceneNode(mesh, scale=(3, 3, 3))
        node.setAnimation("walk", fade=0.1)
        self.smgr.addCubeSceneNode(0.2, node.getJointNode("RightHand"))
        yield from self._shown(node)
        if self.frames // PERIOD % 25 == 24:
            self.smgr.getMeshCache().removeMesh(mesh)

    def text(self) -> Life:
        """Text in the scene."""
        font = self.gui.getSkin().getFont()
        label = self.smgr.addTextSceneNode(font, self._line)
        return self._shown(label, self.smgr.addBillboardTextSceneNode(font, self._line))

    def window(self) -> Life:
        """A dialog, with the focus in it."""
        window = self.gui.addWindow((2, 2, 60, 46), False, self._line)
        self.gui.addButton((2, 22, 30, 40), window, -1, self._line)
        self.gui.setFocus(self.gui.addEditBox(self._line, (30, 22, 56, 40), True, window))
        return self._shown(window)

    def lists(self) -> Life:
        """A list and a combo box."""
        boxes = self.gui.addListBox((0, 20, 40, 48)), self.gui.addComboBox((0, 0, 40, 20))
        for box in boxes:
            box.addItem(self._line)
        return self._shown(*boxes)

    def sprites(self) -> Life:
        """Figures."""
        with self._image() as texture:
            sprite = self.smgr.addSpriteSceneNode(texture, (self._size, 2))
            yield from self._shown(sprite, self.smgr.addCircleSceneNode(self._size))

    def play(self) -> Life:
        """A scene of its own with physics and a script, played and stopped."""
        smgr = self.smgr.createNewSceneManager()
        smgr.addCameraSceneNode2D(40)
        for x in (0, 0.5):
            ball = smgr.addCircleSceneNode(1, position=(x, 0, 0))
            for component in (physics.RigidBody2D(), physics.CircleCollider2D(), Spinner()):
                ball.addComponent(component)
        with game.Scene(smgr) as level:
            smgr.drop()
            level.begin()
            self._plays.append(level)
            yield
            self._plays.remove(level)
            level.stop()

    def forgotten(self) -> Life:
        """A tree and a mesh that nobody drops, which are left to the collector."""
        node = self.smgr.addMeshSceneNode(self.smgr.getGeometryCreator().createSphereMesh(self._size, 5, 5))
        self.smgr.addCubeSceneNode(self._size, node)
        node.grab()
        return self._shown(node)

    def query(self) -> Life:
        """An occlusion query."""
        cube = self.smgr.addCubeSceneNode(self._size)
        self.driver.addOcclusionQuery(cube)
        self.driver.runAllOcclusionQueries(False)
        yield
        self.driver.removeOcclusionQuery(cube)
        cube.remove()

    def terrain(self) -> Life:
        """Hills."""
        heights = video.IImage.fromArray(np.full((17, 17, 4), self.frames % 7, np.uint8))
        return self._shown(self._dressed(self.smgr.addTerrainSceneNode(heights, position=(-8, -9, 0))))

    def octree(self) -> Life:
        """An octree, with a selector that a ray is cast at."""
        mesh = self.smgr.getGeometryCreator().createSphereMesh(self._size, 6, 6)
        node: scene.ISceneNode = self.smgr.addOctreeSceneNode(mesh)
        selector = self.smgr.createOctreeTriangleSelector(mesh, node)
        node.setTriangleSelector(selector)
        self.smgr.getSceneCollisionManager().getCollisionPoint(
            irr.core.line3df(0, 0, -20, 0, 0, 20), selector
        )
        selector.drop()
        mesh.drop()
        return self._shown(node)

"""The scenes on irrpy, as plain retained-mode programs: a node for each thing, and no bulk calls."""

from collections import deque
from collections.abc import Callable

import numpy as np

import irrpy as irr
from irrpy import core, scene, video

from .plan import FAR, FOV, FRAME_MS, HEIGHT, LAP, LIVING_WAVES, NEAR, NODE, WAVES, WIDTH, Plan

DRIVERS = {"opengl": video.EDT_OPENGL, "software": video.EDT_SOFTWARE, "null": video.EDT_NULL}
BLACK = video.SColor(255, 0, 0, 0)
Step = Callable[[int], None]


class SelfDrawn(scene.ISceneNode):
    """A node as Irrlicht's third tutorial writes one."""

    def __init__(self, smgr: scene.ISceneManager, buffer: scene.IMeshBuffer, texture: video.ITexture) -> None:
        super().__init__(smgr.getRootSceneNode(), smgr)
        self.smgr, self.driver = smgr, smgr.getVideoDriver()
        self.buffer, self.box = buffer, buffer.getBoundingBox()
        self.material = video.SMaterial()
        self.material.Lighting = False
        self.material.setTexture(0, texture)

    def OnRegisterSceneNode(self) -> None:
        """Ask to be drawn."""
        self.smgr.registerNodeForRendering(self)
        super().OnRegisterSceneNode()

    def render(self) -> None:
        """Draw the buffer."""
        self.driver.setMaterial(self.material)
        self.driver.setTransform(video.ETS_WORLD, self.getAbsoluteTransformation())
        self.driver.drawMeshBuffer(self.buffer)

    def getBoundingBox(self) -> core.aabbox3df:
        """Return the buffer's box."""
        return self.box


class Stage:
    """A plan, built. There is a method for each kind of plan, which may return a step for each frame."""

    def __init__(self, plan: Plan, device: irr.IrrlichtDevice | None = None) -> None:
        self.plan, self.device = plan, device or irr.createDevice(DRIVERS[plan.driver], (WIDTH, HEIGHT))
        self.driver, self.smgr = self.device.getVideoDriver(), self.device.getSceneManager()
        self.timer = self.device.getTimer()
        self.timer.stop()
        self.timer.setTime(0)
        self.textures = [
            self.driver.addTexture(f"texture {number}", video.IImage.fromArray(texels))
            for number, texels in enumerate(plan.textures)
        ]
        self.meshes = [_mesh(*arrays) for arrays in plan.meshes]
        self.camera, self.path = self.smgr.addCameraSceneNode(), plan.camera.tolist()
        self.camera.setFOV(np.radians(FOV))
        self.camera.setNearValue(NEAR)
        self.camera.setFarValue(FAR)
        self.nodes: list[scene.ISceneNode] = []
        self.step: Step | None = getattr(self, f"_{plan.kind}")()

    def frame(self, number: int) -> None:
        """Draw the frame of that number."""
        self.timer.setTime(number * FRAME_MS)
        self.device.run()
        eye, target = self.path[number % LAP]
        self.camera.setPosition(eye)
        self.camera.setTarget(target)
        self.driver.beginScene(True, True, BLACK)
        if self.step:
            self.step(number)
        self.smgr.drawAll()
        self.driver.endScene()

    def picture(self) -> np.ndarray:
        """Return the last frame's RGB bytes, once all of it is drawn."""
        image = self.driver.createScreenShot()
        pixels = image.toArray()[..., :3].copy()
        image.drop()
        return pixels

    def place(self, index: int) -> tuple[float, ...]:
        """Return where a node is in the world."""
        return tuple(self.nodes[index].getAbsolutePosition())

    def _add(self, parent: int, mesh: int, texture: int, position: list[float]) -> scene.ISceneNode:
        above = self.nodes[parent] if parent >= 0 else None
        node = self.smgr.addMeshSceneNode(self.meshes[mesh], above, -1, position)
        node.setMaterialTexture(0, self.textures[texture])
        return node

    def _nodes(self) -> None:
        for *row, rotation, spin in self.plan.rows(*NODE.names):
            node = self._add(*row)
            self.nodes.append(node)
            if any(rotation):
                node.setRotation((*rotation, 0))
            if any(spin):
                animator = self.smgr.createRotationAnimator((spin[0] / 100, spin[1] / 100, 0))
                node.addAnimator(animator)
                animator.drop()

    def _transparent(self) -> None:
        self._nodes()
        for node in self.nodes:
            node.setMaterialType(video.EMT_TRANSPARENT_ALPHA_CHANNEL)

    def _custom(self) -> None:
        for mesh, texture, position in self.plan.rows("mesh", "texture", "position"):
            node = SelfDrawn(self.smgr, self.meshes[mesh].getMeshBuffer(0), self.textures[texture])
            node.setPosition(position)
            node.drop()

    def _scripted(self) -> Step:
        self._nodes()
        homes = list(zip(self.nodes, self.plan.nodes["position"].tolist(), strict=True))

        def step(frame: int) -> None:
            shift = frame % LAP
            for node, (x, y, z) in homes:
                node.setPosition((x, y, z + shift))

        return step

    def _materials(self) -> Step:
        self._nodes()
        textures, tints = self.textures, [video.SColor(255, *rgb) for rgb in self.plan.tints.tolist()]
        for node in self.nodes:
            node.setMaterialFlag(video.EMF_LIGHTING, True)  # With no light, the emissive colour is a tint.

        def step(frame: int) -> None:
            for turn, node in enumerate(self.nodes, frame):
                material = node.getMaterial(0)
                material.setTexture(0, textures[turn % len(textures)])
                material.EmissiveColor = tints[turn % len(tints)]

        return step

    def _churn(self) -> Step:
        rows = list(self.plan.rows("parent", "mesh", "texture", "position"))
        size, living = len(rows) // WAVES, deque()

        def step(frame: int) -> None:
            first = frame % WAVES * size
            living.append([self._add(*row) for row in rows[first : first + size]])
            if len(living) > LIVING_WAVES:
                for node in living.popleft():
                    node.remove()

        return step

    def _sprites(self) -> Step:
        spots = self.plan.nodes["position"][:, :2].astype(int).tolist()
        driver, texture, source = self.driver, self.textures[0], core.recti(0, 0, 8, 8)

        def step(frame: int) -> None:
            shift = frame % LAP
            for x, y in spots:
                driver.draw2DImage(texture, core.position2di(x + shift, y), source)

        return step

    def _characters(self) -> None:
        mesh, skin = self.smgr.getMesh(self.plan.files[0]), self.driver.getTexture(self.plan.files[1])
        for number, position in enumerate(self.plan.nodes["position"].tolist()):
            node = self.smgr.addAnimatedMeshSceneNode(mesh, None, -1, position)
            node.setMaterialFlag(video.EMF_LIGHTING, False)
            node.setMaterialTexture(0, skin)
            node.setAnimationSpeed(40)  # An MD2 has four frames to a key frame.
            node.setCurrentFrame(number * 7 % 180 * 4)

    def _level(self) -> None:
        *archives, name = self.plan.files
        for archive in archives:
            self.device.getFileSystem().addFileArchive(archive)
        self.smgr.addOctreeSceneNode(self.smgr.getMesh(name).getMesh(0), None, -1, 1024)


def _mesh(vertices: np.ndarray, indices: np.ndarray) -> scene.IMesh:
    records = np.zeros(len(vertices), video.S3DVertex.dtype)
    records["Pos"], records["TCoords"], records["Color"] = vertices["position"], vertices["uv"], 0xFFFFFFFF
    buffer = scene.IMeshBuffer(records, indices)
    buffer.getMaterial().Lighting = False
    mesh = scene.IMesh([buffer])
    buffer.drop()
    return mesh

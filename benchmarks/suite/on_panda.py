"""The scenes on Panda3D, each in the quickest way that its manual offers for nodes of that kind.

Panda's world is right-handed with Z up, so Y and Z change places, and angles and windings are reversed.
"""

import resource
from collections import deque
from collections.abc import Callable

import numpy as np
from direct.interval.IntervalManager import ivalMgr
from direct.showbase.ShowBase import ShowBase
from panda3d import core as p3d

from .plan import FAR, FOV, FRAME_MS, HEIGHT, LAP, LIVING_WAVES, NEAR, NODE, WAVES, WIDTH, Plan

SETTINGS = f"""
win-size {WIDTH} {HEIGHT}
depth-bits 24
sync-video false
auto-flip true
audio-library-name null
want-render2dp false
transform-cache false
garbage-collect-states false
detect-graph-cycles false
"""
SPIN_SECONDS = 3600
Step = Callable[[int], None]


class Stage:
    """A plan, built. There is a method for each kind of plan, which may return a step for each frame."""

    def __init__(self, plan: Plan) -> None:
        hard_limit = resource.getrlimit(resource.RLIMIT_STACK)[1]
        resource.setrlimit(resource.RLIMIT_STACK, (hard_limit, hard_limit))  # Panda recurses down a chain.
        p3d.loadPrcFileData("benchmark", SETTINGS)
        self.plan, self.base = plan, ShowBase(windowType="offscreen" if plan.driver == "null" else "onscreen")
        self.clock = p3d.ClockObject.getGlobalClock()
        self.clock.setMode(p3d.ClockObject.MSlave)
        self.clock.setFrameTime(0)
        self.base.disableMouse()
        self.base.cam2d.node().getDisplayRegion(0).setActive(plan.kind == "sprites")
        self.base.setBackgroundColor(0, 0, 0, 1)
        self.base.camLens.setMinFov(FOV)
        self.base.camLens.setNearFar(NEAR, FAR)
        self.path = [
            (p3d.Point3(*eye), p3d.Point3(*aim)) for eye, aim in plan.camera[..., [0, 2, 1]].tolist()
        ]
        if plan.driver == "null":  # Panda has no such driver. This way it culls, and draws nothing.
            self.base.win.disableClears()
            self.base.camNode.getDisplayRegion(0).setDrawCallback(p3d.PythonCallbackObject(lambda _: None))
        self.textures = [_texture(texels) for texels in plan.textures]
        self.skins = [p3d.RenderState.make(p3d.TextureAttrib.make(texture)) for texture in self.textures]
        self.geoms = [_geom(*arrays) for arrays in plan.meshes]
        self.root = self.base.render.attachNewNode("scene")
        self.nodes: list[p3d.NodePath] = []
        self.fixed_places: dict[int, p3d.Point3] = {}
        self.step: Step | None = getattr(self, f"_{plan.kind}")()

    def frame(self, number: int) -> None:
        """Draw the frame of that number, without the task manager's overhead."""
        self.clock.setFrameTime(number * FRAME_MS / 1000)
        eye, target = self.path[number % LAP]
        self.base.camera.setPos(eye)
        self.base.camera.lookAt(target)
        if self.step:
            self.step(number)
        ivalMgr.step()
        self.base.graphicsEngine.renderFrame()

    def picture(self) -> np.ndarray:
        """Return the last frame's RGB bytes, once all of it is drawn."""
        texels = self.base.win.getScreenshot().getRamImageAs("RGB")
        return np.frombuffer(texels, np.uint8).reshape(HEIGHT, WIDTH, 3)[::-1]

    def place(self, index: int) -> tuple[float, ...]:
        """Return where a node is in the world, or was when it was flattened."""
        x, z, y = self.fixed_places[index] if self.fixed_places else self.nodes[index].getPos(self.root)
        return x, y, z

    def _add(self, parent: int, mesh: int, texture: int, position: list[float]) -> p3d.NodePath:
        shape = p3d.GeomNode("")
        shape.addGeom(self.geoms[mesh], self.skins[texture])
        node = (self.nodes[parent] if parent >= 0 else self.root).attachNewNode(shape)
        node.setPos(position[0], position[2], position[1])
        return node

    def _add_all(self) -> None:
        for *row, rotation, spin in self.plan.rows(*NODE.names):
            node, start = self._add(*row), p3d.Vec3(-rotation[1], -rotation[0], 0)
            self.nodes.append(node)
            node.setHpr(start)
            if any(spin):
                end = start - p3d.Vec3(spin[1], spin[0], 0) * SPIN_SECONDS
                node.hprInterval(SPIN_SECONDS, end, start).start()

    def _add_all_combined(self) -> None:
        self.root = self.root.attachNewNode(p3d.RigidBodyCombiner("combined"))
        self._add_all()
        self.root.node().collect()

    def _nodes(self) -> None:
        nodes = self.plan.nodes
        if not nodes["spin"].any():
            self._add_all()
            self.fixed_places = {index: self.nodes[index].getPos(self.root) for index in self.plan.probes}
            while self.nodes:  # Only siblings are joined, so every node becomes one.
                self.nodes.pop().wrtReparentTo(self.root)
            self.root.flattenStrong()
        elif (nodes["parent"] < 0).all():
            self._add_all_combined()
        else:
            self._add_all()

    def _transparent(self) -> None:
        self._add_all()  # Combined nodes could not be sorted.
        self.root.setTransparency(p3d.TransparencyAttrib.MAlpha)
        self.root.setDepthWrite(False)

    def _custom(self) -> None:
        # Python cannot draw a Geom itself, so the callback passes on to the node that holds it.
        for row in self.plan.rows("parent", "mesh", "texture", "position"):
            hook = p3d.CallbackNode("")
            hook.setCullCallback(p3d.PythonCallbackObject(lambda visit: visit.upcall()))
            self._add(*row).reparentTo(self.root.attachNewNode(hook))

    def _scripted(self) -> Step:
        self._add_all_combined()
        homes = list(zip(self.nodes, self.plan.nodes["position"].tolist(), strict=True))

        def step(frame: int) -> None:
            shift = frame % LAP
            for node, (x, y, z) in homes:
                node.setPos(x, z + shift, y)

        return step

    def _materials(self) -> Step:
        self._add_all()
        for node in self.nodes:
            node.node().setGeomState(0, p3d.RenderState.makeEmpty())
        tints = [p3d.ColorAttrib.makeFlat((*rgb, 1)) for rgb in (self.plan.tints / 255).tolist()]
        period = len(self.skins) * len(tints)
        states = [self.skins[n % len(self.skins)].addAttrib(tints[n % len(tints)]) for n in range(period)]

        def step(frame: int) -> None:
            for turn, node in enumerate(self.nodes, frame):
                node.setState(states[turn % period])

        return step

    def _churn(self) -> Step:
        rows = list(self.plan.rows("parent", "mesh", "texture", "position"))
        size, living = len(rows) // WAVES, deque()

        def step(frame: int) -> None:
            first = frame % WAVES * size
            living.append([self._add(*row) for row in rows[first : first + size]])
            if len(living) > LIVING_WAVES:
                for node in living.popleft():
                    node.removeNode()

        return step

    def _sprites(self) -> Step:
        spots = self.plan.nodes["position"][:, :2].tolist()
        drawer, white = p3d.MeshDrawer2D(), p3d.Vec4(1)
        drawer.setBudget(len(spots))
        sheet = drawer.getRoot()
        sheet.reparentTo(self.base.render2d)
        sheet.setPosHprScale(-1, 0, 1, 0, 0, 0, 2 / WIDTH, 1, -2 / HEIGHT)
        sheet.setTexture(self.textures[0])
        self.textures[0].setMinfilter(p3d.SamplerState.FT_nearest)
        self.textures[0].setMagfilter(p3d.SamplerState.FT_nearest)

        def step(frame: int) -> None:
            shift = frame % LAP
            drawer.begin()
            for x, y in spots:
                drawer.rectangleRaw(x + shift, y, 8, 8, 0, 0, 1, 1, white)
            drawer.end()

        return step


def _texture(texels: np.ndarray) -> p3d.Texture:
    texture = p3d.Texture()
    texture.setup2dTexture(len(texels), len(texels), p3d.Texture.T_unsigned_byte, p3d.Texture.F_rgba8)
    texture.setRamImageAs(texels.tobytes(), "RGBA")
    texture.setMinfilter(p3d.SamplerState.FT_linear_mipmap_nearest)  # As Irrlicht's default material has it.
    return texture


def _geom(vertices: np.ndarray, indices: np.ndarray) -> p3d.Geom:
    data = p3d.GeomVertexData("", p3d.GeomVertexFormat.getV3t2(), p3d.Geom.UHStatic)
    rows = np.hstack([vertices["position"][:, [0, 2, 1]], vertices["uv"]])
    data.modifyArrayHandle(0).setData(rows.tobytes())
    triangles = p3d.GeomTriangles(p3d.Geom.UHStatic)
    triangles.modifyVertices().modifyHandle().setData(indices.reshape(-1, 3)[:, ::-1].tobytes())
    geom = p3d.Geom(data)
    geom.addPrimitive(triangles)
    return geom

"""Random scenes of every kind of node, animator and component, and what the public getters say of a scene.

`describe(a) == describe(b)` says that two scenes are equal, even in different devices.
"""

import enum
import hashlib
import random
from pathlib import Path

import numpy as np

from irrpy import core, io, physics, scene, video

MEDIA = Path(__file__).parent.parent / "media"
NAMES = [
    "",
    "no",
    "1e-3",
    "null",
    "007",
    "a: b, [c]",
    " é\t'\"\\\n",
    "#1",
    "root",
    "日本😀",
    "2001-12-14",
    "<<",
]


class Mood(enum.Enum):
    CALM = "calm"
    NO = "no"


@io.registerClass
class Luggage(scene.Component):
    """A component with an attribute of every kind."""

    label = io.Attribute("")
    count = io.Attribute(0)
    weight = io.Attribute(None, float | None)
    mood = io.Attribute(Mood.CALM)
    planes = io.Attribute(video.ECP_ALL)
    tint = io.Attribute(video.SColor(0))
    glow = io.Attribute(video.SColorf())
    room = io.Attribute(core.aabbox3df())
    pose = io.Attribute(core.matrix4())
    lining = io.Attribute(video.SMaterial())
    sticker = io.Attribute(None, video.ITexture)
    shape = io.Attribute(None, scene.IMesh)
    parent = io.Attribute(None, scene.ISceneNode)
    twin = io.Attribute(None, scene.Component)
    route = io.Attribute([], list[tuple[scene.ISceneNode, core.vector2df]])
    notes = io.Attribute({}, dict[str, list[str | None]])


@io.registerClass
class Bobbing(scene.ISceneNodeAnimator):
    height = io.Attribute(1.0)

    def animateNode(self, node, timeMs):
        node.setScale((1, 1 + self.height * (timeMs % 1000) / 1000, 1))


@io.registerClass
class Beacon(scene.ISceneNode):
    """A node that draws itself, and whose constructor gives it a child and a component."""

    reach = io.Attribute(3.0)

    def __init__(self, parent, mgr):
        super().__init__(parent, mgr, position=(0, 1, 0))
        self.lamp = mgr.addCubeSceneNode(0.5, self)
        self.luggage = self.addComponent(Luggage(label="built in"))

    def render(self):
        driver, material = self.getSceneManager().getVideoDriver(), video.SMaterial()
        material.Lighting = False
        driver.setMaterial(material)
        driver.setTransform(video.ETS_WORLD, self.getAbsoluteTransformation())
        driver.draw3DLine((0, 0, 0), (0, self.reach, 0), video.SColor(255, 255, 0, 0))


class RandomScene:
    """Fills a scene from a seed. `add_node` and `change_node` go on changing it, or a copy of it."""

    def __init__(self, smgr, seed, count=30):
        self.smgr, self.rng = smgr, random.Random(seed)
        driver = smgr.getVideoDriver()
        noise = np.random.default_rng(seed).integers(0, 256, (4, 8, 4), np.uint8)
        self.textures = [
            driver.getTexture(MEDIA / "crate.png"),
            driver.getTexture(MEDIA / "tiles.png"),
            driver.addTexture("noise", video.IImage.fromArray(noise)),
            None,
        ]
        self.meshes = [self.mesh() for _ in range(2)]
        self.world = smgr.createMetaTriangleSelector()
        for _ in range(count):
            self.add_node()
        for _ in range(count):
            self.change_node()
        if count:
            smgr.setAmbientLight(video.SColorf(*(self.rng.uniform(0.3, 1) for _ in range(3))))
            smgr.getRootSceneNode().addComponent(physics.Settings2D(gravity=self.vector()[:2]))
            smgr.getRootSceneNode().addComponent(self.luggage())
            smgr.addCameraSceneNode(position=(1, 2, -25), lookat=self.vector(1))

    def vector(self, reach=6.0):
        return tuple(self.rng.uniform(-reach, reach) for _ in range(3))

    def color(self):
        return video.SColor(self.rng.choice([255, 128]), *self.rng.choices(range(256), k=3))

    def node(self):
        return self.rng.choice(nodes_of(self.smgr))

    def mesh(self):
        kind = self.rng.choice([video.S3DVertex, video.S3DVertex2TCoords, video.S3DVertexTangents])
        vertices = [kind(self.vector(), (0, 0, -1), self.color(), self.vector(1)[:2]) for _ in range(6)]
        buffers = [
            scene.IMeshBuffer(vertices, indices, self.material()) for indices in ([0, 1, 2], [3, 4, 5])
        ]
        return scene.IMesh(buffers)

    def material(self):
        rng, material = self.rng, video.SMaterial()
        material.Lighting, material.BackfaceCulling = rng.random() < 0.3, rng.random() < 0.5
        material.MaterialType = rng.choice([video.EMT_SOLID, video.EMT_TRANSPARENT_ADD_COLOR])
        material.EmissiveColor, material.Shininess = self.color(), rng.choice([0, 20.5])
        material.setTexture(rng.choice([0, 0, 2]), rng.choice(self.textures))
        material.TextureLayer[0].TextureWrapU = rng.choice([video.ETC_REPEAT, video.ETC_MIRROR])
        if rng.random() < 0.3:
            material.getTextureMatrix(0).setTextureScale(rng.random(), 2)
        return material

    def luggage(self):
        rng = self.rng
        return Luggage(
            label=rng.choice(NAMES),
            count=rng.choice([-1, 2**70]),
            weight=rng.choice([None, 1e-7, 1e22, -0.0]),
            mood=rng.choice(list(Mood)),
            planes=rng.choice([video.ECP_RED | video.ECP_BLUE, video.ECP_NONE, video.ECP_RGB]),
            tint=self.color(),
            glow=rng.choice([video.SColorf(self.color()), video.SColorf(0.1, 2, 0.3)]),
            room=core.aabbox3df(self.vector(), self.vector()),
            pose=core.matrix4().setRotationDegrees(self.vector(180)),
            lining=self.material(),
            sticker=rng.choice(self.textures),
            shape=rng.choice(self.meshes),
            parent=self.node(),
            twin=self.node().getComponent(scene.Component),
            route=[(self.node(), self.vector()[:2]) for _ in range(rng.randrange(4))],
            notes={name: [rng.choice(NAMES), None] for name in rng.sample(NAMES, 3)},
        )

    def add_node(self):
        smgr, rng, parent = self.smgr, self.rng, self.rng.choice([None, self.node()])
        node = rng.choice(
            [
                lambda: smgr.addEmptySceneNode(parent),
                lambda: smgr.addCubeSceneNode(rng.uniform(1, 4), parent),
                lambda: smgr.addSphereSceneNode(rng.uniform(1, 3), rng.randrange(3, 9), parent),
                lambda: smgr.addMeshSceneNode(rng.choice(self.meshes), parent),
                lambda: smgr.addOctreeSceneNode(rng.choice(self.meshes), parent),
                lambda: smgr.addLightSceneNode(parent, color=self.color(), radius=rng.uniform(5, 50)),
                lambda: smgr.addCameraSceneNode(parent, lookat=self.vector(), makeActive=False),
                lambda: smgr.addCameraSceneNodeFPS(parent, 50, 0.1, invertMouse=True, makeActive=False),
                lambda: smgr.addCameraSceneNodeMaya(parent, distance=rng.uniform(5, 9), makeActive=False),
                lambda: smgr.addCameraSceneNode2D(rng.uniform(5, 9), parent, makeActive=False),
                lambda: smgr.addSpriteSceneNode(
                    rng.choice(self.textures), (3, 2), parent, color=self.color()
                ),
                lambda: smgr.addCircleSceneNode(rng.uniform(1, 2), parent, color=self.color()),
                lambda: smgr.addRingSceneNode(2, rng.random(), parent, color=self.color()),
                lambda: smgr.addSceneNode("Beacon", parent),
            ]
        )()
        node.setPosition(self.vector())
        if rng.random() < 0.5:
            node.setRotation(self.vector(180))
        if isinstance(node, scene.IMeshSceneNode) and rng.random() < 0.7:
            node.getMaterial(0).set(self.material())
        return node

    def change_node(self):
        node, rng = self.node(), self.rng
        if node.getParent() is not None:
            rng.choice([self._restyle, self._animate, self._equip, self._add_selector])(node)

    def _restyle(self, node):
        rng = self.rng
        node.setName(rng.choice(NAMES))
        node.setID(rng.randrange(-1, 3))
        node.setVisible(rng.random() < 0.9)
        node.setScale([rng.uniform(0.5, 1.5)] * 3)
        node.setAutomaticCulling(rng.choice([scene.EAC_OFF, scene.EAC_BOX]))
        node.setIsDebugObject(rng.random() < 0.5)
        if isinstance(node, scene.IMeshSceneNode):
            node.setReadOnlyMaterials(rng.random() < 0.3)
        elif isinstance(node, scene.ICameraSceneNode):
            node.setFarValue(rng.uniform(100, 200))
        elif isinstance(node, scene.ILightSceneNode):
            node.setLightType(rng.choice([video.ELT_SPOT, video.ELT_DIRECTIONAL]))
        elif isinstance(node, scene.ISpriteSceneNode):
            node.setTiling((2, rng.uniform(1, 3)))
            node.setRegion((0, 0, 3, 4))

    def _animate(self, node):
        smgr, rng = self.smgr, self.rng
        animator = rng.choice(
            [
                lambda: smgr.createRotationAnimator(self.vector(1)),
                lambda: smgr.createFlyCircleAnimator(self.vector(), 3, 0.002, self.vector(), rng.random()),
                lambda: smgr.createFlyStraightAnimator(self.vector(), self.vector(), 700, True, True),
                lambda: smgr.createFollowSplineAnimator(0, [self.vector() for _ in range(3)], 2),
                lambda: smgr.createTextureAnimator(self.textures[:3], rng.randrange(50, 200)),
                lambda: smgr.createDeleteAnimator(rng.randrange(60_000, 70_000)),
                lambda: smgr.createCollisionResponseAnimator(self.world, node, (1, 2, 1), (0, -0.1, 0)),
                Bobbing,
            ]
        )()
        node.addAnimator(animator)
        if (
            animator.getType() == scene.ESNAT_ROTATION
            and (other := self.node()).getParent()
            and other is not node
        ):
            other.addAnimator(animator)
        animator.drop()

    def _equip(self, node):
        rng = self.rng
        if node.getComponent(physics.RigidBody2D) is None and rng.random() < 0.5:
            kind = rng.choice([physics.STATIC, physics.DYNAMIC, physics.KINEMATIC])
            node.addComponent(physics.RigidBody2D(kind, fixedRotation=rng.random() < 0.5))
        node.addComponent(
            rng.choice(
                [
                    self.luggage,
                    self.luggage,
                    lambda: physics.BoxCollider2D((1, rng.uniform(1, 2)), friction=rng.random(), layers=6),
                    lambda: physics.CircleCollider2D(rng.uniform(1, 2), sensor=True),
                    lambda: physics.PolygonCollider2D([(0, 0), (rng.uniform(1, 2), 0), (0, 1)]),
                    lambda: physics.SegmentCollider2D((0, 0), self.vector()[:2]),
                    lambda: physics.PinJoint2D(connected=self.node()),
                    lambda: physics.SpringJoint2D(connected=self.node(), stiffness=rng.uniform(1, 9)),
                    lambda: physics.MotorJoint2D(speed=rng.uniform(-90, 90)),
                ]
            )()
        )

    def _add_selector(self, node):
        if self.rng.random() < 0.5:
            selector = self.smgr.createTriangleSelector(self.rng.choice(self.meshes), node)
        else:
            selector = self.smgr.createTriangleSelectorFromBoundingBox(node)
        node.setTriangleSelector(selector)
        self.world.addTriangleSelector(selector)
        selector.drop()


def nodes_of(smgr):
    """The root and all below it, depth first."""
    found, waiting = [], [smgr.getRootSceneNode()]
    while waiting:
        found.append(waiting.pop())
        waiting += reversed(found[-1].getChildren())
    return found


_GETTERS = """
    getType getName getID getParent getChildren getPosition getRotation getScale isVisible getAutomaticCulling
    isDebugObject getTriangleSelector getBoundingBox isReadOnlyMaterials getLightType getRadius getTarget
    getUpVector getFOV getNearValue getFarValue getTargetAndRotationBinding isOrthogonal
    getHeight getSize getColor getTexture getTiling getRegion getThickness isLightmapOnly getSubModels
    isInputReceiverEnabled
""".split()  # noqa: SIM905


def describe(smgr):
    """Everything about a scene as plain values, with floats exact and with what is shared numbered."""
    numbers, nodes = {}, nodes_of(smgr)
    for node in nodes:
        for part in (*node.getAnimators(), *node.getComponents()):
            numbers.setdefault(id(part), len(numbers))

    def plain(value):
        if isinstance(value, scene.ISceneNode):
            is_here = value.getReferenceCount() and value.getSceneManager() is smgr
            return "elsewhere" if not is_here else "root" if value is nodes[0] else value.getUUID()
        if isinstance(value, scene.Component | scene.ISceneNodeAnimator):
            return numbers.get(id(value), "elsewhere")
        if isinstance(value, scene.ITriangleSelector):
            return numbers.setdefault(id(value), len(numbers)), _triangles(value, plain)
        if isinstance(value, video.ITexture):
            return _digest(value.lock(video.ETLM_READ_ONLY)), value.hasMipMaps()
        if isinstance(value, scene.IMesh):
            return plain([value.getMeshBuffer(at) for at in range(value.getMeshBufferCount())])
        if isinstance(value, scene.IMeshBuffer):
            return _digest(value.getVertices()), _digest(value.getIndices()), plain(value.getMaterial())
        if isinstance(value, video.SMaterial):
            bare = video.SMaterial(value)
            for layer in range(4):
                bare.setTexture(layer, None)
            return repr(bare), [plain([value.getTexture(at), value.getTextureMatrix(at)]) for at in range(4)]
        if isinstance(value, dict):
            return [(key, plain(item)) for key, item in value.items()]
        return [plain(item) for item in value] if isinstance(value, list | tuple) else repr(value)

    def declared(owner):
        values = {name: plain(attribute.get(owner)) for name, attribute in owner.getAttributes().items()}
        return {"class": type(owner).__name__, "is": plain(owner), **values}

    return [
        {"ambient": plain(smgr.getAmbientLight()), "camera": plain(smgr.getActiveCamera())},
        *(
            {
                **declared(node),
                **{name: plain(getattr(node, name)()) for name in _GETTERS if hasattr(node, name)},
                "getMaterial": [plain(node.getMaterial(at)) for at in range(node.getMaterialCount())],
                "animators": list(map(declared, node.getAnimators())),
                "components": list(map(declared, node.getComponents())),
            }
            for node in nodes
        ),
    ]


def _digest(array):
    return array.shape, hashlib.blake2b(array.tobytes(), digest_size=8).hexdigest()


def _triangles(selector, plain):
    count = selector.getTriangleCount()
    owners = [plain(selector.getSceneNodeForTriangle(at)) for at in {0, count - 1} if count]
    return _digest(np.array([[tuple(corner) for corner in each] for each in selector.getTriangles()])), owners

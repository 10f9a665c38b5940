"""A scene graph made of plain lists, with none of the engine's arrays, caches or kernels."""

import dataclasses

from irrpy import video
from tests.values import compose


@dataclasses.dataclass(eq=False)
class Motion:
    """What an animator should do. `kind` is "log", "fly", "spin" or "delete"."""

    animator: object
    kind: str
    since: int
    vector: tuple

    PERIOD = 1000  # Of a flight from the origin to `vector`, and the life that "delete" leaves.

    def copy(self, animator, now):
        return dataclasses.replace(self, animator=animator, since=now if self.kind == "spin" else self.since)

    def apply(self, twin, now, log, queue):
        if self.kind == "log":
            log.append(twin.node)
        elif self.kind == "fly":
            twin.position = tuple(each * min((now - self.since) / self.PERIOD, 1) for each in self.vector)
        elif self.kind == "spin":
            turns = (now - self.since) / 10
            twin.rotation = tuple(a + turns * b for a, b in zip(twin.rotation, self.vector, strict=True))
            self.since = now
        elif now > self.since + self.PERIOD:
            queue.append(twin)
            twin.queued += 1


@dataclasses.dataclass(eq=False)
class Twin:
    """What a node should be."""

    node: object
    smgr: object
    kind: str = "root"
    parent: "Twin | None" = None
    children: list = dataclasses.field(default_factory=list)
    motions: list = dataclasses.field(default_factory=list)
    grabs: int = 0
    queued: int = 0  # Times that it is in a deletion queue.
    visible: bool = True
    position: tuple = (0, 0, 0)
    rotation: tuple = (0, 0, 0)
    scale: tuple = (1, 1, 1)
    color: tuple = (0, 0, 0)
    blend: int = video.EMT_SOLID
    texture: object = None

    @property
    def draws(self):
        return self.kind not in ("root", "empty")

    def count(self):
        return self.grabs + self.queued + (self.kind == "root") + (self.parent is not None)

    def family(self):
        return [self, *(each for child in self.children for each in child.family())]

    def shown(self):
        return [self, *(each for child in self.children for each in child.shown())] if self.visible else []

    def world(self):
        own = compose(self.position, self.rotation, self.scale)
        return self.parent.world() * own if self.parent else own

    def material(self):
        material = video.SMaterial()
        material.EmissiveColor, material.MaterialType = self.color, self.blend
        material.setTexture(0, self.texture)
        return material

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

    def copy(self, node, now):
        """Return the twin of `node`, which is a clone of this one's."""
        pairs = zip(self.motions, node.getAnimators(), strict=True)
        motions = [motion.copy(animator, now) for motion, animator in pairs]
        new = dataclasses.replace(
            self, node=node, parent=None, children=[], motions=motions, grabs=0, queued=0
        )
        for child, cloned in zip(self.children, node.getChildren(), strict=True):
            child.copy(cloned, now).move_under(new)
        return new

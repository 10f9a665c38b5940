"""A short way to set up bodies in play, and a script that notes their contacts."""

from irrpy import game, physics

STEP = 1 / 60


class Stage:
    def __init__(self, smgr, begin=True):
        self.scene = game.Scene(smgr)
        if begin:
            self.scene.begin()

    @property
    def smgr(self):
        return self.scene.getSceneManager()

    @property
    def world(self):
        return self.scene.getPhysics()

    def add(self, at, *components, parent=None, name=""):
        node = self.smgr.addEmptySceneNode(parent)
        node.setPosition((*at, 0))
        node.setName(name)
        for component in components:
            node.addComponent(component)
        return node

    def ground(self, **settings):
        return self.add((0, -10), physics.BoxCollider2D((200, 20), **settings), name="ground")

    def box(self, at, parent=None, **settings):
        return self.add(
            at, physics.RigidBody2D(**settings), physics.BoxCollider2D(), parent=parent, name="box"
        )

    def ball(self, at, velocity=(0, 0), radius=0.5, **settings):
        body, shape = physics.RigidBody2D(velocity=velocity), physics.CircleCollider2D(radius, **settings)
        return self.add(at, body, shape, name="ball")

    def run(self, seconds, rate=60, each=lambda: None):
        for _ in range(round(seconds * rate)):
            each()
            self.scene.update(1 / rate)


def body(node):
    return node.getComponent(physics.RigidBody2D)


def xy(node):
    at = node.getAbsolutePosition()
    return at.X, at.Y


class Ear(game.Script):
    def __init__(self, begin=None, end=None):
        super().__init__()
        self.heard, self.contacts, self.begin, self.end = [], [], begin, end

    def OnContactBegin(self, contact):
        self.note("+", contact, self.begin)

    def OnContactEnd(self, contact):
        self.note("-", contact, self.end)

    def note(self, sign, contact, then):
        self.heard.append(sign + contact.other.getName())
        self.contacts.append(contact)
        if then:
            then(contact)

"""Scripts that are told what to do by functions, which the copy in play shares with the test."""

import irrpy as irr
from irrpy import game, physics

STEP = 1 / 60


def script(**hooks):
    return type("Actor", (game.Script,), hooks)()


def add(smgr, name="", parent=None, **hooks):
    node = smgr.addEmptySceneNode(parent)
    node.setName(name)
    node.addComponent(script(**hooks))
    return node


def noting(log, *names):
    """Hooks that append (hook, the node's name) to a list."""

    def hook(name):
        return lambda self, *_: log.append((name, self.getSceneNode().getName()))

    return {name: hook(name) for name in names or ("OnAwake", "OnUpdate", "OnDestroy")}


def hearing(log, absorbs=False):
    """An OnEvent that appends (key, is down)."""

    def OnEvent(self, event):
        if event.EventType == irr.EET_KEY_INPUT_EVENT:
            log.append((event.KeyInput.Key, event.KeyInput.PressedDown))
        return absorbs

    return OnEvent


def make_collide(smgr, node):
    """Put a node's new body just above a new floor, which is named "floor"."""
    floor = smgr.addEmptySceneNode()
    floor.setName("floor")
    floor.addComponent(physics.BoxCollider2D((10, 1)))
    node.setPosition((0, 1.05, 0))
    node.addComponent(physics.RigidBody2D())
    node.addComponent(physics.BoxCollider2D())
    return floor


def twin(scene, node):
    return scene.getSceneManager().getSceneNodeFromUUID(node.getUUID())

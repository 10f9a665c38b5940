"""The nodes that can be added to a scene."""

import logging
from functools import partial

from irrpy import core, scene
from irrpy.apps.edit._document import Document
from irrpy.apps.edit.catalogue._stock import GROUPS, Entry as Entry
from irrpy.apps.edit.widgets._nodes import unique_name
from irrpy.apps.edit.widgets._wording import is_stock, registered, sentence

_log = logging.getLogger("irrpy")


def groups() -> dict[str, list[Entry]]:
    """Return all entries by the titles of their submenus. The program's registered nodes come last."""
    names = [name for name, cls in registered(scene.ISceneNode).items() if not is_stock(cls)]
    own = [Entry(sentence(name), partial(_add_registered, name)) for name in names]
    return GROUPS | {"Your classes": own} if own else GROUPS


def add(
    document: Document,
    entry: Entry,
    place: core.vector3df | None = None,
    parent: scene.ISceneNode | None = None,
) -> scene.ISceneNode | None:
    """Add and select a node, at a place in its parent's space. If that fails, log why and return None.

    The first camera of a scene becomes the active one.
    """
    manager = document.manager
    if entry.needs_mesh and not isinstance(parent, scene.IMeshSceneNode):
        parent = next((node for node in document.selection if isinstance(node, scene.IMeshSceneNode)), None)
        if parent is None:
            _log.warning("A %s belongs to a mesh: select one first.", entry.name.lower())
            return None
    name, place = (
        unique_name(manager, entry.name),
        core.vector3df() if place is None or entry.needs_mesh else place,
    )

    def make(under: scene.ISceneNode) -> scene.ISceneNode:
        node = entry.make(manager, under)
        node.setName(name)
        node.setPosition(node.getPosition() + place)
        if isinstance(node, scene.ICameraSceneNode):
            _set_up_camera(node, place)
        return node

    try:
        node = document.add_node(make, parent, f"Add {name}")
    except Exception as error:  # A program's constructor may raise anything.
        _log.error("Cannot add %s: %s", entry.name, error)
        return None
    return node


def _add_registered(name: str, manager: scene.ISceneManager, parent: scene.ISceneNode) -> scene.ISceneNode:
    return manager.addSceneNode(name, parent)


def _set_up_camera(camera: scene.ICameraSceneNode, place: core.vector3df) -> None:
    parent, target = camera.getParent(), core.vector3df(place)
    if parent is not None and "target" in camera.getAttributes():
        parent.getAbsoluteTransformation().transformVect(target)
        camera.setTarget(target)
    if camera.getSceneManager().getActiveCamera() is None:
        camera.getSceneManager().setActiveCamera(camera)

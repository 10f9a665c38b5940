"""The edits that the hierarchy offers."""

import logging
from collections.abc import Callable, Sequence
from functools import partial

from irrpy import core, gui, scene
from irrpy.apps.edit import catalogue
from irrpy.apps.edit._document import Document
from irrpy.apps.edit._graph import subtree
from irrpy.apps.edit.widgets._menus import Choice
from irrpy.apps.edit.widgets._wiring import Action

_log = logging.getLogger("irrpy")


def attempt(verb: str, action: Action) -> None:
    """Make an edit, or log why it is refused."""
    try:
        action()
    except Exception as error:  # A copy runs a program's constructors, which may raise anything.
        _log.error("Cannot %s: %s", verb, error)


def additions(document: Document, parent: int | None, place: Callable[[], core.vector3df]) -> list[Choice]:
    """Return the catalogue as a menu. It adds at a parent's origin, or with no parent at a place."""

    def add(entry: catalogue.Entry) -> None:
        if parent is None:
            catalogue.add(document, entry, place())
        elif (node := document.manager.getSceneNodeFromUUID(parent)) is not None:
            catalogue.add(document, entry, parent=node)

    return [
        Choice(title, [Choice(entry.name, partial(add, entry)) for entry in entries])
        for title, entries in catalogue.groups().items()
    ]


def move(
    document: Document,
    nodes: Sequence[scene.ISceneNode],
    target: scene.ISceneNode,
    place: gui.EGUI_DROP_PLACE,
) -> None:
    """Put nodes before, into or after another, in the order that they have in the graph."""
    if len(nodes) > 1:
        chosen = set(map(id, nodes))
        nodes = [node for node in subtree(document.manager.getRootSceneNode()) if id(node) in chosen]
    if place == gui.EGDP_INTO or (parent := target.getParent()) is None:
        document.reparent(nodes, target)
    else:
        siblings = [*parent.getChildren(), None]
        document.reparent(nodes, parent, siblings[siblings.index(target) + (place == gui.EGDP_AFTER)])


def would_hide(nodes: Sequence[scene.ISceneNode]) -> bool:
    """Return whether `toggle_visibility` would hide the nodes, and not show them."""
    return any(node.isVisible() for node in nodes)


def toggle_visibility(document: Document) -> None:
    """Hide the selection, or show it if all of it is hidden."""
    hides = would_hide(nodes := document.selection)
    document.begin_gesture("Hide" if hides else "Show")
    try:
        for node in nodes:
            document.set(node, "visible", not hides)
    finally:
        document.end_gesture()

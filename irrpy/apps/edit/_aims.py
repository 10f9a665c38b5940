"""Keeping cameras aimed. One looks at a point in the world, which has to come along when it is moved."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from irrpy import scene
from irrpy.apps.edit._document import Document
from irrpy.apps.edit._graph import DIGITS, subtree


def aimed_cameras(tops: Iterable[scene.ISceneNode]) -> Iterator[scene.ICameraSceneNode]:
    """Yield the cameras with a target among some nodes and their descendants."""
    for top in tops:
        for node in subtree(top):
            if isinstance(node, scene.ICameraSceneNode) and "target" in node.getAttributes():
                yield node


@contextmanager
def carrying_targets(document: Document, parents: Iterable[scene.ISceneNode]) -> Iterator[None]:
    """The cameras below some nodes look the same way after the block has moved those."""
    cameras = aimed_cameras(child for parent in parents for child in parent.getChildren())
    aims = {camera: camera.getTarget() - camera.getAbsolutePosition() for camera in cameras}
    yield
    for camera, ahead in aims.items():
        target = camera.getAbsolutePosition() + ahead
        document.set(camera, "target", [round(part, DIGITS) + 0.0 for part in target])

"""Keeping cameras aimed. One looks at a point in the world, which has to come along when it is moved."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from irrpy import core, scene
from irrpy.apps.edit._document import Document
from irrpy.apps.edit._graph import ancestors, subtree, tidy

_PLACEMENT = "position", "rotation", "scale", "matrix"


def aimed_cameras(tops: Iterable[scene.ISceneNode]) -> Iterator[scene.ICameraSceneNode]:
    """Yield the cameras with a target among some nodes and their descendants."""
    for top in tops:
        for node in subtree(top):
            if isinstance(node, scene.ICameraSceneNode) and "target" in node.getAttributes():
                yield node


@contextmanager
def carrying_targets(document: Document, nodes: Iterable[scene.ISceneNode], changing: str) -> Iterator[None]:
    """The cameras that move with some nodes, while the block sets an attribute of those, keep their aim.

    A camera whose own position is set still looks at its target, unless that is bound to its rotation.
    """
    cameras: list[scene.ICameraSceneNode] = []
    for node in nodes if changing in _PLACEMENT else ():
        if isinstance(node, scene.ISceneNode):
            is_bound = isinstance(node, scene.ICameraSceneNode) and node.getTargetAndRotationBinding()
            cameras += aimed_cameras([node] if is_bound and changing == "position" else node.getChildren())
    aims = {
        camera: (_axes_above(camera), camera.getTarget() - camera.getAbsolutePosition()) for camera in cameras
    }
    yield
    for camera, (old_axes, ahead) in aims.items():
        if (axes := _axes_above(camera)) != old_axes:
            turn, up = axes * old_axes.getTransposed(), camera.getUpVector()
            turn.rotateVect(ahead)
            if not camera.getTargetAndRotationBinding():
                turn.rotateVect(up)
                document.set(camera, "upVector", tidy(up))
        document.set(camera, "target", tidy(camera.getAbsolutePosition() + ahead))


def _axes_above(node: scene.ISceneNode) -> core.matrix4:
    """Return how a node's ancestors turn and mirror it. A scale, even of 0, does not count."""
    axes = core.matrix4()
    for up in ancestors(node):
        angles, scale = up.getRotation(), up.getScale()
        if isinstance(up, scene.IDummyTransformationSceneNode):
            angles, scale = up.getRelativeTransformation().getRotationDegrees(), core.vector3df(1, 1, 1)
        mirror = core.matrix4().setScale([-1 if part < 0 else 1 for part in scale])
        axes = core.matrix4().setRotationDegrees(angles) * mirror * axes
    return axes

"""Finding the node that a ray meets first."""

from collections.abc import Iterator, Sequence

import numpy as np

from irrpy.core._arrays import Array, Doubles
from irrpy.core._coerce import as_box
from irrpy.core._geometry import Triple
from irrpy.scene._node import ISceneNode
from irrpy.scene.collision._layout import HANDEDNESS, TO_LOCAL
from irrpy.scene.collision._poses import Poses
from irrpy.scene.nodes._animated import IAnimatedMeshSceneNode
from irrpy.scene.nodes._camera import ICameraSceneNode
from irrpy.scene.nodes._figure import FigureSceneNode
from irrpy.scene.nodes._light import ILightSceneNode
from irrpy.scene.nodes._mesh import IMeshSceneNode

_BOXLESS = (ICameraSceneNode.getBoundingBox, ILightSceneNode.getBoundingBox)  # Those are ranges, not bodies.
_SAME_DEPTH = 1e-12  # As a fraction of the ray.
_ROUNDING = 1e-5  # Of vertices, which are in single precision.


def candidates(root: ISceneNode, mask: int, skips_debug: bool) -> Iterator[ISceneNode]:
    """Yield the visible nodes below a root whose ids have a bit of the mask, or all for a mask of 0."""
    waiting = root.getChildren()[::-1]
    while waiting:
        node = waiting.pop()
        if node.isVisible():
            if (not mask or node._id & mask) and not (skips_debug and node._is_debug_object):
                yield node
            if node._children:
                waiting += reversed(node._children.values())


def nearest_box(offered: Iterator[ISceneNode], start: Triple, way: Triple) -> ISceneNode | None:
    """Return the node whose box a segment enters first. A box around its start counts where it is left."""
    nodes, boxes, of_mesh = [], [], dict[object, tuple[float, ...]]()
    for node in _without_missed_characters(list(offered), start, way):
        measure = type(node).getBoundingBox
        if measure in _BOXLESS:
            continue
        key = vars(node).get("_mesh") if measure is IMeshSceneNode.getBoundingBox else id(node)
        if key not in of_mesh:
            of_mesh[key] = as_box(node.getBoundingBox(), "the bounding box")
        nodes.append(node)
        boxes.append(of_mesh[key])
    if not nodes:
        return None
    met, fractions = _boxes_met(nodes, np.array(boxes), start, way)
    if not len(met):
        return None
    # Of figures at one depth, the last in the graph is the one that shows.
    level = (nodes[index] for index in met[fractions <= fractions.min() + _SAME_DEPTH][::-1])
    on_top = next((node for node in level if isinstance(node, FigureSceneNode)), None)
    return nodes[met[fractions.argmin()]] if on_top is None else on_top


def _without_missed_characters(nodes: list[ISceneNode], start: Triple, way: Triple) -> list[ISceneNode]:
    """A character's own box takes work for each vertex, so a looser one is tried first."""
    characters, boxes = [], []
    for node in nodes:
        if isinstance(node, IAnimatedMeshSceneNode) and (box := node._loose_box()):
            characters.append(node)
            boxes.append(box)
    if not characters:
        return nodes
    centres, halves = np.hsplit(np.array(boxes), 2)
    halves += _ROUNDING * (halves + abs(centres))
    met, _ = _boxes_met(characters, np.hstack([centres - halves, centres + halves]), start, way)
    missed = set(map(id, characters)) - {id(characters[index]) for index in met}
    return [node for node in nodes if id(node) not in missed]


def _boxes_met(
    nodes: Sequence[ISceneNode], edges: Doubles, start: Triple, way: Triple
) -> tuple[Array, Array]:
    """Return the numbers of the nodes whose boxes a segment meets, and how far along it each does."""
    while not (poses := Poses(nodes, edges)).update():
        pass
    to_local = poses.array[:, TO_LOCAL : TO_LOCAL + 12].reshape(-1, 3, 4)
    low, high = edges[:, :3], edges[:, 3:]
    with np.errstate(all="ignore"):
        origins, ways = to_local @ (*start, 1.0), to_local @ (*way, 0.0)
        one, other = (low - origins) / ways, (high - origins) / ways
    along_slab = np.where((low <= origins) & (origins <= high), np.inf, -np.inf)
    entries = np.where(ways == 0, -along_slab, np.minimum(one, other)).max(axis=1)
    exits = np.where(ways == 0, along_slab, np.maximum(one, other)).min(axis=1)
    met = np.flatnonzero(
        (entries <= exits) & (entries <= 1) & (exits >= 0) & (poses.array[:, HANDEDNESS] != 0)
    )
    return met, np.where(entries > 0, entries, exits)[met]

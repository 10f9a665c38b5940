"""The lines of `setDebugDataVisible`. Nodes only say what they show, and all is drawn from here."""

from __future__ import annotations

import itertools
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Array, Doubles, Indices, Records
from irrpy.core._coerce import as_box
from irrpy.core._matrix4 import IDENTITY
from irrpy.io._exchange._list import IAttributes
from irrpy.scene import _debug_enums as enums
from irrpy.scene._parameters import DEBUG_NORMAL_COLOR, DEBUG_NORMAL_LENGTH, NORMAL_COLOR, NORMAL_LENGTH
from irrpy.video._driver import IVideoDriver
from irrpy.video._material_enums import ECFN_ALWAYS
from irrpy.video._material_state import DEFAULT_MATERIAL, WHITE, MaterialState
from irrpy.video._vertices import S3DVertex
from irrpy.video.backends._state import Primitive

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode

_BUFFER_COLOR, _BONE_COLOR = 0xFFBE8080, 0xFF3342FF
_LINES = DEFAULT_MATERIAL._replace(lighting=False)
_WIRES = _LINES._replace(wireframe=True, offset_factor=1)  # Drawn a little nearer than the faces they lie on.
_BONES = _LINES._replace(depth_test=ECFN_ALWAYS)  # They are inside the mesh.
_OF_BUFFERS = enums.EDS_BBOX_BUFFERS | enums.EDS_NORMALS | enums.EDS_MESH_WIRE_OVERLAY

# The ends of a box's twelve edges, as places among its six numbers.
_CORNERS = np.array(list(itertools.product((0, 3), (1, 4), (2, 5))))
_EDGES = _CORNERS[[end for c in range(8) for axis in (1, 2, 4) if not c & axis for end in (c, c | axis)]]


class Sketch:
    """The debug data of a frame, in the world's space: at most three draws, however many nodes ask."""

    def __init__(self, parameters: IAttributes) -> None:
        has = parameters.existsAttribute
        self._normal_length = (
            parameters.getAttributeAsFloat(DEBUG_NORMAL_LENGTH) if has(DEBUG_NORMAL_LENGTH) else NORMAL_LENGTH
        )
        self._normal_color = (
            parameters.getAttributeAsColor(DEBUG_NORMAL_COLOR).color
            if has(DEBUG_NORMAL_COLOR)
            else NORMAL_COLOR
        )
        self._boxes: list[tuple[float, ...]] = []  # Corners, world matrix and colour.
        self._lines: list[Records] = []
        self._bones: list[Records] = []
        self._wires: list[tuple[Records, Indices]] = []

    def add(self, node: ISceneNode) -> None:
        flags, world = node._debug, node._drawn_world()
        if enums.EDS_SKELETON in flags and (ends := node._bone_ends()) is not None:
            self._bones.append(_placed(ends, world, _BONE_COLOR))
        for vertices, triangles in node._shown_buffers() if flags & _OF_BUFFERS else ():
            points = vertices["Pos"]
            if enums.EDS_BBOX_BUFFERS in flags and len(points):
                self._boxes.append((*np.fmin.reduce(points), *np.fmax.reduce(points), *world, _BUFFER_COLOR))
            if enums.EDS_NORMALS in flags:
                ends = np.stack([points, points + vertices["Normal"] * self._normal_length], axis=1)
                self._lines.append(_placed(ends, world, self._normal_color))
            if enums.EDS_MESH_WIRE_OVERLAY in flags:
                is_mirrored = np.linalg.det(np.reshape(world, (3, 4))[:, :3]) < 0
                self._wires.append(
                    (_placed(points, world, WHITE), triangles[::-1] if is_mirrored else triangles)
                )
        if enums.EDS_BBOX in flags:  # Last, so that it shows where a buffer's box is the same.
            self._boxes.append((*as_box(node.getBoundingBox(), "what getBoundingBox returns"), *world, WHITE))

    def draw(self, driver: IVideoDriver) -> None:
        if self._boxes:
            self._lines.append(_box_edges(np.array(self._boxes)))
        if self._wires:
            firsts = itertools.accumulate((len(vertices) for vertices, _ in self._wires), initial=0)
            indices = np.concatenate(
                [own + first for (_, own), first in zip(self._wires, firsts, strict=False)]
            )
            vertices = np.concatenate([vertices for vertices, _ in self._wires])
            _draw(driver, _WIRES, vertices, indices, Primitive.TRIANGLES)
        for material, parts in ((_LINES, self._lines), (_BONES, self._bones)):
            if parts:
                ends = np.concatenate(parts)
                _draw(driver, material, ends, np.arange(len(ends), dtype=np.uint32), Primitive.LINES)


def draw_debug_data(nodes: list[ISceneNode], driver: IVideoDriver) -> None:
    """Draw what some nodes of one scene ask for."""
    sketch = Sketch(nodes[0]._manager.getParameters())
    with np.errstate(all="ignore"):  # A box or a vertex may be infinite, and is then not drawn.
        for node in nodes:
            sketch.add(node)
        sketch.draw(driver)


def _colored(points: Array, colors: Array | int) -> Records:
    vertices = np.zeros(len(points), S3DVertex.dtype)
    vertices["Pos"], vertices["Color"] = points, colors
    return vertices


def _placed(points: Array, world: tuple[float, ...], color: int) -> Records:
    matrix = np.reshape(world, (3, 4))
    return _colored(points.reshape(-1, 3) @ matrix[:, :3].T + matrix[:, 3], color)


def _box_edges(boxes: Doubles) -> Records:
    worlds = boxes[:, 6:18].reshape(-1, 3, 4).transpose(0, 2, 1)
    ends = boxes[:, _EDGES] @ worlds[:, :3] + worlds[:, 3:]
    return _colored(ends.reshape(-1, 3), boxes[:, 18].repeat(len(_EDGES)))


def _draw(
    driver: IVideoDriver, material: MaterialState, vertices: Records, indices: Indices, primitive: Primitive
) -> None:
    immediate = driver._immediate
    before, immediate.material, immediate.world = (immediate.material, immediate.world), material, IDENTITY
    immediate.draw_loose(vertices, indices, primitive)
    immediate.material, immediate.world = before

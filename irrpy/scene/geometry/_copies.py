"""Copies of meshes, with each buffer's arrays changed on the way."""

from collections.abc import Callable

import numpy as np

from irrpy.core._arrays import Array, Indices, Records
from irrpy.core._reference import live
from irrpy.scene._mesh import IMesh
from irrpy.scene._mesh_buffer import IMeshBuffer
from irrpy.scene.geometry._welding import distinct


def copy_of(
    mesh: IMesh, change: Callable[[Records, Indices], tuple[Records, Array]], only_triangles: bool = False
) -> IMesh:
    """Return a mesh of what `change` makes of each buffer. It must leave its arguments as they are."""
    copy = IMesh()
    for source in live(mesh, IMesh, "mesh")._buffers:
        buffer, arrays = IMeshBuffer(), (source._geometry.vertices, source._geometry.indices)
        buffer._material, buffer._primitive = source._material, source._primitive
        passed_over = only_triangles and not len(source._triangles())
        buffer._apply(*buffer._checked(*(arrays if passed_over else change(*arrays))))
        copy.addMeshBuffer(buffer)
        buffer.drop()
    return copy


def with_layout(mesh: IMesh, layout: np.dtype[np.void]) -> IMesh:
    """Return a copy with another class of vertex. As in Irrlicht, equal vertices are joined."""

    def converted(vertices: Records, indices: Indices) -> tuple[Records, Array]:
        result, old_fields = np.zeros(len(vertices), layout), vertices.dtype.names or ()
        for field in layout.names or ():
            if field in old_fields:
                result[field] = vertices[field]
            elif field == "TCoords2":
                result[field] = vertices["TCoords"]
        return distinct(result, indices)

    return copy_of(mesh, converted)

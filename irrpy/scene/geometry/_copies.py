"""Copies of meshes, with each buffer's arrays changed on the way."""

from collections.abc import Callable

import numpy as np

from irrpy.core._arrays import Array, Indices, Records
from irrpy.core._reference import live
from irrpy.scene._mesh import IMesh
from irrpy.scene._shapes import mesh_of
from irrpy.scene.geometry._welding import distinct


def copy_of(mesh: IMesh, change: Callable[[Records, Indices], tuple[Records, Array]]) -> IMesh:
    """Return a mesh of what `change` makes of each buffer. It must leave its arguments as they are."""
    return mesh_of(
        (*change(buffer._geometry.vertices, buffer._geometry.indices), buffer._material)
        for buffer in live(mesh, IMesh, "mesh")._buffers
    )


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

"""The files that meshes and their buffers were read from, and whether they still are as they were read."""

import weakref
from typing import NamedTuple

from irrpy.core._arrays import Array
from irrpy.io._links import Link
from irrpy.scene._mesh import IAnimatedMesh, IMesh
from irrpy.scene._mesh_buffer import IMeshBuffer
from irrpy.video._material_state import MaterialState


class Origin(NamedTuple):
    """A file's mesh, one of its frames or a buffer of that, with what it held when it was read."""

    link: Link
    frame: int | None
    buffer: int | None
    arrays: list[Array]  # A geometry replaces its arrays and never writes to them, so these are no copies.
    materials: tuple[MaterialState, ...]


origins: weakref.WeakKeyDictionary[IMesh | IMeshBuffer, Origin] = weakref.WeakKeyDictionary()


def note_origins(mesh: IAnimatedMesh, link: Link) -> None:
    """Remember the file of a mesh that has just been read."""
    origins[mesh] = Origin(link, None, None, _arrays_of(mesh), mesh._materials())
    for number, frame in enumerate(mesh._frames):
        origins.setdefault(frame, Origin(link, number, None, _arrays_of(frame), frame._materials()))
        for place, buffer in enumerate(frame._buffers):
            origins.setdefault(buffer, Origin(link, number, place, _arrays_of(buffer), (buffer._material,)))


def unchanged_origin(part: IMesh | IMeshBuffer) -> Origin | None:
    """Return the origin of a mesh or a buffer, if reading that would give the same triangles."""
    origin, arrays = origins.get(part), _arrays_of(part)
    if origin is None or len(arrays) != len(origin.arrays):
        return None
    pairs = zip(arrays, origin.arrays, strict=True)
    return origin if all(new is old or new.tobytes() == old.tobytes() for new, old in pairs) else None


def _arrays_of(part: IMesh | IMeshBuffer) -> list[Array]:
    if isinstance(part, IMeshBuffer):
        return [part._geometry.vertices, part._geometry.indices]
    members = part._frames if isinstance(part, IAnimatedMesh) else part._buffers
    return [array for member in members for array in _arrays_of(member)]

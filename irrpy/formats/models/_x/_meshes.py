"""X's meshes: polygons, with the optional objects that say more about their vertices."""

from typing import NamedTuple

import numpy as np

from irrpy.core._arrays import Array, Doubles
from irrpy.formats.models._gathering import (
    argb,
    bones_by_vertex,
    checked_indices,
    groups_of,
    with_second_coordinates,
)
from irrpy.formats.models._joints import check_skin_size
from irrpy.formats.models._polygons import triangulate
from irrpy.formats.models._source import Source
from irrpy.formats.models._x._materials import GREY, Materials
from irrpy.formats.models._x._objects import Numbers, Object
from irrpy.scene._surfaces import smooth_normals, vertices_of
from irrpy.scene.models._model import Part, Skin
from irrpy.video._material_state import WHITE, MaterialState

# Direct3D's numbers for the types and the usages of a vertex's elements.
_FLOAT2, _FLOAT3, _FLOAT4, _COLOR = 1, 2, 3, 4
_WORDS_OF_TYPE = dict(enumerate((1, 2, 3, 4, 1, 1, 1, 2, 1, 1, 2, 1, 2, 1, 1, 1, 2)))
_FIELD_OF_ELEMENT = {  # By type, usage and the usage's index.
    (_FLOAT3, 3, 0): "Normal",
    (_FLOAT2, 5, 0): "TCoords",
    (_FLOAT2, 5, 1): "TCoords2",
    (_COLOR, 10, 0): "Color",
    (_FLOAT4, 10, 0): "Color",
}


class Mesh(NamedTuple):
    """Parts that are on no joint yet. Their skins have the joints of `bones`, once those are known."""

    parts: list[Part]
    bones: list[str]


def read_mesh(mesh: Object, materials: Materials, source: Source) -> Mesh:
    numbers = Numbers(mesh)
    positions = numbers.rows("vertices", 3)
    sizes, corners = numbers.faces()
    corners = checked_indices(corners, len(positions), "vertices", mesh.place)
    faces, cuts = _cut(positions, corners, sizes, source)
    fields = _fields(mesh, len(positions))
    origins, normals, triangles = _with_normals(mesh, positions, corners, cuts, fields.get("Normal"))
    bones, whole = _skin(mesh, len(positions))
    states, painted = _painting(mesh, materials, len(sizes))
    check_skin_size(len(bones), len(states))
    parts = []
    for state, chosen in zip(states, groups_of(painted[faces], len(states)), strict=True):
        used, indices = np.unique(triangles[chosen].ravel(), return_inverse=True)
        rows = origins[used]
        own = {name: values[rows] for name, values in fields.items()}
        coordinates, colors = own.get("TCoords", 0.0), own.get("Color", state.diffuse)
        vertices = vertices_of(positions[rows], normals[used], coordinates, colors)
        if "TCoords2" in own:
            vertices = with_second_coordinates(vertices, own["TCoords2"])
        skin = whole and whole._replace(bones=whole.bones[rows], weights=whole.weights[rows])
        parts.append(Part(vertices, indices.astype(np.uint32), state, mesh.name, skin=skin))
    return Mesh(parts, bones)


def _cut(positions: Doubles, corners: Array, sizes: Array, source: Source) -> tuple[Array, Array]:
    """Return for each triangle its polygon, and the places of its corners among those of all polygons."""
    has_area = sizes > 2
    kept = np.flatnonzero(has_area.repeat(sizes))
    triangles = triangulate(positions, corners[kept], sizes[has_area], source.warn)[:, ::-1]
    return np.flatnonzero(has_area).repeat(sizes[has_area] - 2), kept[triangles]


def _with_normals(
    mesh: Object, positions: Doubles, corners: Array, cuts: Array, declared: Array | None
) -> tuple[Array, Array, Array]:
    """Split each vertex that has several normals. Return the new ones' origins and normals, and triangles."""
    if (listing := mesh.first("meshnormals")) is not None:
        numbers = Numbers(listing)
        normals, (_, chosen) = numbers.rows("normals", 3), numbers.faces()
        if len(chosen) != len(corners) and len(normals) == len(positions):
            chosen = corners
        if len(normals) and len(chosen) == len(corners):
            chosen = checked_indices(chosen, len(normals), "normals", listing.place)
            if np.array_equal(chosen, corners):
                return np.arange(len(positions)), normals, corners[cuts]
            normals, alike = np.unique(normals, axis=0, return_inverse=True)
            pairs, corners = np.unique(corners * len(normals) + alike.ravel()[chosen], return_inverse=True)
            return pairs // len(normals), normals[pairs % len(normals)], corners[cuts]
    normals = smooth_normals(positions, corners[cuts]) if declared is None else declared
    return np.arange(len(positions)), normals, corners[cuts]


def _fields(mesh: Object, count: int) -> dict[str, Array]:
    """Return what the mesh has for each of its vertices, by the name of a vertex's field."""
    fields: dict[str, Array] = {}
    for name, listing in zip(("TCoords", "TCoords2"), mesh.all("meshtexturecoords"), strict=False):
        given = Numbers(listing).rows("texture coordinates", 2)[:count]
        fields[name] = np.pad(given, ((0, count - len(given)), (0, 0)))
    if (colors := mesh.first("meshvertexcolors")) is not None:
        rows = Numbers(colors).rows("colours", 5)
        fields["Color"] = np.full(count, WHITE, np.uint32)
        fields["Color"][checked_indices(rows[:, 0], count, "vertices", colors.place)] = argb(rows[:, 1:])
    if (declared := mesh.first("decldata")) is not None:
        fields = _declared(declared, count) | fields
    if (flexible := mesh.first("fvfdata")) is not None:
        numbers = Numbers(flexible)
        format, words = numbers.count("flags"), numbers.rows("words").astype(np.uint32)
        if not format & 0xFF and len(words) >= 2 * count > 0 and not len(words) % count:  # Only coordinates.
            fields.setdefault("TCoords2", words.reshape(count, -1)[:, :2].view(np.float32))
    return fields


def _declared(declared: Object, count: int) -> dict[str, Array]:
    """DeclData is a vertex buffer, written as whole numbers of 32 bits."""
    numbers, spans, width = Numbers(declared), {}, 0
    for kind, _, usage, index in numbers.rows("elements", 4).tolist():
        if kind not in _WORDS_OF_TYPE:
            raise declared.error(f"{kind:g} is no type of a vertex's element")
        if field := _FIELD_OF_ELEMENT.get((kind, usage, index)):
            spans[field] = slice(width, width + _WORDS_OF_TYPE[kind])
        width += _WORDS_OF_TYPE[kind]
    numbers.count("words")
    words = numbers.take("the declared vertices", count, width).astype(np.int64).astype(np.uint32)
    fields: dict[str, Array] = {field: words[:, span].view(np.float32) for field, span in spans.items()}
    if (colors := fields.get("Color")) is not None:
        fields["Color"] = argb(colors) if colors.shape[1] > 1 else colors.view(np.uint32)[:, 0]
    return fields


def _skin(mesh: Object, count: int) -> tuple[list[str], Skin | None]:
    names, pulls, binds = [], [], []
    for bone in mesh.all("skinweights"):
        if not bone.strings:
            raise bone.error("these weights name no bone")
        numbers = Numbers(bone)
        vertices = checked_indices(numbers.rows("weights"), count, "vertices", bone.place)
        names.append(bone.strings[0])
        pulls.append((vertices, numbers.take("weights", len(vertices))))
        binds.append(numbers.matrix())
    if not names:
        return names, None
    return names, Skin(np.zeros(len(names), np.int32), np.array(binds), *bones_by_vertex(pulls, count))


def _painting(mesh: Object, materials: Materials, faces: int) -> tuple[list[MaterialState], Array]:
    """Return the materials, and which one each face has. The last that is listed goes for all the rest."""
    listing = mesh.first("meshmateriallist")
    if listing is None or not (states := materials.of_list(listing)):
        return [GREY], np.zeros(faces, np.intp)
    numbers = Numbers(listing)
    numbers.count("materials")
    given = checked_indices(numbers.rows("faces' materials")[:faces], len(states), "materials", listing.place)
    return states, np.pad(given, (0, faces - len(given)), "edge" if len(given) else "constant")

"""Wavefront's OBJ. The text is read in chunks, and all lines of one kind in a chunk at once."""

import numpy as np

from irrpy.core._arrays import Array
from irrpy.formats.models._obj._lines import Kind
from irrpy.formats.models._obj._materials import PLAIN, read_libraries
from irrpy.formats.models._obj._parts import Buffer, Tables, parts_of
from irrpy.formats.models._obj._statements import ABSENT, Elements, Statements
from irrpy.formats.models._source import Broken, Source
from irrpy.scene._enums import EAMT_OBJ
from irrpy.scene._parameters import OBJ_LOADER_IGNORE_GROUPS, OBJ_LOADER_IGNORE_MATERIAL_FILES
from irrpy.scene.models._model import Model, Part
from irrpy.video.backends._state import Primitive

_PRIMITIVES = {Kind.FACE: Primitive.TRIANGLES, Kind.LINE: Primitive.LINES, Kind.POINT: Primitive.POINTS}


def read(source: Source) -> Model:
    """Return the model in an OBJ file."""
    statements = Statements(source.data)
    source.data = b""  # It is as large as all that is made of it.
    tables = _tables(statements)
    if not len(tables.positions):
        raise Broken("it has no vertices: an OBJ needs lines such as 'v 1 2 3'")
    if statements.has_curves:
        source.warn("its free-form curves and surfaces are left out: export them as polygons")
    elements = {kind: each for kind in _PRIMITIVES if (each := statements.elements(kind))}
    elements = elements or {Kind.POINT: _cloud(tables)}
    used = np.concatenate([each.uses for each in elements.values()])
    buffers, buffer_of = _buffers(source, statements, used[np.diff(used, prepend=-1) != 0].tolist())
    parts: list[Part] = []
    for kind in list(elements):
        elements[kind].uses[:] = buffer_of[elements[kind].uses]
        parts += parts_of(source, elements.pop(kind), _PRIMITIVES[kind], tables, buffers)
    return Model(parts, EAMT_OBJ)


def _tables(statements: Statements) -> Tables:
    positions, normals = statements.table(Kind.POSITION), statements.table(Kind.NORMAL)
    coordinates, colors = statements.table(Kind.COORDINATES)[:, :2], statements.colors()
    positions[:, 0] *= -1
    normals[:, 0] *= -1
    coordinates[:, 1] = 1 - coordinates[:, 1]
    if colors is not None:
        scale = 1 if colors.max() > 2 else 255  # Some scanners write bytes.
        red, green, blue = np.rint(colors.T * scale).clip(0, 255).astype(np.int32)
        colors = np.where(colors[:, 0] == ABSENT, ABSENT, red << 16 | green << 8 | blue)
    return Tables(positions, coordinates, normals, colors)


def _cloud(tables: Tables) -> Elements:
    """Return each position as a point, with the normal of the same number if there is one."""
    count = len(tables.positions)
    corners = np.full((3, count), ABSENT, np.int32)
    corners[[0, 2] if len(tables.normals) == count else 0] = np.arange(count)
    return Elements(corners, np.array([count]), *np.zeros((3, 1), np.int32))


def _buffers(source: Source, statements: Statements, used: list[int]) -> tuple[list[Buffer], Array]:
    """Return the buffers, and that of each use. As in Irrlicht, those of no group come first."""
    ignores = source.parameters.getAttributeAsBool
    definitions = read_libraries(
        source, () if ignores(OBJ_LOADER_IGNORE_MATERIAL_FILES) else statements.libraries
    )
    has_groups = not ignores(OBJ_LOADER_IGNORE_GROUPS)
    spellings = {name.lower(): name for name in definitions} | {name: name for name in definitions}
    keys: dict[int, tuple[str | None, str]] = {}
    uses = list(statements.uses)
    for use in dict.fromkeys(used):
        name, group = uses[use]
        known = None if name is None else spellings.get(name, spellings.get(name.lower()))
        if name and known is None and definitions:
            source.warn(f"the material '{name}' is not defined, so it is plain grey")
        keys[use] = known, group if has_groups else ""
    ranks = {name: rank for rank, name in enumerate([None, *definitions])}
    order = sorted(dict.fromkeys(keys.values()), key=lambda key: len(ranks) if key[1] else ranks[key[0]])
    materials = {name: PLAIN if name is None else definitions[name].material() for name in dict(order)}
    places = {key: place for place, key in enumerate(order)}
    buffer_of = np.zeros(len(statements.uses), np.int32)
    buffer_of[list(keys)] = [places[key] for key in keys.values()]
    return [Buffer(group or name or "", materials[name]) for name, group in order], buffer_of

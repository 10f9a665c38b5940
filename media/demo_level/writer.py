"""Writing a compiled level as an IBSP file."""

import struct

import numpy as np

from demo_level import materials
from demo_level.brushes import Brush, box_rings
from demo_level.polygons import bounds, touching
from demo_level.tree import Leaf, build_tree, leaves_of
from demo_level.visibility import visible_rooms
from irrpy.quake3._lumps import LUMPS, MAGIC, VERSION, VERTEX, FaceKind

TOP_SIDE = 5  # of a brush


def bsp_file(level, bake):
    """Return the bytes of a level's file."""
    lumps = _Writer(level, bake).lumps
    directory, body, start = [], b"", 8 + 8 * len(LUMPS)
    for name, record in LUMPS.items():
        data = np.array(lumps[name], record.base).tobytes()
        directory += [start + len(body), len(data)]
        body += data + bytes(-len(data) % 4)
    return struct.pack(f"<4si{len(directory)}i", MAGIC, VERSION, *directory) + body


class _Writer:
    def __init__(self, level, bake):
        self.lumps = {name: [] for name in LUMPS}
        self._shaders, self._planes, self._fog_boxes = {}, {}, []
        tree, world = build_tree(level.rooms), level.models[0]
        solid = [leaf.box for leaf in leaves_of(tree) if leaf.room < 0]
        brushes = [Brush(*box_rings(*box), materials.ASHLAR) for box in solid] + world.brushes
        self._add_model(tree.box, brushes, world.surfaces, structural=len(solid))
        for model in level.models[1:]:
            self._add_model(
                bounds(np.vstack([each.box for each in model.brushes])), model.brushes, model.surfaces
            )

        self._brush_boxes = np.array([brush.box for brush in brushes])
        self._face_boxes = np.array([_reach(face) for face in world.surfaces])
        self._add_subtree(tree)
        seen = np.packbits(visible_rooms(level.rooms), axis=1, bitorder="little")
        self.lumps.update(
            entities=list(_entity_text(level.entities).encode() + b"\0"),
            shaders=list(self._shaders),
            planes=[(plane[:3], plane[3]) for plane in self._planes],
            lightmaps=bake.lightmaps,
            light_grid=bake.light_grid(tree.box),
            visibility=list(struct.pack("<2i", *seen.shape) + seen.tobytes()),
        )

    def _extend(self, lump, rows):
        """Add rows to a lump, and return their span."""
        first = len(self.lumps[lump])
        self.lumps[lump].extend(rows)
        return first, len(self.lumps[lump]) - first

    def _shader(self, material, contents=0):
        entry = material.path, material.flags, material.contents | contents
        return self._shaders.setdefault(entry, len(self._shaders))

    def _plane(self, plane):
        plane = np.round(plane, 5)
        for each in (plane, -plane):  # Opposite planes are kept in pairs.
            self._planes.setdefault(tuple(each + 0.0), len(self._planes))
        return self._planes[tuple(plane)]

    def _add_model(self, box, brushes, faces, structural=0):
        first = len(self.lumps["brushes"])
        for number, brush in enumerate(brushes):
            shader = self._shader(brush.material, materials.DETAIL if number >= structural else 0)
            sides = self._extend("brush_sides", [(self._plane(plane), shader) for plane in brush.planes])
            self.lumps["brushes"].append((sides, shader))
            if brush.material.contents & materials.FOG:
                self.lumps["fogs"].append((brush.material.path, first + number, TOP_SIDE))
                self._fog_boxes.append(brush.box)
        span = self._extend("faces", [self._face(face) for face in faces])
        self.lumps["models"].append((box, span, (first, len(brushes))))

    def _face(self, face):
        vertices = np.zeros(len(face.points), VERTEX)
        # Corners that should be one must be equal to the last bit. Short fractions also compress well.
        vertices["position"] = (face.points[:, :3] * 64).round() / 64
        vertices["uv"] = (face.points[:, 3:] * 4096).round() / 4096
        vertices["normal"] = (face.normals * 1024).round() / 1024 + 0.0
        vertices["rgba"] = np.pad(face.colours, ((0, 0), (0, 1)), constant_values=255)
        if face.lightmap >= 0:
            vertices["lightmap_uv"] = (face.lightmap_uv * 4096).round() / 4096
        box = bounds(face.points)
        fogs = touching(np.array(self._fog_boxes), box)
        return (
            self._shader(face.material),
            fogs[0] if len(fogs) else -1,
            face.kind,
            self._extend("vertices", vertices),
            self._extend("indices", face.triangles[:, ::-1].ravel()),
            face.lightmap,
            (0, 0, 0, 0),
            (0, 0, 0),
            box * (face.kind == FaceKind.PATCH),  # from which the game picks a patch's level of detail
            face.normals[0] * (face.kind == FaceKind.POLYGON),
            face.grid[::-1],
        )

    def _add_subtree(self, tree):
        """Add a node or a leaf, and return the number by which its parent knows it."""
        if isinstance(tree, Leaf):
            is_air = tree.room >= 0
            faces = self._extend("leaf_faces", touching(self._face_boxes, tree.box, -0.1) if is_air else [])
            brushes = self._extend("leaf_brushes", touching(self._brush_boxes, tree.box, -0.1))
            return ~self._extend("leaves", [(tree.room, 0 if is_air else -1, tree.box, faces, brushes)])[0]
        number, _ = self._extend("nodes", [None])
        plane = self._plane([*np.eye(3)[tree.axis], tree.distance])
        children = self._add_subtree(tree.front), self._add_subtree(tree.back)
        self.lumps["nodes"][number] = plane, children, tree.box
        return number


def _reach(face):
    """Return the box of the space that a face is seen from at close range."""
    points = face.points[:, :3]
    return bounds(np.vstack([points, points + 0.5 * face.normals]))


def _entity_text(entities):
    blocks = ("".join(f'"{key}" "{value}"\n' for key, value in entity.items()) for entity in entities)
    return "".join(f"{{\n{block}}}\n" for block in blocks)

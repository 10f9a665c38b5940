"""X's frames, as joints with parts on them."""

from collections.abc import Iterator

import numpy as np

from irrpy.core._arrays import Doubles
from irrpy.formats.models._joints import MOST_JOINTS, decomposed, inverted, rest_matrices
from irrpy.formats.models._source import Broken, Source
from irrpy.formats.models._x._materials import Materials
from irrpy.formats.models._x._meshes import Mesh, read_mesh
from irrpy.formats.models._x._objects import MOST_DEPTH, MOST_OBJECTS, REFERENCE, Numbers, Object
from irrpy.scene._surfaces import units
from irrpy.scene.models._model import NO_JOINT, Joint, Part

_MOST_REPEATED = 10_000_000  # Corners and bones, in the copies of meshes that references make.
_LEAST_SHEAR = 1e-3  # Less is the rounding of a text file.
_CORNERS_A_PART = 1000  # What a part costs, however small it is.
_PLACED = "frame", "mesh"
_IDENTITY = np.eye(4)


class Frames:
    """The hierarchy, with each reference replaced by what it names."""

    def __init__(self, source: Source, top: Object) -> None:
        self._source, self._materials = source, Materials(source, top)
        self._named = {each.name: each for each in top.descendants() if each.kind in _PLACED and each.name}
        self._frames: list[tuple[str, int, Doubles]] = []  # Each joint's name, parent and matrix.
        self._joint_of_name: dict[str, int] = {}
        self._placed: list[tuple[Object, int]] = []
        self._matrices: dict[Object, Doubles] = {}
        self._visits = 0
        frames = (each for each in top.descendants() if each.kind == "frame")
        referred = {self._named.get(entry.name) for frame in frames for entry in frame.all(REFERENCE)}
        for child in top.children:
            if child not in referred:
                self._place(child, NO_JOINT, 0)

    def joint_named(self, name: str, parent: int = NO_JOINT, matrix: Doubles | None = None) -> int:
        """Return the first joint of a name. If no frame has that, add one, with a warning."""
        if name not in self._joint_of_name:
            self._source.warn(f"there is no frame '{name}', so it stands alone")
            self._add_joint(name, parent, matrix)
        return self._joint_of_name[name]

    def parts(self) -> Iterator[Part]:
        known: dict[Object, Mesh] = {}
        repeated = 0
        for entry, joint in self._placed:
            if entry not in known:
                known[entry] = read_mesh(entry, self._materials, self._source)
            else:
                repeated += sum(
                    len(part.indices) + len(known[entry].bones) + _CORNERS_A_PART
                    for part in known[entry].parts
                )
                if repeated > _MOST_REPEATED:
                    raise entry.error(f"its copies pass the limit of {_MOST_REPEATED:,} corners")
            yield from self._bound(known[entry], joint)

    def joints(self) -> list[Joint]:
        """Return the joints so far. Parts and animations may name more."""
        channels = (each.tolist() for each in decomposed(self._local_matrices()))
        return [
            Joint(name, parent, *map(tuple, transform))
            for (name, parent, _), *transform in zip(self._frames, *channels, strict=True)
        ]

    def with_shears(self, parts: list[Part]) -> list[Part]:
        """A joint cannot shear, so what a frame's matrix does beyond its joint goes into the parts on it."""
        plain, exact = rest_matrices(self.joints()), self._local_matrices()
        for matrix, (_, parent, _) in zip(exact, self._frames, strict=True):
            if parent != NO_JOINT:
                matrix[:] = exact[parent] @ matrix
        errors = np.abs(plain - exact)[:, :3, :3].max(axis=(1, 2), initial=0)
        is_sheared = errors > _LEAST_SHEAR * np.abs(exact)[:, :3, :3].max(axis=(1, 2), initial=0)
        shears = np.where(is_sheared[:, None, None], inverted(plain) @ exact, np.eye(4))
        for index, part in enumerate(parts):
            if skin := part.skin:
                binds = shears[skin.joints] @ skin.inverse_binds
                parts[index] = part._replace(skin=skin._replace(inverse_binds=binds))
            elif part.joint != NO_JOINT and is_sheared[part.joint]:
                vertices, shear = part.vertices.copy(), shears[part.joint]
                vertices["Pos"] = vertices["Pos"] @ shear[:3, :3].T + shear[:3, 3]
                vertices["Normal"] = units(vertices["Normal"] @ inverted(shear[None])[0, :3, :3])
                parts[index] = part._replace(vertices=vertices)
        return parts

    def _bound(self, mesh: Mesh, joint: int) -> Iterator[Part]:
        bones = None
        for part in mesh.parts:
            if part.skin is not None:
                if bones is None:  # An absent bone is put where it leaves its vertices as they are.
                    rests = zip(mesh.bones, inverted(part.skin.inverse_binds), strict=True)
                    bones = np.array([self.joint_named(name, joint, rest) for name, rest in rests], np.int32)
                part = part._replace(skin=part.skin._replace(joints=bones))
            yield part._replace(joint=joint)

    def _place(self, entry: Object, parent: int, depth: int) -> None:
        self._visits += 1
        if depth > MOST_DEPTH or self._visits > MOST_OBJECTS:
            raise entry.error(
                f"frames hold themselves, or pass {MOST_OBJECTS:,} objects or {MOST_DEPTH} levels"
            )
        if entry.kind == REFERENCE:
            entry = self._named.get(entry.name, entry)
        if entry.kind == "mesh":
            self._placed.append((entry, parent))
        elif entry.kind == "frame":
            if entry not in self._matrices and (matrix := entry.first("frametransformmatrix")):
                self._matrices[entry] = Numbers(matrix).matrix()
            joint = self._add_joint(entry.name, parent, self._matrices.get(entry))
            for child in entry.children:
                self._place(child, joint, depth + 1)

    def _add_joint(self, name: str, parent: int, matrix: Doubles | None) -> int:
        if (joint := len(self._frames)) >= MOST_JOINTS:
            raise Broken(f"it has more than {MOST_JOINTS:,} frames")
        self._frames.append((name, parent, _IDENTITY if matrix is None else matrix))
        self._joint_of_name.setdefault(name, joint)
        return joint

    def _local_matrices(self) -> Doubles:
        matrices = np.reshape([matrix for *_, matrix in self._frames], (-1, 4, 4))
        matrices[:, 3] = _IDENTITY[3]
        return matrices

"""Which faces may be seen from a point: the potentially visible sets."""

import numpy as np

from irrpy.core._arrays import Array, Ints
from irrpy.quake3._bsp import BSP
from irrpy.quake3._spans import expand

_OUTSIDE = -1


class Visibility:
    """Finds the cluster around the eye, and the pieces in the clusters that it sees."""

    def __init__(self, bsp: BSP, face_of_piece: Array) -> None:
        self._rows, self._face_of_piece, self._face_count = bsp.visibility, face_of_piece, len(bsp.faces)
        planes = bsp.planes[bsp.nodes["plane"]]
        # Lists, because a descent is a few dozen steps of Python, once a frame.
        self._planes = np.column_stack([planes["normal"], planes["distance"]]).tolist()
        self._children = bsp.nodes["children"].tolist()
        self._clusters = bsp.leaves["cluster"].tolist()

        # Some leaves hang from no node, and list the faces of doors.
        children = bsp.nodes["children"].ravel()
        leaves = bsp.leaves[np.unique(~children[children < 0])]
        leaves = leaves[leaves["cluster"] >= 0]
        rows, owners = expand(leaves["leaf_faces"])
        self._faces, self._cluster_of_face = bsp.leaf_faces[rows], leaves["cluster"][owners]
        self._cluster = _OUTSIDE
        self._pieces = self._everything = np.arange(len(face_of_piece), dtype=np.int32)

    def pieces_from(self, x: float, y: float, z: float) -> Ints:
        """Return the pieces that a point in Quake's axes may see. From inside a wall, that is all of them."""
        cluster = self._cluster_at(x, y, z)
        if cluster != self._cluster:
            self._cluster, self._pieces = cluster, self._everything
            if cluster >= 0:
                in_sight = np.unpackbits(self._rows[cluster], bitorder="little")
                in_sight[cluster] = True
                marked = np.zeros(self._face_count, bool)
                marked[self._faces[in_sight[self._cluster_of_face] > 0]] = True
                self._pieces = self._everything[marked[self._face_of_piece]]
        return self._pieces

    def _cluster_at(self, x: float, y: float, z: float) -> int:
        if not self._children or not len(self._rows):
            return _OUTSIDE
        node = 0
        while node >= 0:
            a, b, c, distance = self._planes[node]
            node = self._children[node][a * x + b * y + c * z <= distance]
        return int(self._clusters[~node])

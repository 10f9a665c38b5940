"""What ties the joints of a troupe to scene nodes, in either direction."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Array, Doubles, Ints
from irrpy.scene._kernels import pose
from irrpy.scene.models._layout import DRIVES, FOLLOWS, ROTATION, SCALE, STRING
from irrpy.scene.models._model import NO_JOINT
from irrpy.scene.models._rotations import product, quaternions_of, taken_apart

if TYPE_CHECKING:
    from irrpy.scene._store import NodeStore
    from irrpy.scene.models._channels import Channels
    from irrpy.scene.models._troupe import Troupe


class Strings:
    """A `STRING` for each joint of each seat. Nodes are read and written through the store, all at once."""

    def __init__(self, seats: int, channels: Channels) -> None:
        self.joints: Array = np.zeros((seats, channels.joint_count), STRING)
        # What was sampled for the nodes serves again for drawing.
        self.sampled: Doubles = np.zeros((seats, len(channels.rest)))
        self.is_sampled: Array = np.zeros(seats, bool)

    def steer(self, store: NodeStore, places: Array, joints: Doubles, parents: Ints, driven: bool) -> Ints:
        """Apply extra turns to the joints of some stances, and if `driven` the nodes that drive them.

        Return the joints' parents: none for a joint that is driven in the model's space.
        """
        strings = self.joints
        seat, joint = _where(strings["is_turned"][places])
        if len(seat):
            turns = quaternions_of(strings["turn"][places[seat], joint])
            joints[seat, joint, ROTATION:SCALE] = product(joints[seat, joint, ROTATION:SCALE], turns)
        seat, joint = _where(strings["role"][places] == DRIVES)
        if len(seat) and driven:
            rows = strings["row"][places[seat], joint]
            with np.errstate(invalid="ignore"):  # A node's angles may be anything.
                turns = quaternions_of(store.rotation[rows])
            joints[seat, joint] = np.hstack([store.position[rows], turns, store.scale[rows]])
            if (is_global := strings["is_global"][places[seat], joint]).any():
                parents = parents.repeat(len(places), axis=0)
                parents[seat[is_global], joint[is_global]] = NO_JOINT
        return parents

    def pull(self, troupe: Troupe, places: Array, chosen: Array | None = None) -> None:
        """Move the nodes that follow their joints, or else put some chosen nodes where the animation is."""
        assert troupe.rigging is not None
        wanted = self.joints["role"][places] == FOLLOWS if chosen is None else chosen
        has_any = wanted.any(axis=1)
        if not has_any.any():
            return
        places, wanted, store = places[has_any], wanted[has_any], troupe.store
        stances, parents = troupe.stances(places, driven=chosen is None)
        rows = self.joints["row"][places] * wanted
        pose.follow(stances, rows, store.position, store.rotation, store.scale, store.moved)
        store.note_moves()
        if (is_global := self.joints["is_global"][places] & wanted).any():
            matrices, rows = troupe.rigging.joints(stances, parents)[is_global], rows[is_global]
            store.position[rows], store.rotation[rows], store.scale[rows] = taken_apart(matrices)


def _where(mask: Array) -> tuple[Array, Array]:
    """As `np.nonzero`, which is several times slower in two dimensions."""
    return np.divmod(np.flatnonzero(mask), mask.shape[1])

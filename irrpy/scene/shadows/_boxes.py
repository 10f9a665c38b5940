"""Where the things of a scene are, as boxes (centre, half size) along the world's axes."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Array, Doubles
from irrpy.scene._store import NodeStore

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode


def world_boxes(store: NodeStore, shown: Array, nodes: Iterable[ISceneNode], unknown: Doubles) -> Doubles:
    """Return the boxes of the shown rows that have looks, and of some nodes, or for those `unknown`."""
    batched = np.flatnonzero(shown & (store.look[: len(shown)] != 0))
    rows: list[Array] = [batched]
    boxes, guessed = [store.looks.boxes[store.look[batched]]], []
    for troupe in list(store.playing.values()):  # A posed look has no bounds of its own.
        places = np.flatnonzero(troupe.is_posed & shown[troupe.rows])
        if troupe.rigging is not None and len(places):
            rows.append(troupe.rows[places])
            boxes.append(troupe.rigging.bounds.around(troupe.poses(places)))
    for node in nodes:
        if (box := node._culling_box()) is None:
            guessed = [unknown]
        elif node._store is store:
            rows.append(np.array([node._row]))
            boxes.append(np.array([box]))
    local, world = np.concatenate(boxes), store.world[np.concatenate(rows)].reshape(-1, 3, 4)
    centres = np.einsum("nij,nj->ni", world[..., :3], local[:, :3]) + world[..., 3]
    reaches = np.einsum("nij,nj->ni", np.abs(world[..., :3]), local[:, 3:])
    placed = np.vstack([np.hstack([centres, reaches]), *guessed])
    return placed[np.isfinite(placed.sum(1))]  # type: ignore[no-any-return]


def within(boxes: Doubles, planes: Doubles) -> Doubles:
    """Return the boxes that lie outside none of some planes."""
    sides = boxes[:, :3] @ planes[:, :3].T + planes[:, 3] + boxes[:, 3:] @ np.abs(planes[:, :3]).T
    return boxes[(sides >= 0).all(1)]

"""What a camera can see, for the nodes that Python draws."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Doubles
from irrpy.scene._kernels import cull
from irrpy.video.backends._state import Environment

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode

EVERYWHERE = np.zeros((6, 4))  # Planes that nothing is outside of.


def frustum_planes(environment: Environment) -> Doubles:
    """Return the planes around what an environment's camera sees."""
    planes = np.empty((6, 4))
    cull.frustum(environment.view, environment.projection, planes)
    return planes


def is_culled(node: ISceneNode, planes: Doubles) -> bool:
    """Return whether a node is out of view. One that never said how large it is, is not."""
    box = node._culling_box() if node._culling else None
    if box is None:
        return False
    store = node._store
    world = np.array(store.world_of(node._row)) if store.any_moved else store.world[node._row]
    return cull.is_outside(planes, world, np.array(box))

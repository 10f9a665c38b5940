"""Which lights shine in a frame."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Bytes, Doubles
from irrpy.scene._layout import LIGHT, PYTHON_REGISTERS
from irrpy.scene._store import NodeStore
from irrpy.video.backends._state import MAX_LIGHTS, Xyz

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode


def chosen_lights(
    store: NodeStore, state: Bytes, queued: list[ISceneNode], eye: Xyz | None
) -> list[ISceneNode]:
    """Return the stock lights and the queued ones. With an eye, only the nearest that the driver can take."""
    traits = store.trait_cells
    rows = [row for row in store.shown_with(LIGHT) if state[row] and not traits[row] & PYTHON_REGISTERS]
    if eye and len(rows) > MAX_LIGHTS:
        rows = [rows[index] for index in _nearest(store.world[rows, 3::4], eye)]
    lights = store.nodes(rows)
    if queued:
        lights = list({id(light): light for light in lights + queued if light._references}.values())
    if eye and len(lights) > MAX_LIGHTS:
        points = np.array([tuple(light.getAbsolutePosition()) for light in lights])
        lights = [lights[index] for index in _nearest(points, eye)]
    return lights


def _nearest(points: Doubles, eye: Xyz) -> list[int]:
    with np.errstate(over="ignore", invalid="ignore"):
        distances = np.linalg.norm(points - eye, axis=1)
    return distances.argsort(kind="stable")[:MAX_LIGHTS].tolist()  # type: ignore[no-any-return]

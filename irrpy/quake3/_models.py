"""A level's brush models: the world, and those that entities place in it."""

import numpy as np

from irrpy.core._aabbox import aabbox3df
from irrpy.quake3._bsp import BSP
from irrpy.quake3._entities import IEntity
from irrpy.quake3._spans import expand
from irrpy.quake3._triangles import to_engine_axes


def model_of(bsp: BSP, entity: IEntity) -> int | None:
    """Return the number of an entity's brush model."""
    if not isinstance(entity, IEntity):
        raise TypeError(f"entity must be an IEntity from getEntityList(), not {type(entity).__name__}")
    name = entity.get("model", "")
    is_number = name[:1] == "*" and name[1:].isascii() and name[1:].isdigit() and len(name) < 10
    return int(name[1:]) if is_number and 0 < int(name[1:]) < len(bsp.models) else None


def box_of(bsp: BSP, model: int) -> aabbox3df:
    """Return a model's box, around its own origin."""
    return aabbox3df(*to_engine_axes(bsp.models["box"][model]).tolist())


def touches(bsp: BSP, model: int, box: aabbox3df) -> bool:
    """Return whether a box in a model's space meets one of its brushes."""
    brushes = bsp.brushes[expand(bsp.models["brushes"][model : model + 1])[0]]
    sides, owners = expand(brushes["sides"])
    planes = bsp.planes[bsp.brush_sides["plane"][sides]]
    normals = to_engine_axes(planes["normal"])
    with np.errstate(all="ignore"):  # An entity's text can put it anywhere.
        nearest = normals @ np.array(box.getCenter()) - np.abs(normals) @ np.array(box.getExtent()) / 2
    return len(np.unique(owners[~(nearest <= planes["distance"])])) < len(brushes)

"""`Settings2D`."""

from irrpy.core._coerce import Vector2Like
from irrpy.io._attributes import Attribute
from irrpy.io._registry import stock
from irrpy.physics._part import pair
from irrpy.scene._component import Component


@stock("Settings2D")
class Settings2D(Component):
    """The physics of a whole scene. It counts only on the root node, so that files and copies carry it."""

    _is_unique = True

    gravity = pair((0.0, -10.0), "The acceleration of falling bodies.")
    step = Attribute(1 / 60, minimum=1e-4, maximum=1.0, doc="The seconds that one step covers.")
    iterations = Attribute(20, minimum=1, maximum=1000, doc="More make stacks and chains stiffer.")
    maxSteps = Attribute(3600, minimum=1, doc="The most steps in one update. Time beyond them is dropped.")

    def __init__(
        self,
        gravity: Vector2Like = (0.0, -10.0),
        *,
        step: float = 1 / 60,
        iterations: int = 20,
        maxSteps: int = 3600,
    ) -> None:
        super().__init__(gravity=gravity, step=step, iterations=iterations, maxSteps=maxSteps)

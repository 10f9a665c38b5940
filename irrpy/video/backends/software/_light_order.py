"""Lights in a standard order, so that few programs serve a scene.

A program is traced for one sequence of kinds of light. The scene gives the nearest lights first, so a camera
that moves among lamps of several kinds would meet a new sequence, and wait for its program, every few frames.
"""

from irrpy.video.backends._relief import VERTEX_LIGHTS
from irrpy.video.backends._state import Environment
from irrpy.video.backends.software.shading._inputs import setting_of


def with_lights_sorted(environment: Environment, has_relief: bool) -> Environment:
    """Return an environment that shades alike. Relief treats the first lights apart, so those stay first."""
    if len(environment.lights) < 2:
        return environment
    setting, shadows = setting_of(environment, lit=True), environment.shadows
    maps = {shape.light: (shape.views, shape.taps) for shape in setting.shadow_maps}
    order = sorted(
        range(len(setting.lights)),
        key=lambda at: (has_relief and at >= VERTEX_LIGHTS, maps.get(at, ()), setting.lights[at]),
    )
    if shadows:
        moved = (each._replace(light=order.index(each.light)) for each in shadows.maps)
        shadows = shadows._replace(maps=tuple(sorted(moved, key=lambda each: each.light)))
    return environment._replace(lights=tuple(environment.lights[at] for at in order), shadows=shadows)

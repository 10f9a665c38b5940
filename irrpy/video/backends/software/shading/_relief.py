"""Normal and parallax maps, as `backends/_relief.py` describes them."""

from irrpy.video._enums import ELT_DIRECTIONAL
from irrpy.video.backends._relief import VERTEX_LIGHTS
from irrpy.video.backends._state import Classic
from irrpy.video.backends.software._tracing import Shaded, across, down, maximum, pick, smooth, vector
from irrpy.video.backends.software.shading._inputs import Inputs
from irrpy.video.backends.software.shading._lights import Ray, TracedLight, lights_of
from irrpy.video.backends.software.shading._maths import clamp, cofactors, length, power, sign, unit


def texture_ways(point: Shaded, uv: Shaded, normal: Shaded) -> tuple[Shaded, Shaded]:
    """Return the unit ways over a fragment's triangle in which u rises and v falls, square to a normal."""
    (u_across, v_across), (u_down, v_down) = across(uv), down(uv)
    turn = sign(u_across * v_down - v_across * u_down)
    ways = across(point) * v_down - down(point) * v_across, across(point) * u_down - down(point) * u_across
    right, up = (unit(way - normal * (normal @ way)) * turn for way in ways)
    return right, up


def _rows(*rows: Shaded) -> Shaded:
    return vector(*rows).reshape(3, 3)


class Relief:
    """The frame of a fragment, in the world and in the space of the ways that its vertices hand on."""

    def __init__(
        self, shading: Classic, given: Inputs, point: Shaded, normal: Shaded, to_eye: Shaded, uv: Shaded
    ) -> None:
        turn, plain = given.world[:, :3], _rows(1, 0, 0, 0, 1, 0, 0, 0, 1)
        self._given, self._point = given, point
        self._scale = 1.0 if shading.normalize else power(maximum(abs(cofactors(turn)[1]), 1e-30), 1 / 3)
        own, has_tangents = plain, 0.0
        if given.has("Tangent") and not given.kind.posed:
            tangent, binormal = given.attribute("Tangent", 3), given.attribute("Binormal", 3)
            size = 1.0 if shading.normalize else length(given.normal)
            own = _rows(unit(turn @ tangent), unit(turn @ binormal), unit(normal) * size)
            has_tangents = pick(sum(abs(tangent - binormal)), 1.0, 0.0)
        self._space = pick(has_tangents, own, plain)
        facing = smooth(unit(normal))
        derived = _rows(*texture_ways(smooth(-to_eye), uv, facing), facing)
        self._in_world = pick(smooth(has_tangents), smooth(own), derived)
        self._among_ways = pick(smooth(has_tangents), plain, derived)
        self._to_eye = smooth(unit(self._space @ to_eye))

    def parallax(self, height: Shaded, depth: Shaded) -> Shaded:
        return (self._among_ways @ self._to_eye)[:2] * vector(depth, -depth) * (2 * height - 1)

    def light(self, texel: Shaded, reaching: dict[int, Shaded]) -> Shaded:
        bump, total = 2 * texel - 1, 0.0
        for index, light in enumerate(lights_of(self._given)):
            if index < VERTEX_LIGHTS:
                ray = light.ray_to(self._point)
                facing = bump @ self._among_ways @ smooth(unit(self._space @ ray.to_light))
                arriving = smooth(_arriving(light, ray, self._scale))
            else:
                ray = light.ray_to(smooth(self._point))
                facing, arriving = (
                    bump @ self._in_world @ ray.to_light,
                    _arriving(light, ray, smooth(self._scale)),
                )
            total = total + arriving * (clamp(facing) * reaching.get(index, 1.0))
        return total


def _arriving(light: TracedLight, ray: Ray, scale: Shaded) -> Shaded:
    strength = 1.0 if light.kind == ELT_DIRECTIONAL else ray.share * light.radius * scale / ray.range
    return clamp(light.diffuse * strength)

"""Metallic-roughness shading, in the camera's space: see `backends/_physical.py`.

Texels are filtered as they are stored and decoded afterwards, which darkens fine detail a little.
"""

from irrpy.video._enums import ELT_DIRECTIONAL, ELT_SPOT
from irrpy.video._material_state import BASE_COLOR, EMISSIVE, METALLIC_ROUGHNESS, NORMAL, OCCLUSION
from irrpy.video.backends._lamps import BOUNCE, LAMP_NUMBERS, lamp_numbers
from irrpy.video.backends._physical import KNEE, MetallicRoughness
from irrpy.video.backends.software._tracing import (
    Shaded,
    across,
    down,
    flat,
    maximum,
    minimum,
    pick,
    root,
    smooth,
    vector,
)
from irrpy.video.backends.software.shading._air import fog_distance, fogged
from irrpy.video.backends.software.shading._inputs import Inputs, Surface
from irrpy.video.backends.software.shading._maths import (
    clamp,
    cofactors,
    cross,
    exp2,
    length,
    mix,
    power,
    reflect,
    sign,
    smooth_step,
    unit,
)
from irrpy.video.backends.software.shading._relief import texture_ways
from irrpy.video.backends.software.shading._sampling import sample
from irrpy.video.backends.software.shading._shadows import unshadowed, way_to_eye

_SMOOTHEST = 0.07  # A lamp is a point, so a perfect mirror would show it in no pixel.


def physical(shading: MetallicRoughness, given: Inputs) -> Surface:
    world_point, seen, position = given.placed(given.position)
    (finish, tint, glow, _), point = given.instance_colors, smooth(seen)
    cutoff, emissive_strength, normal_scale, occlusion_strength = given.constants(0, 4)
    places, texels = _maps(shading, given)
    tint = vector(_decoded(tint[:3]), tint[3]) * (given.color if shading.tinted else 1.0)
    base = smooth(tint) * vector(_decoded(texels[BASE_COLOR][:3]), texels[BASE_COLOR][3])
    rgb = base[:3]
    if shading.lit:
        to_eye = way_to_eye(given, point)
        normal, side = _normal(shading, given, point, to_eye)
        if shading.maps[NORMAL]:
            right, up = texture_ways(point, places[NORMAL], normal)
            x, y, z = (2 * texels[NORMAL][:3] - 1) * vector(normal_scale, normal_scale, 1.0)
            normal = unit(
                right * x + cross(normal, right) * (y * sign(cross(normal, right) @ up)) + normal * z
            )
        metallic, roughness = (
            flat(256 * finish[[3, 1]] + finish[[0, 2]]) / 257 * texels[METALLIC_ROUGHNESS][[2, 1]]
        )
        lighting = _Lighting(given, rgb, metallic, maximum(roughness, _SMOOTHEST), normal * side, to_eye)
        direct, indirect = lighting.at(point, unshadowed(given, point, position))
        emitted = flat(_decoded(glow[:3]) * emissive_strength) * _decoded(texels[EMISSIVE][:3])
        rgb = _squeezed(direct + indirect * mix(1.0, texels[OCCLUSION][0], occlusion_strength) + emitted)
    rgb = _encoded(rgb)
    if shading.fogged:
        rgb = fogged(given, rgb, fog_distance(given, point))
    keep = base[3] - (cutoff - 1e-6) if shading.masked else None
    return Surface(position, world_point, vector(rgb, base[3] if shading.blended else 1.0), keep)


def _maps(shading: MetallicRoughness, given: Inputs) -> tuple[dict[int, Shaded], list[Shaded]]:
    """Return the coordinates of the maps that there are, and a texel for each of the five."""
    places, texels = {}, [vector([1.0] * 4)] * len(shading.maps)
    for use, map_ in enumerate(shading.maps):
        if map_:
            uv = given.second_uv if map_.coordinate_set else given.uv
            matrix = given.constants(4 + 8 * use, 8).reshape(2, 4)[:, :3]
            places[use] = smooth(matrix @ vector(uv, 1.0) if map_.moved else uv)
            texels[use] = sample(given, map_.texture, places[use])
    return places, texels


def _decoded(rgb: Shaded) -> Shaded:
    if all(channel == 1.0 for channel in rgb):
        return rgb
    return pick(rgb - 0.04045, power((rgb + 0.055) / 1.055, 2.4), rgb / 12.92)


def _encoded(light: Shaded) -> Shaded:
    return pick(light - 0.0031308, 1.055 * power(maximum(light, 0.0031308), 1 / 2.4) - 0.055, 12.92 * light)


def _normal(
    shading: MetallicRoughness, given: Inputs, point: Shaded, to_eye: Shaded
) -> tuple[Shaded, Shaded]:
    """Return the normal before any map, and -1 where it is seen from behind."""
    turned, determinant = cofactors(given.world[:, :3])
    own = smooth(unit(turned @ given.normal * sign(determinant)) @ given.view[:3, :3])
    right, below = across(point), down(point)
    face = cross(right, below)
    has_face = face @ face - 1e-8 * (right @ right) * (below @ below)  # Lines and points have none.
    face = pick(has_face, unit(face) * sign(face @ to_eye), to_eye)
    normal = face if shading.faceted else pick(own @ own - 1e-8, unit(own), face)
    return normal, pick(minimum(has_face, -(normal @ face)), -1.0, 1.0) if shading.two_sided else 1.0


def _squeezed(light: Shaded) -> Shaded:
    """Apply the shoulder of Khronos's PBR Neutral curve."""
    room, peak = 1 - KNEE, maximum(maximum(light[0], light[1]), maximum(light[2], KNEE))
    shown = 1 - room * room / (peak + (room - KNEE))
    return mix(vector([shown] * 3), light * (shown / peak), 1 / (0.15 * (peak - shown) + 1))


class _Lighting:
    """glTF's BRDF, under the lamps and in the room of `backends/_lamps.py`."""

    def __init__(
        self, given: Inputs, base: Shaded, metallic: Shaded, roughness: Shaded, normal: Shaded, to_eye: Shaded
    ) -> None:
        self._given, self._roughness, self._normal, self._to_eye = given, roughness, normal, to_eye
        self._matte, self._head_on = base * (1 - metallic), mix(0.04, base, metallic)
        self._facing, self._alpha2 = abs(normal @ to_eye), roughness * roughness * (roughness * roughness)
        self._in_studio, self._up = given.setting.is_dark, given.view[1, :3]

    def at(self, point: Shaded, reaching: dict[int, Shaded]) -> tuple[Shaded, Shaded]:
        """Return the light that leaves a point from the lamps, and from the room."""
        numbers, direct, arriving = self._given.uniform(lamp_numbers), 0.0, 0.0
        ambient, kinds = numbers[:3], self._given.setting.lights
        for index, lamp in enumerate(numbers[8:].reshape(-1, LAMP_NUMBERS // 4, 4)):
            place, tint, own_ambient, fading, cone = lamp
            kind, to_lamp, strength = kinds[index] if kinds else ELT_DIRECTIONAL, unit(place[:3]), 1.0
            if kind != ELT_DIRECTIONAL:
                distance = maximum(length(place[:3] - point), 1e-15)
                to_lamp = (place[:3] - point) * (1 / distance)
                strength = 1 / maximum(fading[:3] @ vector(1.0, distance, distance * distance), 1.0)
            if kind == ELT_SPOT:
                along = -(to_lamp @ cone[:3])
                strength *= clamp((along - cone[3]) * tint[3]) * power(maximum(along, 1e-15), fading[3])
            color = tint[:3] * (strength * strength)
            ambient, arriving = ambient + own_ambient[:3] * (strength * strength), arriving + color
            direct = direct + color * self._reflected(to_lamp) * reaching.get(index, 1.0)

        mirrored = self._reflectance()
        way = unit(mix(reflect(-self._to_eye, self._normal), self._normal, self._alpha2))
        slope = 0.7 * (self._normal @ self._up) if self._in_studio else 0.0
        scattered = self._matte * (1 - mirrored) * ambient * (1 + slope)
        return direct, scattered + mirrored * (ambient + BOUNCE * arriving) * self._room(way)

    def _reflected(self, to_lamp: Shaded) -> Shaded:
        halfway, alpha2 = unit(to_lamp + self._to_eye), self._alpha2
        lit, aligned = maximum(self._normal @ to_lamp, 0.0), maximum(self._normal @ halfway, 0.0)
        spread = maximum(aligned * aligned * (alpha2 - 1) + 1, alpha2)
        from_eye, from_lamp = (cos + root(alpha2 + (1 - alpha2) * cos * cos) for cos in (self._facing, lit))
        grazing = 1 - abs(self._to_eye @ halfway)
        fresnel = mix(self._head_on, 1.0, grazing * grazing * (grazing * grazing) * grazing)
        return mix(self._matte, alpha2 / (spread * spread * from_eye * from_lamp), fresnel) * lit

    def _reflectance(self) -> Shaded:
        """Return Karis's fit of the split sum, with what bounces twice put back."""
        fit = vector(-1.0, -0.0275, -0.572, 0.022) * self._roughness + vector(1.0, 0.0425, 1.04, -0.04)
        edge = minimum(fit[0] * fit[0], exp2(-9.28 * self._facing)) * fit[0] + fit[1]
        scale, bias = vector(-1.04, 1.04) * edge + fit[2:]
        return (self._head_on * scale + bias) * (1 + self._head_on * (1 / (scale + bias) - 1))

    def _room(self, way: Shaded) -> Shaded:
        height, blur = way @ self._up, self._roughness * self._roughness
        haze = 0.03 + 1.8 * blur
        walls = mix(0.25 - 0.2 * height, 1.1 + 1.1 * height, smooth_step(-haze, haze, height))
        if not self._in_studio:
            return walls
        boxes = (7.0, 0.06, vector(-0.48, 0.6, -0.64)), (4.0, 0.05, vector(0.96, 0.28, 0.0))
        return 0.7 * walls + sum(
            gain
            * size
            / (size + blur)
            * smooth_step(1 - 1.15 * size - 2 * blur, 1 - 0.85 * size, way @ middle)
            for gain, size, middle in boxes
        )

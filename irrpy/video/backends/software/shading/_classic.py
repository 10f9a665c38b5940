"""Fixed-function shading."""

from typing import NamedTuple

from irrpy.video import _material_enums as enums
from irrpy.video.backends._state import AlphaSource, Classic, Reflection, Second
from irrpy.video.backends.software._tracing import Shaded, flat, maximum, minimum, pick, smooth, vector
from irrpy.video.backends.software.shading._air import fog_distance, fogged
from irrpy.video.backends.software.shading._inputs import Inputs, Surface
from irrpy.video.backends.software.shading._lights import lights_of
from irrpy.video.backends.software.shading._maths import clamp, cofactors, length, mix, power, reflect, unit
from irrpy.video.backends.software.shading._relief import Relief
from irrpy.video.backends.software.shading._sampling import sample
from irrpy.video.backends.software.shading._shadows import unshadowed

_REPLACED_BY_VERTEX = {  # Which of the material's ambient, diffuse, emissive and specular colours.
    enums.ECM_NONE: (),
    enums.ECM_AMBIENT: (0,),
    enums.ECM_DIFFUSE: (1,),
    enums.ECM_EMISSIVE: (2,),
    enums.ECM_SPECULAR: (3,),
    enums.ECM_DIFFUSE_AND_AMBIENT: (0, 1),
}


class _Sum(NamedTuple):
    """Light at a vertex before it is clamped, and each light's part in it."""

    total: Shaded
    parts: list[Shaded]


def classic(shading: Classic, given: Inputs) -> Surface:
    point, seen, position = given.placed(given.position)
    turned, determinant = cofactors(given.world[:, :3])
    normal = turned @ given.normal * (1 / determinant)  # Irrlicht leaves its length alone.
    normal, to_eye = unit(normal) if shading.normalize else normal, given.view[:3, :3] @ -seen
    reaching, interpolated = unshadowed(given, smooth(seen), position), flat if shading.flat else smooth
    has_relief = shading.has_relief and bool(given.setting.lights)

    tint, vertex_alpha, gloss = interpolated(given.color[:3]), interpolated(given.color[3]), 0.0
    if shading.lit and not has_relief:
        matte, glossy, opacity = _light(shading, given, point, normal, unit(to_eye))
        tint, vertex_alpha = _in_shadow(matte, reaching, interpolated), interpolated(opacity)
        gloss = _in_shadow(glossy, reaching, interpolated) if shading.specular else 0.0

    pairs = [given.uv, given.second_uv]
    if shading.reflection != Reflection.NONE:
        mirrored = reflect(unit(seen), normal @ given.view[:3, :3])
        pairs[shading.reflection - 1] = (
            mirrored[:2] / maximum(2 * length(mirrored + vector(0, 0, 1)), 1e-15) + 0.5
        )
    if shading.moves_coordinates:
        matrices = (given.constants(4 + 12 * layer, 8).reshape(2, 4)[:, :3] for layer in range(2))
        pairs = [matrix @ vector(pair, 1.0) for matrix, pair in zip(matrices, pairs, strict=True)]
    pairs = [smooth(pair) for pair in pairs]

    def texel_at(layer: int, uv: Shaded) -> Shaded:
        if shading.limits_coordinates:
            uv = clamp(uv, *given.constants(12 + 12 * layer, 4).reshape(2, 2))
        return sample(given, layer if shading.textured else 0, uv)

    relief = Relief(shading, given, point, normal, to_eye, pairs[0]) if shading.has_relief else None
    if relief and shading.second == Second.PARALLAX:
        shift = relief.parallax(texel_at(1, pairs[1])[3], given.constants(2, 1)[0])
        pairs = [pair + shift for pair in pairs]
    texel = texel_at(0, pairs[0]) if shading.textured else vector([1.0] * 4)
    rgb = texel[:3] * tint if shading.tinted or (relief and not has_relief) else texel[:3]
    alpha = vertex_alpha if shading.alpha & AlphaSource.VERTEX else 1.0
    alpha = alpha * texel[3] if shading.alpha & AlphaSource.TEXTURE else alpha

    if shading.second != Second.NONE:
        second = texel_at(1, pairs[1])[:3]
        if relief:
            rgb = rgb * relief.light(second, reaching) if has_relief else rgb
        else:
            rgb = _combined(shading.second, rgb, second, vertex_alpha)
    if shading.gain != 1:
        rgb = minimum(rgb * shading.gain, 1.0) if shading.specular else rgb * shading.gain
    rgb = rgb + gloss
    if shading.fogged:
        rgb = fogged(given, rgb, smooth(fog_distance(given, seen)))
    return Surface(
        position, point, vector(rgb, alpha), alpha - given.constants(0, 1)[0] if shading.alpha_test else None
    )


def _combined(how: Second, first: Shaded, second: Shaded, vertex_alpha: Shaded) -> Shaded:
    match how:
        case Second.MULTIPLIES:
            return first * second
        case Second.ADDS:
            return first + second
        case Second.DETAILS:
            return maximum(first + second - 0.5, 0.0)
    return mix(first, second, vertex_alpha)


def _light(
    shading: Classic, given: Inputs, point: Shaded, normal: Shaded, to_eye: Shaded
) -> tuple[_Sum, _Sum, Shaded]:
    """Return the matte and the glossy light at a vertex, and its alpha."""
    replaced = _REPLACED_BY_VERTEX[shading.vertex_color_is]
    colors = [given.color if which in replaced else own for which, own in enumerate(given.instance_colors)]
    ambient, diffuse, emissive, specular = (color[:3] for color in colors)
    around, mattes, glosses = given.uniform(lambda environment: environment.ambient), [], []
    for light in lights_of(given):
        ray = light.ray_to(point)
        strength, facing = ray.share / ray.attenuation, normal @ ray.to_light
        around = around + light.ambient * strength
        mattes.append(light.diffuse * (strength * maximum(facing, 0.0)))
        mirrored = power(maximum(normal @ unit(ray.to_light + to_eye), 1e-15), given.constants(1, 1)[0])
        glosses.append(light.specular * pick(facing, strength * mirrored, 0.0))
    matte = _Sum(emissive + ambient * around + diffuse * sum(mattes), [diffuse * part for part in mattes])
    return matte, _Sum(specular * sum(glosses), [specular * part for part in glosses]), colors[1][3]


def _in_shadow(light: _Sum, reaching: dict[int, Shaded], interpolated: Shaded) -> Shaded:
    """Return a vertex's light at a fragment, less what shadow maps take away."""
    clamped = clamp(light.total)
    left, mapped = interpolated(clamped), sum(light.parts[index] for index in reaching)
    for index, share in reaching.items():
        fit = abs(clamped - clamp(light.total - mapped)) / maximum(abs(mapped), 1e-15)
        left = left - interpolated(light.parts[index] * fit) * (1 - share)
    return left

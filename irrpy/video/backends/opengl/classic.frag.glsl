// Fixed-function texturing and fog. The upper-case names are the fields of `Classic`.

uniform sampler2D textures[2];

uniform vec4 constants[7];
#define alpha_reference constants[0].x
#define parallax_depth constants[0].z

INTERPOLATION in vec4 color;
INTERPOLATION in vec3 highlight;
in vec4 uv;
in float fog_distance;

out vec4 fragment;

// The values of AlphaSource.
const int FROM_VERTEX = 1, FROM_TEXTURE = 2;

vec2 limited(vec2 coordinates, vec4 limits) {
    return LIMITS_COORDINATES != 0 ? clamp(coordinates, limits.xy, limits.zw) : coordinates;
}

vec4 second_texel(vec2 coordinates) {
    return texture(textures[TEXTURED], limited(coordinates, constants[6]));
}

void main() {
    vec3 tint = color.rgb, gloss = highlight;
#ifdef SHADOW_MAPS
    read_shadow_maps(seen_point);
    for (int map = 0; map < SHADOW_MAPS; map++) {
        tint -= mapped_color[map] * (1.0 - unshadowed[map]);
        gloss -= mapped_highlight[map] * (1.0 - unshadowed[map]);
    }
#endif
    vec4 at = uv;
#if SPRITE == SPRITE_WHOLE
    at.xy = 1.0 - gl_PointCoord;
#elif SPRITE == SPRITE_REGION
    at.xy = uv.xy + uv.zw * gl_PointCoord;
#endif
#if HAS_RELIEF
    Frame frame = frame_at(uv.xy);
    if (SECOND == SECOND_PARALLAX) at += parallax(frame, second_texel(uv.zw).a, parallax_depth).xyxy;
#endif
    vec4 texel = TEXTURED != 0 ? texture(textures[0], limited(at.xy, constants[3])) : vec4(1.0);
    vec3 rgb = TINTED != 0 ? texel.rgb * tint : texel.rgb;
    float alpha = ((ALPHA & FROM_VERTEX) != 0 ? color.a : 1.0) * ((ALPHA & FROM_TEXTURE) != 0 ? texel.a : 1.0);
    if (ALPHA_TEST != 0 && alpha <= alpha_reference) discard;

    if (SECOND != SECOND_NONE) {
        vec3 second = second_texel(at.zw).rgb;
        if (SECOND == SECOND_MULTIPLIES) rgb *= second;
        if (SECOND == SECOND_ADDS) rgb += second;
        if (SECOND == SECOND_DETAILS) rgb = max(rgb + second - 0.5, 0.0);
        if (SECOND == SECOND_COVERS) rgb = mix(rgb, second, color.a);
#if HAS_RELIEF
        rgb = light_count == 0 ? texel.rgb * color.rgb : rgb * light_on_relief(frame, second);
#endif
    }
    if (GAIN != 1) rgb = min(rgb * float(GAIN), 1.0);
    if (SPECULAR != 0) rgb += gloss;
    if (FOGGED != 0) rgb = fogged(rgb, fog_distance);
    fragment = vec4(rgb, alpha);
}

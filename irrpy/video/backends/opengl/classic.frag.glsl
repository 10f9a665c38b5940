// Fixed-function texturing and fog. The upper-case names are the fields of `Classic`.

uniform sampler2D textures[2];

uniform vec4 constants[7];
#define alpha_reference constants[0].x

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

void main() {
    vec4 texel = TEXTURED != 0 ? texture(textures[0], limited(uv.xy, constants[3])) : vec4(1.0);
    vec3 rgb = TINTED != 0 ? texel.rgb * color.rgb : texel.rgb;
    float alpha = ((ALPHA & FROM_VERTEX) != 0 ? color.a : 1.0) * ((ALPHA & FROM_TEXTURE) != 0 ? texel.a : 1.0);
    if (ALPHA_TEST != 0 && alpha <= alpha_reference) discard;

    if (SECOND != SECOND_NONE) {
        vec3 second = texture(textures[TEXTURED], limited(uv.zw, constants[6])).rgb;
        if (SECOND == SECOND_MULTIPLIES) rgb *= second;
        if (SECOND == SECOND_ADDS) rgb += second;
        if (SECOND == SECOND_DETAILS) rgb = max(rgb + second - 0.5, 0.0);
        if (SECOND == SECOND_COVERS) rgb = mix(rgb, second, color.a);
    }
    if (GAIN != 1) rgb = min(rgb * float(GAIN), 1.0);
    if (SPECULAR != 0) rgb += highlight;
    if (FOGGED != 0) rgb = fogged(rgb, fog_distance);
    fragment = vec4(rgb, alpha);
}

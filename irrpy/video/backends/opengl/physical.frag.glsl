// glTF's metallic-roughness BRDF. The upper-case names come from _physical_source.py.

uniform sampler2D textures[5];

uniform mat4 camera[2];
#define world_up camera[0][1].xyz
#define projection camera[1]

uniform vec4 constants[11];
#define alpha_cutoff constants[0].x
#define normal_scale constants[0].z
#define occlusion_strength constants[0].w

// An `Illumination`: the ambient light and the number of lamps, whether it is the studio, then each lamp.
uniform vec4 lamps[2 + 5 * MAX_LIGHTS];
#define in_studio (lamps[1].x > 0.0)

in vec3 point;
in vec3 vertex_normal;
in vec4 color;
in vec4 uv;
flat in vec2 finish;
flat in vec3 glow;

out vec4 fragment;

const float SMOOTHEST = 0.07;  // A lamp is a point, so a perfect mirror would show it in no pixel.

vec2 moved(vec2 coordinates, int first_row) {
    vec3 place = vec3(coordinates, 1.0);
    return vec2(dot(constants[first_row].xyz, place), dot(constants[first_row + 1].xyz, place));
}

vec3 unit(vec3 vector) {
    return vector * inversesqrt(max(dot(vector, vector), 1e-36));
}

float fifth_power(float x) {
    return x * x * (x * x) * x;
}

// Nothing here depends on winding or on which way the screen's Y runs, so mirrors and targets need no care.
vec3 surface_normal(vec3 to_eye) {
    vec3 across = dFdx(point), along = dFdy(point);
    vec3 face = cross(across, along);
    bool has_face = dot(face, face) > 1e-8 * dot(across, across) * dot(along, along);  // Lines and points have none.
    face = has_face ? normalize(face) * sign(dot(face, to_eye)) : to_eye;
    vec3 n = FACETED != 0 || dot(vertex_normal, vertex_normal) < 1e-8 ? face : normalize(vertex_normal);
    float side = TWO_SIDED != 0 && has_face && dot(n, face) < 0.0 ? -1.0 : 1.0;
#ifdef NORMAL_UV
    // The map's red points to where u grows, and its green to where v shrinks.
    vec2 uv_across = dFdx(NORMAL_UV), uv_along = dFdy(NORMAL_UV);
    float turn = sign(uv_across.x * uv_along.y - uv_across.y * uv_along.x);
    vec3 right = turn * (uv_along.y * across - uv_across.y * along);
    vec3 up = turn * (uv_along.x * across - uv_across.x * along);
    vec3 tangent = unit(right - n * dot(n, right)), bitangent = cross(n, tangent);
    vec3 bump = (2.0 * NORMAL_TEXEL.xyz - 1.0) * vec3(normal_scale, normal_scale, 1.0);
    n = unit(mat3(tangent, bitangent * sign(dot(bitangent, up)), n) * bump);
#endif
    return side * n;
}

// A patch of light `size` wide in 1 - cosine, which keeps its energy as it is blurred.
float soft_box(vec3 way, vec3 middle, float size, float blur) {
    return size / (size + blur) * smoothstep(1.0 - 1.15 * size - 2.0 * blur, 1.0 - 0.85 * size, dot(way, middle));
}

// The room as a surface of some roughness reflects it, with a mean near 1. Soft boxes follow the camera.
float room(vec3 way, float roughness) {
    float height = dot(way, world_up), alpha = roughness * roughness, haze = 0.03 + 1.8 * alpha;
    float walls = mix(0.25 - 0.2 * height, 1.1 + 1.1 * height, smoothstep(-haze, haze, height));
    if (!in_studio) return walls;
    return 0.7 * walls + 7.0 * soft_box(way, vec3(-0.48, 0.6, -0.64), 0.06, alpha)
                       + 4.0 * soft_box(way, vec3(0.96, 0.28, 0.0), 0.05, alpha);
}

// The share of even light that is reflected: Karis's fit of the split sum, with what bounces twice put back.
vec3 reflectance(vec3 head_on, float roughness, float n_v) {
    vec4 fit = roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    vec2 split = vec2(-1.04, 1.04) * (min(fit.x * fit.x, exp2(-9.28 * n_v)) * fit.x + fit.y) + fit.zw;
    return (head_on * split.x + split.y) * (1.0 + head_on * (1.0 / (split.x + split.y) - 1.0));
}

vec3 shade(vec3 base) {
    vec2 metallic_roughness = finish * METALLIC_ROUGHNESS_TEXEL.bg;
    float metallic = metallic_roughness.x, roughness = max(metallic_roughness.y, SMOOTHEST);
    vec3 matte = base * (1.0 - metallic), head_on = mix(vec3(0.04), base, metallic);

    bool is_parallel = projection[2][3] == 0.0;
    vec3 v = is_parallel ? vec3(0.0, 0.0, -sign(projection[2][2])) : unit(-point), n = surface_normal(v);
    float n_v = abs(dot(n, v)), alpha2 = roughness * roughness * roughness * roughness;
    float hidden_from_eye = n_v + sqrt(alpha2 + (1.0 - alpha2) * n_v * n_v);

    vec3 direct = vec3(0.0), arriving = vec3(0.0), ambient = lamps[0].rgb;
    for (int i = 2; i < 2 + 5 * int(lamps[0].w); i += 5) {
        vec4 place = lamps[i], tint = lamps[i + 1], fading = lamps[i + 3], cone = lamps[i + 4];
        vec3 l = place.xyz - point * place.w;
        float range = max(length(l), 1e-15);
        l /= range;
        float along = dot(-l, cone.xyz), attenuation = dot(fading.xyz, vec3(1.0, range, range * range));
        float strength = clamp((along - cone.w) * tint.w, 0.0, 1.0) / max(attenuation, 1.0);
        if (fading.w != 0.0) strength *= pow(max(along, 1e-15), fading.w);
        strength *= strength;
        ambient += strength * lamps[i + 2].rgb;
        arriving += strength * tint.rgb;
#ifdef SHADOW_MAPS
        strength *= reaching((i - 2) / 5);
#endif

        // A lamp's irradiance is pi times its colour, which cancels the pi in both lobes.
        vec3 h = unit(l + v);
        float n_l = max(dot(n, l), 0.0), n_h = max(dot(n, h), 0.0);
        float spread = max(n_h * n_h * (alpha2 - 1.0) + 1.0, alpha2);
        float hidden = hidden_from_eye * (n_l + sqrt(alpha2 + (1.0 - alpha2) * n_l * n_l));
        vec3 fresnel = mix(head_on, vec3(1.0), fifth_power(1.0 - abs(dot(v, h))));
        direct += strength * n_l * tint.rgb * mix(matte, vec3(alpha2 / (spread * spread * hidden)), fresnel);
    }

    vec3 mirrored = reflectance(head_on, roughness, n_v);
    vec3 way = unit(mix(reflect(-v, n), n, alpha2));  // A rough lobe leans toward the normal.
    float slope = in_studio ? 0.7 * dot(n, world_up) : 0.0;
    vec3 indirect = matte * (1.0 - mirrored) * ambient * (1.0 + slope)
                  + mirrored * (ambient + BOUNCE * arriving) * room(way, roughness);
    return direct + indirect * mix(1.0, OCCLUSION_TEXEL.r, occlusion_strength) + glow * EMISSIVE_TEXEL.rgb;
}

// The shoulder of Khronos's PBR Neutral curve, without its toe: all below the knee is left as it is.
vec3 squeezed(vec3 light) {
    const float ROOM = 1.0 - KNEE;
    float peak = max(max(light.r, light.g), max(light.b, KNEE));
    float shown = 1.0 - ROOM * ROOM / (peak + ROOM - KNEE);
    return mix(vec3(shown), light * (shown / peak), 1.0 / (0.15 * (peak - shown) + 1.0));
}

void main() {
#ifdef SHADOW_MAPS
    read_shadow_maps(point);
#endif
    vec4 base = color * BASE_COLOR_TEXEL;
    vec3 rgb = encoded(LIT != 0 ? squeezed(shade(base.rgb)) : base.rgb);
    if (MASKED != 0 && base.a < alpha_cutoff) discard;  // Late, since derivatives need the neighbours.
    if (FOGGED != 0) rgb = fogged(rgb, fog[1].w > 0.0 ? length(point) : point.z);
    fragment = vec4(rgb, BLENDED != 0 ? base.a : 1.0);
}

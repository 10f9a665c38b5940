// Normal and parallax maps, for both stages: see backends/_relief.py. VARYING is `out`, or else `in`.

VARYING vec4 relief_point;  // In the world, and the scale of the instance.
VARYING vec3 relief_from_eye;  // The same point, with less rounding near the camera.
VARYING mat3 relief_frame;  // Without tangents, its first two columns are zero.

// These ways are in the vertex's frame, or without tangents in the world.
VARYING vec3 relief_to_eye;
VARYING vec3 relief_to_light[VERTEX_LIGHTS];
VARYING vec3 relief_light[VERTEX_LIGHTS];

vec3 unit(vec3 vector) {
    return vector * inversesqrt(max(dot(vector, vector), 1e-36));
}

vec3 arriving(int i, Ray ray) {
    float strength = light_place(i).w == 0.0 ? 1.0 : ray.share * light_radius(i) * relief_point.w / ray.range;
    return clamp(strength * light_diffuse(i), 0.0, 1.0);
}

#ifdef IN_VERTEX
#if WHOLE_POSES || TARGETS || INFLUENCES
const vec3 tangent = vec3(0.0), binormal = tangent;
#else
layout(location = 12) in vec3 tangent;
layout(location = 13) in vec3 binormal;
#endif

void hand_on_relief(vec3 point, vec3 n, vec3 own_normal, vec3 to_eye, mat3 turn) {
    bool has_tangents = tangent != binormal;
    relief_point = vec4(point, NORMALIZE != 0 ? 1.0 : pow(abs(determinant(turn)), 1.0 / 3.0));
    relief_from_eye = -to_eye;
    relief_frame = mat3(vec3(0.0), vec3(0.0), unit(n));
    if (has_tangents) {
        float size = NORMALIZE != 0 ? 1.0 : length(own_normal);
        relief_frame = mat3(unit(tangent * turn), unit(binormal * turn), size * unit(n));
    }
    mat3 space = has_tangents ? relief_frame : mat3(1.0);
    relief_to_eye = unit(to_eye * space);
    for (int i = 0; i < VERTEX_LIGHTS; i++) {
        Ray ray = ray_to(i, point);
        relief_to_light[i] = i < light_count ? unit(ray.to_light * space) : vec3(0.0);
        relief_light[i] = i < light_count ? arriving(i, ray) : vec3(0.0);
    }
}
#else
struct Frame {
    mat3 in_world;
    mat3 among_ways;  // In the space of the ways that the vertices hand on.
};

// Lines and points without tangents have only a normal.
Frame frame_at(vec2 coordinates) {
    vec3 across = dFdx(relief_from_eye), along = dFdy(relief_from_eye), n = relief_frame[2];
    vec2 uv_across = dFdx(coordinates), uv_along = dFdy(coordinates);
    if (relief_frame[0] != relief_frame[1]) return Frame(relief_frame, mat3(1.0));
    float turn = sign(uv_across.x * uv_along.y - uv_across.y * uv_along.x);
    vec3 right = uv_along.y * across - uv_across.y * along, up = uv_along.x * across - uv_across.x * along;
    mat3 derived = mat3(turn * unit(right - n * dot(n, right)), turn * unit(up - n * dot(n, up)), n);
    return Frame(derived, derived);
}

vec2 parallax(Frame frame, float height, float depth) {
    return (2.0 * height - 1.0) * depth * (relief_to_eye * frame.among_ways).xy * vec2(1.0, -1.0);
}

vec3 light_on_relief(Frame frame, vec3 texel) {
    vec3 bump = 2.0 * texel - 1.0, n = frame.among_ways * bump, sum = vec3(0.0);
    for (int i = 0; i < VERTEX_LIGHTS; i++) {
        sum += clamp(dot(n, relief_to_light[i]), 0.0, 1.0) * relief_light[i] * reaching(i);
    }
    n = frame.in_world * bump;
    for (int i = VERTEX_LIGHTS; i < light_count; i++) {
        Ray ray = ray_to(i, relief_point.xyz);
        sum += clamp(dot(n, ray.to_light), 0.0, 1.0) * arriving(i, ray) * reaching(i);
    }
    return sum;
}
#endif

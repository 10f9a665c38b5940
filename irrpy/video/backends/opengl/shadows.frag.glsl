// Reading shadow maps, as backends/_shadows.py describes it. All is in the camera's space.

uniform sampler2DShadow shadow_atlas;

// For each view: the four rows of its matrix, then its square's middle in the atlas and its texel's width.
uniform vec4 shadow_views[5 * MAX_VIEWS * SHADOW_MAPS];

// Returns where the first view that holds a point begins, or -1. An unused view is all zeros, and holds none.
// The loop unrolls: on a CPU renderer, a uniform is slow to read at an index that is not a constant.
int view_of(int map, vec4 point, float reach) {
    int found = -1;
    for (int view = MAX_VIEWS - 1; view >= 0; view--) {
        int row = 5 * (MAX_VIEWS * map + view);
        float out_by = max(abs(dot(point, shadow_views[row])), abs(dot(point, shadow_views[row + 1])));
        found = out_by < reach * dot(point, shadow_views[row + 3]) ? row : found;
    }
    return found;
}

float filtered(vec4 at, vec4 across, vec4 along, vec2 middle, vec4 sampling) {
    vec3 place = at.xyz / at.w;
    vec2 to_texels = vec2(0.5, -0.5) * sampling.x, texel = 1.0 / vec2(textureSize(shadow_atlas, 0));
    vec3 u = across.xyz - place * across.w, v = along.xyz - place * along.w;
    vec3 plane = cross(u * inversesqrt(max(dot(u, u), 1e-36)), v * inversesqrt(max(dot(v, v), 1e-36)));
    vec2 slope = abs(plane.z) > 1e-12 ? -plane.xy / (plane.z * to_texels) : vec2(0.0);
    middle += place.xy * to_texels;

    float depth = min(place.z, 1.0) - SLACK, taps = sampling.y, sum = 0.0;
    for (float j = -taps; j <= taps; j++) {
        for (float i = -taps; i <= taps; i++) {
            vec2 offset = vec2(i, j) * sampling.z;
            vec3 tap = vec3((middle + offset) * texel, 0.5 + 0.5 * (depth + min(dot(slope, offset), 0.0)));
            sum += (taps + 1.0 - abs(i)) * (taps + 1.0 - abs(j)) * textureLod(shadow_atlas, tap, 0.0);
        }
    }
    float row = (taps + 1.0) * (taps + 1.0);
    return sum / (row * row);
}

float unshadowed[SHADOW_MAPS];  // How much of each map's light reaches the fragment.

// This takes derivatives, so it comes before any `discard`.
void read_shadow_maps(vec3 point) {
    vec3 across = dFdx(point), along = dFdy(point);
    across *= inversesqrt(max(dot(across, across), 1e-36));
    along *= inversesqrt(max(dot(along, along), 1e-36));
    vec3 face = cross(across, along), to_eye = shadow_eye.xyz - point * shadow_eye.w;
    face *= inversesqrt(max(dot(face, face), 1e-12)) * (dot(face, to_eye) < 0.0 ? -1.0 : 1.0);

    float noise = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
    for (int map = 0; map < SHADOW_MAPS; map++) {
        vec4 rim = shadow_maps[2 * map];
        int row = view_of(map, vec4(point, 1.0), rim.y - noise * rim.z), first = max(row, 0);
        mat4 to_clip = mat4(shadow_views[first], shadow_views[first + 1],
                            shadow_views[first + 2], shadow_views[first + 3]);
        vec4 square = shadow_views[first + 4], at = vec4(point, 1.0) * to_clip;
        at += vec4(face * (LIFT * square.z * at.w), 0.0) * to_clip;
        vec4 u = vec4(across, 0.0) * to_clip, v = vec4(along, 0.0) * to_clip;
        unshadowed[map] = row < 0 ? 1.0 : filtered(at, u, v, square.xy, shadow_maps[2 * map + 1]);
    }
}

// The same, for any of the environment's lights.
float reaching(int light) {
    float share = 1.0;
    for (int map = 0; map < SHADOW_MAPS; map++) share = light == mapped_light(map) ? unshadowed[map] : share;
    return share;
}

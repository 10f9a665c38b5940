// The steps of staged shading. Each function is a member of an enum in `_staged.py`, which says what its
// numbers mean. The `main` that calls them is written for each program by `_staged_source.py`.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 vertex_color;
layout(location = 3) in vec2 first_uv;
layout(location = 4) in vec2 second_uv;
layout(location = 5) in mat3x4 world;  // Transposed.

uniform mat4 camera[2];
uniform float seconds;
uniform vec4 constants[CONSTANTS];

// A later pass tests for equal depth, so every program must round a position alike.
invariant gl_Position;

const float TAU = 6.28318531;

// In the model's space.
vec3 point, facing, eye, right, up, forward;

void begin() {
    mat4 to_view = camera[0] * transpose(mat4(world));
    mat3 from_view = inverse(mat3(to_view));
    point = position;
    facing = normal;
    pose(point, facing);
    eye = from_view * -to_view[3].xyz;
    right = normalize(from_view[0]);
    up = normalize(from_view[1]);
    forward = normalize(from_view[2]);
}

void place() {
    gl_Position = camera[1] * (camera[0] * vec4(vec4(point, 1.0) * world, 1.0));
}

void place_at_infinity() {
    vec4 seen = camera[1] * vec4(mat3(camera[0]) * (vec4(point, 0.0) * world), 1.0);
    gl_Position = seen.xyww;
}

float noise(float x) {
    vec2 knots = fract(sin(mod(floor(x) + vec2(0.0, 1.0), 256.0) * 12.9898) * 437.585);
    return 2.0 * mix(knots.x, knots.y, fract(x)) - 1.0;
}

float wave(vec4 a, float form) {
    float cycles = a.z + seconds * a.w, t = fract(cycles);
    float shapes[6] = float[](
        sin(TAU * t), 1.0 - abs(4.0 * fract(t + 0.25) - 2.0), t < 0.5 ? 1.0 : -1.0, t, 1.0 - t, noise(cycles)
    );
    return a.x + a.y * shapes[int(form)];
}

// How far the line of sight runs through fog, as a part of the depth that hides everything.
float fog_depth() {
    return dot(point - eye, forward) * constants[0].w;
}

float part_in_fog() {
    float below = dot(vec4(point, 1.0), constants[1]), eye_below = dot(vec4(eye, 1.0), constants[1]);
    if (eye_below >= 0.0) return below < -0.1 ? 0.0 : 1.0;
    return below < 1.0 ? 0.0 : below / (below - eye_below);
}

void swell(vec4 a, vec4 b) {
    point += facing * wave(a + vec4(0.0, 0.0, dot(point, b.xxx), 0.0), b.w);
}

void move(vec4 a, vec4 b) {
    point += b.xyz * wave(a, b.w);
}

void bulge(vec4 a, vec4 b) {
    point += facing * a.y * sin(first_uv.x * a.x + seconds * a.z);
}

void ripple(vec4 a, vec4 b) {
    float at = dot(point, vec3(0.98, 1.37, 0.61)) + seconds * a.y;
    facing = normalize(facing + a.x * vec3(noise(at), noise(at + 100.0), noise(at + 200.0)));
}

void face_camera(vec4 a, vec4 b) {
    point += right * normal.x + up * normal.y;
    facing = -forward;
}

void pivot_to_camera(vec4 a, vec4 b) {
    vec3 across = cross(forward, normal);
    point += across * length(normal) / max(length(across), 1e-9);
    facing = -forward;
}

vec2 second_pair(vec2 uv, vec4 a, vec4 b) {
    return second_uv;
}

vec2 reflection(vec2 uv, vec4 a, vec4 b) {
    return 0.5 + vec2(0.5, -0.5) * reflect(normalize(point - eye), facing).zy;
}

vec2 project(vec2 uv, vec4 a, vec4 b) {
    return vec2(dot(point, a.xyz), dot(point, b.xyz));
}

vec2 transform(vec2 uv, vec4 a, vec4 b) {
    return vec2(dot(vec3(uv, 1.0), a.xyz), dot(vec3(uv, 1.0), b.xyz)) + fract(vec2(a.w, b.w) * seconds);
}

vec2 rotate(vec2 uv, vec4 a, vec4 b) {
    float angle = TAU * fract(a.x * seconds), s = sin(angle), c = cos(angle);
    return 0.5 + mat2(c, s, -s, c) * (uv - 0.5);
}

vec2 stretch(vec2 uv, vec4 a, vec4 b) {
    float size = wave(a, b.w);
    return 0.5 + (uv - 0.5) / (abs(size) < 1e-4 ? 1e-4 : size);
}

vec2 turbulence(vec2 uv, vec4 a, vec4 b) {
    return uv + a.y * sin(TAU * fract(vec2(point.x + point.y, point.z) / 1024.0 + a.z + seconds * a.w));
}

vec4 tint(vec4 color, vec4 a, vec4 b) {
    return a + b * vertex_color;
}

vec4 rgb_wave(vec4 color, vec4 a, vec4 b) {
    return vec4(vec3(clamp(wave(a, b.w), 0.0, 1.0)), color.a);
}

vec4 alpha_wave(vec4 color, vec4 a, vec4 b) {
    return vec4(color.rgb, clamp(wave(a, b.w), 0.0, 1.0));
}

vec4 glint(vec4 color, vec4 a, vec4 b) {
    float toward = clamp(dot(reflect(normalize(point - a.xyz), facing), normalize(eye - point)), 0.0, 1.0);
    return vec4(color.rgb, toward * toward * toward * toward);
}

vec4 remoteness(vec4 color, vec4 a, vec4 b) {
    return vec4(color.rgb, min(distance(point, eye) / a.x, 1.0));
}

vec4 fade_in_fog(vec4 color, vec4 a, vec4 b) {
    return color * (1.0 - a * sqrt(clamp(fog_depth() * part_in_fog(), 0.0, 1.0)));
}

// Places a figure, and unpacks its instance: see backends/_figures.py.

layout(location = 0) in vec3 corner;
layout(location = 5) in mat3x4 world;  // Transposed: `vector * world` transforms.
layout(location = 8) in vec4 color;
layout(location = 9) in vec4 upper_left;
layout(location = 10) in vec4 lower_right;
layout(location = 11) in vec4 style;

uniform mat4 camera[2];
uniform vec4 viewport;  // The width and the height.
uniform vec4 constants[MAX_TEXTURES];

out vec2 place;          // -1 to 1 across the figure.
flat out vec4 tint;
flat out vec4 shape;     // The tiling, the hole, and the texture's number or -1.
flat out vec4 region;
flat out vec4 sampling;  // The texture's constants.

// How far one pixel reaches along each of the figure's axes, at a point. All are in clip space.
vec2 pixel_at(vec4 point, vec4 across, vec4 up) {
    if (point.w <= 0.0) return vec2(0.0);
    vec2 scale = 0.5 * viewport.xy / point.w, seen = point.xy / point.w;
    vec2 x = (across.xy - seen * across.w) * scale, y = (up.xy - seen * up.w) * scale;
    vec2 reach = vec2(length(y), length(x)) / max(abs(x.x * y.y - x.y * y.x), 1e-20);
    // Seen edge on, that has no end. It must stay well short of the eye.
    return min(reach, point.w / max(8.0 * abs(vec2(across.w, up.w)), 1e-3 * point.w));
}

vec2 halves(vec4 word) {
    vec4 bytes = round(255.0 * word);
    return bytes.br + 256.0 * bytes.ga;
}

void main() {
    mat4 to_clip = camera[1] * camera[0];
    vec2 spot = place = corner.xy;
    shape = vec4(vec4(0.0, 0.0, 1.0, 0.0) * world, round(255.0 * style.b) - 1.0);
    tint = vec4(color.rgb, 1.0 - style.g) * color.a;

    if (shape.z >= 0.0) {
        vec4 across = to_clip * vec4(vec4(1.0, 0.0, 0.0, 0.0) * world, 0.0);
        vec4 up = to_clip * vec4(vec4(0.0, 1.0, 0.0, 0.0) * world, 0.0);
        vec4 centre = to_clip * vec4(vec4(0.0, 0.0, 0.0, 1.0) * world, 1.0);
        // A radius below one pixel would fall between pixel centres. It stays that large, and fades.
        vec2 growth = max(pixel_at(centre, across, up), 1.0);
        tint /= growth.x * growth.y;
        spot *= growth + pixel_at(centre + corner.x * across + corner.y * up, across, up);
        place = spot / growth;
    }
    gl_Position = camera[1] * (camera[0] * vec4(vec4(spot, 0.0, 1.0) * world, 1.0));

    sampling = constants[int(max(shape.w, 0.0))];
    vec2 size = sampling.xy;
    region = vec4(min(halves(upper_left), size - 1.0), min(halves(lower_right), size));
    // Only mip levels that have a texel wholly within the region are of use.
    vec2 extent = region.zw - region.xy;
    vec2 room = mix(extent, vec2(1e9), equal(extent, size));
    sampling.z = clamp(floor(log2(min(room.x, room.y) / 3.0)), 0.0, sampling.z);
}

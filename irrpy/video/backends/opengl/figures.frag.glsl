// Shades a figure: see backends/_figures.py. EACH_SLOT applies a macro to the number of each texture.

in vec2 place;
flat in vec4 tint;
flat in vec4 shape;
flat in vec4 region;
flat in vec4 sampling;
#define tiling shape.xy
#define hole shape.z
#define slot shape.w

out vec4 fragment;

#if SLOTS > 0
uniform sampler2D textures[SLOTS];

// The values of Filter.
const float NEAREST = 0.0, TRILINEAR = 2.0;

vec4 fetch(vec2 uv, float level) {
    vec4 texel = vec4(0.0);
    // GLSL 3.30 indexes samplers by constants only.
    #define FETCH(n) if (slot == float(n)) texel = textureLod(textures[n], uv, level);
    EACH_SLOT(FETCH)
    return texel;
}

vec4 paint(vec2 dx, vec2 dy) {
    vec2 size = sampling.xy, extent = region.zw - region.xy, per_place = vec2(0.5, -0.5) * tiling;
    vec2 tiles = place * per_place + 0.5 * tiling, last_tile = ceil(tiling) - 1.0;
    vec2 tile = clamp(floor(tiles), vec2(0.0), last_tile);

    // The level comes from coordinates that do not jump between tiles, or each joint would be a seam.
    dx *= per_place * extent;
    dy *= per_place * extent;
    float level = clamp(0.5 * log2(max(max(dot(dx, dx), dot(dy, dy)), 1.0)), 0.0, sampling.z);
    if (sampling.w != TRILINEAR) level = floor(level + 0.5);

    // From here on, in texels of that level. One that halved an odd size is smeared by half a texel.
    vec2 halved = size * exp2(-ceil(level)), count = max(floor(halved + 1e-3), 1.0), scale = count / size;
    vec2 smear = 0.5 * step(1e-3, abs(halved - count));
    vec2 low = ceil(region.xy * scale + smear * sign(region.xy) - 0.01) + 0.5;
    vec2 high = floor(region.zw * scale - smear * sign(size - region.zw) + 0.01) - 0.5;
    vec2 wanted = (region.xy + (tiles - tile) * extent) * scale, near = clamp(wanted, low, high);

    // Beside a joint, the rest of the filter's weight lies at the region's other edge.
    bvec2 before = lessThan(wanted, near);
    vec2 far = mix(low, high, before), neighbours = mix(last_tile - tile, tile, before);
    vec2 share = min(abs(wanted - near), 0.5) * min(neighbours, 1.0) * float(sampling.w != NEAREST);
    vec4 sum = vec4(0.0);
    int tap = share == vec2(0.0) ? 0 : 3;
    do {  // With the test first, a renderer on the CPU would run the body once more, masked.
        bvec2 crosses = bvec2(tap & 1, tap & 2);
        vec2 weight = mix(1.0 - share, share, crosses);
        sum += weight.x * weight.y * fetch(mix(near, far, crosses) / count, level);
    } while (--tap >= 0);
    return vec4(min(sum.rgb, sum.a), sum.a);  // A render target may have colour where it has no alpha.
}
#endif

float coverage(vec2 dx, vec2 dy) {
    float radius = length(place);
    vec2 outward = radius > 1e-6 ? place / radius : vec2(1.0, 0.0);
    float pixel = max(length(vec2(dot(outward, dx), dot(outward, dy))), 1e-7);
    // A hole below one pixel fades, as a whole figure does.
    float inner = max(hole, min(pixel, 1.0)), depth = hole / inner;
    vec2 within = clamp((vec2(1.0, inner) - radius) / pixel + 0.5, 0.0, 1.0);
    return within.x - within.y * depth * depth;
}

void main() {
    vec2 dx = dFdx(place), dy = dFdy(place);
    fragment = tint;
#if SLOTS > 0
    if (slot >= 0.0) fragment *= paint(dx, dy);
#endif
    if (hole >= 0.0) fragment *= coverage(dx, dy);
}

// What both stages know of shadow maps.

// For each map (light, reach, fade, unused), then (side, taps to each side, texels between taps, unused).
uniform vec4 shadow_maps[2 * SHADOW_MAPS];
#define mapped_light(map) int(shadow_maps[2 * (map)].x)

uniform vec4 shadow_eye;  // The camera's position and 1, or without perspective the way to it and 0.

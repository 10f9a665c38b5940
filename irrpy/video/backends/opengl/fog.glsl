// The colour and the E_FOG_TYPE, then the end, 1 / (end - start), the density and whether it is radial.
uniform vec4 fog[2];

vec3 fogged(vec3 color, float depth) {
    float distance = abs(depth), thickness = fog[1].z * distance;
    float clearness = fog[0].w == 1.0 ? (fog[1].x - distance) * fog[1].y
                                      : exp(fog[0].w == 0.0 ? -thickness : -thickness * thickness);
    return mix(fog[0].rgb, min(color, 1.0), clamp(clearness, 0.0, 1.0));
}


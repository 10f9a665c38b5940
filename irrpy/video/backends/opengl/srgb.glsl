// Between sRGB and linear light. Alpha is linear in both.

vec4 decoded(vec4 color) {
    vec3 curved = pow((color.rgb + 0.055) / 1.055, vec3(2.4));
    return vec4(mix(curved, color.rgb / 12.92, lessThan(color.rgb, vec3(0.04045))), color.a);
}

vec3 encoded(vec3 light) {
    vec3 curved = 1.055 * pow(max(light, 0.0031308), vec3(1.0 / 2.4)) - 0.055;
    return mix(curved, 12.92 * light, lessThan(light, vec3(0.0031308)));
}


// The lights of classic shading, for both stages.

// The ambient light and the number of lights, then six vectors for each light.
uniform vec4 lights[1 + 6 * MAX_LIGHTS];
#define ambient_light lights[0].rgb
#define light_count int(lights[0].w)
#define light_place(i) lights[6 * (i) + 1]   // A position with w = 1, or the way to a distant light with w = 0.
#define light_cone(i) lights[6 * (i) + 2]    // The axis, and the cosine of the edge.
#define light_fading(i) lights[6 * (i) + 3]  // Attenuation, and the exponent of the cone.
#define light_ambient(i) lights[6 * (i) + 4].rgb
#define light_diffuse(i) lights[6 * (i) + 5].rgb
#define light_radius(i) lights[6 * (i) + 5].w
#define light_specular(i) lights[6 * (i) + 6].rgb

// What each mapped light adds to a vertex's colour and highlight, for the fragment to take away in shadow.
#ifdef SHADOW_MAPS
VARYING vec3 seen_point;
INTERPOLATION VARYING vec3 mapped_color[SHADOW_MAPS];
INTERPOLATION VARYING vec3 mapped_highlight[SHADOW_MAPS];
#else
#define reaching(i) 1.0
#endif

struct Ray {
    vec3 to_light;
    float range;
    float share;  // Of the light, by its cone.
};

Ray ray_to(int i, vec3 point) {
    vec3 way = light_place(i).xyz - point * light_place(i).w;
    float range = max(length(way), 1e-15);
    way /= range;
    float along = dot(-way, light_cone(i).xyz);
    return Ray(way, range, along < light_cone(i).w ? 0.0 : pow(max(along, 1e-15), light_fading(i).w));
}

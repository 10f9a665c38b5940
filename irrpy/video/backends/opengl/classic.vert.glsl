// Fixed-function transform and lighting. The upper-case names are the fields of `Classic`.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 vertex_color;
layout(location = 3) in vec2 first_uv;
layout(location = 4) in vec2 second_uv;
layout(location = 5) in mat3x4 world;  // Transposed: `vector * world` transforms.
layout(location = 8) in vec4 material_ambient;
layout(location = 9) in vec4 material_diffuse;
layout(location = 10) in vec4 material_emissive;
layout(location = 11) in vec4 material_specular;

uniform mat4 camera[2];
#define view camera[0]
#define projection camera[1]

uniform vec4 constants[7];
#define shininess constants[0].y

uniform vec4 fog[2];
#define fog_is_radial (fog[1].w > 0.0)

INTERPOLATION out vec4 color;
INTERPOLATION out vec3 highlight;
out vec4 uv;
out float fog_distance;

// The values of E_COLOR_MATERIAL.
const int DIFFUSE = 1, AMBIENT = 2, EMISSIVE = 3, HIGHLIGHT = 4, DIFFUSE_AND_AMBIENT = 5;

vec3 world_normal(vec3 facing) {
    // The inverse transpose. Irrlicht leaves the result's length alone, so scale changes brightness.
    vec3 x = world[0].xyz, y = world[1].xyz, z = world[2].xyz;
    vec3 turned = facing * mat3(cross(y, z), cross(z, x), cross(x, y)) / dot(x, cross(y, z));
    return NORMALIZE != 0 ? turned * inversesqrt(max(dot(turned, turned), 1e-30)) : turned;
}

#ifdef SHADOW_MAPS
// Scales the mapped lights' shares of a sum to what they add to it once it is clamped.
void fit_shares(inout vec3 shares[SHADOW_MAPS], vec3 material, vec3 sum) {
    vec3 mapped = vec3(0.0);
    for (int map = 0; map < SHADOW_MAPS; map++) mapped += shares[map] *= material;
    vec3 added = clamp(sum, 0.0, 1.0) - clamp(sum - mapped, 0.0, 1.0);
    for (int map = 0; map < SHADOW_MAPS; map++) shares[map] *= abs(added) / max(abs(mapped), 1e-15);
}
#endif

void shade(vec3 point, vec3 n, vec3 to_eye) {
    bool both = VERTEX_COLOR_IS == DIFFUSE_AND_AMBIENT;
    vec4 ambient = VERTEX_COLOR_IS == AMBIENT || both ? vertex_color : material_ambient;
    vec4 diffuse = VERTEX_COLOR_IS == DIFFUSE || both ? vertex_color : material_diffuse;
    vec4 emissive = VERTEX_COLOR_IS == EMISSIVE ? vertex_color : material_emissive;
    vec4 specular = VERTEX_COLOR_IS == HIGHLIGHT ? vertex_color : material_specular;

    vec3 ambient_sum = ambient_light, diffuse_sum = vec3(0.0), specular_sum = vec3(0.0);
    for (int i = 0; i < light_count; i++) {
        Ray ray = ray_to(i, point);
        float attenuation = dot(light_fading(i).xyz, vec3(1.0, ray.range, ray.range * ray.range));
        float strength = ray.share / max(attenuation, 1e-15), facing = dot(n, ray.to_light);
        ambient_sum += strength * light_ambient(i);
        vec3 matte = strength * max(facing, 0.0) * light_diffuse(i), gloss = vec3(0.0);
        if (SPECULAR != 0 && facing > 0.0) {
            float mirrored = max(dot(n, normalize(ray.to_light + to_eye)), 1e-15);
            gloss = strength * pow(mirrored, shininess) * light_specular(i);
        }
        diffuse_sum += matte;
        specular_sum += gloss;
#ifdef SHADOW_MAPS
        for (int map = 0; map < SHADOW_MAPS; map++) {
            mapped_color[map] += i == mapped_light(map) ? matte : vec3(0.0);
            mapped_highlight[map] += i == mapped_light(map) ? gloss : vec3(0.0);
        }
#endif
    }
    vec3 sum = emissive.rgb + ambient.rgb * ambient_sum + diffuse.rgb * diffuse_sum;
    color = vec4(clamp(sum, 0.0, 1.0), diffuse.a);
    highlight = clamp(specular.rgb * specular_sum, 0.0, 1.0);
#ifdef SHADOW_MAPS
    fit_shares(mapped_color, diffuse.rgb, sum);
    fit_shares(mapped_highlight, specular.rgb, specular.rgb * specular_sum);
#endif
}

vec2 moved(vec2 coordinates, int first_row) {
    vec3 point = vec3(coordinates, 1.0);
    return vec2(dot(constants[first_row].xyz, point), dot(constants[first_row + 1].xyz, point));
}

vec2 sphere_map(vec3 seen, vec3 n) {
    vec3 mirrored = reflect(normalize(seen), mat3(view) * n);
    return mirrored.xy / max(2.0 * length(mirrored + vec3(0.0, 0.0, 1.0)), 1e-15) + 0.5;
}

void main() {
    vec3 point = position, facing = normal;
    pose(point, facing);
    point = vec4(point, 1.0) * world;
    vec4 seen = view * vec4(point, 1.0);
    gl_Position = projection * seen;

    color = vertex_color;
    highlight = vec3(0.0);
#ifdef SHADOW_MAPS
    seen_point = seen.xyz;
    for (int map = 0; map < SHADOW_MAPS; map++) mapped_color[map] = mapped_highlight[map] = vec3(0.0);
#endif
    vec3 n = world_normal(facing), to_eye = -seen.xyz * mat3(view);
    if (LIT != 0 && (HAS_RELIEF == 0 || light_count == 0)) shade(point, n, normalize(to_eye));
#if HAS_RELIEF
    hand_on_relief(point, n, facing, to_eye, mat3(world));
#endif

    uv = vec4(first_uv, second_uv);
#if SPRITE
    gl_PointSize = first_uv.x;
    if (SPRITE == SPRITE_REGION) uv = vec4(normal, first_uv.y);
#endif
    if (REFLECTION == REFLECTION_FIRST) uv.xy = sphere_map(seen.xyz, n);
    if (REFLECTION == REFLECTION_SECOND) uv.zw = sphere_map(seen.xyz, n);
    if (MOVES_COORDINATES != 0) uv = vec4(moved(uv.xy, 1), moved(uv.zw, 4));
    fog_distance = fog_is_radial ? length(seen.xyz) : seen.z;
}

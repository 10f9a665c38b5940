// Comes before each stage of a program's own shader. docs/shaders.md lists the names.

uniform mat4 irr_View, irr_Projection, irr_ViewProjection, irr_unprojection;
uniform vec4 irr_viewport;
uniform vec4 irr_target;  // -1 if it is drawn upside down, else 1, and its height.
uniform vec4 irr_constants[3 + 2 * IRR_LAYERS];
uniform vec4 irr_lights[1 + 6 * IRR_MAX_LIGHTS];  // As in lights.glsl.
uniform vec4 irr_fog[2];                          // As in fog.glsl.
uniform sampler2D irr_Texture0, irr_Texture1, irr_Texture2, irr_Texture3;

// What one stage hands to the next. What a node has is in attributes, so that travels too if it is read.
#define IRR_COLORS IRR_INTERPOLATION vec4 color; IRR_INTERPOLATION vec4 highlight;
#define IRR_PLACES vec4 coordinates[IRR_COORDINATES]; float fog_distance;
#if IRR_CARRIES_NODE
#define IRR_NODE flat int instance; flat mat3x4 world; flat mat4 colors;
#else
#define IRR_NODE flat int instance;
#endif
#define IRR_CARRIED IRR_COLORS IRR_PLACES IRR_NODE

#if defined(IRR_VERTEX)
layout(location = 0) in vec3 irr_rest_position;
layout(location = 1) in vec3 irr_rest_normal;
layout(location = 2) in vec4 irr_Color;
layout(location = 3) in vec2 irr_TexCoord0;
layout(location = 4) in vec2 irr_TexCoord1;
layout(location = 5) in mat3x4 irr_world;  // Transposed: `vector * irr_world` transforms.
layout(location = 8) in mat4 irr_colors;
#if IRR_SKINNED
const vec3 irr_tangent = vec3(0.0), irr_binormal = vec3(0.0);
#else
layout(location = 12) in vec3 irr_tangent;
layout(location = 13) in vec3 irr_binormal;
#endif
#define irr_has_tangents (irr_tangent != irr_binormal)
#define irr_Tangent (irr_has_tangents ? irr_tangent : vec3(0.0))
#define irr_Binormal (irr_has_tangents ? irr_binormal : vec3(0.0))
#define irr_instance gl_InstanceID
vec4 irr_Position;
vec3 irr_Normal;
#else
    #if defined(IRR_GEOMETRY)
in irr_Carried { IRR_CARRIED } irr_in[];
#define irr_first irr_in[0]
void irr_emit();
    #else
in irr_Carried { IRR_CARRIED } irr_first;
#define irr_Color irr_first.color
#define irr_TexCoord0 irr_first.coordinates[0].xy
#define irr_TexCoord1 irr_first.coordinates[1].xy
    #endif
#define irr_instance irr_first.instance
    #if IRR_CARRIES_NODE
#define irr_world irr_first.world
#define irr_colors irr_first.colors
    #endif
#endif

#if defined(IRR_VERTEX) || IRR_CARRIES_NODE
#define irr_World irr_transpose(mat4(irr_world))
#define irr_WorldView (irr_View * irr_World)
#define irr_WorldViewProjection (IRR_ON_SCREEN != 0 ? mat4(1.0) : irr_ViewProjection * irr_World)
#define irr_NormalMatrix irr_for_normals(mat3(irr_World))
#define irr_AmbientColor irr_colors[0]
#define irr_DiffuseColor irr_colors[1]
#define irr_EmissiveColor irr_colors[2]
#define irr_SpecularColor irr_colors[3]
#endif
#define irr_Shininess irr_constants[0].y
#define irr_MaterialTypeParam irr_constants[0].z
#define irr_MaterialTypeParam2 irr_constants[0].w
#define irr_CameraPosition (-irr_View[3].xyz * mat3(irr_View))
#define irr_ViewportSize irr_viewport.xy
#define irr_AmbientLight irr_lights[0].rgb
#define irr_LightCount int(irr_lights[0].w)

// Macros expand in the program's text, where its own names may hide these two.
mat4 irr_transpose(mat4 m) { return transpose(m); }
mat4 irr_inverse(mat4 m) { return inverse(m); }

mat3 irr_for_normals(mat3 m) {
    return mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) / dot(m[0], cross(m[1], m[2]));
}

mat4 irr_textureMatrix(int layer) {
    int row = 3 + 2 * min(layer, IRR_LAYERS - 1);
    vec4 u = irr_constants[row], v = irr_constants[row + 1];
    return layer < IRR_LAYERS ? mat4(u.x, v.x, 0, 0, u.y, v.y, 0, 0, 0, 0, 1, 0, u.z, v.z, 0, 1) : mat4(1.0);
}

struct irr_Light {
    vec4 position;  // With w = 0, the way to a directional light.
    vec3 direction, ambient, diffuse, specular, attenuation;
    float cosCone, falloff;
};

irr_Light irr_light(int i) {
    vec3 none = vec3(0.0);
    if (i >= irr_LightCount) return irr_Light(vec4(0, 0, 1, 0), none, none, none, none, vec3(1, 0, 0), -2, 0);
    vec4 cone = irr_lights[6 * i + 2], fading = irr_lights[6 * i + 3];
    return irr_Light(irr_lights[6 * i + 1], cone.xyz, irr_lights[6 * i + 4].rgb, irr_lights[6 * i + 5].rgb,
                     irr_lights[6 * i + 6].rgb, fading.xyz, cone.w, fading.w);
}

vec3 irr_viewPosition(vec2 coordinates, float depth) {
    vec4 seen = irr_unprojection * vec4(2.0 * vec3(coordinates, depth) - 1.0, 1.0);
    return seen.xyz / seen.w;
}

#ifdef IRR_PIXEL
// A render target is drawn upside down, which a shader must not notice.
#define irr_row (irr_target.x < 0.0 ? irr_target.y - gl_FragCoord.y : gl_FragCoord.y)
#define irr_gl_FragCoord vec4(gl_FragCoord.x, irr_row, gl_FragCoord.zw)
#define irr_dFdy(value) (irr_target.x * dFdy(value))
#else
out irr_Carried { IRR_CARRIED } irr_out;
vec4 irr_gl_FrontColor, irr_gl_FrontSecondaryColor, irr_gl_TexCoord[IRR_COORDINATES];
float irr_gl_FogFragCoord;

void irr_finish() {
    gl_Position.y *= IRR_IS_LAST != 0 ? irr_target.x : 1.0;
    irr_out.color = clamp(irr_gl_FrontColor, 0.0, 1.0);
    irr_out.highlight = clamp(irr_gl_FrontSecondaryColor, 0.0, 1.0);
    for (int i = 0; i < IRR_COORDINATES; i++) irr_out.coordinates[i] = irr_gl_TexCoord[i];
    irr_out.fog_distance = irr_gl_FogFragCoord;
    irr_out.instance = irr_instance;
    #if IRR_CARRIES_NODE
    irr_out.world = irr_world;
    irr_out.colors = irr_colors;
    #endif
}

// What a shader does not write is passed on.
void irr_begin() {
    #ifdef IRR_VERTEX
    vec3 position = irr_rest_position;
    irr_Normal = irr_rest_normal;
    irr_pose(position, irr_Normal);
    irr_Position = vec4(position, 1.0);
    irr_gl_FrontColor = irr_Color;
    irr_gl_FrontSecondaryColor = vec4(0.0);
    for (int i = 0; i < IRR_COORDINATES; i++) {
        irr_gl_TexCoord[i] = irr_textureMatrix(i) * vec4(i == 1 ? irr_TexCoord1 : irr_TexCoord0, 0.0, 1.0);
    }
    vec3 seen = (irr_View * vec4(irr_Position * irr_world, 1.0)).xyz;
    irr_gl_FogFragCoord = irr_fog[1].w > 0.0 ? length(seen) : abs(seen.z);
    #else
    irr_gl_FrontColor = irr_first.color;
    irr_gl_FrontSecondaryColor = irr_first.highlight;
    irr_gl_TexCoord = irr_first.coordinates;
    irr_gl_FogFragCoord = irr_first.fog_distance;
    #endif
}
#endif

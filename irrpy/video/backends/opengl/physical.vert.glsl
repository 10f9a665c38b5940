// Hands a surface to physical.frag.glsl, in the camera's space. See backends/_physical.py.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 vertex_color;
layout(location = 3) in vec2 first_uv;
layout(location = 4) in vec2 second_uv;
layout(location = 5) in mat3x4 world;  // Transposed: `vector * world` transforms.
layout(location = 8) in vec4 material_finish;
layout(location = 9) in vec4 material_base;
layout(location = 10) in vec4 material_emissive;

uniform mat4 camera[2];
#define view camera[0]
#define projection camera[1]

uniform vec4 constants[11];
#define emissive_strength constants[0].y

out vec3 point;
out vec3 vertex_normal;
out vec4 color;
out vec4 uv;
flat out vec2 finish;  // Metallic and roughness.
flat out vec3 glow;

void main() {
    vec3 posed = position, facing = normal;
    pose(posed, facing);
    vec4 seen = view * vec4(vec4(posed, 1.0) * world, 1.0);
    gl_Position = projection * seen;
    point = seen.xyz;

    // The inverse transpose, but for its size.
    vec3 x = world[0].xyz, y = world[1].xyz, z = world[2].xyz;
    facing = facing * mat3(cross(y, z), cross(z, x), cross(x, y)) * sign(dot(x, cross(y, z)));
    vertex_normal = mat3(view) * facing * inversesqrt(max(dot(facing, facing), 1e-36));

    color = decoded(material_base) * (TINTED != 0 ? vertex_color : vec4(1.0));
    uv = vec4(first_uv, second_uv);
    finish = (256.0 * material_finish.ag + material_finish.rb) / 257.0;
    glow = decoded(material_emissive).rgb * emissive_strength;
}

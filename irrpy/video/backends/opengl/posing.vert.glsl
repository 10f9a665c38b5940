// Comes before every vertex shader: see backends/_posing.py. The upper-case names are the fields of `Posing`.

#if WHOLE_POSES || TARGETS || INFLUENCES
uniform samplerBuffer pose_table;
uniform samplerBuffer pose_shapes;  // A position and a normal for each vertex of each shape.
uniform ivec4 pose_row;             // In texels: its length, and where its shapes and its bones begin.
uniform ivec4 pose_counts;          // Of shapes and of vertices.

vec4 pose_numbers(int texel) {
    return texelFetch(pose_table, gl_InstanceID * pose_row.x + texel);
}

void add_shape(int shape, float weight, inout vec3 position, inout vec3 normal) {
    if (weight == 0.0) return;
    int texel = 2 * (clamp(shape, 0, pose_counts.x - 1) * pose_counts.y + gl_VertexID);
    position += weight * texelFetch(pose_shapes, texel).xyz;
    normal += weight * texelFetch(pose_shapes, texel + 1).xyz;
}

mat3x4 bone_matrix(float bone) {
    int texel = pose_row.z + 3 * int(bone);
    return mat3x4(pose_numbers(texel), pose_numbers(texel + 1), pose_numbers(texel + 2));
}
#endif

#if INFLUENCES > 1
layout(location = 12) in vec4 pose_bones;
layout(location = 13) in vec4 pose_weights;
layout(location = 14) in vec4 more_pose_bones;
layout(location = 15) in vec4 more_pose_weights;

mat3x4 blend_bones(vec4 bones, vec4 weights) {
    return weights.x * bone_matrix(bones.x) + weights.y * bone_matrix(bones.y)
         + weights.z * bone_matrix(bones.z) + weights.w * bone_matrix(bones.w);
}
#endif

void pose(inout vec3 position, inout vec3 normal) {
#if WHOLE_POSES
    position = normal = vec3(0.0);
    for (int texel = pose_row.y; texel < pose_row.y + 2; texel++) {
        vec4 weights = pose_numbers(texel + 2);
        if (weights == vec4(0.0)) continue;  // Only fades that overlap need the second four.
        ivec4 shapes = ivec4(pose_numbers(texel));
        for (int i = 0; i < 4; i++) add_shape(shapes[i], weights[i], position, normal);
    }
#elif TARGETS
    for (int first = 0; first < pose_counts.x; first += 4) {
        vec4 weights = pose_numbers(pose_row.y + first / 4);
        for (int i = 0; i < 4; i++) {
            if (first + i < pose_counts.x) add_shape(first + i, weights[i], position, normal);
        }
    }
#endif

#if INFLUENCES
    #if INFLUENCES == 1
    mat3x4 bent = bone_matrix(0.0);
    #else
    mat3x4 bent = blend_bones(pose_bones, pose_weights);
    if (INFLUENCES > 4 && more_pose_weights.x > 0.0) bent += blend_bones(more_pose_bones, more_pose_weights);
    #endif
    vec3 x = bent[0].xyz, y = bent[1].xyz, z = bent[2].xyz;
    vec3 turned = normal * mat3(cross(y, z), cross(z, x), cross(x, y));
    float side = dot(x, cross(y, z)) < 0.0 ? -1.0 : 1.0;
    normal = turned * (side * length(normal) / max(length(turned), 1e-18));
    position = vec4(position, 1.0) * bent;
#endif
}

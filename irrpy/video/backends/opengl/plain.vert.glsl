// For a program's own shader that has no vertex stage.

void main() {
    gl_Position = ftransform();
    if (irr_constants[1].x == 0.0) return;

    // The vertex's colour may replace some of the material's, by E_COLOR_MATERIAL.
    int replaced = int(irr_constants[2].x);
    vec4 diffuse = replaced == 1 || replaced == 5 ? irr_Color : irr_DiffuseColor;
    vec3 ambient = (replaced == 2 || replaced == 5 ? irr_Color : irr_AmbientColor).rgb;
    vec3 sum = (replaced == 3 ? irr_Color : irr_EmissiveColor).rgb + ambient * irr_AmbientLight;
    vec3 specular = (replaced == 4 ? irr_Color : irr_SpecularColor).rgb;

    vec3 point = (irr_World * irr_Position).xyz, normal = irr_NormalMatrix * irr_Normal;
    if (irr_constants[1].y != 0.0) normal = normalize(normal);
    for (int i = 0; i < irr_LightCount; i++) {
        irr_Light light = irr_light(i);
        vec3 way = light.position.xyz - point * light.position.w;
        float range = max(length(way), 1e-15), along = dot(-way / range, light.direction);
        float strength = along < light.cosCone ? 0.0 : pow(max(along, 1e-15), light.falloff);
        strength /= max(dot(light.attenuation, vec3(1.0, range, range * range)), 1e-15);
        float facing = max(dot(normal, way / range), 0.0);
        sum += strength * (ambient * light.ambient + facing * diffuse.rgb * light.diffuse);
        if (irr_Shininess != 0.0 && facing > 0.0) {
            float mirrored = dot(normal, normalize(way / range + normalize(irr_CameraPosition - point)));
            float shine = strength * pow(max(mirrored, 1e-15), irr_Shininess);
            gl_FrontSecondaryColor.rgb += shine * specular * light.specular;
        }
    }
    gl_FrontColor = vec4(sum, diffuse.a);
}

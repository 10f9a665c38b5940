// What GLSL had before its core profile. It follows custom.glsl, and `_dialect` puts `irr_` before old names.

#define irr_gl_ModelViewMatrix irr_WorldView
#define irr_gl_ProjectionMatrix irr_Projection
#define irr_gl_ModelViewProjectionMatrix irr_WorldViewProjection
#define irr_gl_NormalMatrix irr_for_normals(mat3(irr_WorldView))
#define irr_gl_TextureMatrix irr_textureMatrix
#define irr_gl_ModelViewMatrixInverse irr_inverse(irr_WorldView)
#define irr_gl_ProjectionMatrixInverse irr_unprojection
#define irr_gl_ModelViewProjectionMatrixInverse irr_inverse(irr_WorldViewProjection)
#define irr_gl_ModelViewMatrixTranspose irr_transpose(irr_WorldView)
#define irr_gl_ProjectionMatrixTranspose irr_transpose(irr_Projection)
#define irr_gl_ModelViewProjectionMatrixTranspose irr_transpose(irr_WorldViewProjection)
#define irr_gl_ModelViewMatrixInverseTranspose irr_transpose(irr_inverse(irr_WorldView))
#define irr_gl_ProjectionMatrixInverseTranspose irr_transpose(irr_unprojection)
#define irr_gl_ModelViewProjectionMatrixInverseTranspose irr_transpose(irr_inverse(irr_WorldViewProjection))
const int irr_gl_MaxLights = IRR_MAX_LIGHTS, irr_gl_MaxTextureCoords = 8, irr_gl_MaxTextureUnits = IRR_LAYERS;

#define irr_texture2D texture
#define irr_texture2DLod textureLod
#define irr_texture2DProj textureProj
#define irr_texture2DProjLod textureProjLod
#define irr_texture2DGradARB textureGrad

struct irr_gl_LightSourceParameters {
    vec4 ambient, diffuse, specular, position, halfVector;
    vec3 spotDirection;
    float spotExponent, spotCutoff, spotCosCutoff;
    float constantAttenuation, linearAttenuation, quadraticAttenuation;
};
struct irr_gl_MaterialParameters { vec4 emission, ambient, diffuse, specular; float shininess; };
struct irr_gl_LightProducts { vec4 ambient, diffuse, specular; };
struct irr_gl_LightModelParameters { vec4 ambient; };
struct irr_gl_LightModelProducts { vec4 sceneColor; };
struct irr_gl_FogParameters { vec4 color; float density, start, end, scale; };

irr_gl_LightSourceParameters irr_gl_LightSource(int i) {
    irr_Light light = irr_light(i);
    vec4 seen = irr_View * light.position;
    float edge = max(light.cosCone, -1.0);
    return irr_gl_LightSourceParameters(
        vec4(light.ambient, 1.0), vec4(light.diffuse, 1.0), vec4(light.specular, 1.0), seen,
        vec4(normalize(normalize(seen.xyz) + vec3(0.0, 0.0, 1.0)), 1.0),
        edge > -1.0 ? mat3(irr_View) * light.direction : vec3(0.0, 0.0, -1.0),
        light.falloff, edge > -1.0 ? degrees(acos(edge)) : 180.0, edge,
        light.attenuation.x, light.attenuation.y, light.attenuation.z);
}

#define irr_gl_LightModel irr_gl_LightModelParameters(vec4(irr_AmbientLight, 1.0))
#define IRR_FOG_RANGE irr_fog[1].x - 1.0 / irr_fog[1].y, irr_fog[1].x, irr_fog[1].y
#define irr_gl_Fog irr_gl_FogParameters(vec4(irr_fog[0].rgb, 1.0), irr_fog[1].z, IRR_FOG_RANGE)

#if defined(IRR_VERTEX) || IRR_CARRIES_NODE
irr_gl_MaterialParameters irr_material() {
    // Irrlicht has no highlights at a shininess of 0.
    vec4 specular = irr_Shininess != 0.0 ? irr_SpecularColor : vec4(0.0);
    return irr_gl_MaterialParameters(
        irr_EmissiveColor, irr_AmbientColor, irr_DiffuseColor, specular, irr_Shininess);
}

irr_gl_LightProducts irr_gl_FrontLightProduct(int i) {
    irr_Light light = irr_light(i);
    return irr_gl_LightProducts(vec4(light.ambient, 1.0) * irr_AmbientColor,
                                vec4(light.diffuse, 1.0) * irr_DiffuseColor,
                                vec4(light.specular, 1.0) * irr_material().specular);
}

#define IRR_SCENE_COLOR (irr_EmissiveColor.rgb + irr_AmbientColor.rgb * irr_AmbientLight)
#define irr_gl_FrontLightModelProduct irr_gl_LightModelProducts(vec4(IRR_SCENE_COLOR, irr_DiffuseColor.a))
#define irr_gl_FrontMaterial irr_material()
#define irr_gl_BackMaterial irr_material()
#define irr_gl_BackLightProduct irr_gl_FrontLightProduct
#define irr_gl_BackLightModelProduct irr_gl_FrontLightModelProduct
#endif

#if defined(IRR_VERTEX)
#define irr_gl_Vertex irr_Position
#define irr_gl_Normal irr_Normal
#define irr_gl_Color irr_Color
#define irr_gl_SecondaryColor vec4(0.0, 0.0, 0.0, 1.0)
#define irr_gl_FogCoord 0.0
#define irr_gl_MultiTexCoord0 vec4(irr_TexCoord0, 0.0, 1.0)
#define irr_gl_MultiTexCoord1 vec4(irr_has_tangents ? irr_tangent : vec3(irr_TexCoord1, 0.0), 1.0)
#define irr_gl_MultiTexCoord2 vec4(irr_Binormal, 1.0)
#define irr_gl_MultiTexCoord3 vec4(0.0, 0.0, 0.0, 1.0)

vec4 irr_ftransform() {
    // In the order of the stock shaders, so that a second pass meets the depth of the first.
    if (IRR_ON_SCREEN != 0) return irr_Position;
    return irr_Projection * (irr_View * vec4(irr_Position * irr_world, 1.0));
}
#elif defined(IRR_GEOMETRY)
#define irr_gl_VerticesIn gl_in.length()
#define irr_gl_PositionIn(i) gl_in[i].gl_Position
#define irr_gl_FrontColorIn(i) irr_in[i].color
#define irr_gl_BackColorIn(i) irr_in[i].color
#define irr_gl_FrontSecondaryColorIn(i) irr_in[i].highlight
#define irr_gl_TexCoordIn(i) irr_in[i].coordinates
#define irr_gl_FogFragCoordIn(i) irr_in[i].fog_distance
#define irr_EmitVertex irr_emit
#else
#define irr_gl_Color irr_Color
#define irr_gl_SecondaryColor irr_first.highlight
#define irr_gl_TexCoord irr_first.coordinates
#define irr_gl_FogFragCoord irr_first.fog_distance
#define irr_gl_FragColor irr_gl_FragData[0]
#endif

#ifndef IRR_PIXEL
vec4 irr_gl_BackColor, irr_gl_BackSecondaryColor, irr_gl_ClipVertex;  // Nothing reads these.
#endif

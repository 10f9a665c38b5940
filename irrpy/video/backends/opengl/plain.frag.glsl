// For a program's own shader that has no pixel stage. It follows fog.glsl.

void main() {
    gl_FragColor = gl_Color;
    if (irr_constants[1].z != 0.0) gl_FragColor *= texture2DProj(irr_Texture0, gl_TexCoord[0]);
    gl_FragColor.rgb += gl_SecondaryColor.rgb;
    if (irr_constants[1].w != 0.0) gl_FragColor.rgb = fogged(gl_FragColor.rgb, gl_FogFragCoord);
}

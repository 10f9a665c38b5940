"""A program's own GLSL: adding it as a material type, and setting its uniforms."""

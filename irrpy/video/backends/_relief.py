"""Light on `Classic` shading whose second texture is a normal map.

The frame is the vertices' unit tangent and binormal, and their normal, which keeps the length that it has in
the mesh unless `normalize`. Vertices have no tangents if they lack the fields, if the two are equal, or if
they are posed. Their normal is then a unit, and a pixel takes the unit ways that the first texture's u rises
and its v falls across the triangle, each made square to the normal.
The surface's normal is the frame times 2 * texel - 1, and is not made a unit.

A light adds clamp(normal . way) * clamp(diffuse * strength), both from 0 to 1. The strength is 1 for a
directional light, and else cone * radius * scale / distance. The scale is the cube root of the instance's
volume, or 1 with `normalize`. The sum multiplies the first texture, and the vertex's own colour if `tinted`.
Nothing else adds light. Where there are no lights at all, the vertex is shaded as usual, and tints.

Parallax first shifts both textures by (2 * alpha - 1) * depth * the interpolated unit way to the eye, along u
and v. The alpha is the normal map's at the unshifted place.
"""

# For so many lights, the way and the clamped colour are worked out at the vertices and interpolated, which
# gives large triangles the look that they have in Irrlicht. With tangents, the way is made a unit in each
# vertex's frame, and so is the way to the eye. The other lights are worked out at each pixel.
VERTEX_LIGHTS = 2

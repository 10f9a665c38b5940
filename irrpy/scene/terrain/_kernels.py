"""Smoothing a terrain, and cutting its patches into triangles."""

from irrpy.core._arrays import Floats, Indices, Ints
from irrpy.core._kernel import inlined, kernel, unsigned


@kernel
def smooth(heights: Floats, passes: int) -> None:
    """Give each inner height in turn the mean of its four neighbours."""
    for _ in range(passes):
        for x in range(1, heights.shape[0] - 1):
            for z in range(1, heights.shape[1] - 1):
                heights[x, z] = (
                    heights[x - 1, z] + heights[x + 1, z] + heights[x, z - 1] + heights[x, z + 1]
                ) / 4


@inlined
def _edge_step(levels: Ints, x: int, z: int, own: int) -> int:
    """Return the cells between the vertices of an edge with the patch at (x, z), if there is one."""
    is_there = 0 <= x < levels.shape[0] and 0 <= z < levels.shape[1]
    return 1 << (max(levels[x, z], own) if is_there else own)


@inlined
def _vertex(x: int, z: int, width: int, depth: int, steps: tuple[int, int, int, int], stride: int) -> int:
    """Return a patch's vertex, counted from its first. One on an edge slides back to that edge's step."""
    x, z = min(x, width), min(z, depth)
    if z < depth and (x == 0 or x == width):
        z &= -(steps[0] if x == 0 else steps[1])
    elif x < width and (z == 0 or z == depth):
        x &= -(steps[2] if z == 0 else steps[3])
    return x * stride + z


@kernel
def lay(patches: Ints, levels: Ints, cells: int, last_x: int, last_z: int, indices: Indices) -> int:
    """Write the triangles of some patches, and return the number of indices.

    There are no cracks: both patches at an edge take its step from the coarser of the two, so they have the
    same vertices along it, and corners never slide. Sliding keeps the order of the vertices on an edge, so
    no triangle turns over. The last patches along X and Z may be short.
    """
    count, stride = 0, last_z + 1
    for patch in patches:
        across, along = divmod(patch, levels.shape[1])
        level, first = max(levels[across, along], 0), (across * stride + along) * cells
        step = 1 << level
        width, depth = min(cells, last_x - across * cells), min(cells, last_z - along * cells)
        steps = (
            _edge_step(levels, across - 1, along, level),
            _edge_step(levels, across + 1, along, level),
            _edge_step(levels, across, along - 1, level),
            _edge_step(levels, across, along + 1, level),
        )
        for x in range(0, width, step):
            near = first + _vertex(x, 0, width, depth, steps, stride)
            right = first + _vertex(x + step, 0, width, depth, steps, stride)
            for z in range(step, depth + step, step):
                left = first + _vertex(x, z, width, depth, steps, stride)
                far = first + _vertex(x + step, z, width, depth, steps, stride)
                for a, b, c in ((right, near, far), (far, near, left)):
                    if a != b and b != c and c != a:
                        at = unsigned(count)
                        indices[at], indices[at + 1], indices[at + 2] = a, b, c
                        count += 3
                near, right = left, far
    return count

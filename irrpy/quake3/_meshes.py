"""Dividing a level's triangles into mesh buffers, as Irrlicht does: one for each texture and lightmap."""

from collections.abc import Iterator

import numpy as np

from irrpy.core._arrays import Array, Records
from irrpy.quake3._bsp import BSP
from irrpy.quake3._enums import E_Q3_MESH_SIZE
from irrpy.quake3._images import Images
from irrpy.quake3._lightmaps import OVERBRIGHT
from irrpy.quake3._looks import Look, choose_looks
from irrpy.quake3._scripts import Scripts
from irrpy.quake3._triangles import Triangles, drawn_faces, to_engine_vertices, triangulate
from irrpy.scene._mesh import IMesh
from irrpy.scene._mesh_buffer import IMeshBuffer
from irrpy.video._material import SMaterial
from irrpy.video._material_enums import EMF_TEXTURE_WRAP, EMT_LIGHTMAP_M4


def build_meshes(bsp: BSP, scripts: Scripts, images: Images) -> list[IMesh]:
    """Return new meshes of the world, in the order of `eQ3MeshIndex`."""
    looks = choose_looks([bsp.shader_name(index) for index in range(len(bsp.shaders))], scripts, images)
    world = drawn_faces(bsp, 0)
    triangles = triangulate(bsp, world)

    batches: dict[tuple[Look, int], int] = {}
    batch_of_face = np.full(len(bsp.faces), -1)
    for face, (shader, lightmap) in zip(
        world, bsp.faces[["shader", "lightmap"]][world].tolist(), strict=True
    ):
        if look := looks[shader]:
            batch = look, max(lightmap, -1) if look.lightmapped or look.reads_lightmap else -1
            batch_of_face[face] = batches.setdefault(batch, len(batches))

    buffers: list[list[IMeshBuffer]] = [[] for _ in range(E_Q3_MESH_SIZE)]
    keys = list(batches)
    for number, corners in _grouped(triangles, batch_of_face):
        look, lightmap = keys[number]
        buffers[look.mesh].append(_buffer(triangles.vertices, corners, look, lightmap, images))
    return [_mesh_of(each) for each in buffers]


def _grouped(triangles: Triangles, group_of_face: Array) -> Iterator[tuple[int, Array]]:
    """Yield each group that has triangles, and their corners. Faces in a negative group are left out."""
    groups = group_of_face[triangles.faces]
    order = np.argsort(groups, kind="stable")
    numbers, starts = np.unique(groups[order], return_index=True)
    for number, rows in zip(numbers.tolist(), np.split(order, starts)[1:], strict=True):
        if number >= 0:
            yield number, triangles.corners[rows]


def _buffer(pool: Records, corners: Array, look: Look, lightmap: int, images: Images) -> IMeshBuffer:
    used, indices = np.unique(corners.ravel(), return_inverse=True)
    source = pool[used]
    # Each channel saturates by itself, as it does under `EMT_LIGHTMAP_M4`.
    vertices = to_engine_vertices(
        source, np.minimum(source["rgba"][:, :3].astype(np.uint32) * OVERBRIGHT, 255)
    )
    if look.color is not None:
        vertices["Color"] = look.color
    if lightmap < 0:
        vertices["TCoords2"] = 0
    return IMeshBuffer(vertices, indices, _material(look, lightmap, images))


def _material(look: Look, lightmap: int, images: Images) -> SMaterial:
    material = SMaterial()
    material.MaterialType = EMT_LIGHTMAP_M4 if lightmap >= 0 and look.lightmapped else look.kind
    material.MaterialTypeParam2 = look.shader
    material.Lighting = False
    material.BackfaceCulling = not look.two_sided
    material.PolygonOffsetFactor = int(look.is_decal)
    material.setFlag(EMF_TEXTURE_WRAP, look.clamped)
    if look.image is not None:
        material.setTexture(0, images.texture(look.image))
    if lightmap >= 0:
        material.setTexture(1, images.lightmap(lightmap))
    return material


def _mesh_of(buffers: list[IMeshBuffer]) -> IMesh:
    mesh = IMesh(buffers)
    for buffer in buffers:
        buffer.drop()
    return mesh

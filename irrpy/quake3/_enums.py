"""The meshes that a level is divided into."""

import enum as _enum


class eQ3MeshIndex(_enum.IntEnum):
    """What `IQ3LevelMesh.getMesh` takes."""

    E_Q3_MESH_GEOMETRY = 0
    E_Q3_MESH_ITEMS = 1
    E_Q3_MESH_BILLBOARD = 2
    E_Q3_MESH_FOG = 3
    E_Q3_MESH_UNRESOLVED = 4
    E_Q3_MESH_SIZE = 5


E_Q3_MESH_GEOMETRY = eQ3MeshIndex.E_Q3_MESH_GEOMETRY
E_Q3_MESH_ITEMS = eQ3MeshIndex.E_Q3_MESH_ITEMS
E_Q3_MESH_BILLBOARD = eQ3MeshIndex.E_Q3_MESH_BILLBOARD
E_Q3_MESH_FOG = eQ3MeshIndex.E_Q3_MESH_FOG
E_Q3_MESH_UNRESOLVED = eQ3MeshIndex.E_Q3_MESH_UNRESOLVED
E_Q3_MESH_SIZE = eQ3MeshIndex.E_Q3_MESH_SIZE

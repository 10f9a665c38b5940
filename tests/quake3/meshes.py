"""Asking about a loaded level."""

from irrpy import quake3
from tests.pictures import frame


def buffers(level, index=quake3.E_Q3_MESH_GEOMETRY):
    mesh = level.getMesh(index)
    return [mesh.getMeshBuffer(number) for number in range(mesh.getMeshBufferCount())]


def texture_names(level, index=quake3.E_Q3_MESH_GEOMETRY):
    return [buffer.getMaterial().getTexture(0).getName() for buffer in buffers(level, index)]


def picture(device, level, position=(0, 0, 0), target=(0, 0, 20)):
    """Draw the geometry and the items. The default view is of `Level.wall`'s default square."""
    smgr = device.getSceneManager()
    smgr.clear()
    smgr.addMeshSceneNode(level.getMesh(quake3.E_Q3_MESH_GEOMETRY))
    smgr.addMeshSceneNode(level.getMesh(quake3.E_Q3_MESH_ITEMS))
    smgr.addCameraSceneNode(None, position, target).setFarValue(20_000)
    return frame(device)

"""Every level of OpenArena."""

import re
import zipfile

import numpy as np

from irrpy import quake3
from tests.pictures import drawn, frame
from tests.quake3.meshes import buffers, picture

ABSENT_IMAGES = {"notex", "trak2_wall4a", "cretebase", "c_redlines", "c_bluelines", "e8tinylight.blend"}


def test_all_72_levels_load_and_draw(make_device, openarena, caplog):
    device = make_device(size=(64, 48))
    smgr, names = device.getSceneManager(), set()
    for path in sorted(openarena.glob("*.pk3"), reverse=True):
        device.getFileSystem().addFileArchive(path)
        with zipfile.ZipFile(path) as archive:
            names |= {name.lower() for name in archive.namelist() if name.endswith(".bsp")}
    assert len(names) == 72

    for name in sorted(names):
        level = smgr.getMesh(name)
        for buffer in buffers(level) + buffers(level, quake3.E_Q3_MESH_ITEMS):
            vertices = buffer.getVertices()
            assert all(np.isfinite(vertices[field]).all() for field in vertices.dtype.names), name
        shown = picture(device, level, *level.getSpawnPoints()[0])
        assert drawn(shown).mean() > 0.9, name
        assert len(np.unique(shown.reshape(-1, 3), axis=0)) > 20, name

        smgr.getRootSceneNode().removeAll()  # The camera stays active.
        smgr.addQuake3LevelSceneNode(level)
        shown = frame(device)
        assert drawn(shown).mean() > 0.99, name
        assert len(np.unique(shown.reshape(-1, 3), axis=0)) > 20, name
        smgr.getMeshCache().clear()

    assert set(re.findall(r"cannot find the image '.*/(.*?)(?:.tga)?'", caplog.text)) == ABSENT_IMAGES

"""Loading the small levels that the tests write."""

import itertools

import pytest

from tests.quake3.levels import write_pk3


@pytest.fixture
def add_pk3(device, tmp_path):
    """Add an archive of the given files, to be searched after those added before."""
    numbers = itertools.count()

    def add(files):
        device.getFileSystem().addFileArchive(write_pk3(tmp_path / f"pak{next(numbers)}.pk3", files))

    return add


@pytest.fixture
def load(smgr, add_pk3):
    """Load a `Level`, or a file's bytes, from a new archive that also holds the given files."""
    numbers = itertools.count()

    def load(level, files=()):
        name = f"level{next(numbers)}.bsp"
        add_pk3({f"maps/{name}": level if isinstance(level, bytes) else level.bsp(), **dict(files)})
        return smgr.getMesh(name)

    return load


@pytest.fixture
def show(smgr, load):
    """Add a level node, and a camera that looks at `Level.wall`'s default square."""

    def show(level, files=()):
        smgr.clear()
        smgr.addCameraSceneNode(lookat=(0, 0, 20))
        return smgr.addQuake3LevelSceneNode(load(level, files))

    return show

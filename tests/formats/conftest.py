"""Scene files in a temporary folder."""

import pytest

from irrpy import video

HEAD = "format: irrpy scene\nversion: 1\nnodes:\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "scene.yaml"


@pytest.fixture
def new_scene(make_device):
    """Make an empty scene in a device of its own, which shares no cache."""
    return lambda: make_device(video.EDT_NULL).getSceneManager()


@pytest.fixture
def smgr(new_scene):
    return new_scene()


@pytest.fixture
def reload(path, new_scene):
    """Save a scene, load it in a new device, and check that it saves as the same bytes there."""

    def reload(smgr, other=None):
        other = other or new_scene()
        smgr.saveScene(path)
        other.loadScene(path)
        other.saveScene(path.with_name("again.yaml"))
        assert path.with_name("again.yaml").read_text("utf-8") == path.read_text("utf-8")
        return other

    return reload


@pytest.fixture
def load_nodes(smgr, path):
    """Load a file whose list of nodes, which begins on line 4, is the given text."""

    def load_nodes(text):
        path.write_text(HEAD + text, "utf-8")
        return smgr.loadScene(path)

    return load_nodes

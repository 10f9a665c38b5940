"""The nodes that the editor offers."""

import pytest

from irrpy import core, io, scene
from irrpy.apps.edit import catalogue
from irrpy.apps.edit._document import Document
from irrpy.apps.edit.viewport._flow import show_in_flow
from tests.pictures import drawn, frame

ENTRIES = {
    entry.name: entry
    for title, entries in catalogue.groups().items()
    for entry in entries
    if title != "Your classes"
}
CAMERAS, LIGHTS, GROUPS = (
    [entry.name for entry in catalogue.groups()[t]] for t in ("Camera", "Light", "Group")
)


@pytest.fixture
def document(make_device, tmp_path):
    document = Document(device := make_device(stencilbuffer=True))
    document.new(tmp_path / "scene.yaml")
    document.picture = lambda: frame(device, document.manager.drawAll)
    yield document
    document.close()


def add(document, name, *arguments, **options):
    return catalogue.add(document, ENTRIES[name], *arguments, **options)


def test_each_entry_shows_at_once_and_is_saved_loaded_played_and_undone(document):
    made = set()
    for name, entry in ENTRIES.items():
        document.new(document.path)
        if name not in CAMERAS:
            add(document, "Camera")
        if entry.needs_mesh:
            add(document, "Plane", core.vector3df(0, -1, 0))
            add(document, "Point light")
        if entry.needs_mesh or name in CAMERAS + LIGHTS:
            add(document, "Cube")
        before, node = document.picture(), add(document, name)
        if isinstance(node, scene.IParticleSystemSceneNode):
            show_in_flow(node)
        after = document.picture()
        made.add(type(node))
        assert document.selection == [node], name
        assert (after != before).any(axis=2).sum() > 10 or name in GROUPS, name
        document.save(document.path)
        saved, uuid = document.path.read_bytes(), node.getUUID()
        document.undo()
        assert (document.picture() == before).all(), name
        document.open(document.path)
        if isinstance(node, scene.IParticleSystemSceneNode):
            show_in_flow(document.manager.getSceneNodeFromUUID(uuid))
        else:
            assert abs(document.picture() - after).max() <= 1, name
        document.play()
        document.scene.update(0.1)
        assert drawn(document.picture()).any() or name in GROUPS, name
        document.stop()
        document.save(document.path)
        assert document.path.read_bytes() == saved, name
    stock = io.getRegisteredClasses(scene.ISceneNode).items()
    missing = {name for name, cls in stock if cls.__module__.startswith("irrpy.") and cls not in made}
    assert {name for name in missing if not name.startswith("quake3")} == {"bone"}  # Those come of files.


def test_new_nodes_get_their_own_names_and_the_first_camera_is_active(document):
    nodes = [add(document, name) for name in ("Camera", "Camera", "Camera")]
    assert [node.getName() for node in nodes] == ["Camera", "Camera 2", "Camera 3"]
    assert document.manager.getActiveCamera() is nodes[0]


def test_a_shadow_volume_needs_a_mesh(document, caplog):
    assert add(document, "Shadow volume") is None
    assert "select one first" in caplog.text
    cube = add(document, "Cube")
    assert add(document, "Shadow volume", core.vector3df(5, 5, 5)).getParent() is cube


def test_an_entry_that_fails_leaves_nothing(document, caplog):
    def make(manager, parent):
        manager.addEmptySceneNode(parent)
        raise RuntimeError("out of clay")

    assert catalogue.add(document, catalogue.Entry("Golem", make)) is None
    assert "Cannot add Golem: out of clay" in caplog.text
    assert (document.manager.getRootSceneNode().getChildren(), document.is_modified) == ([], False)

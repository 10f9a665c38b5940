"""Classes and attributes that the program does not know."""

import shutil

import pytest

import irrpy
from irrpy import io, scene, video
from tests.scenes import MEDIA, Luggage, RandomScene, describe, nodes_of


class Unregistered(scene.ISceneNode):
    friend = io.Attribute(None, scene.ISceneNode)
    skin = io.Attribute(None, video.ITexture)


@io.registerClass
class Admirer(scene.Component):
    idol = io.Attribute(None, Unregistered)


def test_unknown_classes_survive_load_copy_and_save(smgr, path, new_scene, caplog):
    RandomScene(smgr, 5, 40)
    smgr.saveScene(path)
    text = path.read_text("utf-8")
    for name in ("Luggage", "Beacon", "Bobbing", "rotation", "sprite"):
        text = text.replace(f"class: {name}\n", f"class: Lost{name}\n")
    path.write_text(text, "utf-8")
    other = new_scene()
    other.loadScene(path)
    assert (
        len(caplog.records)
        == len({line.strip(" -") for line in text.split("\n") if "class: Lost" in line})
        > 2
    )
    copy = other.createNewSceneManager(True)
    other.clear()
    copy.saveScene(path)
    assert path.read_text("utf-8") == text
    path.write_text(text.replace("class: Lost", "class: "), "utf-8")
    whole = new_scene()
    whole.loadScene(path)
    assert describe(whole) == describe(smgr)


@pytest.mark.parametrize("how", ["load", "clone"])
def test_references_in_unknown_data_follow_new_uuids(smgr, path, how):
    node = Unregistered(smgr.getRootSceneNode(), smgr)
    node.friend = smgr.addEmptySceneNode(node)
    smgr.saveScene(path)
    (placeholder,) = smgr.loadScene(path)
    placeholder = placeholder.clone() if how == "clone" else placeholder
    smgr.saveScene(path, placeholder)
    assert "class: Unregistered" in path.read_text()
    assert f"friend: {placeholder.getChildren()[0].getUUID().to_bytes(8).hex('-', 2)}" in path.read_text()


def test_references_in_unknown_attributes_follow_a_clone(smgr, load_nodes, path):
    (node,) = load_nodes("- {class: cube, uuid: 1111-1111-1111-1111, idol: 1111-1111-1111-1111}\n")
    twin = node.clone()
    smgr.saveScene(path, twin)
    assert f"idol: {twin.getUUID().to_bytes(8).hex('-', 2)}" in path.read_text()


def test_paths_in_unknown_data_are_rebased(smgr, path, new_scene):
    texture = smgr.getVideoDriver().getTexture(shutil.copy(MEDIA / "crate.png", path.parent))
    Unregistered(smgr.getRootSceneNode(), smgr).skin = texture
    smgr.saveScene(path)
    other, deeper = new_scene(), path.parent / "deeper"
    deeper.mkdir()
    other.loadScene(path)
    other.saveScene(deeper / "a.yaml")
    assert "skin: {$file: ../crate.png}" in (deeper / "a.yaml").read_text()


def test_a_reference_to_a_placeholder_is_none_and_is_kept(smgr, reload):
    node = Unregistered(smgr.getRootSceneNode(), smgr)
    node.addComponent(Admirer(idol=node))
    assert nodes_of(reload(smgr))[1].getComponent(Admirer).idol is None


def test_unknown_attributes_are_kept_with_one_warning(smgr, load_nodes, path, caplog):
    entry = "- {class: cube, shine: [1, {a: 'no'}], components: [{class: Luggage, count: 2, old: 3}]}\n"
    first, _ = load_nodes(entry * 2)
    assert first.getComponent(Luggage).count == 2
    assert [("'shine'" in each, "'old'" in each) for each in caplog.messages] == [
        (True, False),
        (False, True),
    ]
    smgr.createNewSceneManager(True).saveScene(path)
    assert path.read_text().count('shine: [1, {a: "no"}]') == path.read_text().count("old: 3") == 2


def test_a_class_name_imports_and_makes_nothing(load_nodes):
    nodes = load_nodes("- class: os.getcwd\n- class: Luggage\n- class: ISceneManager\n")
    assert [repr(node) for node in nodes] == [
        f"<placeholder of a {name}>" for name in ("os.getcwd", "Luggage", "ISceneManager")
    ]


def test_a_class_is_not_saved_under_the_name_of_another(smgr, path):
    io.registerClass(type("Namesake", (scene.Component,), {"__module__": "doors"}))
    smgr.addEmptySceneNode().addComponent(type("Namesake", (scene.Component,), {})())
    with pytest.raises(irrpy.SaveError, match=r"would be loaded as <class 'doors\.Namesake'>"):
        smgr.saveScene(path)
    assert not path.exists()


def test_an_active_camera_of_an_unknown_class_is_saved_as_that_again(smgr, reload):
    class Periscope(scene.ICameraSceneNode):
        pass

    camera = Periscope(smgr.getRootSceneNode(), smgr)
    smgr.setActiveCamera(camera)
    camera.drop()
    assert reload(smgr).getActiveCamera() is None

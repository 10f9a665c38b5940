"""Making registered objects by name, and reading what a file held of unknown ones."""

import pytest

from irrpy import io, scene, video


class Gauge(scene.Component):
    def __init__(self, level):
        self.level = level


def test_an_object_is_made_by_its_factory_or_its_class():
    io.registerClass(Gauge, "inspection.Gauge", lambda: Gauge(7))
    assert io.createObject("inspection.Gauge").level == 7
    assert isinstance(io.createObject("ringEmitter"), scene.IParticleRingEmitter)


@pytest.mark.parametrize(("name", "error"), [("cube", TypeError), ("rotation", TypeError), ("?", ValueError)])
def test_what_cannot_be_made_alone_is_refused(name, error):
    with pytest.raises(error, match=r"addSceneNode|getRegisteredClasses"):
        io.createObject(name)


def test_unknown_data_can_be_read(make_device, tmp_path):
    path = tmp_path / "scene.yaml"
    path.write_text(
        "format: irrpy scene\nversion: 1\nnodes:\n"
        "  - {uuid: 0000-0000-0000-0001, class: cube, odd: 3, components: [{class: Lost, at: [1, 2]}]}\n"
        "  - {class: Gone, friend: 0000-0000-0000-0001}\n"
        "  - {class: empty}\n"
    )
    cube, gone, empty = make_device(video.EDT_NULL).getSceneManager().loadScene(path)
    assert io.getUnknownData(cube) == ("", {"odd": "3"})
    assert io.getUnknownData(cube.getComponents()[0]) == ("Lost", {"at": ["1", "2"]})
    assert io.getUnknownData(gone) == ("Gone", {"friend": "0000-0000-0000-0001"})
    assert io.getUnknownData(empty) is None

"""Players in three parts."""

import zipfile

import pytest

import irrpy as irr
from irrpy import game, quake3, video
from tests.formats.models.quake_files import TRIANGLE, md3, tag
from tests.pictures import frame
from tests.quake3.levels import image, write_pk3

FOLDER = "models/players/stick"
# The torso's rows have frames 2 to 5, which the legs' file leaves out.
ROWS = ["0 2 0 10"] * 6 + ["2 4 0 10"] * 7 + ["6 1 1 10"] * 2 + ["6 8 4 10 // LEGS_RUN"] + ["6 1 1 10"] * 9


@pytest.fixture
def device(make_device, tmp_path):
    files = {
        "lower.md3": md3([TRIANGLE] * 10, {b"tag_torso": [tag((0, 0, 10 + each)) for each in range(10)]}),
        "upper.md3": md3(
            [TRIANGLE] * 6, {b"tag_head": [tag((0, 0, 5))] * 6, b"tag_weapon": [tag((3, 0, 0))] * 6}
        ),
        "head.md3": md3(),
        "animation.cfg": "\r\n".join(["// 1 2 3 4", "sex n", "headoffset 0 0 0", *ROWS]),
    }
    for skin in ("default", "red"):
        files[f"{skin}.tga"] = image((9, 9, 9))
        files |= {f"{part}_{skin}.skin": f"body,{FOLDER}/{skin}.tga" for part in ("lower", "upper", "head")}
    device = make_device(video.EDT_NULL)
    archive = write_pk3(tmp_path / "a.pk3", {f"{FOLDER}/{name}": data for name, data in files.items()})
    device.getFileSystem().addFileArchive(archive)
    return device


def skin_of(player):
    return str(player.getHead().getMaterial(0).getTexture(0).getName()).removeprefix(f"{FOLDER}/")


def test_the_parts_stand_on_each_others_tags(smgr):
    player = quake3.addPlayer(smgr, FOLDER)
    player.setPosition((100, 0, 0))
    assert (player.getLegs().getAnimation(), player.getTorso().getAnimation()) == ("LEGS_IDLE", "TORSO_STAND")
    assert player.getHead().getAbsolutePosition() == (100, 17, 0)
    assert player.getWeaponNode().getAbsolutePosition() == (103, 12, 0)
    assert player.getBoundingBox().MaxEdge == (8, 33, 0)


def test_an_intro_is_played_once_and_then_the_loop(device, smgr):
    player, frames = quake3.addPlayer(smgr, FOLDER), []
    player.setLegsAnimation("LEGS_RUN")
    for time in range(0, 2000, 50):
        frame(device, time=time)
        frames.append(player.getLegs().getFrameNr())
    assert frames[:3] == pytest.approx([2, 2.5, 3])
    assert {round(each % 4, 3) for each in frames[10:]} == {each / 2 for each in range(8)}
    assert 6 <= min(frames[10:]) < max(frames[10:]) <= 10, "10 is on the way back to 6"


def test_a_name_tells_which_parts_play_it(smgr):
    player = quake3.addPlayer(smgr, FOLDER)
    player.setAnimation("BOTH_DEATH1")
    player.setAnimation("TORSO_ATTACK")
    assert (player.getLegs().getAnimation(), player.getTorso().getAnimation()) == (
        "BOTH_DEATH1",
        "TORSO_ATTACK",
    )
    with pytest.raises(ValueError, match="LEGS_RUN"):
        player.setLegsAnimation("run")


def test_each_player_has_its_own_skin(smgr):
    players = [quake3.addPlayer(smgr, FOLDER, skin) for skin in ("red", "default")]
    assert list(map(skin_of, players)) == ["red.tga", "default.tga"]
    quake3.applySkin(players[0].getHead(), f"{FOLDER}/head_default.skin")
    assert skin_of(players[0]) == "default.tga"


@pytest.mark.parametrize(("folder", "skin"), [(FOLDER, "green"), ("models/players/nobody", "default")])
def test_a_failure_adds_no_node(smgr, folder, skin):
    with pytest.raises(irr.LoadError, match=r"green|nobody"):
        quake3.addPlayer(smgr, folder, skin)
    assert not smgr.getRootSceneNode().getChildren()


@pytest.mark.parametrize("way", ["clone", "play", "file"])
def test_a_copy_is_a_player_of_its_own(smgr, tmp_path, way):
    player = quake3.addPlayer(smgr, FOLDER, "red")
    player.setLegsAnimation("LEGS_RUN", fade=0)
    smgr.addEmptySceneNode(player.getWeaponNode()).setName("gun")
    if way == "clone":
        twin = player.clone()
    elif way == "play":
        scene = game.Scene(smgr)
        scene.begin()
        twin = scene.getSceneManager().getSceneNodeFromName("stick")
    else:
        smgr.saveScene(tmp_path / "scene.yaml")
        smgr.loadScene(tmp_path / "scene.yaml")
        twin = smgr.getRootSceneNode().getChildren()[-1]
    assert twin is not player
    assert (twin.getLegs().getAnimation(), skin_of(twin)) == ("LEGS_RUN", "red.tga")
    assert [node.getName() for node in twin.getWeaponNode().getChildren()] == ["gun"]
    twin.getLegs().setCurrentFrame(5)
    assert (twin.getHead().getAbsolutePosition().Y, player.getHead().getAbsolutePosition().Y) == (20, 17)


def test_every_player_of_openarena_stands_with_its_head_on(make_device, openarena):
    device = make_device(video.EDT_NULL)
    files, folders = device.getFileSystem(), set()
    for path in sorted(openarena.glob("*.pk3"), reverse=True):
        files.addFileArchive(path)
        with zipfile.ZipFile(path) as archive:
            folders |= {name[:-10] for name in archive.namelist() if name.endswith("/lower.md3")}
    assert len(folders) > 10
    for folder in folders:
        player = quake3.addPlayer(device.getSceneManager(), folder)
        assert 0 < player.getHead().getAbsolutePosition().Y < 50, folder
        assert player.getHead().getTransformedBoundingBox().getExtent().Y < 40, folder


def test_the_torso_plays_apart_from_the_legs(smgr):
    player = quake3.addPlayer(smgr, FOLDER)
    player.setTorsoAnimation("TORSO_ATTACK")
    assert (player.getLegs().getAnimation(), player.getTorso().getAnimation()) == (
        "LEGS_IDLE",
        "TORSO_ATTACK",
    )


def test_a_folder_is_found_from_the_file_systems_working_directory(device, smgr, tmp_path):
    with zipfile.ZipFile(tmp_path / "a.pk3") as archive:
        archive.extractall(tmp_path / "game")
    files = device.getFileSystem()
    assert files.removeFileArchive(0)
    assert files.changeWorkingDirectoryTo(tmp_path / "game")
    assert skin_of(quake3.addPlayer(smgr, FOLDER, "red")).endswith("red.tga")

"""Entities and spawn points."""

import pytest

from tests.quake3.levels import Level, pack


def entities(*pairs):
    lines = [["{", *(f'"{key}" "{value}"' for key, value in each.items()), "}"] for each in pairs]
    return "".join(f"{line}\n" for entity in lines for line in entity)


def test_entities_are_read_only_mappings_in_the_order_of_the_file(load):
    world = {"classname": "worldspawn", "message": "{braces} // slashes, caf\xe9", "empty": ""}
    mesh = load(Level(entities(world, {"ClassName": "light"})))
    assert mesh.getEntityList() == [world, {"classname": "light"}]
    with pytest.raises(TypeError):
        mesh.getEntityList()[0]["message"] = "changed"
    mesh.getEntityList().clear()
    assert len(mesh.getEntityList()) == 2


def test_an_odd_line_costs_that_line(load):
    text = '} stray\r\n{ "a" "1" "b" "2"\r\n"lone"\r\n// "c" "3"\r\nd 4\r\n{\r\n"e" "5'
    assert load(Level(text)).getEntityList() == [{"a": "1", "b": "2", "d": "4"}, {"e": "5"}]


@pytest.mark.parametrize(
    ("keys", "ahead"),
    [
        ({"angle": "90"}, (0, 0, 100)),
        ({"angles": "10 180 0"}, (-100, 0, 0)),
        ({}, (100, 0, 0)),
        ({"angle": "north"}, (100, 0, 0)),
        ({"angle": "inf"}, (100, 0, 0)),
    ],
)
def test_a_spawn_point_is_an_eye_and_a_target_in_engine_axes(load, keys, ahead):
    text = entities({"classname": "info_player_deathmatch", "origin": "1 2 3", **keys})
    ((position, target),) = load(Level(text)).getSpawnPoints()
    assert tuple(position) == (1, 29, 2)
    assert tuple(target - position) == pytest.approx(ahead, abs=1e-6)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_lump_from_a_text_editor_reads_like_a_clean_one(load, encoding, line_end):
    text = entities({"message": "caf\xe9"}, {"a": "1"}).replace("\n", line_end)
    lumps = Level().lumps() | {"entities": (text + "\0").encode(encoding)}
    assert load(pack(lumps)).getEntityList() == [{"message": "caf\xe9"}, {"a": "1"}]


@pytest.mark.parametrize(
    ("text", "number"), [("90deg", 90), ("1_0", 1), ("-.5,", -0.5), ("1e999", 0), ("", 0)]
)
def test_a_number_is_what_its_text_begins_with(load, text, number):
    (entity,) = load(Level(entities({"Speed": text}))).getEntityList()
    assert entity.getNumber("Speed", 7) == number


def test_what_is_no_entity_is_refused(load):
    with pytest.raises(TypeError, match="entity must be an IEntity"):
        load(Level()).getEntityBox("trigger_push")


def test_team_spawn_points_come_last(load):
    classes = ["team_CTF_redspawn", "info_player_start", "info_player_intermission", "info_player_deathmatch"]
    text = entities(*({"classname": name, "origin": f"{x} 0 0"} for x, name in enumerate(classes)))
    assert [point.position.X for point in load(Level(text)).getSpawnPoints()] == [1, 3, 0]


def test_a_level_may_have_no_spawn_point(load):
    assert load(Level()).getSpawnPoints() == []

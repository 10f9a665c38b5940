"""The map's items, which the key I shows."""

import irrpy as irr
from tests.apps.arena import Arena
from tests.formats.models.quake_files import md3
from tests.quake3.levels import write_pk3

MODELS = "powerups/armor/shard", "powerups/armor/armor_red", "powerups/ammo/rocketam", "weapons2/bfg/bfg"


def test_items_rest_on_the_floor_turn_and_bob_until_they_are_hidden(play, tmp_path):
    arena = Arena()
    arena.entity("item_armor_shard", origin=(100, 50, 300))
    arena.entity("item_armor_body", origin=(200, 0, 300), spawnflags=1)
    arena.entity("weapon_bfg", origin=(300, 0, 30))
    arena.entity("ammo_rockets", origin=(300, 0, 30), notfree=1)
    arena.entity("item_quad", origin=(400, 0, 30))

    @play(write_pk3(tmp_path / "models.pk3", {f"models/{name}.md3": md3() for name in MODELS}), arena)
    def _(visit):
        find = visit.smgr.getSceneNodeFromName
        assert find("item_armor_shard") is None
        visit.tap(irr.KEY_KEY_I)
        shard, armour, heights, turns = find("item_armor_shard"), find("item_armor_body"), [], set()
        for _ in range(30):
            yield 50
            heights.append(shard.getAbsolutePosition().Y)
            turns.add(shard.getRotation().Y)
        assert (round(min(heights)), round(max(heights)), len(turns)) == (15, 23, 30)
        assert (shard.getPosition().X, shard.getPosition().Z) == (100, 50)
        assert 300 <= armour.getPosition().Y <= 308
        assert find("weapon_bfg").getScale().X == 1.5
        assert (find("ammo_rockets"), find("item_quad")) == (None, None)
        visit.tap(irr.KEY_KEY_I)
        assert not shard.isTrulyVisible()


def test_a_game_without_the_models_shows_none(play):
    arena = Arena()
    arena.entity("item_quad", origin=(400, 0, 30))

    @play(arena)
    def _(visit):
        visit.tap(irr.KEY_KEY_I)
        yield 20
        assert visit.smgr.getSceneNodeFromName("item_quad") is None

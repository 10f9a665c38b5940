"""The hierarchy panel, by posted events."""

import random

import pytest

import irrpy as irr
from irrpy import core, scene, video
from irrpy.apps.edit._graph import ancestors, subtree
from tests.apps.edit.sidebar import Sidebar
from tests.gui.inputs import DOWN, MOVE, UP


def furnish(bar):
    """a (a1 (deep), a2), b and the light c."""
    manager = bar.document.manager
    for name, parent in ("a", None), ("a1", "a"), ("deep", "a1"), ("a2", "a"), ("b", None):
        manager.addEmptySceneNode(parent and bar.node(parent)).setName(name)
    manager.addLightSceneNode().setName("c")
    bar.document.note_new_structure()
    return bar


def crowd(bar, count):
    for number in range(count):
        bar.document.manager.addEmptySceneNode().setName(f"n{number}")
    bar.document.note_new_structure()
    bar.frame()


@pytest.fixture
def bar(make_device, tmp_path):
    bar = furnish(Sidebar(make_device(video.EDT_NULL, (800, 480)), tmp_path / "scene.yaml"))
    yield bar
    bar.document.close()


def test_clicks_select_one_several_a_range_or_none(bar):
    def after(name, **modifiers):
        bar.click(*bar.at(name), **modifiers)
        assert {row.getText() for row in bar.rows() if row.isHighlighted() or row.getSelected()} == {
            *bar.selected
        }
        return bar.selected

    assert after("a") == ["a"]
    assert after("c", control=True) == ["a", "c"]
    assert after("c", control=True) == ["a"]
    assert after("c", shift=True) == ["a", "b", "c"]
    assert after("b", shift=True) == ["a", "b"]
    assert after("b") == ["b"]
    bar.click(*bar.arrow_of("a"))
    assert (bar.outline(), bar.selected) == ("a .a1 .a2 b c", ["b"])
    assert after("a1", shift=True) == ["b", "a2", "a1"]
    bar.click(100, 400)
    assert bar.selected == []


def test_keys_move_extend_and_fold_and_letters_are_left_to_the_editor(bar):
    bar.click(*bar.at("a"))
    for key in irr.KEY_RIGHT, irr.KEY_DOWN:
        bar.tap(key)
    bar.tap(irr.KEY_DOWN, shift=True)
    assert bar.selected == ["a1", "a2"]
    assert [bar.tap(irr.KEY_KEY_C, "c"), bar.tap(irr.KEY_DELETE), bar.tap(irr.KEY_F2)] == [False] * 3
    bar.tap(irr.KEY_KEY_A, control=True)
    assert bar.selected == ["a", "a1", "a2", "b", "c"]
    bar.tap(irr.KEY_MULTIPLY, "*")
    assert bar.outline() == "a .a1 ..deep .a2 b c"
    bar.tap(irr.KEY_DIVIDE, "/")
    assert bar.outline() == "a b c"


def test_a_double_click_frames_and_does_not_fold(bar):
    bar.double_click(*bar.at("a"))
    bar.double_click(*bar.arrow_of("a"))
    assert (bar.view.framed, bar.outline()) == ([["a"]], "a b c")


def test_a_selection_from_elsewhere_is_opened_and_scrolled_to(bar):
    crowd(bar, 60)
    for name in "n59", "deep":
        bar.document.select([bar.node(name)])
        row = bar.tree.getNodeAt(*bar.at(name))
        assert (row.getText(), row.isHighlighted()) == (name, True)
    bar.wheel(*bar.at("deep"), 5)
    bar.click(*bar.arrow_of("a"))
    bar.document.set(bar.node("b"), "name", "bee")
    assert (bar.outline()[:7], bar.selected) == ("a bee c", ["deep"])


@pytest.mark.parametrize(
    ("end", "name"),
    [
        (lambda bar: bar.tap(irr.KEY_RETURN), "Größe: no"),
        (lambda bar: bar.click(*bar.at("c")), "Größe: no"),
        (lambda bar: bar.tap(irr.KEY_KEY_S, control=True), "Größe: no"),
        (lambda bar: bar.gui.removeFocus(bar.gui.getFocus()), "Größe: no"),
        (lambda bar: bar.tap(irr.KEY_ESCAPE), "deep"),
    ],
)
def test_renaming_in_place(bar, end, name):
    bar.document.select([node := bar.node("deep")])
    bar.hierarchy.begin_rename()
    assert (box := bar.gui.getFocus()).isPointInside(bar.at("deep"))
    bar.type("Größe: no")
    end(bar)
    assert (node.getName(), bar.outline(), box.isVisible()) == (name, f"a .a1 ..{name} .a2 b c", False)
    assert bar.gui.getFocus() in (bar.tree, None)
    bar.document.undo()
    assert (node.getName(), bar.document.is_modified) == ("deep", False)


def test_a_rename_ends_with_its_node_and_odd_names_fit_their_rows(bar):
    bar.document.select([bar.node("b")])
    bar.hierarchy.begin_rename()
    bar.document.delete([bar.node("b")])
    bar.document.set(bar.node("a"), "name", "two\nlines")
    bar.document.set(bar.node("c"), "name", "")
    assert (bar.outline(), bar.gui.getFocus()) == ("two lines Light", bar.tree)


def test_dragging_re_parents_in_place_and_reorders(bar):
    bar.node("a").setPosition((5, 0, 0))
    bar.drag(bar.at("c"), bar.at("a"))
    assert (bar.outline(), bar.selected) == ("a .a1 .a2 .c b", ["c"])
    assert bar.node("c").getAbsolutePosition() == core.vector3df(0, 0, 0)
    bar.drag(bar.at("c"), bar.at("a1", 0.9))
    bar.drag(bar.at("b"), bar.at("a", 0.1))
    assert bar.outline() == "b a .a1 .c .a2"
    bar.click(*bar.at("a2"))
    bar.click(*bar.at("a1"), control=True)
    bar.drag(bar.at("a2"), (100, 400))
    assert bar.outline() == "b a .c a1 a2"
    bar.click(*bar.at("b"))
    bar.tap(irr.KEY_DOWN, control=True)
    assert bar.outline() == "a .c b a1 a2"
    for _ in range(5):
        bar.document.undo()
    assert bar.outline() == "a .a1 .a2 b c"


def test_a_drop_that_would_make_a_loop_is_refused(bar, caplog):
    bar.click(*bar.arrow_of("a"))
    bar.document.select([bar.node("a"), bar.node("b")])
    bar.drag(bar.at("b"), bar.at("a2"))
    assert "cannot become a child of itself" in caplog.text
    assert (bar.outline(), bar.document.is_modified) == ("a .a1 .a2 b c", False)


def test_a_drag_scrolls_to_rows_beyond_the_view(bar):
    crowd(bar, 40)
    start, foot = bar.at("b"), bar.tree.getAbsolutePosition().LowerRightCorner.Y
    for kind, point in (DOWN, start), (MOVE, (100, foot + 100)):
        bar.mouse(kind, *point)
    for _ in range(10):
        bar.wait(50)
    for kind in MOVE, UP:
        bar.mouse(kind, *bar.at("n38"))
    assert bar.node("b").getParent() is bar.node("n38")


def test_the_context_menu_acts_on_the_selection(bar):
    def choose(name, *texts):
        bar.right_click(*bar.at(name))
        bar.choose(*texts)
        return bar.outline()

    assert choose("b", "Add child", "3D", "Sphere") == "a b .Sphere c"
    assert bar.node("Sphere").getPosition() == core.vector3df(0, 0, 0)
    bar.click(*bar.at("c"), control=True)
    assert choose("Sphere", "Duplicate") == "a b .Sphere .Sphere 2 c c 2"
    assert choose("c 2", "Delete") == "a b .Sphere c"
    choose("c", "Rename")
    bar.type("lamp")
    bar.tap(irr.KEY_RETURN)
    bar.right_click(100, 400)
    bar.choose("Group", "Empty")
    bar.click_on(bar.hierarchy.add_button)
    bar.choose("2D", "Ring")
    assert bar.outline() == "a b .Sphere lamp Empty Ring"
    assert bar.node("Empty").getPosition() == bar.view.place_for_new_node()


def test_a_search_finds_names_and_kinds_and_leaves_the_folds_alone(bar):
    def found(text):
        bar.tap(irr.KEY_KEY_F, control=True)
        bar.type(text)
        return bar.outline()

    bar.click(*bar.at("b"))
    assert found("DEEP") == "a .a1 ..deep"
    bar.tap(irr.KEY_ESCAPE)
    assert bar.outline() == "a b c"
    assert found("light") == "c"
    bar.tap(irr.KEY_RETURN)
    assert found("nothing") == ""
    bar.tap(irr.KEY_DOWN)
    assert found("empty a") == "a .a1 .a2"
    bar.tap(irr.KEY_RETURN)
    assert bar.selected == ["a", "a1", "a2"]


def test_hidden_nodes_are_greyed_with_their_descendants(make_device, tmp_path):
    bar = furnish(Sidebar(make_device(size=(480, 320)), tmp_path / "scene.yaml"))
    bar.click(*bar.arrow_of("a"))
    bar.click(*bar.at("a"))
    x, y = bar.at("a2")
    before = bar.picture()[y - 8 : y + 8, x - 25 : x + 15]
    bar.tap(irr.KEY_SPACE, " ")
    assert [row.getText() for row in bar.rows() if row.isDimmed()] == ["a", "a1", "a2"]
    assert bar.picture()[y - 8 : y + 8, x - 25 : x + 15].max() < 0.7 * before.max()
    bar.document.undo()
    assert not any(row.isDimmed() for row in bar.rows())


def test_folds_outlast_undo_play_and_stop(bar):
    bar.document.select([bar.node("deep")])
    whole = bar.outline()
    bar.document.delete([bar.node("a")])
    assert bar.outline() == "b c"
    bar.document.select([])
    bar.document.undo()
    bar.document.select([])
    assert bar.outline() == whole == "a .a1 ..deep .a2 b c"
    bar.document.play()
    assert bar.outline() == whole
    bar.node("b").remove()  # As a script would, a while before the structure's version says so.
    bar.document.values_version += 1
    bar.click(*bar.at("c", -0.5))
    bar.document.note_new_structure()
    assert bar.outline() == "a .a1 ..deep .a2 c"
    bar.document.stop()
    assert bar.outline() == whole


def test_the_rows_match_the_graph_after_any_run_of_edits(bar):
    dice, document = random.Random(5), bar.document
    root = document.manager.getRootSceneNode()
    for _ in range(60):
        nodes = list(subtree(root))
        some, target = dice.sample(nodes, min(len(nodes), 3)), dice.choice(nodes)
        action = dice.randrange(6)
        if action == 0:
            document.add_node(document.manager.addEmptySceneNode, target)
        elif action == 1:
            document.delete(some[:1]) if len(nodes) > 25 else document.duplicate(some)
        elif action == 2:
            document.undo()
        elif not {target, *ancestors(target)} & (set(some) - {root}):
            document.reparent(some, target, dice.choice([None, *target.getChildren()]))
        document.select(nodes := list(subtree(root))[1:])
        bar.hierarchy.update()
        bar.hierarchy.press_key(irr.SEvent(KeyInput=irr.SEvent.SKeyInput(irr.KEY_MULTIPLY)))
        rows = [(row.getData(), row.getLevel()) for row in bar.rows()]
        assert rows == [(node.getUUID(), len(list(ancestors(node)))) for node in nodes]


def test_a_large_scene_is_not_read_at_rest_and_an_edit_keeps_its_rows(bar, monkeypatch):
    crowd(bar, 10_000)
    before, asked, get_name = bar.rows(), [], scene.ISceneNode.getName
    first, middle = bar.node("n0"), bar.node("n5000")
    monkeypatch.setattr(scene.ISceneNode, "getName", lambda node: asked.append(node) or get_name(node))
    bar.frame()
    assert asked == []
    bar.document.reparent([first], None)
    bar.document.delete([middle])
    asked.clear()
    after = bar.rows()
    assert len(asked) < 50
    assert after == [*before[:3], *before[4:5003], *before[5004:], before[3]]

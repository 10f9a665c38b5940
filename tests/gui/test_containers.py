import random
from itertools import pairwise

import pytest

import irrpy as irr
from irrpy import gui
from tests.gui.inputs import Desk

LONG = "Words enough to take several lines in any column that is not very wide indeed. " * 2


def edges(element):
    box = element.getAbsolutePosition()
    return (*box.UpperLeftCorner, *box.LowerRightCorner)


def widths(*elements):
    return [element.getAbsolutePosition().getWidth() for element in elements]


def heights(*elements):
    return [element.getAbsolutePosition().getHeight() for element in elements]


class Box(gui.IGUIElement):
    """A program's own element, which counts how often it is measured and placed."""

    def __init__(self, parent, size=(20, 20), stretch=0):
        self.size, self.measured, self.placed = size, 0, 0
        super().__init__(gui.EGUIET_ELEMENT, parent.Environment, parent, -1, None)
        self.drop()
        self.setStretch(stretch)

    def getPreferredSize(self):
        self.measured += 1
        return self.size

    def updateAbsolutePosition(self):
        self.placed += 1
        super().updateAbsolutePosition()


@pytest.fixture
def row(desk):
    return desk.gui.addRow((0, 0, 300, 50), spacing=0, padding=0)


def test_a_container_fills_the_screen_with_margins_that_the_skin_scales(desk):
    column = desk.gui.addColumn()
    top, rest = Box(column), Box(column, stretch=1)
    assert [edges(top), edges(rest)] == [(8, 8, 312, 28), (8, 34, 312, 232)]
    desk.gui.getSkin().setScale(2)
    assert [edges(top), edges(rest)] == [(16, 16, 304, 36), (16, 48, 304, 224)]


def test_it_follows_its_parent(desk):
    parent = desk.probe((10, 10, 110, 110))
    child = Box(desk.gui.addColumn(parent=parent, padding=0), stretch=1)
    parent.setRelativePosition((20, 20, 220, 70))
    assert edges(child) == (20, 20, 220, 70)


def test_it_keeps_below_bars_that_come_and_go(desk):
    column = desk.gui.addColumn()
    assert edges(column) == (0, 0, 320, 240)
    menu, tools = desk.gui.addMenu(), desk.gui.addToolBar()
    assert edges(column) == (0, edges(tools)[3], 320, 240)
    tools.setVisible(False)
    assert edges(column) == (0, edges(menu)[3], 320, 240)


def test_a_window_and_a_tab_page_with_no_rectangle_fit_it_as_it_grows(desk):
    window = desk.gui.addWindow()
    tabs = desk.gui.addTabControl(None, desk.gui.addColumn(parent=window))
    page = desk.gui.addColumn(parent=tabs.addTab("Page"))
    first = Box(page, (150, 40))
    before = heights(window)[0]
    assert widths(first) + heights(first) == [150, 40]
    second = Box(page, (200, 50))
    assert widths(second) + heights(first, second, window) == [200, 40, 50, before + 56]


def test_moved_to_a_point_it_fits_its_children(desk):
    column = desk.gui.addColumn()
    column.setRelativePosition((30, 40))
    Box(column, (50, 20)), Box(column, (70, 10))
    assert edges(column) == (30, 40, 30 + 86, 40 + 52)


def test_spare_room_goes_by_weight_within_limits(row):
    boxes = Box(row, (60, 5)), Box(row, stretch=1), Box(row, stretch=3)
    assert widths(*boxes) == [60, 60, 180]
    boxes[2].setMaxSize((100, 30))
    assert widths(*boxes) == [60, 140, 100]
    assert heights(*boxes) == [50, 50, 30]


def test_stretchy_children_give_way_first_and_then_the_longest(row):
    boxes = Box(row, (40, 5)), Box(row, (200, 5)), Box(row, (100, 5), stretch=1)
    boxes[2].setMinSize((30, 1))
    assert widths(*boxes) == [40, 200, 60]
    row.setRelativePosition((0, 0, 170, 50))
    assert widths(*boxes) == [40, 100, 30]


def test_a_nested_container_keeps_the_least_size_of_its_children(desk, row):
    wide, inner = Box(row, (290, 5)), desk.gui.addColumn(parent=row, stretch=1)
    Box(inner).setMinSize((80, 1))
    assert widths(wide, inner) == [220, 80]


def test_hidden_removed_and_reordered_children(row):
    a, b, c = Box(row), Box(row), Box(row)
    assert edges(c)[0] == 40
    a.setVisible(False)
    assert edges(c)[0] == 20
    row.sendToBack(c)
    assert (edges(c)[0], edges(b)[0]) == (0, 20)
    c.remove()
    assert edges(b)[0] == 0


def test_a_rectangle_is_the_wanted_size_and_zero_leaves_a_side_open(desk, row):
    button, free = desk.gui.addButton((500, 500, 590, 500), row, -1, "a"), desk.gui.addButton(None, row)
    assert edges(button)[0::2] == (0, 90)
    assert heights(button) == heights(free)
    button.setRelativePosition((7, 7, 47, 17))
    button.move((5, 5))
    assert edges(button) == (0, 20, 40, 30)


def test_alignment_and_spacers(desk, row):
    a = Box(row)
    desk.gui.addSpacer(row)
    b = Box(row)
    desk.gui.addSpacer(row, 10)
    row.setChildAlignment(vertical=gui.EGUIA_LOWERRIGHT)
    b.setCellAlignment(vertical=gui.EGUIA_CENTER)
    assert [edges(a), edges(b)] == [(0, 30, 20, 50), (270, 15, 290, 35)]


def test_a_wrapped_label_gets_the_height_that_its_width_needs(desk):
    column = desk.gui.addColumn()
    label = desk.gui.addStaticText(LONG, parent=desk.gui.addRow(parent=column))
    below, seen = Box(column), set()
    for width in 300, 120, 200:
        column.setRelativePosition((0, 0, width, 240))
        assert heights(label) == [label.getTextHeight()]
        assert edges(below)[1] == edges(label)[3] + 6
        seen.add(label.getTextHeight())
    label.setText("Short")
    assert len(seen) == 3
    assert edges(below)[1] == 8 + label.getTextHeight() + 6


def test_a_grid_with_spans_and_stretches(desk):
    grid = desk.gui.addGrid(3, (0, 0, 300, 200), spacing=10, padding=0)
    tall, a, b, wide, last = Box(grid, (30, 70)), Box(grid), Box(grid), Box(grid), Box(grid, stretch=1)
    tall.setGridSpan(1, 2)
    wide.setGridSpan(2)
    assert [edges(each) for each in (tall, a, b, wide, last)] == [
        (0, 0, 30, 70),
        (40, 0, 60, 30),
        (70, 0, 300, 30),
        (40, 40, 300, 70),
        (0, 80, 30, 200),
    ]
    grid.setColumnStretch(1)
    assert widths(tall, a, b) == [30, 230, 20]


def test_hiding_in_a_grid_keeps_the_columns_and_closes_empty_rows(desk):
    grid = desk.gui.addGrid(2, spacing=0, padding=0)
    a, b, c, d = (Box(grid) for _ in range(4))
    a.setVisible(False)
    assert edges(b)[:2] == (20, 0)
    assert edges(c)[:2] == (0, 20)
    b.setVisible(False)
    assert edges(d)[:2] == (20, 0)


def test_clicks_on_gaps_reach_the_scene_unless_there_is_a_background(desk):
    camera, column = desk.camera(), desk.gui.addColumn()
    assert desk.click(100, 100) == [False, False]
    assert len(camera.inputs) == 2
    column.setDrawBackground(True)
    assert desk.click(100, 100) == [True, True]
    assert len(camera.inputs) == 2


def test_the_background_is_drawn(device):
    desk = Desk(device)
    column = desk.gui.addColumn((0, 0, 20, 20))
    bare = desk.picture()
    column.setDrawBackground(True)
    assert (desk.picture() != bare).any(axis=2).sum() == 400


def test_children_are_measured_once_and_a_new_text_disturbs_no_other(desk):
    inner = desk.gui.addColumn(parent=desk.gui.addRow(), stretch=1)
    label, boxes = desk.gui.addStaticText("0", parent=inner), [Box(inner) for _ in range(500)]
    inner.setMinSize((1, 20_000))
    desk.frame()
    counts = [(box.measured, box.placed) for box in boxes]
    for text in "1", "22", "a much wider text":
        label.setText(text)
        desk.frame()
    assert counts == [(box.measured, box.placed) for box in boxes]
    assert max(counts) <= (1, 2)
    boxes[0].size = 20, 55
    boxes[0].updatePreferredSize()
    assert heights(boxes[0]) == [55]
    assert boxes[1].measured == 1


def test_an_error_in_a_preferred_size_reaches_the_caller_and_leaves_no_trace(row):
    box = Box(row, "wide")
    with pytest.raises((TypeError, ValueError), match="preferred size"):
        edges(box)
    box.size = 33, 3
    assert widths(box) == [33]


@pytest.mark.parametrize("bad", [{"spacing": -1}, {"padding": 1.5}, {"stretch": -1}, {"columns": 0}])
def test_a_bad_argument_adds_nothing(desk, bad):
    with pytest.raises((TypeError, ValueError)):
        desk.gui.addGrid(**{"columns": 2} | bad)
    assert not desk.root.getChildren()


def test_splitters_follow_the_mouse_and_the_keys_within_limits(desk):
    row = desk.gui.addRow((0, 0, 312, 50), padding=0, splitters=True)
    boxes = Box(row, (100, 5)), Box(row, stretch=1), Box(row, stretch=1)
    boxes[1].setMinSize((50, 1))
    desk.drag((103, 9), (133, 9))
    assert widths(*boxes) == [130, 70, 100]
    desk.drag((209, 9), (0, 9))
    assert widths(*boxes) == [130, 50, 120]
    desk.tap(irr.KEY_TAB), desk.tap(irr.KEY_LEFT)
    assert widths(*boxes) == [120, 60, 120]
    row.setRelativePosition((0, 0, 402, 50))
    assert widths(*boxes) == [120, 90, 180]
    row.setSplitters(False)
    assert not desk.click(123, 9)[0]


@pytest.mark.parametrize("press", [irr.EMIE_LMOUSE_PRESSED_DOWN, irr.EMIE_RMOUSE_PRESSED_DOWN])
def test_a_splitter_may_go_while_it_is_held(desk, press):
    row = desk.gui.addRow((0, 0, 306, 50), padding=0, splitters=True)
    first, second = Box(row, stretch=1), Box(row, stretch=1)
    desk.mouse(press, 153, 9)
    second.remove()
    desk.mouse(irr.EMIE_MOUSE_MOVED, 100, 9)
    assert row.getChildren() == [first]
    assert widths(first) == [306]


def test_a_scroll_area_follows_the_wheel_and_the_focus(desk):
    area = desk.gui.addScrollArea((0, 0, 200, 100))
    buttons = [desk.gui.addButton(None, area, at, "Button") for at in range(30)]
    bar = area.getVerticalScrollBar()
    assert bar.isVisible()
    assert edges(buttons[0])[2] < edges(bar)[0]
    assert heights(buttons[0]) == [buttons[0].getPreferredSize().Height]
    assert desk.wheel(50, 50, -1)
    assert edges(buttons[0])[1] == 8 - bar.getPos() < 0
    desk.gui.setFocus(buttons[-1])
    assert edges(buttons[-1])[3] == 92
    desk.click_on(buttons[-1])
    desk.tap(irr.KEY_TAB)
    assert desk.receiver.clicks() == [29]
    assert edges(buttons[0])[1] == 8
    for button in buttons[1:]:
        button.remove()
    assert edges(buttons[0])[2] == 192
    assert not bar.isVisible()


@pytest.mark.parametrize("seed", range(20))
def test_children_stay_in_order_fill_the_room_and_come_back(desk, seed):
    dice, lines = random.Random(seed), []

    def add_line(parent, depth):
        axis = dice.randrange(2)
        line = (desk.gui.addRow, desk.gui.addColumn)[axis](
            parent=parent, spacing=dice.randrange(5), padding=1
        )
        lines.append((line, axis))
        for _ in range(dice.randint(1, 5)):
            if depth and dice.random() < 0.4:
                child = add_line(line, depth - 1)
            elif dice.random() < 0.2:
                child = desk.gui.addStaticText(LONG[: dice.randrange(80)], parent=line)
            else:
                child = Box(line, (dice.randint(1, 90), dice.randint(1, 90)))
                child.setMinSize((dice.randrange(9), dice.randrange(9)))
            child.setStretch(dice.choice([0, 0, 0.3, 1, 2]))
            child.setVisible(dice.random() < 0.9)
        return line

    def layout(width, height):
        top.setRelativePosition((0, 0, width, height))
        found = []
        for line, axis in (each for each in lines if each[0]._is_shown()):
            shown = [child for child in line.getChildren() if child.isVisible()]
            spans, (start, end) = [edges(child)[axis::2] for child in shown], edges(line)[axis::2]
            assert all(a[1] + line.getSpacing() == b[0] for a, b in pairwise(spans))
            assert not shown or (spans[0][0] == start + 1 and spans[-1][1] <= end - 1)
            assert not any(child.getStretch() for child in shown) or spans[-1][1] == end - 1
            found += map(edges, shown)
        return found

    top = add_line(None, 2)
    first = layout(900, 700)
    for _ in range(4):
        layout(dice.randint(300, 2000), dice.randint(300, 2000))
    top.setRelativePosition((0, 0, 3, 3))
    assert layout(900, 700) == first


def test_a_scroll_area_that_is_emptied_child_by_child_still_scrolls(desk):
    area = desk.gui.addScrollArea((0, 0, 200, 100))
    for _ in range(2):
        for child in area.getChildren():
            child.remove()
        first, *_ = [desk.gui.addButton(parent=area, text="Row") for _ in range(20)]
        desk.frame()
    bar, top = area.getVerticalScrollBar(), edges(first)[1]
    assert (bar.getParent(), bar.isVisible()) == (area, True)
    desk.click(edges(bar)[0] + 5, 75)
    assert edges(first)[1] < top

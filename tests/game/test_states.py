"""`StateStack`."""

import enum

import pytest

import irrpy as irr
from irrpy import game


class Noted(game.StateStack):
    """A stack of letters. `turn` updates it, and returns the hooks that ran."""

    def __init__(self):
        super().__init__("A")
        self.log = []
        for moment in ("Enter", "Exit", "Update", "Pause", "Resume"):
            for state in "ABC":
                getattr(self, f"on{moment}")(state, lambda m=moment: self.log.append(m + self.current()))

    def turn(self):
        self.log.clear()
        self.update()
        return " ".join(self.log)


@pytest.fixture
def states():
    states = Noted()
    assert states.turn() == "EnterA UpdateA"
    return states


def test_each_change_waits_for_update_and_runs_its_hooks_in_order(states):
    for change, arguments, hooks, stack in (
        (states.push, "B", "PauseA EnterB UpdateB", "AB"),
        (states.set, "C", "ExitB EnterC UpdateC", "AC"),
        (states.pop, "", "ExitC ResumeA UpdateA", "A"),
        (states.push, "B", "PauseA EnterB UpdateB", "AB"),
        (states.push, "A", "PauseB EnterA UpdateA", "ABA"),
        (states.replace, "B", "ExitA ExitB ExitA EnterB UpdateB", "B"),
    ):
        before = states.current()
        change(*arguments)
        assert (states.current(), states.isChangeQueued()) == (before, True)
        assert (states.turn(), states.getStates()) == (hooks, list(stack))


def test_a_change_before_the_first_update_follows_the_initial_enter():
    states = Noted()
    states.set("B")
    assert states.turn() == "EnterA ExitA EnterB UpdateB"


def test_refused_changes_change_nothing(states):
    for change in (states.set, states.push, states.replace):
        with pytest.raises(game.AlreadyInState):
            change("A")
    with pytest.raises(game.StackEmpty):
        states.pop()
    states.push("B")
    for call in (states.pop, lambda: states.set("C"), lambda: states.push("B")):
        with pytest.raises(game.StateAlreadyQueued):
            call()
    assert states.turn() == "PauseA EnterB UpdateB"
    assert all(
        issubclass(e, irr.IrrError) for e in (game.AlreadyInState, game.StackEmpty, game.StateAlreadyQueued)
    )


def test_what_a_change_s_hook_queues_follows_that_change_in_the_same_update(states):
    states.onPause("A", states.pop)
    states.push("B")
    assert states.turn() == "PauseA EnterB ExitB ResumeA UpdateA"


def test_what_on_update_queues_waits_for_the_next_update(states):
    states.onUpdate("A", lambda: states.set("B"))
    assert [states.turn(), states.turn()] == ["UpdateA", "ExitA EnterB UpdateB"]


def test_states_that_enter_each_other_for_ever_do_not_hang(states, caplog):
    states.onEnter("A", lambda: states.set("B"))
    states.onEnter("B", lambda: states.set("A"))
    states.set("B")
    assert "Update" not in states.turn()
    assert "100 changes in one update()" in caplog.text


def test_the_result_of_a_hook_is_refused_in_place_of_the_hook(states):
    with pytest.raises(TypeError, match="fn must be a function"):
        states.onEnter("A", None)


def test_a_change_is_completed_though_a_hook_raises(states):
    states.onExit("A", lambda: 1 / 0)
    states.set("B")
    with pytest.raises(ZeroDivisionError):
        states.turn()
    assert states.log == ["ExitA", "EnterB"]
    assert states.turn() == "UpdateB"


def test_hooks_are_decorators_and_are_checked(states):
    @states.onEnter(None)
    def entered():
        states.log.append("none")

    states.set(None)
    assert (states.turn(), entered()) == ("ExitA none", None)
    for bad in (
        lambda: states.onEnter("A", lambda state: None),
        lambda: states.onExit("A", 3),
        lambda: states.set([]),
    ):
        with pytest.raises(TypeError):
            bad()
    states.onUpdate(None, states.update)
    with pytest.raises(irr.IrrError, match="own hooks"):
        states.update()


@pytest.mark.parametrize("way", ["events", "polling"])
def test_one_press_with_auto_repeat_makes_one_transition(desk, states, way):
    window = game.WindowPlugin(desk.device)
    app, pressed = game.App().addPlugin(window).addState(states), window.getInput().wasKeyPressed
    if way == "polling":
        states.onUpdate("A", lambda: pressed(irr.KEY_ESCAPE) and states.push("B"))
        states.onUpdate("B", lambda: pressed(irr.KEY_ESCAPE) and states.pop())
    else:

        @window.onEvent
        def toggle(event):
            if event.KeyInput.PressedDown and not event.KeyInput.AutoRepeat:
                states.push("B") if states.current() == "A" else states.pop()

    for expected in (["PauseA", "EnterB"], ["ExitB", "ResumeA"]):
        states.log.clear()
        for action in ("down", "repeat", "repeat", "repeat", "up"):
            desk.key(irr.KEY_ESCAPE, action)
            app.update()
        assert [each for each in states.log if not each.startswith("Update")] == expected


def test_a_whole_enum_is_no_state():
    with pytest.raises(TypeError, match="one member of Mode"):
        game.App().addState(enum.Enum("Mode", "MENU PLAY"))

"""`App` and the stock plugins."""

import enum

import pytest

import irrpy as irr
from irrpy import game, physics
from tests.desktop import run_program
from tests.game.actors import twin


def test_systems_run_by_stage_and_then_in_the_order_added():
    log, app = [], game.App()
    app.addSystem(lambda: log.append("draw"), game.DRAW).addSystem(lambda: log.append("a"))
    app.addShutdownSystem(lambda: log.append("last")).addShutdownSystem(lambda: log.append("end"))
    app.addPlugin(lambda app: app.addSystem(lambda: log.append("b")))
    app.addStartupSystem(lambda: log.append("start")).addSystem(lambda: len(log) > 5 and app.quit())
    assert app.isRunning()
    app.run()
    assert not app.isRunning()
    assert log == ["start", "a", "b", "draw", "a", "b", "draw", "end", "last"]
    assert (app.update(), len(log)) == (False, 9)


def test_a_runner_replaces_the_loop_and_chooses_the_time():
    seconds, app = [], game.App()
    app.addSystem(lambda: seconds.append(app.getFrameSeconds()))
    app.setRunner(lambda app: [app.update(each) for each in (0.5, 2)]).run()
    assert seconds == [0.5, 2]


def test_a_stall_makes_no_long_frame():
    app, seconds = game.App().setClock(iter([5, 5.02, 9]).__next__), []
    for _ in range(3):
        app.update()
        seconds.append(app.getFrameSeconds())
    assert seconds == pytest.approx([0, 0.02, 0.1])


def test_an_error_ends_the_frame_and_run_still_shuts_down():
    log, divisors = [], [0, 1, 0]
    app = (
        game.App()
        .addSystem(lambda: log.append(1 / divisors.pop()))
        .addShutdownSystem(lambda: log.append("end"))
    )
    with pytest.raises(ZeroDivisionError):
        app.update()
    with pytest.raises(ZeroDivisionError):
        app.run()
    assert log == [1, "end"]


def test_stacks_are_found_by_the_class_of_their_states():
    Weather = enum.Enum("Weather", "SUN RAIN")
    app = game.App().addState("menu").addState(Weather.SUN)
    app.getState(Weather).set(Weather.RAIN)
    app.update()
    assert (app.getState().current(), app.getState(Weather).current()) == ("menu", Weather.RAIN)


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda app: app.addPlugin(game.ScenePlugin), TypeError),
        (lambda app: app.addPlugin(3), TypeError),
        (lambda app: app.addPlugin(game.ScenePlugin()), irr.IrrError),
        (lambda app: app.addSystem(lambda app: None), TypeError),
        (lambda app: app.addSystem(app.quit, 9), ValueError),
        (lambda app: app.setRunner(None), TypeError),
        (lambda app: app.getState(), irr.IrrError),
    ],
)
def test_mistakes_are_refused_at_the_call(call, error):
    app = game.App()
    with pytest.raises(error):
        call(app)
    assert (app.getPlugins(), app.update()) == ([], True)


def test_the_window_s_timer_drives_physics_and_closing_it_quits(desk):
    node = desk.smgr.addEmptySceneNode()
    app = game.App().addPlugin(game.WindowPlugin(desk.device)).addPlugin(game.ScenePlugin())
    app.addStartupSystem(lambda: node.addComponent(physics.RigidBody2D()))
    for time in range(0, 1001, 50):
        desk.device.getTimer().setTime(time)
        assert app.update()
    scene = app.getPlugin(game.ScenePlugin).getScene()
    assert pytest.approx(-5, abs=0.1) == twin(scene, node).getPosition().Y
    desk.key(irr.KEY_KEY_A, "down")
    assert len(desk.receiver.inputs) == 1
    desk.device.closeDevice()
    app.run()
    assert scene.isClosed()
    assert desk.device.getEventReceiver() is desk.receiver


def test_a_system_may_drop_the_device(desk):
    app = game.App().addPlugin(game.WindowPlugin(desk.device)).addPlugin(game.ScenePlugin())
    app.addSystem(lambda: desk.device.getReferenceCount() and desk.device.drop()).run()
    assert desk.smgr.getReferenceCount() == 0


def test_a_window_plugin_makes_clears_and_drops_its_own_device():
    printed = run_program("""
        import sys
        window = irr.game.WindowPlugin(background=0xFF102030)
        app = irr.game.App().addPlugin(window).addPlugin(irr.game.ScenePlugin())
        app.update()
        print(*window.getDevice().getVideoDriver().createScreenShot().toArray()[0, 0])
        app.close()
        print(window.getDevice().getReferenceCount(), "pymunk" in sys.modules)
    """)
    assert printed.splitlines() == ["16 32 48 255", "0 False"]


def test_the_background_is_read_like_any_other_colour(device):
    with game.App().addPlugin(game.WindowPlugin(device, (90, 170, 230))) as app:
        app.update()
    assert device.getVideoDriver().createScreenShot().getPixel(1, 1) == irr.video.SColor(255, 90, 170, 230)


def test_a_window_plugin_serves_one_app_at_a_time(desk):
    window = game.WindowPlugin(desk.device)
    with game.App().addPlugin(window), pytest.raises(ValueError, match="another app"):
        game.App().addPlugin(window)
    with game.App().addPlugin(window):
        desk.key(irr.KEY_KEY_A, "down")
    assert desk.receiver.inputs == [(irr.KEY_KEY_A, "down")]


def test_a_system_that_would_never_run_is_refused():
    async def coroutine():
        pass

    def generator():
        yield

    for system in (coroutine, generator):
        with pytest.raises(TypeError, match="async or yield"):
            game.App().addSystem(system)

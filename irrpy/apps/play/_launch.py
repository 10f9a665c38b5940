"""From the options of `irrpy play` to a window or a picture."""

import argparse
import contextlib
import sys
from collections.abc import Iterator

import irrpy as irr
from irrpy import game, video
from irrpy.apps._loading import LoadingScreen, WindowClosed
from irrpy.apps._messages import CommandError, say, warn
from irrpy.apps._scene_commands import create_device, save_still
from irrpy.apps._scripts import Scripts, unknown_classes
from irrpy.apps._tracebacks import describe_failure, is_from_users_code, traceback_of
from irrpy.apps._warming import draw_a_scene, moves, play_a_scene, rehearse
from irrpy.apps.play._player import Player


def launch(options: argparse.Namespace) -> None:
    """Play the scene to its end."""
    Scripts(options.scripts, options.scene).load()
    with _script_errors_shown(), contextlib.suppress(WindowClosed), create_device(options) as device:
        name, smgr = options.scene.name, device.getSceneManager()
        screen = None if device.getType() == irr.EIDT_HEADLESS else LoadingScreen(device, name)
        if screen:
            rehearse(draw_a_scene, device, screen)
            screen.show("Reading the scene", 1.0)
        smgr.loadScene(options.scene.absolute())
        if unknown := unknown_classes(smgr):
            warn(f"The scene plays without {', '.join(unknown)}. Name the module with --scripts.")
        if screen and moves(smgr):
            rehearse(play_a_scene, device, screen)
        with game.Scene(smgr) as played:
            player = Player(device, played)
            if screen:
                player.run(options.seconds)
                return
            player.skip_to(options.seconds or 0.0)
            if options.driver == video.EDT_NULL:
                say(f"{name} loads, and plays for {player.time:.3g} s.")
            else:
                save_still(device, options, options.scene.stem)


@contextlib.contextmanager
def _script_errors_shown() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not is_from_users_code(error):
            raise
        print(*traceback_of(error), sep="\n", file=sys.stderr)
        raise CommandError(f"a script failed: {describe_failure(error)}") from error

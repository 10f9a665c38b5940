"""The options of `irrpy play`."""

from __future__ import annotations

import argparse

from irrpy.apps import _arguments as kinds
from irrpy.apps._scene_commands import add_options, check_scene_file

_DESCRIPTION = (
    "Play a saved scene, with its physics and its scripts. "
    "In the window, F5 begins again, F11 fills the screen and Escape quits."
)


def add_to(subcommands: argparse._SubParsersAction[kinds.Parser]) -> None:
    """Add the subcommand's parser."""
    parser = subcommands.add_parser("play", help="play a saved scene", description=_DESCRIPTION)
    parser.set_defaults(run=_run)
    parser.add_argument("scene", type=kinds.path, metavar="SCENE", help="a .yaml or .irr file")
    add_options(parser, (960, 540))
    parser.add_argument(
        "--seconds",
        type=kinds.seconds,
        metavar="TIME",
        help="end after so much of the game's time; a picture shows that moment",
    )


def _run(options: argparse.Namespace) -> None:
    check_scene_file(options.scene)
    from irrpy.apps.play._launch import launch  # The other commands need not wait for physics to load.

    launch(options)

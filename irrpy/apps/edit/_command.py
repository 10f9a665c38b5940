"""The options of `irrpy edit`."""

from __future__ import annotations

import argparse
import os
from pathlib import Path

from irrpy.apps import _arguments as kinds
from irrpy.apps._messages import CommandError
from irrpy.apps._scene_commands import SCENE_SUFFIXES, add_options, check_scene_file

_DESCRIPTION = "Make a scene, and play it. In the window, F1 shows the keys."


def add_to(subcommands: argparse._SubParsersAction[kinds.Parser]) -> None:
    """Add the subcommand's parser."""
    parser = subcommands.add_parser("edit", help="make a scene, and play it", description=_DESCRIPTION)
    parser.set_defaults(run=_run)
    about = "a .yaml or .irr file; one that does not exist yet is begun empty"
    parser.add_argument("scene", nargs="?", type=kinds.path, metavar="SCENE", help=about)
    add_options(parser, (1280, 800))


def _run(options: argparse.Namespace) -> None:
    path = None if options.scene is None else _checked(options.scene)
    from irrpy.apps.edit._launch import launch  # The other commands need not wait for the panels to load.

    launch(options, path)


def _checked(path: Path) -> Path:
    """Return a file that can be opened, or else written. "level" stands for level.yaml."""
    if not path.suffix and not os.path.lexists(path):
        path = path.with_name(path.name + SCENE_SUFFIXES[0])
    if path.exists() or path.suffix.lower() not in SCENE_SUFFIXES:
        check_scene_file(path)
    elif not path.parent.is_dir():
        raise CommandError(f"cannot begin '{path}': there is no folder '{path.parent}'")
    return path

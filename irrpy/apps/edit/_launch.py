"""From the options of `irrpy edit` to a window or a picture."""

import argparse
import contextlib
from pathlib import Path

import irrpy as irr
from irrpy import video
from irrpy.apps._compiling import compiling_in_caption
from irrpy.apps._loading import LoadingScreen, WindowClosed
from irrpy.apps._messages import CommandError, complain, say
from irrpy.apps._scene_commands import create_device, save_still
from irrpy.apps._scripts import Scripts
from irrpy.apps._tracebacks import describe_failure, is_from_users_code
from irrpy.apps._warming import draw_a_scene, rehearse
from irrpy.apps.edit._editor import Editor
from irrpy.apps.edit._filing import title_of
from irrpy.apps.edit._signals import Signals


def launch(options: argparse.Namespace, path: Path | None) -> None:
    """Edit until the user ends that. With no window, show what the editor would."""
    scripts = Scripts(options.scripts, path)
    scripts.load()
    with contextlib.suppress(WindowClosed), Signals() as signals, create_device(options) as device:
        has_window = device.getType() != irr.EIDT_HEADLESS
        if has_window:
            screen = LoadingScreen(device, title_of(path))
            rehearse(draw_a_scene, device, screen)
            screen.show("Reading the scene", 1.0)
        editor = Editor(device, scripts)
        try:
            with compiling_in_caption(device, lambda: editor.status_bar.title or title_of(path)):
                _begin(editor, path)
                if has_window:
                    editor.run(signals)
                else:
                    _show_still(editor, options)
        finally:
            if editor.close():
                complain(f"the unsaved work on {title_of(editor.document.path)} is kept, to be offered back")


def _begin(editor: Editor, path: Path | None) -> None:
    try:
        editor.filing.begin_with(path)
    except Exception as error:
        if isinstance(error, irr.IrrError) or not is_from_users_code(error):
            raise
        raise CommandError(f"cannot open '{path}': {describe_failure(error)}") from error


def _show_still(editor: Editor, options: argparse.Namespace) -> None:
    path = editor.document.path
    if options.driver == video.EDT_NULL:
        say(f"{title_of(path)} {'loads' if path and path.exists() else 'would be begun empty'}.")
        return
    for _ in range(2):  # The first frame gives the panels their sizes.
        editor.update()
        editor.draw()
    save_still(editor.device, options, "editor" if path is None else path.stem)

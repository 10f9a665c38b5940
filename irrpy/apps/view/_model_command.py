"""What `irrpy view` does when its last path is a model."""

import argparse
import contextlib
from collections.abc import Sequence
from pathlib import Path

import irrpy as irr
from irrpy import io, video
from irrpy.apps._game_files import mount_paths
from irrpy.apps._loading import LoadingScreen, WindowClosed
from irrpy.apps._messages import CommandError, UsageError, say
from irrpy.apps._pictures import save_screen, save_screen_anew
from irrpy.apps._scene_commands import SCENE_SUFFIXES
from irrpy.apps.view._model_stage import ModelStage
from irrpy.apps.view._model_viewer import ModelViewer, describe, draw_model
from irrpy.apps.view._recording import record_model

_GAME_SUFFIXES = (".pk3", ".zip", ".pak", ".bsp")
_GAME_SIGNATURES = (b"PK\3\4", b"PK\5\6", b"PACK", b"IBSP")


def names_a_model(paths: Sequence[Path]) -> bool:
    """Return whether the last path is a file that is no archive or map, or may be one inside the others."""
    if not paths or paths[-1].suffix.lower() in _GAME_SUFFIXES:
        return False
    if not paths[-1].is_file():
        return len(paths) > 1 and bool(paths[-1].suffix) and not paths[-1].exists()
    with paths[-1].open("rb") as file:
        return file.read(4) not in _GAME_SIGNATURES


def check_options(options: argparse.Namespace) -> None:
    """Refuse a scene file, and what only a map has."""
    if options.paths[-1].suffix.lower() in SCENE_SUFFIXES:
        raise UsageError(f"'{options.paths[-1]}' is a scene: open it with 'irrpy play' or 'irrpy edit'")
    for name in ("map", "viewpos"):
        if getattr(options, name) is not None:
            raise UsageError(f"--{name} is for maps, and '{options.paths[-1]}' is taken for a model")


def show_model(device: irr.IrrlichtDevice, options: argparse.Namespace) -> None:
    """List the model's clips, or show it in a window, a picture or a recording."""
    path, smgr = options.paths[-1], device.getSceneManager()
    has_window = device.getType() != irr.EIDT_HEADLESS
    with contextlib.suppress(WindowClosed):
        if has_window:
            LoadingScreen(device, path.name).show("Reading the model", 0.3)
        else:
            device.getTimer().stop()
        mesh = smgr.getMesh(_mounted(device.getFileSystem(), options.paths))
        clips = mesh.getAnimationNames()
        if options.list:
            for name in clips:
                say(name)
            return
        stage, first = ModelStage(smgr, mesh), _find_clip(clips, options.clip)
        if clips:
            stage.node.setAnimation(clips[first], loop=True)
        stage.frame()
        if has_window:
            ModelViewer(device, stage, clips, first).run()
        elif options.record:
            record_model(device, stage, options)
        elif options.driver == video.EDT_NULL:
            say(f"{path.name} loads, and has {describe(mesh)}.")
        else:
            _save_still(device, stage, options.screenshot, path.stem)


def _mounted(files: io.IFileSystem, paths: Sequence[Path]) -> str:
    """Add the paths before the model, which hold its textures or the model itself. Return its name."""
    mount_paths(files, paths[:-1])
    return str(paths[-1].absolute()) if paths[-1].is_file() else paths[-1].as_posix()


def _find_clip(clips: list[str], wanted: str | None) -> int:
    names = [name.lower() for name in clips]
    if wanted is None:  # A character at rest makes the best first impression.
        return next((at for at, name in enumerate(names) if "idle" in name or "stand" in name), 0)
    if wanted.lower() not in names:
        raise CommandError(
            f"there is no clip '{wanted}'. {'--list shows all' if clips else 'The model has none'}"
        )
    return names.index(wanted.lower())


def _save_still(device: irr.IrrlichtDevice, stage: ModelStage, file: Path | None, stem: str) -> None:
    driver = device.getVideoDriver()
    driver.beginScene()
    draw_model(device, stage)
    driver.endScene()
    if file:
        save_screen(driver, file)
    else:
        say(f"There is no display, so here is a picture: {save_screen_anew(driver, stem)}")

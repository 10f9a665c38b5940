"""`irrpy view --record`: its options, what it films, and saving the film whole or not at all."""

import argparse
import contextlib
import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

import irrpy as irr
from irrpy import scene, video
from irrpy.apps import _arguments as kinds
from irrpy.apps._messages import CommandError, UsageError, say
from irrpy.apps._pictures import check_destination
from irrpy.apps.view._cameras import View, place, view_of
from irrpy.apps.view._model_stage import ModelStage
from irrpy.apps.view._model_viewer import draw_model
from irrpy.core import vector3df

_USUAL_FPS, _MOST_FPS = 20, 50  # Browsers slow a faster GIF down.
_LEVEL_SECONDS, _MODEL_SECONDS = 8.0, 4.0
_FEWEST_SECONDS, _MOST_SECONDS = 0.1, 600.0
_LARGEST_WEBP_SIDE = 16383
_POSES_FRAMED = 16


def add_options(parser: argparse.ArgumentParser) -> None:
    """Add `--record`, and the options that go with it."""
    add = parser.add_argument
    about = "save a loop as a .gif or .webp, and exit: one turn, or the clip that --clip names"
    add("--record", type=kinds.path, metavar="FILE", help=about)
    about = f"the loop's length (default: {_LEVEL_SECONDS:g} for a map, {_MODEL_SECONDS:g} for a model)"
    add("--seconds", type=_within(_FEWEST_SECONDS, _MOST_SECONDS), metavar="N", help=about)
    about = f"the loop's frames a second (default: {_USUAL_FPS})"
    add("--fps", type=_within(1, _MOST_FPS), metavar="N", help=about)


def check_options(options: argparse.Namespace) -> None:
    """Refuse a recording that cannot be made, before anything is loaded."""
    if not (file := options.record):
        if options.seconds or options.fps:
            raise UsageError("--seconds and --fps are for --record")
        return
    if options.screenshot or options.list:
        raise UsageError(f"--record does not go with {'--list' if options.list else '--screenshot'}")
    if options.driver == video.EDT_NULL:
        raise UsageError("the null driver draws nothing, so it cannot --record")
    check_destination(file)
    if file.suffix.lower() not in (".gif", ".webp"):
        raise UsageError(f"cannot record '{file}': end its name in .gif or .webp")
    if file.suffix.lower() == ".webp" and max(options.size) > _LARGEST_WEBP_SIDE:
        raise UsageError(f"cannot record '{file}': a WebP has at most {_LARGEST_WEBP_SIDE} pixels a side")
    if file.exists() and not (file.is_file() and os.access(file, os.W_OK)):
        raise CommandError(f"cannot save '{file}': it is read-only, or a device")


def record_level(
    device: irr.IrrlichtDevice, camera: scene.ICameraSceneNode, options: argparse.Namespace
) -> None:
    """Turn once to the right, on the spot, while the level's skies, flames and waters move."""
    (eye, ahead), seconds = view_of(camera), options.seconds or _LEVEL_SECONDS

    def draw(share: float) -> None:
        turned = vector3df(ahead)
        turned.rotateXZBy(-360 * share)
        place(camera, View(eye, turned))
        device.getTimer().setTime(round(1000 * seconds * share))
        device.getSceneManager().drawAll()

    _record(device, draw, seconds, options)


def record_model(device: irr.IrrlichtDevice, stage: ModelStage, options: argparse.Namespace) -> None:
    """Play the clip that was named, or else turn once. The clip plays a whole number of times."""
    node, turns = stage.node, options.clip is None
    first = node.getStartFrame()
    node.setCurrentFrame(node.getEndFrame() + 1)  # It stops at the loop's end, which an MD3 has one later.
    frames, speed = node.getFrameNr() - first, abs(node.getAnimationSpeed())
    clip_seconds = frames / speed if speed else 0.0
    own_seconds = min(max(clip_seconds, _FEWEST_SECONDS), _MOST_SECONDS)
    seconds = options.seconds or (_MODEL_SECONDS if turns else own_seconds)
    # A clip that is far longer than the recording is cut short, and not hurried.
    repeats = round(seconds / clip_seconds) or seconds / clip_seconds if clip_seconds else 0

    def pose(share: float) -> None:
        node.setCurrentFrame(first + frames * (share * repeats % 1))

    def draw(share: float) -> None:
        pose(share)
        stage.turn(360 * share * turns)
        draw_model(device, stage)

    pose(0)
    box = node.getBoundingBox()
    for at in range(1, _POSES_FRAMED):
        pose(at / _POSES_FRAMED / max(repeats, 1))
        box.addInternalBox(node.getBoundingBox())
    stage.frame(box)
    _record(device, draw, seconds, options)


def _record(
    device: irr.IrrlichtDevice, draw: Callable[[float], None], seconds: float, options: argparse.Namespace
) -> None:
    from irrpy.apps.view import _animated_files as formats  # It loads Pillow.

    driver, path = device.getVideoDriver(), options.record

    def paint(share: float) -> NDArray[np.uint8]:
        driver.beginScene()
        draw(share)
        driver.endScene()
        image = driver.createScreenShot()
        pixels = image.toArray()
        image.drop()
        return pixels[..., :3]

    count = max(int(seconds * (options.fps or _USUAL_FPS) + 1e-6), 2)
    write = formats.write_gif if path.suffix.lower() == ".gif" else formats.write_webp
    try:
        with _replacing(path) as file:
            write(file, paint, options.size, count, seconds)
    except (OSError, formats.TooLarge) as error:
        raise CommandError(f"cannot save '{path}': {getattr(error, 'strerror', None) or error}") from None
    say(f"Recorded {count} frames, {seconds:.3g} s and {1 + path.stat().st_size // 1000:,} kB in {path}")


@contextlib.contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    """Give a draft that takes a file's place once it is whole. An `IWriteFile` would hold it in memory."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".irrpy-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            with contextlib.suppress(OSError):
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _within(least: float, most: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        if not least <= (value := kinds.number(text)) <= most:
            raise argparse.ArgumentTypeError(f"'{text}' is not from {least:g} to {most:g}")
        return value

    return parse

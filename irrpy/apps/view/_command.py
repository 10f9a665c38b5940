"""The options of `irrpy view`, and what they lead to."""

from __future__ import annotations

import argparse
import contextlib
from collections.abc import Callable

import irrpy as irr
from irrpy import io, quake3, scene, video
from irrpy.apps import _arguments as kinds
from irrpy.apps._game_files import Map, find_map, mount
from irrpy.apps._loading import LoadingScreen, WindowClosed
from irrpy.apps._messages import UsageError, say
from irrpy.apps._pictures import check_screenshot, save_screen, save_screen_anew
from irrpy.apps._rehearsal import Rehearsal, walk_a_level
from irrpy.apps.view import _recording as recording
from irrpy.apps.view._cameras import View, fit_lens, heading, place, spawn_views
from irrpy.apps.view._model_command import check_options, names_a_model, show_model
from irrpy.apps.view._pilots import create_pilot
from irrpy.apps.view._viewer import BLACK, Viewer
from irrpy.core import vector3df

_DESCRIPTION = (
    "Walk through a Quake III map, or look at a model. With no PATH, open the demo level. "
    "In the window, H shows the keys."
)
_MODEL_SAMPLES = 4
_USUAL_SIZE, _RECORDED_SIZE = (800, 600), (480, 360)


def add_to(subcommands: argparse._SubParsersAction[kinds.Parser]) -> None:
    """Add the subcommand's parser."""
    parser = subcommands.add_parser(
        "view", help="walk through a Quake III map, or look at a model", description=_DESCRIPTION
    )
    parser.set_defaults(run=_run)
    add = parser.add_argument
    add(
        "paths",
        nargs="*",
        type=kinds.path,
        metavar="PATH",
        help="a pk3, a bsp or a game folder, of which later ones win; or, last, a model",
    )
    add("--map", metavar="NAME", help="the map to open (default: the last PATH's first)")
    add("--clip", metavar="NAME", help="the animation that a model starts with")
    add("--camera", choices=("fps", "maya", "fly"), default="fps", help="walk (the default), orbit or fly")
    add(
        "--viewpos",
        nargs=4,
        type=kinds.number,
        metavar=("X", "Y", "Z", "YAW"),
        help="the eye, in Quake's coordinates (default: a spawn point)",
    )
    add("--size", type=kinds.size, metavar="WxH", help="in pixels (default: 800x600, or 480x360 to record)")
    add("--screenshot", type=kinds.path, metavar="FILE", help="save one frame with no overlay, and exit")
    recording.add_options(parser)
    kinds.add_driver_option(parser)
    add("--list", action="store_true", help="print the names of the maps or of a model's clips, and exit")


def _run(options: argparse.Namespace) -> None:
    options.size = options.size or (_RECORDED_SIZE if options.record else _USUAL_SIZE)
    recording.check_options(options)
    if names_a_model(options.paths):
        check_options(options)
        with (
            irr.createDevice(video.EDT_NULL)
            if options.list
            else _create_device(options, _MODEL_SAMPLES) as device
        ):
            show_model(device, options)
    elif options.clip is not None:
        raise UsageError("--clip is for models")
    else:
        _open_map(options)


def _open_map(options: argparse.Namespace) -> None:
    # The paths are checked in a file system of their own, so that no window flashes up for a typing error.
    files = io.IFileSystem()
    try:
        maps = mount(files, options.paths or [quake3.DEMO_ARCHIVE])
        if options.list:
            for name, _ in sorted(maps):
                say(name)
            return
        chosen = maps[0] if options.map is None else find_map(maps, options.map)
        with _create_device(options) as device:
            for index in range(files.getFileArchiveCount()):
                if archive := files.getFileArchive(index):
                    device.getFileSystem().addFileArchive(archive)
            if options.map is None and len(maps) > 1:
                say(f"Opening {chosen.name}, one of {len(maps)} maps. --list shows all, and --map picks one.")
            _show(device, chosen, options)
    finally:
        files.drop()


def _create_device(options: argparse.Namespace, samples: int = 0) -> irr.IrrlichtDevice:
    if options.screenshot:
        check_screenshot(options.screenshot, options.driver)
    elif not options.record:
        return irr.createDevice(options.driver, options.size, vsync=True, antiAlias=samples)
    return irr.createDevice(options.driver, options.size, headless=True, antiAlias=samples)


def _show(device: irr.IrrlichtDevice, chosen: Map, options: argparse.Namespace) -> None:
    start = None
    if options.viewpos:
        x, y, z, yaw = options.viewpos
        start = View(vector3df(x, z, y), heading(yaw))
    if device.getType() != irr.EIDT_HEADLESS:
        with contextlib.suppress(WindowClosed):
            _open_window(device, chosen, start, options.camera)
        return
    node, camera = _set_up_still(device, chosen, start)
    if options.record:
        recording.record_level(device, camera, options)
        return
    driver = device.getVideoDriver()
    driver.beginScene(True, True, BLACK)
    device.getSceneManager().drawAll()
    driver.endScene()
    if options.screenshot:
        save_screen(driver, options.screenshot)
    elif options.driver == video.EDT_NULL:
        say(f"{chosen.name} loads, and has {node.getVisibleFaceCount()} faces in view.")
    else:
        file = save_screen_anew(driver, chosen.name)
        say(f"There is no display, so here is a picture: {file}")


def _open_window(device: irr.IrrlichtDevice, chosen: Map, start: View | None, camera: str) -> None:
    screen = LoadingScreen(device, chosen.name)
    screen.show("Reading the map", 0.05)
    node = _load(device, chosen, lambda done: screen.show("Loading images", 0.2 + 0.2 * done))
    rehearsal = Rehearsal(walk_a_level, device)
    while rehearsal.is_running():
        screen.show(rehearsal.activity(), 0.4 + 0.6 * rehearsal.progress())
    screen.show("Starting", 1.0)
    Viewer(device, node, create_pilot(camera, node, start)).run()


def _set_up_still(
    device: irr.IrrlichtDevice, chosen: Map, start: View | None
) -> tuple[quake3.IQ3LevelSceneNode, scene.ICameraSceneNode]:
    device.getTimer().stop()
    device.getTimer().setTime(0)
    node, camera = _load(device, chosen), device.getSceneManager().addCameraSceneNode()
    place(camera, start or spawn_views(node)[0])
    fit_lens(camera, node)
    return node, camera


def _load(
    device: irr.IrrlichtDevice, chosen: Map, progress: Callable[[float], None] | None = None
) -> quake3.IQ3LevelSceneNode:
    smgr = device.getSceneManager()
    return smgr.addQuake3LevelSceneNode(smgr.getMesh(chosen.file), progress=progress)

"""The options of `irrpy view`, and what they lead to."""

from __future__ import annotations

import argparse
from pathlib import Path

import irrpy as irr
from irrpy import quake3, video
from irrpy.apps import _arguments as kinds
from irrpy.apps._game_files import find_map, mount
from irrpy.apps.view._cameras import View, fit_lens, heading, place, spawn_views
from irrpy.core import vector3df


def add_to(subcommands: argparse._SubParsersAction[kinds.Parser]) -> None:
    """Add the subcommand's parser."""
    parser = subcommands.add_parser("view", help="walk through a Quake III map")
    parser.set_defaults(run=_run)
    add = parser.add_argument
    add("paths", nargs="*", type=Path, metavar="PATH", help="a .pk3, a .bsp or a game's folder")
    add("--map", metavar="NAME", help="the map to open, where there are several")
    add("--viewpos", nargs=4, type=kinds.number, metavar=("X", "Y", "Z", "YAW"), help="the eye")
    add("--size", type=kinds.size, default=(1024, 768), metavar="WxH", help="in pixels (1024x768)")
    add("--screenshot", type=Path, metavar="FILE", help="save one frame and exit")
    add("--driver", type=kinds.driver, metavar="NAME", help=" or ".join(kinds.DRIVERS))


def _run(options: argparse.Namespace) -> None:
    with irr.createDevice(options.driver, options.size, headless=True) as device:
        driver, smgr = device.getVideoDriver(), device.getSceneManager()
        device.getTimer().stop()
        device.getTimer().setTime(0)
        maps = mount(device.getFileSystem(), options.paths or [quake3.DEMO_ARCHIVE])
        node = smgr.addQuake3LevelSceneNode(
            smgr.getMesh((find_map(maps, options.map) if options.map else maps[0]).file)
        )
        camera = smgr.addCameraSceneNode()
        if options.viewpos:
            x, y, z, yaw = options.viewpos
            place(camera, View(vector3df(x, z, y), heading(yaw)))
        else:
            place(camera, spawn_views(node)[0])
        fit_lens(camera, node)
        driver.beginScene(True, True, video.SColor(255, 0, 0, 0))
        smgr.drawAll()
        driver.endScene()
        driver.writeImageToFile(driver.createScreenShot(), options.screenshot)

"""Follow docs/first-game.md in the editor. This makes its pictures, and samples/first_game/crates.yaml."""

import os
import tempfile
from pathlib import Path

from PIL import Image

import irrpy as irr
from irrpy import core, io, physics, video
from irrpy.apps._scripts import Scripts
from irrpy.apps.edit import catalogue
from irrpy.apps.edit._editor import Editor
from irrpy.apps.edit.assets._listing import Asset, Kind
from irrpy.apps.edit.assets._placing import place
from irrpy.apps.edit.inspector._fitting import collider_settings

ROOT = Path(__file__).resolve().parent.parent
GAME, PICTURES = ROOT / "samples" / "first_game", ROOT / "docs" / "editor"
SIZE, FRAME_MS = (1000, 680), 20


def wait(seconds):
    """Run frames on a clock that only this moves."""
    for _ in range(round(seconds * 1000 / FRAME_MS)):
        device.getTimer().setTime(device.getTimer().getTime() + FRAME_MS)
        editor.take_events()
        editor.update()


def photograph(name):
    """Save the window but for its status bar, which goes by the real time."""
    for _ in range(2):  # The first frame gives new rows their sizes.
        wait(0.2)
        while editor.panels.is_busy:
            wait(0.02)
        editor.draw()
    bottom = editor.panels.layout.status_bar.getAbsolutePosition().UpperLeftCorner.Y
    picture = Image.fromarray(device.getVideoDriver().createScreenShot().toArray()[:bottom, :, :3])
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(
        PICTURES / f"{name}.png", optimize=True
    )


def fill_in(owner, **fields):
    """Do what typing in the inspector does."""
    for name, value in fields.items():
        document.set(owner, name, value)
    return owner


def add(kind, **fields):
    """Do what the Add menu does."""
    (entry,) = (each for group in catalogue.groups().values() for each in group if each.name == kind)
    return fill_in(catalogue.add(document, entry), **fields)


def attach(node, cls, **fields):
    """Do what Add component does."""
    fitted = collider_settings(cls, node) if issubclass(cls, physics.Collider2D) else {}
    document.add_component(node, component := cls())
    fill_in(component, **fitted | fields)


def make_game():
    """Take the page's steps."""
    scripts = io.getRegisteredClasses()
    add("2D camera", minimumWidth=16)
    ground = add("Sprite", name="Ground", position=(0, -3, 0), size=(12, 1), color=video.SColor(0xFF68924E))
    attach(ground, physics.BoxCollider2D)
    photograph("ground")

    crate = place(document, Asset(GAME / "crate.png", Kind.IMAGE), core.vector3df(2, -2, 0))
    attach(fill_in(crate, size=(1, 1)), physics.RigidBody2D)
    attach(crate, physics.BoxCollider2D)
    for position in (3, -2, 0), (2.5, -1, 0):
        fill_in(*document.duplicate([crate]), position=position)

    ball = add("Circle", name="Ball", position=(-4, -2, 0), color=video.SColor(0xFFF2545B))
    attach(ball, physics.RigidBody2D)
    attach(ball, physics.CircleCollider2D)
    attach(ball, scripts["Roller"])
    label = add("Text", name="Score", position=(0, 3, 0), text="Push the crates off: A, D and Space")
    pit = add("Empty", name="Pit", position=(0, -8, 0))
    attach(pit, physics.BoxCollider2D, size=(200, 2), sensor=True)
    attach(pit, scripts["Pit"], label=label)
    document.save(document.path)
    photograph("pit")

    document.select([ball])
    editor.play()
    key = irr.SEvent(irr.EET_KEY_INPUT_EVENT)
    key.KeyInput.Key, key.KeyInput.PressedDown = irr.KEY_KEY_D, True
    wait(0.1)
    device.postEventFromUser(key)
    wait(0.75)
    photograph("play")


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    (modules := Scripts([str(GAME / "crates.py")])).load()
    with (
        tempfile.TemporaryDirectory() as state,
        irr.createDevice(windowSize=SIZE, antiAlias=4, headless=True) as device,
    ):
        os.environ["XDG_STATE_HOME"] = state  # For autosaves.
        device.getTimer().stop()
        editor = Editor(device, modules)
        document = editor.document
        document.new(GAME / "crates.yaml")
        wait(0.1)
        try:
            make_game()
        finally:
            editor.close()

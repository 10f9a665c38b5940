"""What an MD3's surfaces look like: the names that it and its `.skin` files give, as materials."""

import posixpath
from collections.abc import Callable
from typing import NamedTuple

from irrpy.formats.models._source import Source
from irrpy.io._paths import slashed
from irrpy.io._text import decode_text
from irrpy.video._material_enums import ECP_NONE
from irrpy.video._material_state import DEFAULT_MATERIAL, WHITE, MaterialState
from irrpy.video._texture import ITexture

UNLIT = DEFAULT_MATERIAL._replace(lighting=False)
HIDDEN = UNLIT._replace(color_mask=ECP_NONE, depth_write=False, cull_front=True)


class Finish(NamedTuple):
    """A surface's material. `reflects` asks for texture coordinates that follow the normals."""

    material: MaterialState = UNLIT
    reflects: bool = False
    color: int = WHITE  # Of the vertices.


Scripted = Callable[[Source, str], Finish | None]  # The finish that a script gives a name, if one does.


def read_skin(data: bytes) -> dict[str, str]:
    """Return the name that a `.skin` file gives each surface, by the surface's name in lower case."""
    names: dict[str, str] = {}
    for line in decode_text(data).split("\n"):
        surface, _, name = (word.strip().strip('"') for word in line.partition("//")[0].partition(","))
        if name:
            names.setdefault(surface.lower(), name)
    return names


def name_in(skin: dict[str, str], surface: str) -> str | None:
    """Return what a skin gives a surface. The "_1" of a level of detail does not count, as in the game."""
    surface = surface.lower()
    return skin.get(surface) or (skin.get(surface[:-2]) if surface[-2:-1] == "_" else None)


def finish_of(source: Source, name: str, scripted: Scripted | None) -> Finish:
    """Return the finish for a shader's or an image's name."""
    if not name:
        return Finish()
    if scripted and (finish := scripted(source, name)):
        return finish
    if name.lower().startswith(("null", "nothing")) and not source.find_image(name):
        return Finish(HIDDEN)
    return Finish(UNLIT.with_texture(0, texture_of(source, name)))


def texture_of(source: Source, name: str) -> ITexture:
    """Return an image's texture. Its last steps repeat between folders, so the game's root is tried first."""
    root = source.name[: slashed(source.name).lower().rfind("/models/") + 1]
    path = slashed(name).lstrip("/")
    stem = posixpath.splitext(path)[0]
    spellings = [path, *(stem + extension for extension in (".tga", ".jpg", ".png"))]
    places = (folder + spelling for folder in (root, "") for spelling in spellings)
    exact = next(filter(None, map(source.find_exactly, places)), None)
    return source.texture(exact, beside=".") if exact else source.texture(name)

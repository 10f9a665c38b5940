"""Questions about nodes that several panels ask."""

from irrpy import scene
from irrpy.apps.edit._graph import subtree
from irrpy.apps.edit.widgets._glyphs import Glyph
from irrpy.apps.edit.widgets._wording import class_title, one_line

_GLYPHS = (
    (scene.ICameraSceneNode, Glyph.CAMERA),
    (scene.ILightSceneNode | scene.IVolumeLightSceneNode, Glyph.LIGHT),
    (scene.ITextSceneNode | scene.IBillboardTextSceneNode, Glyph.TEXT),
    (scene.ISpriteSceneNode | scene.ICircleSceneNode | scene.IBillboardSceneNode, Glyph.SPRITE),
    (scene.IParticleSystemSceneNode, Glyph.PARTICLES),
    (scene.ITerrainSceneNode | scene.IWaterSurfaceSceneNode, Glyph.LAND),
    (scene.ISkyBoxSceneNode | scene.ISkyDomeSceneNode, Glyph.LAND),
    (scene.IMeshSceneNode, Glyph.MESH),
)
_glyph_of_class: dict[type, Glyph] = {}
_title_of_class: dict[type, str] = {}


def caption(node: scene.ISceneNode) -> str:
    """Return a node's name on one line, or its kind if it has none."""
    return one_line(node.getName()).strip() or kind_of(node)


def kind_of(node: scene.ISceneNode) -> str:
    """Return the title of a node's class."""
    if (title := _title_of_class.get(type(node))) is None:
        title = class_title(node)
        if not title.endswith("(unknown)"):  # Placeholders share one class.
            _title_of_class[type(node)] = title
    return title


def glyph_of(node: scene.ISceneNode) -> Glyph:
    """Return the picture of a node's kind."""
    if (cls := type(node)) not in _glyph_of_class:
        _glyph_of_class[cls] = next(
            (glyph for kinds, glyph in _GLYPHS if issubclass(cls, kinds)), Glyph.EMPTY
        )
    return _glyph_of_class[cls]


def unique_name(manager: scene.ISceneManager, stem: str) -> str:
    """Return "Cube", or if that is taken the first of "Cube 2", "Cube 3"... that is free."""
    taken = {node.getName() for node in subtree(manager.getRootSceneNode())}
    name, number = stem, 1
    while name in taken:
        name = f"{stem} {(number := number + 1)}"
    return name

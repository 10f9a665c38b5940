"""Dressing an MD3's node in a `.skin` file."""

from irrpy.core._errors import LoadError
from irrpy.core._reference import live
from irrpy.io._paths import PathLike
from irrpy.quake3._md3_loader import MD3Loader
from irrpy.scene._enums import EAMT_MD3
from irrpy.scene.nodes._mesh import IMeshSceneNode


def applySkin(node: IMeshSceneNode, filename: PathLike) -> None:
    """Give a node that shows an MD3 the materials in a `.skin` file. Surfaces that it leaves out stay."""
    from irrpy.formats.models._md3._skins import finish_of, name_in, read_skin
    from irrpy.formats.models._source import Broken, Source

    mesh = live(node, IMeshSceneNode, "node").getMesh()
    if mesh is None or mesh._model is None or mesh._model.kind != EAMT_MD3:
        raise ValueError("node must show an MD3 model, since a skin names the surfaces of one")
    smgr = node.getSceneManager()
    files = smgr.getFileSystem()
    with files.createAndOpenFile(filename) as file:
        try:
            source = Source(file, smgr.getVideoDriver(), files)
        except Broken as error:
            raise LoadError(f"cannot load the skin: {error}") from None
    scripted = next(each for each in smgr._meshes._loaders if isinstance(each, MD3Loader)).scripted()
    skin = read_skin(source.data)
    materials = list(node._shown_materials())
    for index, part in enumerate(mesh._model.parts[: len(materials)]):
        if name := name_in(skin, part.name):
            materials[index] = finish_of(source, name, scripted).material
    node._set_materials(tuple(materials))

"""The formats that every device can read."""

from irrpy.formats._irr_scenes import IrrScenes
from irrpy.formats._yaml_scenes import YAMLScenes
from irrpy.formats.models._catalogue import FORMATS, ModelLoader
from irrpy.scene._manager import ISceneManager


def add_stock_formats(smgr: ISceneManager) -> None:
    """Give a device's first scene manager its readers and writers."""
    smgr._meshes._scene_formats += [IrrScenes(), YAMLScenes()]
    smgr._meshes._loaders += [ModelLoader(each, smgr._driver, smgr._file_system) for each in FORMATS]

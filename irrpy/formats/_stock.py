"""The formats that every device can read."""

from irrpy.core._late import LateModule
from irrpy.formats._irr_scenes import IrrScenes
from irrpy.formats._yaml_scenes import YAMLScenes
from irrpy.formats.models._catalogue import FORMATS, ModelLoader
from irrpy.scene._manager import ISceneManager
from irrpy.scene._node import ISceneNode
from irrpy.scene.animators._animator import ISceneNodeAnimator

_exchange = LateModule("irrpy.formats.irr._exchange")

# The layers below declare attributes, and only this one knows what Irrlicht calls them.
for _base in (ISceneNode, ISceneNodeAnimator):
    _base._irrlicht_bindings = classmethod(lambda cls: _exchange.irrlicht_bindings(cls))  # type: ignore[method-assign, assignment]


def add_stock_formats(smgr: ISceneManager) -> None:
    """Give a device's first scene manager its readers and writers."""
    smgr._driver._put_material = lambda material, out: _exchange.put_material(material, out)
    smgr._driver._take_material = lambda material, given: _exchange.take_material(material, given)
    smgr._meshes._scene_formats += [IrrScenes(), YAMLScenes()]
    smgr._meshes._loaders += [
        ModelLoader(each, smgr._driver, smgr._file_system, smgr._parameters) for each in FORMATS
    ]

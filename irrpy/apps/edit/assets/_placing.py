"""From a file to a node."""

import logging
import math
from collections.abc import Callable
from functools import partial

import irrpy as irr
from irrpy import core, quake3, scene, video
from irrpy.apps.edit._document import Document
from irrpy.apps.edit.assets._listing import Asset, Kind
from irrpy.apps.edit.widgets._nodes import unique_name

_USUAL_SIZE = 2.0  # Of a sprite's longer side, and of a model that is rescaled.
_SENSIBLE_SIZES = 0.1, 20.0  # A model in this range is taken to be in metres.
_LEVEL_SCALE = 1 / 32  # Quake's players are 56 units tall.
_RESTING_CLIPS = "idle", "stand"
_SELF_LIT = {
    video.EMT_SOLID: video.EMT_METALLIC_ROUGHNESS,
    video.EMT_TRANSPARENT_ALPHA_CHANNEL_REF: video.EMT_METALLIC_ROUGHNESS_MASK,
    video.EMT_TRANSPARENT_ALPHA_CHANNEL: video.EMT_METALLIC_ROUGHNESS_BLEND,
}

_log = logging.getLogger("irrpy")


def place(document: Document, asset: Asset, spot: core.vector3df) -> scene.ISceneNode | None:
    """Add and select a model, or an image as a sprite. If that fails, log why and return None."""
    manager = document.manager
    name = unique_name(manager, asset.path.stem)
    add: Callable[[scene.ISceneNode], scene.ISceneNode]

    def make(parent: scene.ISceneNode) -> scene.ISceneNode:
        node = add(parent)
        node.setName(name)
        node.setPosition(node.getPosition() + spot)
        return node

    try:
        with document.files.loading():
            if asset.kind is Kind.IMAGE:
                add = partial(_add_sprite, manager.getVideoDriver().getTexture(asset.path))
            else:
                add = partial(_add_model, manager.getMesh(asset.path))
        node = document.add_node(make, label=f"Add {name}")
    except (irr.LoadError, ValueError) as error:
        _log.error("Cannot place %s: %s", asset.path.name, error)
        return None
    if (scale := node.getScale().X) != 1:
        _log.info("%s seems not to be in metres, so it has been given a scale of %g", name, scale)
    return node


def _add_sprite(texture: video.ITexture, parent: scene.ISceneNode) -> scene.ISceneNode:
    width, height = texture.getOriginalSize()
    unit = max(width, height) / _USUAL_SIZE
    return parent.getSceneManager().addSpriteSceneNode(texture, (width / unit, height / unit), parent=parent)


def _add_model(mesh: scene.IAnimatedMesh, parent: scene.ISceneNode) -> scene.ISceneNode:
    manager = parent.getSceneManager()
    if isinstance(mesh, quake3.IQ3LevelMesh):
        level = manager.addQuake3LevelSceneNode(mesh, parent)
        level.setScale([_LEVEL_SCALE] * 3)
        return level
    node: scene.IMeshSceneNode
    if mesh.getAnimationCount() or mesh.getFrameCount() > 1 or mesh.getMorphTargetNames():
        node = animated = manager.addAnimatedMeshSceneNode(mesh, parent)
        if clips := mesh.getAnimationNames():  # Else it would play them all, one after another.
            animated.setAnimation(next((clip for clip in clips if clip.lower() in _RESTING_CLIPS), clips[0]))
    else:
        node = manager.addMeshSceneNode(mesh, parent)
    _fit(node)
    if manager.getSceneNodeFromType(scene.ESNT_LIGHT) is None:
        for index in range(node.getMaterialCount()):
            _show_in_the_dark(node.getMaterial(index))
    return node


def _fit(node: scene.ISceneNode) -> None:
    """Scale a model that would be a speck or a wall, and fetch one that lies far from its own origin."""
    box = node.getBoundingBox()
    if not 1e-30 < (size := max(box.getExtent())) < math.inf:
        raise ValueError("it has nothing to show")
    scale = 1.0 if _SENSIBLE_SIZES[0] <= size <= _SENSIBLE_SIZES[1] else float(f"{_USUAL_SIZE / size:.1g}")
    if scale != 1:
        node.setScale((scale, scale, scale))
        node.setMaterialFlag(video.EMF_NORMALIZE_NORMALS, True)
    if (middle := box.getCenter()).getLength() > 2 * size:
        node.setPosition(core.vector3df(middle.X, box.MinEdge.Y, middle.Z) * -scale)


def _show_in_the_dark(material: video.SMaterial) -> None:
    """With no light in the scene, Irrlicht's lit materials are black. Metallic-roughness ones are not."""
    if not material.Lighting or material.MaterialType in _SELF_LIT.values():
        return
    if material.MaterialType not in _SELF_LIT or material.getTexture(1) is not None:
        material.Lighting = False
        return
    material.MaterialType, material.Roughness = _SELF_LIT[video.E_MATERIAL_TYPE(material.MaterialType)], 0.7
    if material.ColorMaterial in (video.ECM_DIFFUSE, video.ECM_DIFFUSE_AND_AMBIENT):
        material.DiffuseColor = video.SColor(0xFFFFFFFF)  # It was unused, and would now tint the vertices.
    else:
        material.ColorMaterial = video.ECM_NONE

"""Small models whose every pose can be worked out by hand."""

import math

import numpy as np

from irrpy import scene, video
from irrpy.scene._surfaces import vertices_of
from irrpy.scene.models._building import build_mesh
from irrpy.scene.models._model import Channel, Clip, Joint, Model, Part, Poses, Skin, Targets, Track

CORNERS = np.array([(-2, -2, 0), (-2, 2, 0), (2, 2, 0), (2, -2, 0)], np.float32)
INDICES = np.array([0, 1, 2, 0, 2, 3], np.uint32)


def square(at=(0, 0, 0), **more):
    """A part that faces the camera."""
    return Part(vertices_of(CORNERS + at, (0, 0, -1)), INDICES, **more)


def about_z(degrees):
    return 0, 0, math.sin(math.radians(degrees) / 2), math.cos(math.radians(degrees) / 2)


def track(joint, channel, keys, *interpolation):
    return Track(
        joint, channel, np.array(list(keys), float), np.array([*keys.values()], float), *interpolation
    )


def arm():
    """A hand 10 along X from a shoulder. "raise" turns that by a right angle, and "slide" moves it."""
    to_hand = np.eye(4)
    to_hand[0, 3] = -10
    skin = Skin(
        np.array([1], np.int32), to_hand[None], np.zeros((4, 1), np.int32), np.ones((4, 1), np.float32)
    )
    clips = [
        Clip("raise", 0, 10, 10, False, [track(0, Channel.ROTATION, {0: about_z(0), 10: about_z(90)})]),
        Clip("slide", 11, 21, 5, True, [track(0, Channel.TRANSLATION, {11: (0, 0, 0), 21: (-20, 0, 0)})]),
        Clip("low", 22, 22, 1, True, [track(0, Channel.TRANSLATION, {22: (0, -12, 0)})]),
    ]
    joints = [Joint("shoulder"), Joint("hand", 0, (10, 0, 0))]
    return Model([square((10, 0, 0), skin=skin)], joints=joints, clips=clips, frame_count=23, speed=10)


def face():
    """Its targets move it 10 along X or Y. The first is animated."""
    offsets = np.array([[(10, 0, 0)] * 4, [(0, 10, 0)] * 4], np.float32)
    part = square(joint=0, targets=Targets(offsets, None, (0, 0), ("Smile", "Frown")))
    clips = [
        Clip(name, at, at, 1, tracks=[track(0, Channel.WEIGHTS, {at: weights})])
        for at, (name, weights) in enumerate({"a": (0, 0), "b": (1, 0), "c": (0, 1)}.items())
    ]
    return Model([part], joints=[Joint("face")], clips=clips, frame_count=3)


def marcher(places=((0, 0, 0), (10, 0, 0), (0, 10, 0)), frames_apart=1, kind=scene.EAMT_MD3):
    """Whole poses, and a clip for each of the first three."""
    positions = CORNERS + np.array(places, np.float32)[:, None]
    normals = np.broadcast_to(np.float32((0, 0, -1)), positions.shape)
    count = len(places) * frames_apart
    clips = [Clip(name, at * frames_apart, at * frames_apart, 1) for at, name in enumerate("abc")]
    clips.append(Clip("all", 0, count - 1, 1))
    return Model(
        [square(poses=Poses(positions, normals, frames_apart))], kind, clips=clips, frame_count=count
    )


def add(smgr, model, **options):
    """Add an unlit node for a model or a mesh."""
    mesh = build_mesh(model) if isinstance(model, Model) else model
    node = smgr.addAnimatedMeshSceneNode(mesh, **options)
    node.setMaterialFlag(video.EMF_LIGHTING, False)
    if mesh is not model:
        mesh.drop()
    return node


def from_file(smgr, path, model):
    """Return a model's mesh, as if it was read from a file."""

    class Loader(scene.IMeshLoader):
        def isALoadableFileExtension(self, filename):
            return filename.endswith(path.suffix)

        def createMesh(self, file):
            return build_mesh(model)

    path.write_bytes(b"puppet")
    smgr.addExternalMeshLoader(Loader())
    return smgr.getMesh(path)


def wait(smgr, seconds):
    """Draw now, and again when some time has passed."""
    smgr.drawAll()
    smgr.getClock().step(1000 * seconds)
    smgr.drawAll()


def middle(node):
    return tuple(node.getBoundingBox().getCenter())

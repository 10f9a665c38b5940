"""An MD3's tags, as joints with a key at every frame."""

import numpy as np

from irrpy.core._arrays import Array
from irrpy.formats.models._cursor import name_of
from irrpy.formats.models._joints import nearest_rotations
from irrpy.scene._surfaces import units
from irrpy.scene.models._model import Channel, Joint, Track

TAG = np.dtype([("name", "V64"), ("origin", "<f4", 3), ("axes", "<f4", (3, 3))])
Y_UP = [0, 2, 1]


def joints_of(tags: Array) -> tuple[list[Joint], list[Track]]:
    """Return the joints and tracks of (frames, tags) records. As in the game, a tag's scale is dropped."""
    origins = np.nan_to_num(tags["origin"][..., Y_UP].astype(float), posinf=0, neginf=0)
    axes = units(np.nan_to_num(tags["axes"][..., Y_UP, :][..., Y_UP].astype(float), posinf=0, neginf=0))
    scales = np.ones_like(origins)
    scales[np.linalg.det(axes) < 0, 0] = -1
    rotations = nearest_rotations((axes * scales[..., None]).mT)
    frames = np.arange(len(tags), dtype=float)
    joints, tracks = [], []
    for index, name in enumerate(tags["name"][0]):
        keys = [channel[:, index] for channel in (origins, rotations, scales)]
        translation, rotation, scale = (each[0].tolist() for each in keys)
        joints.append(Joint(name_of(bytes(name)), translation=translation, rotation=rotation, scale=scale))
        tracks += [
            Track(index, channel, frames, each)
            for channel, each in zip(Channel, keys, strict=False)
            if (each != each[0]).any()
        ]
    return joints, tracks

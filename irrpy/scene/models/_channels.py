"""A model's joints and morph weights, and the tracks that change them."""

from collections.abc import Sequence

import numpy as np

from irrpy.core._arrays import Array, Doubles
from irrpy.scene._kernels import play
from irrpy.scene.models._layout import JOINT_FLOATS, REEL, ROTATION, SCALE, TRACK, TRANSLATION
from irrpy.scene.models._model import NO_JOINT, Channel, Interpolation, Model, Track
from irrpy.scene.models._rotations import unit_quaternions

_COLUMNS = {Channel.TRANSLATION: TRANSLATION, Channel.ROTATION: ROTATION, Channel.SCALE: SCALE}


class Channels:
    """Turns what characters play into stances, which `_layout` describes."""

    def __init__(self, model: Model) -> None:
        self.joint_count = len(model.joints)
        self.weights_at = JOINT_FLOATS * self.joint_count
        self.weights_of_part: dict[int, int] = {}  # Where they start, among the weights.
        self.weights_named: dict[str, list[int]] = {}  # A face and its teeth may both have "smile".
        self._weights_of_joint: dict[int, range] = {}
        joints = np.array([(*each.translation, *each.rotation, *each.scale) for each in model.joints], float)
        joints = joints.reshape(-1, JOINT_FLOATS)
        joints[:, ROTATION:SCALE] = unit_quaternions(joints[:, ROTATION:SCALE])
        self.rest: Doubles = np.append(joints, self._lay_out_weights(model))
        self._lay_out_tracks(model)

    def sample(self, layers: Array) -> Doubles:
        """Return a stance for each row of layers."""
        stances = np.empty((len(layers) + 1, len(self.rest)))
        if self.has_tracks:
            play.sample(layers, *self._tables, self.rest, self.joint_count, stances)
        else:
            stances[:] = self.rest
        return stances[:-1]

    def joints_in(self, stances: Doubles) -> Doubles:
        """Return a view of the stances' joints: (stances, joints, 10)."""
        return stances[:, : self.weights_at].reshape(len(stances), self.joint_count, JOINT_FLOATS)

    def _lay_out_weights(self, model: Model) -> list[float]:
        """The parts on one joint share their weights. Each run of them starts at a multiple of four."""
        sharers: dict[int, list[int]] = {}
        for number, part in enumerate(model.parts):
            if part.targets:
                sharers.setdefault(~number if part.joint == NO_JOINT else part.joint, []).append(number)
        weights: list[float] = []
        for joint, numbers in sharers.items():
            targets = max(
                filter(None, (model.parts[n].targets for n in numbers)), key=lambda t: len(t.weights)
            )
            run = self._weights_of_joint[joint] = range(len(weights), len(weights) + len(targets.weights))
            self.weights_of_part.update(dict.fromkeys(numbers, run.start))
            for number, column in enumerate(run):
                name = targets.names[number] if number < len(targets.names) else ""
                self.weights_named.setdefault(name or f"target{len(self.weights_named)}", []).append(column)
            weights += [*targets.weights, *[0.0] * (-len(run) % 4)]
        return weights

    def _lay_out_tracks(self, model: Model) -> None:
        records: list[tuple[int, ...]] = []
        frames, values = [np.zeros(0)], [np.zeros(0)]
        key = value = 0

        def add(tracks: Sequence[Track]) -> tuple[int, int]:
            nonlocal key, value
            start = len(records)
            for track in tracks:
                column, numbers = self._placed(track)
                if numbers.size:
                    keys, turns = len(track.frames), track.channel == Channel.ROTATION
                    records.append((column, numbers.shape[-1], key, keys, value, track.interpolation, turns))
                    frames.append(track.frames)
                    values.append(numbers.ravel())
                    key, value = key + keys, value + numbers.size
            return start, len(records)

        runs = [add(clip.tracks) if clip.tracks else None for clip in model.clips]
        own = add(model.tracks)
        reels = [(clip.first, clip.last, *(run or own)) for clip, run in zip(model.clips, runs, strict=True)]
        self.has_tracks = bool(records)
        self._tables = (
            np.array([*reels, (0, 0, *own)], REEL),
            np.array(records, TRACK),
            np.concatenate(frames),
            np.concatenate(values),
        )

    def _placed(self, track: Track) -> tuple[int, Doubles]:
        """Return a track's first column in a stance, and its values as the kernel needs them."""
        values = np.array(track.values, float)
        if track.channel == Channel.WEIGHTS:
            run = self._weights_of_joint.get(track.joint, range(0))
            return self.weights_at + run.start, values[..., : len(run)]
        if track.channel == Channel.ROTATION and len(values):
            keys = values[:, 1] if track.interpolation == Interpolation.CUBIC else values
            keys[:] = unit_quaternions(keys)
        return JOINT_FLOATS * track.joint + _COLUMNS[track.channel], values

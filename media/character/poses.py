"""The robot's clips. A pose gives joints their pitch, yaw and roll in degrees, for a phase from 0 to 1."""

import numpy as np
from numpy import cos, pi, sin

from character.shapes import boot
from character.skeleton import ANKLE, HIP, SIDES


def reach(pose, side, ahead, lift, pitch):
    """Bend a leg so that its ankle is `ahead`, and the lowest point of its sole is `lift` above the floor."""
    sole = boot(0)[1][0] - (0, ANKLE, 0)
    depth = (sole[..., 2] * sin(np.radians(pitch)) - sole[..., 1] * cos(np.radians(pitch))).max()
    sway, rise, _ = pose["shift"]
    drop = HIP + rise - lift - depth
    swing = np.degrees(np.arctan2(-ahead, drop))
    bend = np.degrees(np.arccos(min(np.hypot(ahead, drop) / (HIP - ANKLE), 1)))
    roll = np.degrees(-sway / drop)
    pose[f"{side}UpLeg"], pose[f"{side}Leg"] = (swing - bend, 0, roll), (2 * bend, 0, 0)
    pose[f"{side}Foot"] = pitch - swing - bend, 0, -roll


def stride(pose, side, phase, stance, step, height, push):
    """A foot goes back at an even speed for the share `stance` of a cycle, and then swings forward."""
    phase = (phase + (side == "Right") / 2) % 1
    swing = max(phase - stance, 0) / (1 - stance)
    ahead = step * (1 - 2 * phase / stance + 2 / stance * swing**2 * (3 - 2 * swing))
    pitch = np.interp(
        phase, (0, 0.25 * stance, 0.6 * stance, stance + 0.08, 0.92, 1), (-16, 0, 0, push, -10, -16)
    )
    reach(pose, side, ahead - 0.02, height * sin(pi * swing**0.8) ** 1.5, pitch)


def pulse(phase, at, width):
    """Return 1 near a phase, and 0 further than `width` from it."""
    return float(np.clip(1.4 - 1.4 * abs(phase - at) / width, 0, 1))


def idle(phase):
    """Breathe, look about and blink."""
    turn, breath = 2 * pi * phase, 4 * pi * phase
    pose = {
        "shift": (0.014 * sin(turn), -0.012 + 0.007 * cos(breath), 0),
        "face": (pulse(phase, 0.3, 0.04) + pulse(phase, 0.86, 0.04), 0),
        "Spine": (0, 0, 2 * sin(turn)),
        "Chest": (1.5 * sin(breath), 4 * sin(turn - 0.5), 0),
        "Head": (2 * sin(breath - 0.8), 16 * np.tanh(2 * sin(turn)), -5 * sin(turn)),
        "Antenna": (6 * sin(breath - 1.8), 0, 9 * sin(breath - 1)),
    }
    for side, x in SIDES.items():
        pose[f"{side}Arm"] = 4 + 2 * sin(breath - 0.6), 0, x * (13 + 2 * cos(breath - 0.6))
        pose[f"{side}ForeArm"] = -20 + 4 * sin(breath - 1.2), 0, -6 * x
        reach(pose, side, 0.02 * x, 0, 0)
    return pose


def gait(phase, lean, swing, elbow, bounce):
    """What the body does above the legs, in walking and in running."""
    turn = 2 * pi * phase
    pose = {
        "Spine": (lean, 0.1 * swing * cos(turn), 2.5 * sin(turn)),
        "Chest": (bounce * sin(2 * turn), 0.14 * swing * cos(turn), 0),
        "Head": (-0.7 * lean + bounce * sin(2 * turn - 1), -0.18 * swing * cos(turn), -4 * sin(turn - 0.4)),
        "Antenna": (-1.5 * lean + 6 * bounce * sin(2 * turn - 2), 0, 8 * sin(turn - 1.4)),
    }
    for side, x in SIDES.items():
        pose[f"{side}Arm"] = x * swing * cos(turn), 0, 14 * x
        pose[f"{side}ForeArm"] = -elbow + 16 * x * cos(turn - 0.6), 0, -4 * x
        pose[f"{side}Hand"] = 10 * x * cos(turn - 1.2), 0, 0
    return pose


def walk(phase):
    """One foot or both are on the floor."""
    pose = gait(phase, lean=3, swing=30, elbow=26, bounce=2) | {"face": (0, 0)}
    pose["shift"] = 0.018 * sin(2 * pi * phase), -0.024 - 0.017 * cos(4 * pi * (phase - 0.04)), 0
    for side in SIDES:
        stride(pose, side, phase, stance=0.58, step=0.18, height=0.06, push=36)
    return pose


def run(phase):
    """One foot or neither is on the floor."""
    pose = gait(phase, lean=14, swing=52, elbow=82, bounce=3) | {"face": (0, 1)}
    pose["shift"] = 0.01 * sin(2 * pi * phase), -0.02 - 0.042 * cos(4 * pi * (phase - 0.15)), 0
    for side in SIDES:
        stride(pose, side, phase, stance=0.32, step=0.19, height=0.22, push=62)
    return pose


def wave(phase):
    """Smile, and wave the right hand twice."""
    turn = 4 * pi * phase
    pose = idle(0) | {
        "shift": (0.025, -0.014 + 0.006 * cos(turn), 0),
        "face": (0, 1),
        "Spine": (0, 0, -4 + sin(turn)),
        "Chest": (-2, 5, -4),
        "Head": (-3, -5, -5 + 3 * sin(turn - 1)),
        "Antenna": (0, 0, 16 * sin(turn - 2.2)),
        "LeftArm": (4, 0, 22),
        "RightArm": (-14, 0, -100 + 6 * sin(turn + 0.6)),
        "RightForeArm": (0, 0, -44 + 24 * sin(turn)),
        "RightHand": (0, -80, 18 * sin(turn - 0.9)),
    }
    for side, x in SIDES.items():
        reach(pose, side, 0.02 * x, 0, 0)
    return pose


CLIPS = {"Idle": (idle, 4.0), "Walk": (walk, 0.9), "Run": (run, 0.6), "Wave": (wave, 1.4)}  # With seconds.

"""Model, rig, paint and animate robot.glb: `python media/make_character.py`.

All is in glTF's space, in metres. The robot stands on y = 0 and faces +Z, so its left is +X.
"""

import io
import json
import struct
from pathlib import Path

import numpy as np
from numpy import cos, pi, sin
from PIL import Image, ImageDraw

SIDES = {"Left": 1, "Right": -1}
HIP, KNEE, ANKLE = 0.64, 0.40, 0.16
HEAD, HEAD_RADII = np.array((0, 1.40, 0)), np.array((0.335, 0.245, 0.26))
VISOR, VISOR_RADII, VISOR_SQUARENESS = np.array((0, 1.392, 0.125)), np.array((0.272, 0.178, 0.165)), 3.4
KEYS_A_SECOND = 30

# Each joint's parent, and where it rests.
JOINTS = {
    "Hips": (None, (0, 0.68, 0)),
    "Spine": ("Hips", (0, 0.78, 0)),
    "Chest": ("Spine", (0, 0.96, 0)),
    "Head": ("Chest", (0, 1.19, 0)),
    "Antenna": ("Head", (0, 1.66, 0)),
}
for side, x in SIDES.items():
    JOINTS |= {
        f"{side}Arm": ("Chest", (0.285 * x, 1.03, 0)),
        f"{side}ForeArm": (f"{side}Arm", (0.285 * x, 0.83, 0)),
        f"{side}Hand": (f"{side}ForeArm", (0.285 * x, 0.62, 0)),
        f"{side}UpLeg": ("Hips", (0.115 * x, HIP, 0)),
        f"{side}Leg": (f"{side}UpLeg", (0.115 * x, KNEE, 0)),
        f"{side}Foot": (f"{side}Leg", (0.115 * x, ANKLE, 0)),
    }

# Colour, roughness, metalness and glow.
PAINTS = {
    "shell": ((240, 236, 226), 0.38, 0, False),
    "orange": ((244, 116, 36), 0.35, 0, False),
    "steel": ((150, 158, 172), 0.38, 1, False),
    "rubber": ((48, 54, 68), 0.75, 0, False),
    "glass": ((10, 16, 30), 0.16, 0, False),
    "lamp": ((70, 220, 255), 0.4, 0, True),
}


# Shapes. Each is a grid of points whose rows run from pole to pole, and its normals.


def blob(centre, radii, squareness=2.0, rows=9, columns=13, pole="y"):
    """A ball that is the more like a box the higher its squareness."""
    down, around = np.meshgrid(np.linspace(0, pi, rows), np.linspace(-pi, pi, columns), indexing="ij")
    ball = np.dstack([sin(down) * sin(around), cos(down), sin(down) * cos(around)])
    ball = np.roll(ball, "yzx".index(pole), axis=2)
    shape = ball / np.linalg.norm(ball, squareness, axis=2, keepdims=True)
    return centre + shape * radii, np.sign(shape) * np.abs(shape) ** (squareness - 1) / radii


def hose(x, top, bottom, radius, ribs, columns=11):
    """An upright, corrugated tube."""
    along, around = np.meshgrid(np.linspace(0, 1, 3 * ribs + 1), np.linspace(-pi, pi, columns), indexing="ij")
    wave = 2 * pi * ribs * along
    radii = radius * (1 + 0.09 * cos(wave))
    points = np.dstack([x + radii * sin(around), top + (bottom - top) * along, radii * cos(around)])
    return points, np.dstack([sin(around), -0.7 * sin(wave), cos(around)])


def triangles(rows, columns):
    """Return the indices of a grid, anticlockwise from outside."""
    corner = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].reshape(-1, 1)
    return (corner + np.array((0, columns, 1, 1, columns, columns + 1))).ravel()


def units(vectors):
    """Return vectors at length 1."""
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def boot(x):
    """The upper and the sole."""
    points, normals = blob((x, 0.075, 0.045), (0.092, 0.095, 0.15), 2.6, 11, 17)
    points[..., 1] = points[..., 1].clip(0.02)
    return (points, normals), blob((x, 0.024, 0.045), (0.1, 0.024, 0.16), 3.0, 7, 17)


def pieces():
    """Yield each shape with its paint and its joint, or the heights at which a chain of joints takes over."""
    yield blob(HEAD, HEAD_RADII, 3.0, 19, 33, "z"), "shell", "Head"
    yield [grid[:11] for grid in blob(VISOR, VISOR_RADII, VISOR_SQUARENESS, 21, 33, "z")], "glass", "Head"
    yield blob((0, 1.64, 0), (0.06, 0.028, 0.06), rows=5), "orange", "Head"
    yield hose(0, 1.75, 1.65, 0.009, 2, 7), "steel", {"Head": 1.65, "Antenna": 1.72}
    yield blob((0, 1.765, 0), (0.036,) * 3, rows=7, columns=11), "lamp", "Antenna"
    yield hose(0, 1.2, 1.08, 0.075, 3), "rubber", {"Chest": 1.1, "Head": 1.18}
    torso = blob((0, 0.895, 0), (0.25, 0.235, 0.2), 2.6, 17, 25)
    yield torso, None, {"Hips": 0.66, "Spine": 0.82, "Chest": 1.02}
    yield blob((0, 0.67, 0), (0.185, 0.095, 0.135), 2.5), "rubber", "Hips"
    yield blob((0, 0.95, -0.2), (0.14, 0.125, 0.075), 4.0, 9, 17, "z"), "orange", "Chest"
    for side, x in SIDES.items():
        arm, leg, hand, foot = 0.285 * x, 0.115 * x, f"{side}Hand", f"{side}Foot"
        yield blob((0.335 * x, 1.4, 0), (0.045, 0.1, 0.1), 2.3, 7, 17, "x"), "orange", "Head"
        yield blob((arm - 0.01 * x, 1.03, 0), (0.078,) * 3), "orange", f"{side}Arm"
        yield hose(arm, 1.0, 0.66, 0.04, 7), "steel", {f"{side}ForeArm": 0.75, f"{side}Arm": 0.91}
        yield blob((arm, 0.672, 0), (0.06, 0.036, 0.06), 2.6, 7), "orange", f"{side}ForeArm"
        yield blob((arm, 0.59, 0), (0.048, 0.066, 0.07), 2.4), "shell", hand
        for z in (-0.042, 0, 0.042):
            yield blob((arm - 0.006 * x, 0.525, z), (0.025, 0.052, 0.023), 2.4, 6, 7), "shell", hand
        yield blob((arm - 0.012 * x, 0.595, 0.075), (0.025, 0.025, 0.044), 2.4, 6, 9), "shell", hand
        yield (
            hose(leg, HIP, 0.15, 0.052, 8),
            "steel",
            {f"{side}Leg": KNEE - 0.09, f"{side}UpLeg": KNEE + 0.09},
        )
        yield blob((leg, 0.175, 0), (0.076, 0.04, 0.076), 2.6, 7), "shell", f"{side}Leg"
        yield from zip(boot(leg), ("orange", "rubber"), (foot, foot), strict=True)


def influences(heights, chain):
    """Return four joints and their weights in 255ths for each vertex, blended smoothly along a chain."""
    chain = {chain: 0} if isinstance(chain, str) else chain
    place = np.interp(heights, list(chain.values()), range(len(chain)))
    lower, share = place.astype(int), place % 1
    upper = np.rint(255 * share**2 * (3 - 2 * share))
    numbers, unused = np.array([list(JOINTS).index(name) for name in chain]), np.zeros_like(lower)
    joints = np.column_stack([numbers[lower], numbers.take(lower + 1, mode="clip"), unused, unused])
    weights = np.column_stack([255 - upper, upper, unused, unused])
    return np.where(weights > 0, joints, 0).astype("u1"), weights.astype("u1")


def body():
    """Return the attributes and the indices of all but the face."""
    columns, indices, count = [], [], 0
    for (points, normals), paint, chain in pieces():
        down, around = np.indices(points.shape[:2]).reshape(2, -1)
        coordinates = np.column_stack([around / around.max(), 0.75 * down / down.max()])
        if paint:
            coordinates[:] = (list(PAINTS).index(paint) + 0.5) / len(PAINTS), 0.94
        vectors = np.float32([points, units(normals)]).reshape(2, -1, 3)
        columns.append([*vectors, (coordinates * 65535).astype("u2"), *influences(vectors[0, :, 1], chain)])
        indices.append(count + triangles(*points.shape[:2]))
        count += len(down)
    names = "POSITION", "NORMAL", "TEXCOORD_0", "JOINTS_0", "WEIGHTS_0"
    arrays = map(np.concatenate, zip(*columns, strict=True))
    return dict(zip(names, arrays, strict=True)), np.concatenate(indices)


def face(blink=0, smile=0):
    """Return two eyes and a mouth on the visor, each as three rows of points, in the space of the head."""
    across, up = np.meshgrid(-cos(np.linspace(0, pi, 13)), (1, 0, -1))
    arch = np.sqrt(1 - across**2)
    middle, half = (-0.016, 0.008) if blink else (0.036, 0.018) if smile else (0, 0.06)
    width = 0.052 if blink or smile else 0.043
    strokes = [(0.112 * x + width * across, 0.03 + arch * (middle + half * up)) for x in (1, -1)]
    strokes.append(
        (
            across * (0.04 + 0.022 * smile),
            -0.062 + arch * (-0.016 - 0.01 * smile + up * (0.006 + 0.018 * smile)),
        )
    )
    x, y = np.stack(strokes, axis=1).reshape(2, -1)
    left = 1 - (np.abs(np.column_stack([x, y]) / VISOR_RADII[:2]) ** VISOR_SQUARENESS).sum(axis=1)
    z = VISOR_RADII[2] * left ** (1 / VISOR_SQUARENESS) + 0.003
    return (np.column_stack([x, y, z]) + VISOR - JOINTS["Head"][1]).astype("f4")


def atlas(ink):
    """Return a PNG of the torso's skin above a strip of plain paints. `ink` gives each paint's colour."""
    inks = {name: ink(*paint) for name, paint in PAINTS.items()}
    image = Image.new("RGB", (1536, 768), inks["shell"])
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 384, 1536, 600), inks["orange"])
    draw.rectangle((0, 376, 1536, 388), inks["rubber"])
    draw.rounded_rectangle((646, 196, 890, 332), 44, inks["steel"])
    draw.rounded_rectangle((656, 206, 880, 322), 36, inks["glass"])
    pulse = (678, 268), (726, 268), (746, 226), (776, 302), (798, 252), (812, 268), (858, 268)
    draw.line(pulse, inks["lamp"], 11, "curve")
    for index, colour in enumerate(inks.values()):
        draw.rectangle((256 * index, 660, 256 * index + 256, 768), colour)
    image.reduce(3).save(file := io.BytesIO(), "PNG", optimize=True)
    return file.getvalue()


# Poses. Each gives joints their pitch, yaw and roll in degrees, for a phase from 0 to 1.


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


def quaternions(degrees):
    """Return the turns that yaw first, then pitch, and then roll."""
    (sx, sy, sz), (cx, cy, cz) = sin(np.radians(degrees).T / 2), cos(np.radians(degrees).T / 2)
    x, y, z, w = sx * cy, cx * sy, sx * sy, cx * cy
    return np.column_stack([cz * x - sz * y, cz * y + sz * x, cz * z + sz * w, cz * w - sz * z])


# The file.


class Glb:
    """Gathers the binary chunk, and the views and accessors into it."""

    def __init__(self):
        self.data, self.views, self.accessors = bytearray(), [], []

    def view(self, data, **more):
        """Append bytes, and return the index of their view."""
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data), **more})
        self.data += data + bytes(-len(data) % 4)
        return len(self.views) - 1

    def accessor(self, array, target=None, bounded=False, normalized=False):
        """Append an array, and return the index of its accessor."""
        rows = array.reshape(len(array), -1)
        self.accessors.append(
            {
                "bufferView": self.view(rows.tobytes(), **({"target": target} if target else {})),
                "componentType": {"B": 5121, "h": 5122, "H": 5123, "f": 5126}[array.dtype.char],
                "count": len(rows),
                "type": {1: "SCALAR", 16: "MAT4"}.get(rows.shape[1], f"VEC{rows.shape[1]}"),
            }
            | ({"min": rows.min(axis=0).tolist(), "max": rows.max(axis=0).tolist()} if bounded else {})
            | ({"normalized": True} if normalized else {})
        )
        return len(self.accessors) - 1

    def attributes(self, arrays):
        """Append arrays that have a row for each vertex."""
        return {
            name: self.accessor(a, 34962, name == "POSITION", name in ("TEXCOORD_0", "WEIGHTS_0"))
            for name, a in arrays.items()
        }

    def primitive(self, attributes, indices, material):
        """Return the JSON of triangles with one material."""
        indices = self.accessor(indices.astype("u2"), 34963)
        return {"attributes": self.attributes(attributes), "indices": indices, "material": material}

    def packed(self, document):
        """Return the whole file."""
        arrays = {"accessors": self.accessors, "bufferViews": self.views}
        text = json.dumps(document | arrays | {"buffers": [{"byteLength": len(self.data)}]}, separators=",:")
        text = (text + " " * (-len(text) % 4)).encode()
        header = struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + len(self.data), len(text), b"JSON")
        return header + text + struct.pack("<I4s", len(self.data), b"BIN\0") + self.data


def animation(glb, name, face_node):
    """Return the JSON of a clip. Its last key repeats its first, so it loops with no seam."""
    posed, seconds = CLIPS[name]
    phases = np.linspace(0, 1, round(seconds * KEYS_A_SECOND) + 1)
    poses = [posed(phase % 1) for phase in phases]
    times = glb.accessor((phases * seconds).astype("f4"), bounded=True)
    keys = {key: np.array([pose[key] for pose in poses], float) for key in poses[0]}
    outputs = {
        (0, "translation"): glb.accessor((keys.pop("shift") + JOINTS["Hips"][1]).astype("f4")),
        (face_node, "weights"): glb.accessor(keys.pop("face").ravel().astype("f4")),
    }
    for joint, angles in keys.items():
        turns = np.rint(quaternions(angles) * 32767).astype("i2")
        outputs[list(JOINTS).index(joint), "rotation"] = glb.accessor(turns, normalized=True)
    channels = [
        {"sampler": n, "target": {"node": node, "path": path}} for n, (node, path) in enumerate(outputs)
    ]
    samplers = [{"input": times, "output": output} for output in outputs.values()]
    return {"name": name, "channels": channels, "samplers": samplers}


def robot():
    """Return the bytes of the GLB."""
    glb, nodes = Glb(), {}
    for name, (parent, at) in JOINTS.items():
        offset = np.subtract(at, JOINTS[parent][1] if parent else 0)
        nodes[name] = {"name": name, "translation": offset.round(4).tolist()}
        if parent:
            nodes[parent].setdefault("children", []).append(len(nodes) - 1)
    face_node = len(nodes)
    nodes["Head"]["children"].append(face_node)
    inverse_binds = np.tile(np.eye(4, dtype="f4"), (len(JOINTS), 1, 1))
    inverse_binds[:, 3, :3] -= [at for _, at in JOINTS.values()]
    calm = face()
    strokes = (triangles(3, 13) + np.arange(0, len(calm), 3 * 13)[:, None]).ravel()
    features = glb.primitive(
        {"POSITION": calm, "NORMAL": np.tile(np.float32((0, 0, 1)), (len(calm), 1))}, strokes, 1
    )
    features["targets"] = [
        glb.attributes({"POSITION": shape - calm}) for shape in (face(blink=1), face(smile=1))
    ]
    maps = (
        atlas(lambda colour, rough, metal, glows: (10, 16, 30) if glows else colour),
        atlas(lambda colour, rough, metal, glows: (255, round(255 * rough), 255 * metal)),
        atlas(lambda colour, rough, metal, glows: colour if glows else (0, 0, 0)),
    )
    painted = {"baseColorTexture": {"index": 0}, "metallicRoughnessTexture": {"index": 1}}
    dark = {"baseColorFactor": [0, 0, 0, 1], "metallicFactor": 0}
    return glb.packed(
        {
            "asset": {"version": "2.0", "generator": "irrpy's media/make_character.py"},
            "scene": 0,
            "scenes": [{"nodes": [0, face_node + 1]}],
            "nodes": [*nodes.values(), {"name": "Face", "mesh": 1}, {"name": "Robot", "mesh": 0, "skin": 0}],
            "skins": [
                {"joints": list(range(len(JOINTS))), "inverseBindMatrices": glb.accessor(inverse_binds)}
            ],
            "meshes": [
                {"name": "Body", "primitives": [glb.primitive(*body(), 0)]},
                {"name": "Face", "primitives": [features], "extras": {"targetNames": ["Blink", "Smile"]}},
            ],
            "materials": [
                {
                    "name": "Body",
                    "pbrMetallicRoughness": painted,
                    "emissiveTexture": {"index": 2},
                    "emissiveFactor": [1, 1, 1],
                },
                {"name": "Face", "pbrMetallicRoughness": dark, "emissiveFactor": [0.1, 0.78, 1]},
            ],
            "textures": [{"source": index} for index in range(len(maps))],
            "images": [{"bufferView": glb.view(png), "mimeType": "image/png"} for png in maps],
            "animations": [animation(glb, name, face_node) for name in CLIPS],
        }
    )


if __name__ == "__main__":
    Path(__file__).with_name("robot.glb").write_bytes(robot())

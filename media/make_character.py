"""Model, rig, paint and animate robot.glb: `python media/make_character.py`."""

from pathlib import Path

import numpy as np
from character.glb import Glb
from character.poses import CLIPS
from character.shapes import atlas, body, face, triangles
from character.skeleton import JOINTS
from numpy import cos, sin

KEYS_A_SECOND = 30


def quaternions(degrees):
    """Return the turns that yaw first, then pitch, and then roll."""
    (sx, sy, sz), (cx, cy, cz) = sin(np.radians(degrees).T / 2), cos(np.radians(degrees).T / 2)
    x, y, z, w = sx * cy, cx * sy, sx * sy, cx * cy
    return np.column_stack([cz * x - sz * y, cz * y + sz * x, cz * z + sz * w, cz * w - sz * z])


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

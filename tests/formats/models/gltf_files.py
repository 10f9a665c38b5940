"""Small glTF files, and the corners of what is loaded from them."""

import base64
import json
import struct

import numpy as np

TRIANGLE = np.float32([(0, 0, 0), (1, 0, 0), (0, 1, 0)])
CODES = {"b": 5120, "B": 5121, "h": 5122, "H": 5123, "I": 5125, "f": 5126}


class Document(dict):
    """Starts as one node with one triangle."""

    def __init__(self, positions=TRIANGLE):
        super().__init__(
            asset={"version": "2.0"}, nodes=[{"name": "thing", "mesh": 0}], accessors=[], bufferViews=[]
        )
        self.data = b""
        self.attributes = {"POSITION": self.accessor(positions)}
        self.primitive = {"attributes": self.attributes}
        self["meshes"] = [{"primitives": [self.primitive]}]

    def view(self, data, **more):
        self["bufferViews"].append(
            {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data), **more}
        )
        self.data += data + bytes(-len(data) % 4)
        return len(self["bufferViews"]) - 1

    def accessor(self, values, **more):
        rows = (values if isinstance(values, np.ndarray) else np.float32(values)).reshape(len(values), -1)
        kind = {1: "SCALAR", 16: "MAT4"}.get(rows.shape[1], f"VEC{rows.shape[1]}")
        stored = {"bufferView": self.view(rows.tobytes()), "componentType": CODES[rows.dtype.char]}
        self["accessors"].append(stored | {"count": len(rows), "type": kind} | more)
        return len(self["accessors"]) - 1

    def animate(self, path, times, values, interpolation="LINEAR", node=0, **more):
        sampler = {
            "input": self.accessor(times),
            "output": self.accessor(values),
            "interpolation": interpolation,
        }
        channel = {"sampler": 0, "target": {"node": node, "path": path}}
        self.setdefault("animations", []).append({"samplers": [sampler], "channels": [channel], **more})

    def gltf(self, uri=None):
        uri = uri or "data:application/gltf-buffer;base64," + base64.b64encode(self.data).decode()
        return json.dumps({"buffers": [{"byteLength": len(self.data), "uri": uri}]} | self, indent=1).encode()

    def glb(self):
        text = json.dumps({"buffers": [{"byteLength": len(self.data)}]} | self).encode()
        text += b" " * (-len(text) % 4)
        body = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(self.data), b"BIN\0")
        return struct.pack("<4sII", b"glTF", 2, 12 + len(body) + len(self.data)) + body + self.data


def rigged():
    """A triangle with a skin, a morph target, and a clip for each interpolation."""
    document = Document()
    document["nodes"] = [
        {"mesh": 0, "skin": 0},
        {"name": "root", "children": [2]},
        {"name": "tip", "translation": [0, 1, 0]},
    ]
    binds = np.float32([np.eye(4), np.eye(4)])
    binds[1, 3, 1] = -1
    document["skins"] = [{"joints": [1, 2], "inverseBindMatrices": document.accessor(binds)}]
    document.attributes["JOINTS_0"] = document.accessor(np.uint8([(0, 1, 0, 0)] * 3))
    document.attributes["WEIGHTS_0"] = document.accessor([(1, 0, 0, 0), (0.5, 0.5, 0, 0), (0, 1, 0, 0)])
    document.primitive["targets"] = [{"POSITION": document.accessor(TRIANGLE)}]
    document.animate("rotation", [0, 1], [(0, 0, 0, 1), (0, 0, 0.6, 0.8)], node=2, name="bend")
    document.animate("weights", [0, 0.2, 0.4], [0, 1, 0.5], "STEP", name="grow")
    slides = [(0, 0, 0), (0, 0, 0), (3, 0, 1), (0, 2, 0), (1, 0, 0), (0, 0, 0)]
    document.animate("translation", [0, 0.5], slides, "CUBICSPLINE", node=1, name="slide")
    return document


def load(device, data, name="model.glb"):
    """Load a document or a file's bytes, past the mesh cache."""
    smgr = device.getSceneManager()
    smgr.getMeshCache().clear()
    data = data.glb() if isinstance(data, Document) else data
    return smgr.getMesh(device.getFileSystem().createMemoryReadFile(data, name))


def corners(mesh, frame=None, field="Pos"):
    """A field of every corner of every buffer."""
    still = mesh if frame is None else mesh.getMesh(frame)
    buffers = map(still.getMeshBuffer, range(still.getMeshBufferCount()))
    return np.concatenate([buffer.getVertices()[field][buffer.getIndices()] for buffer in buffers])


def assert_triangle(mesh, expected, frame=None):
    """Compare with a triangle in glTF's space and winding."""
    np.testing.assert_allclose(corners(mesh, frame)[[0, 2, 1]] * (-1, 1, 1), expected, atol=1e-4)

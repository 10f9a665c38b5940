"""Sound models and levels, from the builders of the other tests."""

import json
import struct

import numpy as np

from tests.formats import test_irrmesh
from tests.formats.models import chunks, gltf_files, quake_files, test_3ds, test_b3d, test_foreign, test_x
from tests.formats.models.test_obj import WHOLE
from tests.fuzzing import damage
from tests.fuzzing.original import Original, single
from tests.quake3 import levels

PICTURE = {"a.png": levels.image(np.arange(64).reshape(4, 4, 4) * 4, "PNG")}
MTL = """newmtl grün
Ka 0.1 0.2 0.3\nKd 0 1 0\nKs 0.4\nKe 0 0 0.1\nNs 100\nd 0.5
map_Kd -s 2 3 1 -o 0.5 0 0 -clamp on a.png
bump -bm 2 a.png
newmtl other
Tr 0.25\nTf 1 1 1\nmap_d a.png\nrefl -type sphere a.png
"""
CONCAVE = (
    "v 0 0 0 1 0 0\nv 3 0 0\nv 3 3 0\nv 1 1 0\nv 0 3 0\nv 0 0 2\ns 1\nf 1 2 3 4 5\ns off\nf -1 1 2\np 1 2\n"
)
X_DETAILS = """MeshNormals { 1; 0;0;-1;; 1; 3;0,0,0;; }
MeshTextureCoords { 3; 0;0;, 0;1;, 1;0;; }
MeshVertexColors { 1; 2;0;0;1;1;;; }
DeclData { 1; 1;0;5;1;; 6; 0,0,1065353216,0,0,1065353216; }
FVFData { 258; 6; 0,0,0,0,0,0; }
MeshMaterialList { 2; 1; 1;; { red }
Material { 1;1;1;0.5;; 5; 0;0;0;; 0;0;0;; TextureFilename { "a.png"; } } }
"""
SCRIPTS = """wall
{
cull none\nsort 4\npolygonOffset
deformVertexes wave 100 sin 0 3 0 0.5\ndeformVertexes move 0 0 3 square 0 1 0 1
deformVertexes bulge 3 2 1\ndeformVertexes normal 0.5 2
{\nmap $lightmap\nrgbGen wave noise 0.5 0.5 0 2\n}
{\nanimMap 10 a.png a.tga\nblendFunc GL_DST_COLOR GL_ZERO\nalphaGen const 0.5
tcMod scroll 1 2\ntcMod rotate 30\ntcMod turb 0 0.2 0 1\ntcMod stretch sawtooth 1 0.2 0 1\n}
{\nclampMap a.png\nblendFunc add\nalphaFunc GE128\nrgbGen const ( 1 0 0 )\nalphaGen portal 256
tcGen vector ( 1 0 0 ) ( 0 0 1 )\ntcMod scale 2 2\ntcMod transform 1 0 0 1 0.5 0.5\n}
}
sky\n{\nskyParms a 512 -\n{\nmap a.png\ntcMod scroll 0.1 0\n}\n}
mist\n{\nsurfaceparm fog\nfogParms ( 0.5 0.5 1 ) 256\n}
flame\n{\ndeformVertexes autosprite\n{\nmap a.png\nblendFunc blend\ntcGen environment\n}\n}
beam\n{\ndeformVertexes autosprite2\n{\nmap a.png\nalphaGen wave triangle 0 1 0 1\n}\n}
"""
ENTITIES = """{\n"classname" "worldspawn"\n"gridsize" "64 64 128"\n}
{\n"classname" "info_player_deathmatch"\n"origin" "1 -30 -20"\n"angle" "90"\n}
{\n"classname" "func_door"\n"model" "*1"\n"origin" "0 2 0"\n"angles" "0 10 0"\n}
{\n"classname" "trigger_push"\n"model" "*1"\n"target" "apex"\n}
"""


def _obj_files():
    return {"a.obj": WHOLE.encode(), "a.mtl": MTL.encode(), **PICTURE}


def obj():
    return [Original(_obj_files(), {"a.obj": damage.TEXT}), single("a.obj", CONCAVE, damage.TEXT)]


def mtl():
    return [Original(_obj_files(), {"a.mtl": damage.TEXT})]


def md2():
    data = quake_files.md2([b"run1", b"run2", b"pain101"], b"a.png")
    return [single("a.md2", data, damage.BINARY, PICTURE)]


def _md3(frames, *tags):
    places = [quake_files.tag((1, 2, 3 + frame), 20 * frame) for frame in range(frames)]
    return quake_files.md3([quake_files.TRIANGLE] * frames, dict.fromkeys(tags, places), b"a.png")


def md3():
    return [single("a.md3", _md3(2, b"tag_hand"), damage.BINARY, PICTURE)]


def player():
    rows = ["0 2 0 10"] * 6 + ["2 4 2 15"] * 7 + ["6 4 4 20 // legs"] * 12
    parts = {
        "lower.md3": _md3(6, b"tag_torso"),
        "upper.md3": _md3(6, b"tag_head", b"tag_weapon"),
        "head.md3": _md3(1),
        "animation.cfg": "\n".join(["sex n", "headoffset 0 0 0", *rows]).encode(),
        **{f"{part}_default.skin": b"tag_head,\nbody,a.png\n" for part in ("lower", "upper", "head")},
        **PICTURE,
    }
    ways = {"lower.md3": damage.BINARY, "upper.md3": damage.BINARY, "upper_default.skin": damage.TEXT}
    return [Original(parts, ways), Original(parts, {"animation.cfg": damage.TEXT})]


def b3d():
    textures = chunks.b3d_chunk("TEXS", chunks.b3d_texture("a.png"), chunks.b3d_texture("a.png", 65537))
    keys = chunks.b3d_chunk("KEYS", chunks.ints(7, 1), chunks.floats(1, 2, 3, 1, 2, 1, 1, 0, 0, 0))
    inner = chunks.b3d_node("inner", chunks.b3d_mesh(0, (1, 1, 1, 0.5)), keys, scale=(2, 1, 1))
    still = chunks.b3d_file(textures, chunks.b3d_brushes(textures=[0, 1]), chunks.b3d_node("outer", inner))
    return [single("a.b3d", data, damage.B3D, PICTURE) for data in (test_b3d.ARM, still)]


def three_ds():
    fields = chunks.percentage_3ds(0xA050, 25), chunks.percentage_3ds(0xA040, 9)
    shine = chunks.chunk_3ds(0xA030, chunks.chunk_3ds(0x10, chunks.floats(1, 0.5, 0.25)))
    data = test_3ds.painted(*fields, shine, chunks.map_3ds(0xA200, "a.png"), chunks.map_3ds(0xA230, "a.png"))
    return [single("a.3ds", data, damage.THREE_DS, PICTURE)]


def x():
    shape = test_x.mesh(X_DETAILS) + test_x.frame("a", "{ shape }", x=3, shear=1)
    texts = test_x.ARM.replace("} ", "}\n"), test_x.HEADER + test_x.RED + shape
    binaries = test_x.binary(32), test_x.binary(64), test_x.compressed(test_x.binary(32), b"bzip")
    return [
        *(single("a.x", text, damage.TEXT, PICTURE) for text in texts * 2),
        *(single("a.x", data, damage.BINARY) for data in binaries),
    ]


def _dressed():
    """A triangle with most of what a rig lacks: indices, sparse data, a material, a camera and a light."""
    document = gltf_files.Document()
    document.primitive |= {"indices": document.accessor(np.uint16([0, 1, 2])), "material": 0, "mode": 4}
    changes = {"bufferView": document.view(b"\1"), "componentType": 5121}
    sparse = {"count": 1, "indices": changes, "values": {"bufferView": 0}}
    document.attributes |= {
        "NORMAL": document.accessor([(0, 0, 1)] * 3, sparse=sparse),
        "TEXCOORD_0": document.accessor([(0, 0), (1, 0), (0, 1)]),
        "COLOR_0": document.accessor(np.uint8([(255, 0, 0, 255)] * 3), normalized=True),
    }
    moved = {"KHR_texture_transform": {"offset": [0.5, 0.0], "rotation": 1.0, "scale": [2.0, 2.0]}}
    surface = {"baseColorFactor": [1.0] * 4, "metallicFactor": 0.5, "roughnessFactor": 0.5}
    material = {
        "pbrMetallicRoughness": surface | {"baseColorTexture": {"index": 0, "extensions": moved}},
        "normalTexture": {"index": 1, "scale": 1.0, "texCoord": 0},
        "occlusionTexture": {"index": 0, "strength": 0.5},
        "emissiveFactor": [0.1, 0.2, 0.3],
        "alphaMode": "MASK",
        "alphaCutoff": 0.1,
        "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 2.0}},
    }
    glossy = {"diffuseFactor": [1.0] * 4, "specularFactor": [0.5] * 3, "glossinessFactor": 0.5}
    cone = {"innerConeAngle": 0.1, "outerConeAngle": 0.5}
    light = {"type": "spot", "color": [1.0, 1.0, 0.5], "intensity": 3.0, "range": 9.0, "spot": cone}
    document["meshes"][0]["primitives"].append(document.primitive | {"material": 1, "mode": 5})
    document["nodes"] += [
        {"camera": 0, "children": [0, 2], "matrix": np.eye(4).ravel().tolist()},
        {"camera": 1, "extensions": {"KHR_lights_punctual": {"light": 0}}, "scale": [1.0, 2.0, 1.0]},
    ]
    document.update(
        scene=0,
        scenes=[{"nodes": [1]}],
        materials=[material, {"extensions": {"KHR_materials_pbrSpecularGlossiness": glossy}}],
        textures=[{"source": 0, "sampler": 0}, {"source": 1}],
        samplers=[{"wrapS": 33071, "minFilter": 9987}],
        images=[{"bufferView": document.view(PICTURE["a.png"]), "mimeType": "image/png"}, {"uri": "a.png"}],
        cameras=[
            {"type": "perspective", "perspective": {"yfov": 1.0, "znear": 0.1, "zfar": 99.0}},
            {"type": "orthographic", "orthographic": {"xmag": 1.0, "ymag": 1.0, "znear": 0.0, "zfar": 9.0}},
        ],
        extensions={"KHR_lights_punctual": {"lights": [light]}},
    )
    return document


def gltf():
    originals = []
    for document in gltf_files.rigged(), _dressed():
        parts = {"a.gltf": document.gltf("a.bin"), "a.bin": document.data, **PICTURE}
        originals += [Original(parts, {"a.gltf": damage.JSON})] * 3
        originals += [Original(parts, {"a.bin": damage.BINARY[1:]})]
    small = gltf_files.Document()
    embedding = json.dumps(json.loads(small.gltf()))
    return [*originals, single("a.glb", small.glb(), damage.BINARY), single("a.gltf", embedding, damage.TEXT)]


def irrmesh():
    return [single("a.irrmesh", test_irrmesh.TRIANGLE, damage.TEXT)]


def stl():
    return [
        single("a.stl", test_foreign.STL, damage.BINARY),
        single("a.stl", test_foreign.TEXT_STL, damage.TEXT),
    ]


def ply():
    head = test_foreign.PLY.replace("ascii", "binary_little_endian").partition("property list uchar float")[0]
    points = b"".join(chunks.floats(*point) + b"rgb" for point in [*chunks.TRIANGLE, (1, 2, 1)])
    binary = f"{head}end_header\n".encode() + points + (b"\3" + chunks.ints(0, 1, 3)) * 2
    text = test_foreign.PLY.replace("Map.png", "a.png")
    return [single("a.ply", text, damage.TEXT, PICTURE), single("a.ply", binary, damage.BINARY + damage.TEXT)]


def collada():
    inner = '<node id="b"><scale>-1 1 1</scale><instance_geometry url="#shape"/></node>'
    nodes = '<node><rotate>0 1 0 30</rotate><instance_node url="#b"/></node>'
    text = test_foreign.collada(nodes, "Z_UP", f"<library_nodes>{inner}</library_nodes>")
    return [single("a.dae", text, damage.TEXT)]


def _level():
    """Faces of every kind, a door, fog, a solid box, and two leaves that see each other."""
    level = levels.Level(ENTITIES)
    level.wall("a", lightmap=level.lightmap((90, 90, 90)), fog=level.fog("mist"))
    for place, name in enumerate(("wall", "sky", "mist", "flame", "beam")):
        level.wall(name, 5 * place - 10, 15, 2, levels.SOUP if place else levels.PLANAR, lightmap=0)
    level.patch("a", [[(x, x * z, z) for x in range(3)] for z in range(3)])
    level.begin_sub_model()
    level.wall("a", y=10, half=3)
    box, faces = (-999,) * 3 + (999,) * 3, level.world_faces
    return level.lumps() | {
        "planes": chunks.floats(*[(*normal, 10) for normal in np.vstack([np.eye(3), -np.eye(3)])]),
        "nodes": levels.ints(0, -1, 1, *box, 1, -1, -2, *box),
        "leaves": levels.ints(0, 0, *box, 0, faces, 0, 1, 1, 0, *box, 1, faces - 1, 0, 1),
        "brushes": levels.ints(0, 6, 0),
        "brush sides": b"".join(levels.ints(plane, 0) for plane in range(6)),
        "fogs": struct.pack("<64s2i", b"mist", 0, 2),
        "light grid": bytes(range(64)),
        "visibility": levels.ints(2, 4, 3, 3),
        "scripts/a.shader": SCRIPTS.encode(),
    }


def _pack_level(parts):
    return {"a.bsp": levels.pack(parts), "scripts/a.shader": parts["scripts/a.shader"], **PICTURE}


def bsp():
    lumps = {name: damage.BINARY[2:] for name in levels.LUMPS if name not in ("entities", "lightmaps")}
    busiest = dict.fromkeys(("faces", "vertices", "planes"), damage.BINARY[2:])
    whole = Original(_pack_level(_level()), {"a.bsp": damage.INTEGERS})
    return [whole, *(Original(_level(), ways, _pack_level) for ways in (lumps, lumps, busiest))]


def entities():
    return [Original(_level(), {"entities": damage.TEXT}, _pack_level)]


def scripts():
    return [Original(_level(), {"scripts/a.shader": damage.TEXT}, _pack_level)]

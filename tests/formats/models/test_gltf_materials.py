"""glTF's materials, cameras and lights."""

import base64
import copy
import io
import json
import math

import numpy as np
import pytest
from PIL import Image

import irrpy as irr
from irrpy import scene, video
from tests.pictures import bounds, centre, drawn, frame

QUARTERS = [[(255, 0, 0, 255), (0, 255, 0, 255)], [(0, 0, 255, 255), (255, 255, 0, 51)]]
UNLIT = {"KHR_materials_unlit": {}}
FRONT = {"translation": [0, 0, 4], "camera": 0}
PERSPECTIVE = {"name": "eye", "type": "perspective", "perspective": {"yfov": math.pi / 2, "znear": 0.1}}


def uri(data):
    return "data:application/octet-stream;base64," + base64.b64encode(data).decode()


def image(format="PNG"):
    file = io.BytesIO()
    Image.fromarray(np.array(QUARTERS, np.uint8)).save(file, format, lossless=True)
    return {"uri": uri(file.getvalue())}


def document(material, *nodes, **members):
    """A square that faces +Z. Its third set of coordinates is all in the texture's last quarter."""
    corners = np.array([(-1, -1, 0), (1, -1, 0), (-1, 1, 0), (1, 1, 0)], "f4")
    data = corners.tobytes() + np.array([(0, 1), (1, 1), (0, 0), (1, 0), *[(0.75, 0.75)] * 4], "f4").tobytes()
    kinds = (0, "VEC3"), (48, "VEC2"), (80, "VEC2")
    attributes = {"POSITION": 0, "TEXCOORD_0": 1, "TEXCOORD_1": 1, "TEXCOORD_2": 2}
    return {
        "asset": {"version": "2.0"},
        "buffers": [{"byteLength": len(data), "uri": uri(data)}],
        "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
        "accessors": [
            {"bufferView": 0, "byteOffset": at, "componentType": 5126, "count": 4, "type": kind}
            for at, kind in kinds
        ],
        "meshes": [{"primitives": [{"attributes": attributes, "mode": 5, "material": 0}]}],
        "nodes": [{"mesh": 0}, *nodes],
        "materials": [material],
        "images": [image()],
        "samplers": [{"magFilter": 9728, "minFilter": 9728, "wrapS": 33071, "wrapT": 33648}],
        "textures": [{"source": 0, "sampler": 0}, {"source": 0}],
        **members,
    }


@pytest.fixture
def smgr(device):
    return device.getSceneManager()


@pytest.fixture
def load(smgr, tmp_path):
    def load(content):
        path = tmp_path / "model.gltf"
        path.write_text(json.dumps(content))
        smgr.clear()
        smgr.getMeshCache().clear()
        return smgr.getMesh(path)

    return load


@pytest.fixture
def material_of(load):
    return lambda *given, **members: load(document(*given, **members)).getMeshBuffer(0).getMaterial()


@pytest.fixture
def picture_of(device, smgr, load):
    def picture_of(material, *nodes, cameras=(PERSPECTIVE,), **members):
        mesh = load(document(material, *(nodes or [FRONT]), cameras=cameras, **members))
        smgr.addAnimatedMeshSceneNode(mesh).addCamerasAndLights()
        assert smgr.getActiveCamera() is None
        smgr.setActiveCamera(smgr.getSceneNodeFromName("eye"))
        return frame(device)

    return picture_of


def unlit(**info):
    return {"pbrMetallicRoughness": {"baseColorTexture": {"index": 0, **info}}, "extensions": UNLIT}


def quarters(picture):
    return [[(*picture[y, x],) for x in (72, 88)] for y in (52, 68)]


FULL = {
    "pbrMetallicRoughness": {
        "baseColorFactor": [0.001, 0.2159, 1, 0.4],
        "metallicFactor": 0.25,
        "roughnessFactor": 0.75,
        "baseColorTexture": {"index": 0},
        "metallicRoughnessTexture": {"index": 1},
    },
    "normalTexture": {
        "index": 1,
        "scale": -2,
        "extensions": {"KHR_texture_transform": {"offset": [0.5, 1], "rotation": 0.5, "scale": [2, -3]}},
    },
    "occlusionTexture": {"index": 1, "strength": 0.5, "texCoord": 2},
    "emissiveTexture": {"index": 1},
    "emissiveFactor": [0.0001, 0, 0.00002159],
    "alphaMode": "MASK",
    "alphaCutoff": 0.25,
    "doubleSided": True,
    "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 5000}},
}


def numbers_of(made):
    names = "Metallic Roughness NormalScale OcclusionStrength AlphaCutoff EmissiveStrength BackfaceCulling"
    return [
        made.MaterialType,
        *made.DiffuseColor,
        *made.EmissiveColor,
        *(getattr(made, n) for n in names.split()),
    ]


def test_every_member_of_a_material_is_read(driver, material_of):
    made = material_of(FULL)
    assert made.DiffuseColor == video.SColor(102, 3, 128, 255)
    assert made.EmissiveColor == video.SColor(255, 255, 0, 128)
    assert numbers_of(made)[9:] == pytest.approx([0.25, 0.75, -2, 0.5, 0.25, 0.5, False])
    assert made.MaterialType == video.EMT_METALLIC_ROUGHNESS_MASK
    base, normal, *_ = layers = [*made.TextureLayer, made.OcclusionLayer]
    assert {layer.Texture for layer in layers} == {driver.getTextureByIndex(0)}
    assert driver.getTextureCount() == 1
    assert [layer.CoordinateSet for layer in layers] == [0, 0, 0, 0, 1]
    assert (base.TextureWrapU, base.TextureWrapV) == (video.ETC_CLAMP_TO_EDGE, video.ETC_MIRROR)
    assert (base.BilinearFilter, normal.TrilinearFilter, made.UseMipMaps) == (False, True, True)


def test_an_empty_material_has_the_specifications_defaults(material_of):
    made = material_of({})
    assert (
        repr(made) == f"SMaterial(MaterialType={video.EMT_METALLIC_ROUGHNESS!r}, Metallic=1.0, Roughness=1.0)"
    )


def test_an_unlit_square_shows_its_texels_the_right_way_round(picture_of):
    picture = picture_of(unlit())
    assert quarters(picture) == [[texel[:3] for texel in row] for row in QUARTERS]
    assert bounds(drawn(picture)) == (65, 45, 95, 75)
    assert quarters(picture_of(unlit(texCoord=2))) == [[(255, 255, 0)] * 2] * 2


def test_a_texture_transform_scales_then_turns_then_moves(picture_of):
    # (u, v) becomes (v / 2 + 1 / 2, 1 - u).
    transform = {"scale": [1, 0.5], "rotation": math.pi / 2, "offset": [0.5, 1], "texCoord": 0}
    picture = picture_of(unlit(texCoord=2, extensions={"KHR_texture_transform": transform}))
    assert quarters(picture) == [[(255, 255, 0), (0, 255, 0)]] * 2


def test_webp_images(picture_of):
    textures = [{"sampler": 0, "extensions": {"EXT_texture_webp": {"source": 0}}}]
    picture = picture_of(
        unlit(), images=[image("WEBP")], textures=textures, extensionsRequired=["EXT_texture_webp"]
    )
    assert quarters(picture)[0] == [(255, 0, 0), (0, 255, 0)]


def test_specular_glossiness_is_approximated(material_of):
    def glossy(**members):
        return material_of({"extensions": {"KHR_materials_pbrSpecularGlossiness": members}})

    gold = glossy(diffuseFactor=[0, 0, 0, 1], specularFactor=[1, 0.2159, 0], glossinessFactor=0.75)
    assert (gold.Metallic, gold.Roughness) == pytest.approx((1, 0.25))
    assert gold.DiffuseColor == video.SColor(255, 255, 128, 0)
    paint = glossy(diffuseFactor=[0.2159, 0, 0, 1], specularFactor=[0.04] * 3)
    assert (paint.Metallic, paint.DiffuseColor) == (0, video.SColor(255, 128, 0, 0))
    mapped = glossy(specularGlossinessTexture={"index": 0}, glossinessFactor=0.8)
    assert (mapped.Roughness, mapped.getTexture(2).lock()[1, :, 1].tolist()) == (1, [51, 214])


@pytest.mark.parametrize("broken", [{"uri": "absent.png"}, {"uri": uri(b"\x89PNG and no more")}])
def test_only_a_base_colour_gets_the_placeholder(material_of, caplog, broken):
    made = material_of(FULL, images=[broken])
    assert (made.getTexture(0).getName(), made.getTexture(1), made.EmissiveColor.color) == (
        "#placeholder",
        None,
        0,
    )
    assert caplog.text.count("placeholder") == 1


def test_a_third_set_of_coordinates_is_left_out(material_of, caplog):
    made = material_of(FULL | {"emissiveTexture": {"index": 0, "texCoord": 1}})
    assert (made.TextureLayer[3].CoordinateSet, made.OcclusionLayer.Texture) == (1, None)
    assert "over two sets" in caplog.text


def written_and_read(smgr, mesh, path):
    smgr.createMeshWriter(scene.EMWT_GLB).writeMesh(path, mesh)
    return smgr.getMesh(path).getMeshBuffer(0).getMaterial()


def test_a_material_survives_writing(smgr, load, tmp_path):
    mesh = load(document(FULL))
    before, after = mesh.getMeshBuffer(0).getMaterial(), written_and_read(smgr, mesh, tmp_path / "out.glb")
    assert numbers_of(after) == numbers_of(before)
    assert list(after.getTextureMatrix(1)) == pytest.approx(list(before.getTextureMatrix(1)))
    assert after.OcclusionLayer.CoordinateSet == 1
    assert (after.getTexture(3).lock() == QUARTERS).all()


def test_a_classic_material_is_written_as_the_nearest(smgr, tmp_path):
    mesh = smgr.addCubeSceneNode().getMesh()
    made = mesh.getMeshBuffer(0).getMaterial()
    made.MaterialType, made.ColorMaterial = video.EMT_TRANSPARENT_ALPHA_CHANNEL_REF, video.ECM_NONE
    made.DiffuseColor, made.Shininess = (9, 99, 199), 30
    after = written_and_read(smgr, mesh, tmp_path / "out.glb")
    assert (after.MaterialType, after.Metallic, after.Roughness) == (
        video.EMT_METALLIC_ROUGHNESS_MASK,
        0,
        0.5,
    )
    assert after.DiffuseColor == made.DiffuseColor


def test_a_parallel_camera_rolls_with_its_node_and_is_saved(device, smgr, picture_of, path):
    lens = {
        "name": "eye",
        "type": "orthographic",
        "orthographic": {"xmag": 2, "ymag": 2, "znear": 0, "zfar": 9},
    }
    picture = picture_of(unlit(), FRONT | {"rotation": [0, 0, 1, 0]}, cameras=[lens])
    assert bounds(drawn(picture)) == (50, 30, 110, 90)
    assert quarters(picture)[0] == [(255, 255, 0), (0, 0, 255)]
    smgr.saveScene(path)
    smgr.clear()
    smgr.loadScene(path)
    assert smgr.getActiveCamera().isOrthogonal()
    assert (frame(device) == picture).all()


def lights(**light):
    return {"KHR_lights_punctual": {"lights": [light]}}


LIT_FRONT = FRONT | {"extensions": {"KHR_lights_punctual": {"light": 0}}}
MATTE = {"pbrMetallicRoughness": {"metallicFactor": 0}}


@pytest.mark.parametrize(("kind", "intensity"), [("directional", 1), ("point", 16), ("spot", 16)])
def test_one_lux_is_as_bright_from_every_kind_of_light(picture_of, kind, intensity):
    spot = {"innerConeAngle": 0.1, "outerConeAngle": 0.15}
    light = lights(type=kind, intensity=intensity, color=[1, 0.5, 0], spot=spot)
    picture = picture_of(MATTE, LIT_FRONT, extensions=light)
    assert centre(picture) == pytest.approx((151, 110, 0), abs=2)  # 0.97 / pi, and half of that, in sRGB.
    assert (picture[47, 67, 0] == 0) == (kind == "spot")


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


def test_a_wrong_value_anywhere_is_harmless_or_refused_with_its_place(load, smgr):
    light = lights(
        type="spot", name="lamp", intensity=2, range=9, color=[1, 1, 1], spot={"outerConeAngle": 1}
    )
    good, refusals = document(FULL, LIT_FRONT, cameras=[PERSPECTIVE], extensions=light), []
    odd = ["text", -1, 1e38, [], {}, True, 7, 0, math.nan]
    members = ("materials", "textures", "samplers", "cameras", "extensions")
    for turn, path in enumerate(path for member in members for path in places(good[member], (member,))):
        for value in (odd[0], odd[1 + turn % 8]):
            owner = bad = copy.deepcopy(good)
            for key in path[:-1]:
                owner = owner[key]
            owner[path[-1]] = value
            try:
                smgr.addAnimatedMeshSceneNode(load(bad)).addCamerasAndLights()
            except irr.LoadError as error:
                refusals.append(str(error).split("gltf'")[1])
    assert len(refusals) > 100
    assert all(any(member in refusal for member in members) for refusal in refusals)

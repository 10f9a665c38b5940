"""`SMaterial` as a value."""

import copy

import pytest

from irrpy import core, video
from tests.pictures import frame, solid_texture
from tests.video.surfaces import RED, SIDE, material

FIELD_OF = {
    video.EMF_WIREFRAME: "Wireframe",
    video.EMF_POINTCLOUD: "PointCloud",
    video.EMF_GOURAUD_SHADING: "GouraudShading",
    video.EMF_LIGHTING: "Lighting",
    video.EMF_ZBUFFER: "ZBuffer",
    video.EMF_ZWRITE_ENABLE: "ZWriteEnable",
    video.EMF_BACK_FACE_CULLING: "BackfaceCulling",
    video.EMF_FRONT_FACE_CULLING: "FrontfaceCulling",
    video.EMF_FOG_ENABLE: "FogEnable",
    video.EMF_NORMALIZE_NORMALS: "NormalizeNormals",
    video.EMF_ANTI_ALIASING: "AntiAliasing",
    video.EMF_COLOR_MASK: "ColorMask",
    video.EMF_COLOR_MATERIAL: "ColorMaterial",
    video.EMF_USE_MIP_MAPS: "UseMipMaps",
    video.EMF_BLEND_OPERATION: "BlendOperation",
    video.EMF_POLYGON_OFFSET: "PolygonOffsetFactor",
    video.EMF_BILINEAR_FILTER: "BilinearFilter",
    video.EMF_TRILINEAR_FILTER: "TrilinearFilter",
    video.EMF_ANISOTROPIC_FILTER: "AnisotropicFilter",
    video.EMF_TEXTURE_WRAP: "TextureWrapV",
}


@pytest.mark.parametrize("flag", video.E_MATERIAL_FLAG, ids=lambda flag: flag.name)
def test_a_flag_is_its_field(flag):
    surface, field = video.SMaterial(), FIELD_OF[flag]
    for value in (True, False, True):
        surface.setFlag(flag, value)
        owners = [surface] if hasattr(surface, field) else list(surface.TextureLayer)
        assert {bool(getattr(owner, field)) for owner in owners} == {value}
        # Irrlicht sets the wrap flag to clamp, and reads it as "repeats".
        assert surface.getFlag(flag) == (value != (flag == video.EMF_TEXTURE_WRAP))


def test_flags_are_set_together_and_read_singly():
    surface = video.SMaterial()
    surface.setFlag(video.EMF_WIREFRAME | video.EMF_FOG_ENABLE, True)
    assert repr(surface) == "SMaterial(Wireframe=True, FogEnable=True)"
    with pytest.raises(ValueError, match="single"):
        surface.getFlag(video.EMF_WIREFRAME | video.EMF_FOG_ENABLE)


def test_the_types_that_blend_are_transparent():
    assert [kind for kind in video.E_MATERIAL_TYPE if material(MaterialType=kind).isTransparent()] == [
        video.EMT_TRANSPARENT_ADD_COLOR,
        video.EMT_TRANSPARENT_ALPHA_CHANNEL,
        video.EMT_TRANSPARENT_VERTEX_ALPHA,
        video.EMT_TRANSPARENT_REFLECTION_2_LAYER,
        video.EMT_NORMAL_MAP_TRANSPARENT_ADD_COLOR,
        video.EMT_NORMAL_MAP_TRANSPARENT_VERTEX_ALPHA,
        video.EMT_PARALLAX_MAP_TRANSPARENT_ADD_COLOR,
        video.EMT_PARALLAX_MAP_TRANSPARENT_VERTEX_ALPHA,
        video.EMT_ONETEXTURE_BLEND,
        video.EMT_METALLIC_ROUGHNESS_BLEND,
    ]


def test_nested_fields_are_live():
    surface = video.SMaterial()
    color, layer, matrix = surface.DiffuseColor, surface.TextureLayer[2], surface.getTextureMatrix(2)
    color.setRed(9)
    layer.LODBias = -3
    matrix.setTextureTranslate(0.25, 0.5)
    assert surface.DiffuseColor == video.SColor(255, 9, 255, 255)
    assert [layer.LODBias for layer in surface.TextureLayer] == [0, 0, -3, 0]
    assert surface.TextureLayer[2].getTextureMatrix()[8] == 0.25
    surface.set(video.SMaterial())
    assert (color.getRed(), layer.LODBias, matrix) == (255, 0, core.matrix4())


def test_a_matrix_that_is_put_back_leaves_an_equal_material():
    surface = video.SMaterial()
    surface.getTextureMatrix(0).setTextureScale(2, 2)
    assert surface != video.SMaterial()
    surface.setTextureMatrix(0, core.matrix4())
    assert surface == video.SMaterial()


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_copies_share_only_the_texture(make_device, duplicate):
    texture = solid_texture(make_device(video.EDT_NULL).getVideoDriver(), (1, 2, 3, 4))
    surface = material(texture, Shininess=5)
    original, twin, layer = video.SMaterial(surface), duplicate(surface), duplicate(surface.TextureLayer[0])
    assert (twin, layer) == (surface, surface.TextureLayer[0])
    assert twin.getTexture(0) is layer.Texture is texture
    twin.AmbientColor.setBlue(0)
    layer.Texture = None
    duplicate(surface.DiffuseColor).setRed(0)
    duplicate(surface.getTextureMatrix(0)).setTextureScale(2, 2)
    assert surface == original != twin
    assert texture.getReferenceCount() == 1


def test_assigning_a_layer_copies_it():
    surface, layer = video.SMaterial(), video.SMaterialLayer()
    layer.TrilinearFilter = True
    surface.TextureLayer[1] = layer
    layer.TrilinearFilter = False
    assert repr(surface) == "SMaterial(TextureLayer[1]=SMaterialLayer(TrilinearFilter=True))"


def test_a_nested_field_of_a_node_reaches_the_next_frame(device, smgr):
    smgr.addCameraSceneNode()
    node = smgr.addCubeSceneNode(position=(0, 0, 10))
    glow = node.getMaterial(0).EmissiveColor
    assert (frame(device)[SIDE // 2] == 0).all()
    glow.setRed(255)
    assert (frame(device)[SIDE // 2] == RED).all()


@pytest.mark.parametrize(
    ("field", "value", "error"),
    [
        ("MaterialType", 99, ValueError),
        ("MaterialType", video.EMF_LIGHTING, TypeError),
        ("Lighting", "false", TypeError),
        ("Shininess", float("nan"), ValueError),
        ("DiffuseColor", (300, 0, 0), ValueError),
        ("PolygonOffsetFactor", 10**400, ValueError),
        ("Texture", "wall.png", TypeError),
        ("TextureWrapU", 8, ValueError),
        ("LODBias", 10**400, ValueError),
        ("AnisotropicFilter", -1, ValueError),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_value_is_refused_by_name(field, value, error):
    surface = video.SMaterial()
    with pytest.raises(error, match=field):
        setattr(surface if hasattr(surface, field) else surface.TextureLayer[0], field, value)
    assert surface == video.SMaterial()


def test_misspelt_fields_and_missing_layers_are_refused():
    surface = video.SMaterial()
    with pytest.raises(AttributeError):
        surface.lighting = False
    with pytest.raises(IndexError, match="layer 4"):
        surface.setTexture(4, None)
    with pytest.raises(TypeError, match="SMaterialLayer"):
        video.SMaterialLayer(surface)

"""`IAttributes`, and what fills one or reads from one."""

from pathlib import Path

import numpy as np
import pytest

import irrpy as irr
from irrpy import core, gui, io, scene, video

MEDIA = Path(__file__).parents[2] / "media"
VALUES = {
    "Array": ["a", "b, c"],
    "Bool": True,
    "Box3d": core.aabbox3df(-1, -2, -3, 4, 5, 6),
    "Color": video.SColor(200, 1, 2, 3),
    "Colorf": video.SColorf(0.25, 0.5, 0.75, 0.125),
    "Dimension2d": core.dimension2du(3, 4),
    "Float": 1.5,
    "Int": -2147483647,
    "Line2d": core.line2df(1, 2, 3, 4),
    "Line3d": core.line3df(1, 2, 3, 4, 5, 6),
    "Matrix": core.matrix4().setTranslation((1, 2, 3)),
    "Plane3d": core.plane3df((0, 0, 1), 7.0),
    "Position2d": core.vector2di(-3, 4),
    "Quaternion": core.quaternion(0, 1, 0, 0),
    "Rect": core.recti(1, 2, 30, 40),
    "String": 'é <"&">',
    "Triangle3d": core.triangle3df((1, 2, 3), (4, 5, 6), (7, 8, 9)),
    "Vector2d": core.vector2df(0.5, 2),
    "Vector3d": core.vector3df(1, 2.5, 3),
}


@pytest.fixture
def device(make_device):
    return make_device(video.EDT_NULL)


@pytest.fixture
def files(device):
    return device.getFileSystem()


@pytest.fixture
def bag(files, driver):
    return files.createEmptyAttributes(driver)


def names(bag):
    return [bag.getAttributeName(at) for at in range(bag.getAttributeCount())]


def serialized(owner):
    owner.serializeAttributes(bag := io.IAttributes())
    return bag


def test_every_type_comes_back_by_name_by_index_and_from_xml(bag, files, driver, tmp_path):
    texture, inferred = driver.getTexture(MEDIA / "crate.png"), io.IAttributes()
    for kind, value in (VALUES | {"Texture": texture}).items():
        getattr(bag, f"add{kind}")(kind, value)
        inferred.setAttribute(kind, value)
    bag.addBinary("bytes", b"\0\xff")
    bag.addEnum("mood", 1, ["calm", "cross"])
    bag.addUserPointer("own", names)
    with files.createAndWriteFile(tmp_path / "a.xml") as file:
        bag.write(file)
    loaded = files.createEmptyAttributes(driver)
    loaded.read(files.createAndOpenFile(tmp_path / "a.xml"))
    assert names(loaded) == names(bag)[:-1]
    assert bag.getAttributeAsUserPointer("own") is names
    for at, (kind, value) in enumerate((VALUES | {"Texture": texture}).items()):
        for each in (bag, loaded, inferred):
            get = getattr(each, f"getAttributeAs{kind}")
            assert get(kind) == get(at) == value
            assert type(get(at)) is type(value)
            assert each.getAttributeType(at) == bag.getAttributeType(kind) != io.EAT_UNKNOWN
            get("absent")
    assert (loaded.getAttributeAsBinaryData("bytes"), loaded.getAttributeAsEnumeration("mood")) == (
        b"\0\xff",
        "cross",
    )
    driver.removeTexture(texture)
    assert bag.getAttributeAsTexture("Texture") is None


def test_values_are_copies_and_absent_ones_are_zero(bag):
    bag.addVector3d("v", vector := core.vector3df(1, 2, 3))
    vector.X = bag.getAttributeAsVector3d("v").X = 9
    assert bag.getAttributeAsVector3d("v") == (1, 2, 3)
    assert (bag.getAttributeAsInt("x"), bag.getAttributeAsStringW("x"), bag.getAttributeAsBool("x")) == (
        0,
        "",
        False,
    )
    assert (bag.findAttribute("x"), bag.existsAttribute("x"), bag.getAttributeTypeString("x")) == (
        -1,
        False,
        "unknown",
    )
    with pytest.raises(IndexError):
        bag.getAttributeAsInt(1)


@pytest.mark.parametrize(
    ("value", "kind", "expected"),
    [
        (2.75, "Int", 2),
        (0.5, "Bool", True),
        (3, "Float", 3.0),
        (3, "Vector3d", (3, 0, 0)),
        ("1, 2.5,3", "Vector3d", (1, 2.5, 3)),
        ("true", "Bool", True),
        ("ff102030", "Color", video.SColor(255, 16, 32, 48)),
        (video.SColor(255, 16, 32, 48), "Int", 0xFF102030),
        (video.SColor(255, 255, 0, 0), "Colorf", video.SColorf(1, 0, 0, 1)),
        (video.SColorf(1, 0, 0, 1), "Color", video.SColor(255, 255, 0, 0)),
        (core.vector3df(1.5, 2, 3), "Position2d", (1, 2)),
        (core.vector3df(1.5, 2, 3), "String", "1.5, 2, 3"),
        (np.float32(2), "String", "2"),
    ],
)
def test_conversions_in_reading_and_in_setting(bag, value, kind, expected):
    get = getattr(bag, f"getAttributeAs{kind}")
    bag.setAttribute("own", value)
    getattr(bag, f"add{kind}")("other", get("absent"))
    bag.setAttribute("other", value)
    assert get("own") == get("other") == expected


def test_enums(bag):
    bag.setAttribute("mood", "cross", ["calm", "cross"])
    assert (bag.getAttributeAsInt("mood"), bag.getAttributeAsEnumeration("mood", ["x", "y", "CROSS"])) == (
        1,
        2,
    )
    bag.setAttribute("mood", 0)
    assert bag.getAttributeAsEnumeration("mood") == "calm"
    assert bag.getAttributeEnumerationLiteralsOfEnumeration("mood") == ["calm", "cross"]
    with pytest.raises(ValueError, match="calm, cross"):
        bag.setAttribute("mood", "glad")


def test_refusals_change_nothing(bag, files):
    bag.addInt("n", 4)
    for error, call in (
        (ValueError, lambda: bag.setAttribute("n", "many")),
        (TypeError, lambda: bag.setAttribute("new", (1, 2))),
        (TypeError, lambda: bag.addBool("new", "false")),
        (TypeError, lambda: bag.getAttributeAsTexture("n")),
        (irr.LoadError, lambda: bag.read(files.createMemoryReadFile(b"<other/>", "a"))),
        (
            irr.LoadError,
            lambda: bag.read(
                files.createMemoryReadFile(b'<attributes><int name="a" value="x"/></attributes>', "a")
            ),
        ),
    ):
        with pytest.raises(error):
            call()
    assert (names(bag), bag.getAttributeAsInt("n")) == (["n"], 4)


def test_a_node_has_irrlicht_s_names_and_takes_only_what_is_given(smgr, bag):
    node = smgr.addSphereSceneNode(7, 8, position=(1, 2, 3))
    node.serializeAttributes(bag)
    assert {"Name", "Id", "Scale", "Visible", "AutomaticCulling", "DebugDataVisible", "PolyCountY"} < set(
        names(bag)
    )
    assert (bag.getAttributeAsVector3d("Position"), bag.getAttributeAsFloat("Radius")) == ((1, 2, 3), 7)
    bag.setAttribute("PolyCountX", 4)
    bag.setAttribute("Position", (1, 2, 3.0000001))
    node.deserializeAttributes(bag)
    assert (serialized(node).getAttributeAsInt("PolyCountY"), node.getPosition().Z) == (4, 3.0000001)

    bag.clear()
    bag.addString("Name", "ball")
    bag.addString("Scale", "large")
    with pytest.raises(ValueError, match="Scale"):
        node.deserializeAttributes(bag)
    assert node.getName() == ""
    bag.setAttribute("Scale", "2, 2, 2")
    node.deserializeAttributes(bag)
    assert (node.getName(), node.getScale(), node.getPosition().X) == ("ball", (2, 2, 2), 1)


def test_meshes_lights_cameras_and_animators(smgr):
    robot = smgr.addAnimatedMeshSceneNode(smgr.getMesh(MEDIA / "robot.glb"))
    robot.setAnimationSpeed(50)
    bag, twin = serialized(robot), smgr.addSceneNode("animatedMesh")
    assert bag.getAttributeAsString("Mesh").endswith("robot.glb")
    assert bag.getAttributeAsFloat("FramesPerSecond") == 0.05
    twin.deserializeAttributes(bag)
    assert (twin.getMesh(), twin.getAnimationSpeed(), twin.getEndFrame()) == (
        robot.getMesh(),
        50,
        robot.getEndFrame(),
    )

    bag = serialized(light := smgr.addLightSceneNode())
    bag.setAttribute("LightType", "Spot")
    light.deserializeAttributes(bag)
    assert light.getLightType() == video.ELT_SPOT

    bag = serialized(camera := smgr.addCameraSceneNode())
    camera.deserializeAttributes(bag)
    smgr.getVideoDriver().OnResize((100, 50))
    assert (bag.getAttributeAsFloat("Aspect"), camera.getAspectRatio()) == (pytest.approx(4 / 3), 2)

    bag = serialized(spline := smgr.createFollowSplineAnimator(0, [(0, 0, 0), (1, 0, 0)]))
    bag.addVector3d("Point3", (5, 5, 5))
    spline.deserializeAttributes(bag)
    assert spline.getAttributes()["points"].get(spline) == [(0, 0, 0), (1, 0, 0), (5, 5, 5)]


def test_every_stock_class_takes_back_what_it_gives(device, smgr):
    made = {
        scene.ISceneNode: smgr.addSceneNode,
        scene.ISceneNodeAnimator: smgr.createSceneNodeAnimator,
        gui.IGUIElement: device.getGUIEnvironment().addGUIElement,
    }
    for base, make in made.items():
        for name, cls in io.getRegisteredClasses(base).items():
            if cls.__module__.startswith("irrpy.") and not cls.__module__.startswith("irrpy.quake3"):
                bag, twin = serialized(make(name)), make(name)
                assert len(set(names(bag))) == bag.getAttributeCount(), name
                twin.deserializeAttributes(bag)
                assert repr(serialized(twin)) == repr(bag), name


def test_a_program_s_class_declares_or_overrides(smgr):
    class Door(scene.ISceneNode):
        key = io.Attribute(None, scene.ISceneNode)
        kind = io.Attribute(video.ELT_POINT)
        creaks = 0

        def serializeAttributes(self, out, options=None):
            super().serializeAttributes(out, options)
            out.addInt("Creaks", self.creaks)

    door, twin = Door(None, smgr, id=3), Door(None, smgr)
    door.key, door.kind = twin, video.ELT_SPOT
    bag = serialized(door)
    assert names(bag)[-3:] == ["key", "kind", "Creaks"]
    assert bag.getAttributeAsEnumeration("kind") == "ELT_SPOT"
    twin.deserializeAttributes(bag)
    assert (twin.getID(), twin.key, twin.kind) == (3, twin, video.ELT_SPOT)


def test_an_element(device):
    button = device.getGUIEnvironment().addButton((1, 2, 30, 40), text="Go")
    bag = serialized(button)
    assert (bag.getAttributeAsStringW("Caption"), bag.getAttributeAsRect("Rect")) == ("Go", (1, 2, 30, 40))
    assert bag.getAttributeType("MinSize") == io.EAT_POSITION2D
    for name, value in {
        "Caption": "Stop",
        "Rect": (5, 5, 90, 25),
        "PushButton": True,
        "RightAlign": "lowerRight",
    }.items():
        bag.setAttribute(name, value)
    button.deserializeAttributes(bag)
    assert (button.getText(), button.getRelativePosition(), button.isPushButton()) == (
        "Stop",
        (5, 5, 90, 25),
        True,
    )
    assert button.getAttributes()["alignment"].get(button)[:2] == (gui.EGUIA_UPPERLEFT, gui.EGUIA_LOWERRIGHT)


@pytest.mark.parametrize("kind", [video.EMT_LIGHTMAP_M4, video.EMT_METALLIC_ROUGHNESS])
def test_a_material(smgr, driver, kind):
    material, target = video.SMaterial(), smgr.addCubeSceneNode().getMaterial(0)
    material.MaterialType, material.Lighting, material.DiffuseColor = kind, False, (255, 1, 2, 3)
    material.ZBuffer, material.TextureLayer[1].TextureWrapU = video.ECFN_GREATER, video.ETC_MIRROR
    bag = driver.createAttributesFromMaterial(material)
    assert bag.getAttributeAsEnumeration("TextureWrapU2") == "texture_clamp_mirror"
    bag.setAttribute("Texture1", str(MEDIA / "crate.png"))
    material.setTexture(0, driver.getTexture(MEDIA / "crate.png"))
    driver.fillMaterialStructureFromAttributes(target, bag)
    assert target == material
    assert driver.createAttributesFromMaterial(target).getAttributeAsInt("Diffuse") == 0xFF010203
    bag.setAttribute("Type", "trans_add")
    bag.setAttribute("ZBuffer", 99)
    with pytest.raises(ValueError, match="ZBuffer"):
        driver.fillMaterialStructureFromAttributes(target, bag)
    assert target == material


def test_the_driver_s_limits(make_device):
    driver = make_device().getVideoDriver()
    limits = driver.getDriverAttributes()
    assert limits.getAttributeAsInt("MaxTextureSize") == driver.getMaxTextureSize().Width
    assert (limits.getAttributeAsInt("Version") >= 303) == (driver.getDriverType() == video.EDT_OPENGL)
    assert limits.getAttributeAsInt("MaxIndices") // 3 == driver.getMaximalPrimitiveCount()
    if driver.getDriverType() == video.EDT_SOFTWARE or "llvmpipe" in driver.getVendorInfo():
        assert limits.getAttributeAsBool("OnCPU")
    driver.disableFeature(video.EVDF_RENDER_TO_TARGET)
    assert not driver.queryFeature(video.EVDF_RENDER_TO_TARGET)
    driver.disableFeature(video.EVDF_RENDER_TO_TARGET, False)
    assert driver.queryFeature(video.EVDF_RENDER_TO_TARGET)


@pytest.mark.parametrize(("text", "cause"), [("x" * 99, "no room"), ("caf\udce9", "encode")], ids=range(2))
def test_a_list_that_cannot_be_written_says_so(fs, text, cause):
    attributes = fs.createEmptyAttributes()
    attributes.addString("name", text)
    with pytest.raises(irr.SaveError, match=rf"a\.xml.*{cause}"):
        attributes.write(fs.createMemoryWriteFile(bytearray(99), "a.xml"))

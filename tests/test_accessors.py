"""Each getter gives what its setter was given, and no setter disturbs another's value."""

from pathlib import Path

import pytest

from irrpy import core, game, gui, scene, video

ROBOT = Path(__file__).parents[1] / "media" / "robot.glb"
POINT, COLOR, SIZE = core.vector3df(1, 2, 3), video.SColor(4, 3, 2, 1), core.dimension2df(7, 8)
ORIGIN, UP = (0, 0, 0), (0, 1, 0)


def robot(smgr):
    return smgr.addAnimatedMeshSceneNode(smgr.getMesh(ROBOT))


def check(owner, settings):
    """A key is a getter, or a setter and its getter."""
    pairs = [
        key.split() if " " in key else ("set" + key.removeprefix("get").removeprefix("is"), key)
        for key in settings
    ]
    for (setter, getter), value in zip(pairs, settings.values(), strict=True):
        assert getattr(owner, getter)() != value, getter
        getattr(owner, setter)(value)
    assert {getter: getattr(owner, getter)() for _, getter in pairs} == {
        getter: value for (_, getter), value in zip(pairs, settings.values(), strict=True)
    }


@pytest.fixture
def device(make_device):
    return make_device(video.EDT_NULL)


FROM_MESHES = {
    "getEveryMeshVertex": True,
    "getMeshBufferNumber": 0,
    "getNormalDirectionModifier": 3,
    "setUseNormalDirection isUsingNormalDirection": False,
}
PARTICLES = {
    "system": (
        lambda system: system,
        {
            "getMaxParticles": 9,
            "getParticlesAreGlobal": False,
            "getParticlesTurnWithNode": True,
            "getSeed": 4,
        },
    ),
    "point": (
        lambda system: system.createPointEmitter(),
        {
            "getMaxAngleDegrees": 30,
            "getMinStartColor": COLOR,
            "getMaxStartColor": video.SColor(9, 9, 9, 9),
            "getMinLifeTime": 100,
            "getMaxLifeTime": 200,
            "getMinParticlesPerSecond": 2,
            "getMaxParticlesPerSecond": 3,
            "getMinStartSize": SIZE,
            "isUniform": True,
        },
    ),
    "box": (lambda system: system.createBoxEmitter(), {"getBox": core.aabbox3df(0, 0, 0, 1, 2, 3)}),
    "sphere": (lambda system: system.createSphereEmitter(ORIGIN, 1), {"getCenter": POINT, "getRadius": 2}),
    "ring": (
        lambda system: system.createRingEmitter(ORIGIN, 5, 1),
        {"getCenter": POINT, "getRingThickness": 2},
    ),
    "cylinder": (
        lambda system: system.createCylinderEmitter(ORIGIN, 1, UP, 1),
        {"getCenter": POINT, "getNormal": core.vector3df(1, 0, 0), "getLength": 4, "getOutlineOnly": True},
    ),
    "mesh": (lambda system: system.createMeshEmitter(robot(system.getSceneManager()).getMesh()), FROM_MESHES),
    "node": (
        lambda system: system.createAnimatedMeshSceneNodeEmitter(robot(system.getSceneManager())),
        FROM_MESHES,
    ),
    "attraction": (
        lambda system: system.createAttractionAffector(ORIGIN),
        {
            "getPoint": POINT,
            "getAttract": False,
            "getAffectX": False,
            "getAffectY": False,
            "getAffectZ": False,
        },
    ),
    "fade": (
        lambda system: system.createFadeOutParticleAffector(),
        {"getTargetColor": COLOR, "getFadeOutTime": 5},
    ),
    "gravity": (lambda system: system.createGravityAffector(), {"getGravity": POINT, "getTimeForceLost": 5}),
    "rotation": (lambda system: system.createRotationAffector(), {"getPivotPoint": POINT}),
    "scale": (lambda system: system.createScaleParticleAffector(), {"getScaleTo": SIZE}),
}
SCENE = {
    "animated": (robot, {"getJointMode": scene.EJUOR_CONTROL, "getTransitionTime": 0.5}),
    "bone": (
        lambda smgr: robot(smgr).getJointNode("Head"),
        {
            "getExtraRotation": POINT,
            "getAnimationMode": scene.EBAM_UNANIMATED,
            "getSkinningSpace": scene.EBSS_GLOBAL,
        },
    ),
    "camera": (
        lambda smgr: smgr.addCameraSceneNode(),
        {"getViewMatrixAffector": core.matrix4().setScale((1, 2, 3)), "getDebugName": "eye"},
    ),
    "2D camera": (lambda smgr: smgr.addCameraSceneNode2D(), {"getMinimumWidth": 30}),
    "FPS": (lambda smgr: smgr.addCameraSceneNodeFPS().getAnimators()[0], {"getRotateSpeed": 7}),
    "Maya": (
        lambda smgr: smgr.addCameraSceneNodeMaya().getAnimators()[0],
        {"getRotateSpeed": 7, "getZoomSpeed": 8},
    ),
    "collision": (
        lambda smgr: smgr.createCollisionResponseAnimator(None, None),
        {"getEllipsoidRadius": POINT, "getAnimateTarget": False},
    ),
    "game": (game.Scene, {"isInputEnabled": False}),
}
GUI = {
    "element": (
        lambda guienv: guienv.addButton(),
        {"isNotClipped": True, "isTabGroup": True, "isTabStop": False},
    ),
    "column": (
        lambda guienv: guienv.addColumn(),
        {"getPadding": 3, "getSpacing": 4, "setSplitters hasSplitters": True},
    ),
    "grid": (lambda guienv: guienv.addGrid(2), {"getColumnCount": 3}),
    "combo box": (lambda guienv: guienv.addComboBox(), {"getMaxSelectionRows": 2}),
    "menu": (lambda guienv: guienv.addContextMenu(), {"getCloseHandling": gui.ECMC_HIDE}),
    "edit box": (
        lambda guienv: guienv.addEditBox(""),
        {"getPlaceholderText": "Name", "getOverrideColor": COLOR, "setAutoScroll isAutoScrollEnabled": False},
    ),
    "label": (
        lambda guienv: guienv.addStaticText(""),
        {"enableOverrideColor isOverrideColorEnabled": True, "getOverrideColor": COLOR},
    ),
    "file dialog": (
        lambda guienv: guienv.addFileOpenDialog(),
        {"getNameFilters": ["*.png"], "isSaveMode": True},
    ),
    "spin box": (lambda guienv: guienv.addSpinBox("1"), {"getStepSize": 0.5}),
    "tabs": (
        lambda guienv: guienv.addTabControl((0, 0, 99, 99)),
        {
            "getTabHeight": 41,
            "getTabExtraWidth": 42,
            "getTabMaxWidth": 43,
            "getTabVerticalAlignment": gui.EGUIA_LOWERRIGHT,
        },
    ),
    "table": (lambda guienv: guienv.addTable(), {"getDrawFlags": gui.EGTDF_ROWS}),
    "tree": (
        lambda guienv: guienv.addTreeView(),
        {"getImageLeftOfIcon": False, "getLinesVisible": False, "isDragAndDropEnabled": True},
    ),
    "window": (
        lambda guienv: guienv.addWindow(),
        {"getDrawBackground": False, "getDrawTitlebar": False, "isResizable": True},
    ),
}


@pytest.mark.parametrize(("make", "settings"), PARTICLES.values(), ids=PARTICLES)
def test_particles(smgr, make, settings):
    check(make(smgr.addParticleSystemSceneNode(False)), settings)


@pytest.mark.parametrize(("make", "settings"), SCENE.values(), ids=SCENE)
def test_scene(smgr, make, settings):
    check(make(smgr), settings)


@pytest.mark.parametrize(("make", "settings"), GUI.values(), ids=GUI)
def test_gui(device, make, settings):
    check(make(device.getGUIEnvironment()), settings)


def test_those_that_take_an_index(device):
    guienv = device.getGUIEnvironment()
    grid, menu, items = guienv.addGrid(2), guienv.addContextMenu(), guienv.addListBox()
    grid.setColumnStretch(0, 3)
    assert (grid.getColumnStretch(0), grid.getColumnStretch(1)) == (3, 0)
    first, second = menu.addItem("One", 1), menu.addItem("Two", 2)
    menu.setItemAutoChecking(second, True)
    menu.setItemCommandId(second, 7)
    assert [(menu.getItemAutoChecking(at), menu.getItemCommandId(at)) for at in (first, second)] == [
        (False, 1),
        (True, 7),
    ]
    items.setItemOverrideColor(items.addItem("One"), gui.EGUI_LBC_TEXT, COLOR)
    assert (
        items.getItemOverrideColor(0, gui.EGUI_LBC_TEXT)
        == COLOR
        != items.getItemDefaultColor(gui.EGUI_LBC_TEXT)
    )


def test_joints_go_by_name_and_by_number(smgr):
    node = robot(smgr)
    number = node.getMesh().getJointNumber("Head")
    assert node.getMesh().getJointName(number) == node.getJointNode(number).getBoneName() == "Head"


def test_all_affectors_go_at_once(smgr):
    system = smgr.addParticleSystemSceneNode()
    system.addAffector(gravity := system.createGravityAffector())
    system.removeAllAffectors()
    assert (system.getAffectors(), gravity.getReferenceCount()) == ([], 1)

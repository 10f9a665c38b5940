"""What every node of a landscape can do: be saved, copied, subclassed and drawn unbatched."""

import numpy as np
import pytest
from PIL import Image

import irrpy as irr
from irrpy import io
from tests.pictures import drawn, frame, solid_texture
from tests.scene.props import glowing_cube


@pytest.fixture
def landscape(device, smgr, driver, heights):
    """The picture of a scene in which each kind of node shows."""
    smgr.addSkyBoxSceneNode(*(solid_texture(driver, (40 * side, 90, 200, 255)) for side in range(6)))
    smgr.addSkyDomeSceneNode(solid_texture(driver, (250, 240, 10, 255)), 5, 3, 0.5, 0.85)
    terrain = smgr.addTerrainSceneNode(
        heights, None, 1, (-50, -9, 0), (0, 5, 0), (2, 3, 2), 0xFF40C040, 2, 9, 1
    )
    terrain.overrideLODDistance(1, 60)
    terrain.setTriangleSelector(selector := smgr.createTerrainTriangleSelector(terrain, 1))
    selector.drop()
    smgr.addWaterSurfaceSceneNode(smgr.addHillPlaneMesh("lake", (5, 5), (9, 9)), 1.5, 100, 4)
    smgr.addVolumeLightSceneNode(None, -1, 3, 2, 0xFF803010, 0, (20, 0, 0), scale=(9, 20, 9))
    dummy = smgr.addDummyTransformationSceneNode()
    dummy.getRelativeTransformationMatrix().setTranslation((-25, 12, 0))[4] = 0.8
    glowing_cube(smgr, parent=dummy)
    smgr.addLightSceneNode(position=(0, 60, 0))
    smgr.addCameraSceneNode(position=(0, 20, -50), lookat=(0, 10, 0))
    picture = frame(device, time=250)
    for node in smgr.getRootSceneNode().getChildren()[:6]:
        node.setVisible(False)
        assert (frame(device) != picture).any(axis=2).sum() > 50, node
        node.setVisible(True)
    return picture


@pytest.mark.parametrize("name", ["land.yaml", "land.irr"])
def test_it_is_the_same_after_saving_and_loading(device, smgr, landscape, tmp_path, caplog, name):
    smgr.saveScene(tmp_path / name)
    smgr.clear()
    smgr.loadScene(tmp_path / name)
    assert np.array_equal(frame(device), landscape)
    assert not caplog.records
    assert smgr.getSceneNodeFromId(1).getTriangleSelector().getTriangleCount() == 2 * 16 * 24


def test_it_is_the_same_unbatched_and_in_a_copy_that_outlives_it(device, smgr, landscape):
    smgr.setBatchingEnabled(False)
    assert np.array_equal(frame(device), landscape)
    copy = smgr.createNewSceneManager(True)
    smgr.clear()
    assert np.array_equal(frame(device, copy.drawAll), landscape)
    terrain = copy.getSceneNodeFromId(1)
    assert terrain.getTriangleSelector().getSceneNodeForTriangle(0) is terrain


def test_height_map_files_are_linked_and_a_lost_one_is_remembered(null, tmp_path, caplog):
    values = np.arange(12, dtype="<u2").reshape(3, 4) * 1001
    Image.fromarray(values).save(tmp_path / "deep.png")
    values.tofile(tmp_path / "deep.raw")
    null.addTerrainSceneNode(tmp_path / "deep.png").clone().loadHeightMapRAW(
        tmp_path / "deep.raw", width=4, rows=3
    )

    def reload():
        null.saveScene(tmp_path / "land.yaml")
        null.clear()
        null.loadScene(tmp_path / "land.yaml")
        return [node.getHeightMap().tolist() for node in null.getRootSceneNode().getChildren()]

    expected = [(values / 256).tolist(), (values.T[:, ::-1] / 256).tolist()]
    assert reload() == expected
    (tmp_path / "deep.raw").rename(tmp_path / "away")
    assert reload() == [expected[0], []]
    assert "deep.raw" in caplog.text
    (tmp_path / "away").rename(tmp_path / "deep.raw")
    assert reload() == expected


@pytest.mark.parametrize(
    "heights",
    ["{size: [99999, 99999], heights: ''}", "{size: [2, 2], heights: AAAA}", "{$file: a, raw: O}", "[1]"],
)
def test_damaged_heights_are_refused(null, tmp_path, heights):
    path = tmp_path / "bad.yaml"
    path.write_text(f"format: irrpy scene\nversion: 1\nnodes:\n- class: terrain\n  heightMap: {heights}\n")
    with pytest.raises(irr.LoadError, match="line 5"):
        null.loadScene(path)


def test_irrlicht_s_names_for_their_attributes_are_read(null, tmp_path, caplog):
    Image.fromarray(np.full((3, 3), 77, np.uint8)).save(tmp_path / "hill.png")
    blend = '<enum name="Type" value="onetexture_blend"/><float name="Param1" value="0.000000"/>'
    (tmp_path / "old.irr").write_text(
        f"""<irr_scene>
        <node type="terrain"><attributes><string name="Heightmap" value="C:\\old\\hill.png"/>
          <float name="TextureScale2" value="20"/></attributes></node>
        <node type="volumeLight"><attributes><int name="subDivideU" value="7"/>
          <color name="footColor" value="3300e6b4"/></attributes>
          <materials><attributes>{blend}</attributes></materials></node>
        <node type="waterSurface"><attributes><float name="WaveHeight" value="3"/></attributes></node>
        <node type="skyDome"><attributes><int name="HorizontalResolution" value="9"/></attributes></node>
        </irr_scene>"""
    )
    terrain, light, water, dome = null.loadScene(tmp_path / "old.irr")
    assert terrain.getHeight(1, 1) == 77
    assert terrain.getMesh().getMeshBuffer(0).getVertices()["TCoords2"].max() == 20
    assert light.getSubDivideU() == 7
    assert light.getMaterial(0).MaterialTypeParam > 0
    assert water.getWaveHeight() == 3
    assert dome.getAttributes()["horiRes"].get(dome) == 9
    assert not caplog.records

    terrain.serializeAttributes(attributes := null.getFileSystem().createEmptyAttributes())
    assert attributes.getAttributeAsString("Heightmap") == str(tmp_path / "hill.png")
    (other := null.addSceneNode("terrain")).deserializeAttributes(attributes)
    assert other.getHeight(1, 1) == 77


@pytest.mark.parametrize("name", ["terrain", "skyBox", "skyDome", "waterSurface", "volumeLight"])
def test_a_subclass_draws_once_through_its_base(device, smgr, root, name):
    calls, base = [], io.getRegisteredClasses()[name]

    class Counted(base):
        def render(self):
            calls.append(self)
            super().render()

    lake = smgr.addHillPlaneMesh("lake", (5, 5), (2, 2))
    first = {"skyBox": [None] * 6, "skyDome": [None, 8, 4, 1, 2, 9], "waterSurface": [lake, 1, 9, 9]}.get(
        name, []
    )
    node = Counted(*first, root, smgr)
    if name == "terrain":
        node.loadHeightMap(np.zeros((9, 9)))
    smgr.addCameraSceneNode(position=(0, 3, -2), lookat=(0, 0, 0))
    assert drawn(frame(device)).sum() > 100
    assert calls == [node]
    assert device.getVideoDriver().getFrameStats().drawCalls == node.getMaterialCount()

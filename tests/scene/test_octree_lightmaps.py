"""An octree node draws buffers together that differ only in their lightmaps, and the picture stays."""

import numpy as np
import pytest

from irrpy import scene, video
from tests.pictures import drawn, frame, solid_texture

CORNERS = np.array([(0, 0), (0, 1), (1, 1), (1, 0)])


def noise(seed, side=4):
    return video.IImage.fromArray(np.random.default_rng(seed).integers(0, 256, (side, side, 3), np.uint8))


class Wall:
    """Six tiles with a lightmap each, as a plain node and as an octree node."""

    def __init__(self, device):
        self.device, self.driver, smgr = device, device.getVideoDriver(), device.getSceneManager()
        self.driver.setTextureCreationFlag(video.ETCF_CREATE_MIP_MAPS, False)
        self.lightmaps = [self.driver.addTexture(f"light {at}", noise(at)) for at in range(6)]
        paint, buffers = solid_texture(self.driver, (255, 230, 200, 255)), []
        for at, lightmap in enumerate(self.lightmaps):
            vertices, material = np.zeros(4, video.S3DVertex2TCoords.dtype), video.SMaterial()
            vertices["Pos"][:, :2] = 10 * np.add(CORNERS, (at % 3 - 1.5, at // 3 - 1))
            vertices["TCoords2"] = CORNERS
            material.MaterialType, material.Lighting = video.EMT_LIGHTMAP, False
            material.setTexture(0, paint)
            material.setTexture(1, lightmap)
            buffers.append(scene.IMeshBuffer(vertices, [0, 1, 2, 0, 2, 3], material))
        self.mesh = scene.IMesh(buffers)
        self.nodes = smgr.addMeshSceneNode(self.mesh), smgr.addOctreeSceneNode(self.mesh)
        smgr.addCameraSceneNode(position=(2, 1, -18), lookat=(0, 0, 0))

    def draw_calls(self):
        """Return those of the octree node, whose picture must be the plain node's."""
        pictures = []
        for shown in self.nodes:
            for node in self.nodes:
                node.setVisible(node is shown)
            pictures.append(frame(self.device))
        assert drawn(pictures[0]).mean() > 0.3
        assert abs(pictures[0] - pictures[1]).max() <= 2
        return self.driver.getFrameStats().drawCalls

    def dress(self, index, change):
        for node in self.nodes:
            change(node.getMaterial(index))


@pytest.fixture
def wall(device):
    wall = Wall(device)
    assert wall.draw_calls() == 1
    return wall


def test_a_repainted_lightmap_shows(wall):
    wall.lightmaps[4].update(noise(9))
    assert wall.draw_calls() == 1


def test_a_buffer_that_differs_is_drawn_apart(wall):
    wall.dress(0, lambda material: material.setTexture(0, solid_texture(wall.driver, (0, 255, 0, 255))))
    assert wall.draw_calls() == 2
    wall.dress(2, lambda material: material.setTexture(1, wall.driver.addTexture("other", noise(9, 8))))
    assert wall.draw_calls() == 3
    wall.dress(3, lambda material: material.getTextureMatrix(1).setTextureTranslate(0.4, 0))
    assert wall.draw_calls() == 4
    wall.driver.removeTexture(wall.lightmaps[5])
    assert wall.draw_calls() == 5


def test_so_is_one_whose_lightmap_repeats(wall):
    buffer = wall.mesh.getMeshBuffer(1)
    buffer.getVertices()["TCoords2"] *= 3
    buffer.setDirty()
    assert wall.draw_calls() == 2

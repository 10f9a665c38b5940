"""A program's own readers and writers, and the parameters of the engine's."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

import irrpy as irr
from irrpy import core, io, scene, video

CRATE = Path(__file__).parents[2] / "media" / "crate.png"


@pytest.fixture
def device(make_device):
    return make_device(video.EDT_NULL)


@pytest.fixture
def files(device, tmp_path):
    device.getFileSystem().changeWorkingDirectoryTo(tmp_path)
    return device.getFileSystem()


class Marked:
    """Knows files by their first bytes alone."""

    def isALoadableFileExtension(self, filename):
        return False

    def isALoadableFileFormat(self, file):
        return file.read(3) == b"OWN"


def test_a_mesh_reader_is_asked_about_a_file_with_a_stock_name(smgr, files):
    mesh = scene.IAnimatedMesh([scene.IMesh()])

    class Reader(Marked, scene.IMeshLoader):
        def createMesh(self, file):
            return mesh if file.read() == b"OWN!" else None

    smgr.addExternalMeshLoader(Reader())
    assert smgr.getMesh(files.createMemoryReadFile(b"OWN!", "a.obj")) is mesh
    assert smgr.getMesh(files.createMemoryReadFile(b"v 1 2 3", "b.obj")).getMeshBufferCount() == 1


def test_a_mesh_reader_that_raises_leaves_nothing(smgr, driver, files):
    class Reader(Marked, scene.IMeshLoader):
        def createMesh(self, file):
            driver.getTexture(CRATE)
            smgr.getMesh(files.createMemoryReadFile(b"v 1 2 3", "part.obj"))
            raise KeyError("mine")

    kept = driver.addTexture("kept", video.IImage(video.ECF_A8R8G8B8, (1, 1)))
    smgr.addExternalMeshLoader(Reader())
    before = driver.getTextureCount()
    with pytest.raises(KeyError):
        smgr.getMesh(files.createMemoryReadFile(b"OWN", "a"))
    assert (driver.getTextureCount(), smgr.getMeshCache().getMeshCount(), kept.getReferenceCount()) == (
        before,
        0,
        1,
    )


def test_images(device, driver, files, tmp_path):
    class Reader(Marked, video.IImageLoader):
        def loadImage(self, file):
            return video.IImage.fromArray(np.frombuffer(file.read()[3:], np.uint8).reshape(1, -1, 4))

    class Writer(video.IImageWriter):
        def isAWriteableFileExtension(self, filename):
            return filename.endswith(".own")

        def writeImage(self, file, image, param=0):
            file.write(b"OWN" + image.toArray().tobytes())
            return not param

    reader, pixels = Reader(), np.arange(8, dtype=np.uint8).reshape(1, 2, 4)
    driver.addExternalImageLoader(reader)
    driver.addExternalImageWriter(Writer())
    for name in ("a.own", "a.png"):
        driver.writeImageToFile(video.IImage.fromArray(pixels), name)
        assert (driver.createImageFromFile(name).toArray() == pixels).all()
        assert driver.getTexture(name).getSize() == (2, 1)
    with pytest.raises(irr.SaveError):
        driver.writeImageToFile(video.IImage(video.ECF_A8R8G8B8, (1, 1)), "a.own", 1)
    assert (tmp_path / "a.own").read_bytes() == b"OWN" + pixels.tobytes()

    stock, png = driver.getImageLoader(0), files.createAndOpenFile("a.png")
    assert stock.isALoadableFileExtension("B.JPG")
    assert stock.isALoadableFileFormat(png)
    assert stock.loadImage(png).getDimension() == (2, 1)
    assert driver.getImageWriter(0).isAWriteableFileExtension("b.tga")
    assert (driver.getImageLoaderCount(), driver.getImageWriterCount(), driver.getImageLoader(1)) == (
        2,
        2,
        reader,
    )
    device.drop()
    assert reader.getReferenceCount() == 1


def test_archives(files, tmp_path):
    class Bundle(irr.IReferenceCounted):
        def __init__(self, texts):
            self.texts = texts

        def getFileList(self):
            listed = files.createEmptyFileList("", False, False)
            for name, text in self.texts.items():
                listed.addItem(name, 0, len(text), False)
            return listed

        def createAndOpenFile(self, filename):
            return files.createMemoryReadFile(self.texts[filename].encode(), filename)

    class Reader(Marked, io.IArchiveLoader):
        def createArchive(self, file, ignoreCase, ignorePaths):
            self.made = Bundle(json.loads(file.read()[3:]))
            return self.made

    files.addArchiveLoader(reader := Reader())
    (tmp_path / "a.pk3").write_text('OWN{"maps/One.txt": "1", "../out.txt": "2"}')
    files.addFileArchive("a.pk3")
    assert files.createAndOpenFile("one.TXT").read() == b"1"
    assert not files.existFile("out.txt")
    assert (files.getArchiveLoaderCount(), files.getArchiveLoader(0)) == (1, reader)
    files.removeFileArchive(0)
    assert reader.made.getReferenceCount() == 0
    files.addFileArchive(shutil.make_archive(tmp_path / "b", "zip", CRATE.parent, CRATE.name))
    assert files.existFile("crate.png")


def test_scenes(smgr, files):
    class Reader(Marked, scene.ISceneLoader):
        def loadScene(self, file, rootNode):
            for size in file.read().split()[1:]:
                smgr.addCubeSceneNode(float(size), rootNode)
            return True

    smgr.addExternalSceneLoader(reader := Reader())
    nodes = smgr.loadScene(files.createMemoryReadFile(b"OWN 2 4", "a.yaml"))
    assert [node.getBoundingBox().MaxEdge.X for node in nodes] == [1, 2]
    with pytest.raises(ValueError, match="float"):
        smgr.loadScene(files.createMemoryReadFile(b"OWN 2 x", "a"))
    assert smgr.getRootSceneNode().getChildren() == nodes
    assert (smgr.getSceneLoaderCount(), smgr.getSceneLoader(0)) == (1, reader)
    smgr.saveScene("b.yaml")
    assert len(smgr.loadScene("b.yaml")) == 2


def test_the_parameters_of_the_obj_reader(smgr, files, tmp_path):
    faces = "v 0 0 0\nv 1 0 0\nv 0 1 0\nmtllib a.mtl\nusemtl m\ng one\nf 1 2 3\ng two\nf 3 2 1\n"
    (tmp_path / "a.obj").write_text(faces)
    (tmp_path / "a.mtl").write_text("newmtl m\nmap_Kd C:\\art\\crate.png\n")
    (tmp_path / "skins").mkdir()
    for folder in (tmp_path, tmp_path / "skins"):
        shutil.copy(CRATE, folder)

    def load(parameter, value):
        smgr.getMeshCache().clear()
        smgr.getParameters().setAttribute(parameter, value)
        mesh = smgr.getMesh("a.obj")
        texture = mesh.getMeshBuffer(0).getMaterial().getTexture(0)
        return mesh.getMeshBufferCount(), texture and Path(texture.getName()).parent

    assert load(scene.OBJ_TEXTURE_PATH, "nowhere") == (2, tmp_path)
    assert load(scene.OBJ_TEXTURE_PATH, "skins/") == (2, tmp_path / "skins")
    assert load(scene.OBJ_LOADER_IGNORE_GROUPS, True) == (1, tmp_path / "skins")
    assert load(scene.OBJ_LOADER_IGNORE_MATERIAL_FILES, True) == (1, None)


def test_the_folder_of_a_b3d_s_textures(smgr, irrlicht_media, tmp_path):
    smgr.getParameters().setAttribute(scene.B3D_TEXTURE_PATH, str(irrlicht_media))
    mesh = smgr.getMesh(shutil.copy(irrlicht_media / "ninja.b3d", tmp_path))
    assert Path(mesh.getMeshBuffer(0).getMaterial().getTexture(0).getName()).parent == irrlicht_media


def test_convert_color(driver):
    words, out = np.array([0x80FF0000, 0x0000FF08], np.uint32), np.zeros(3, np.uint16)
    driver.convertColor(words, video.ECF_A8R8G8B8, 2, out, video.ECF_A1R5G5B5)
    assert out.tolist() == [0xFC00, 0x03E1, 0]
    driver.convertColor(out, video.ECF_A1R5G5B5, 2, rgb := bytearray(6), video.ECF_R8G8B8)
    assert list(rgb) == [255, 0, 0, 0, 255, 8]
    with pytest.raises(ValueError, match="8 bytes"):
        driver.convertColor(rgb, video.ECF_R8G8B8, 2, rgb, video.ECF_A8R8G8B8)


def test_type_names_make_their_types(smgr):
    for kind in (scene.ESNT_CUBE, scene.ESNT_OCTREE, scene.ESNT_MESH, scene.ESNT_CAMERA, scene.ESNT_EMPTY):
        assert smgr.addSceneNode(smgr.getSceneNodeTypeName(kind)).getType() == kind
    assert smgr.getAnimatorTypeName(scene.ESNAT_FLY_CIRCLE) == "flyCircle"
    assert (
        smgr.getSceneNodeTypeName(scene.ESNT_UNKNOWN) is smgr.getAnimatorTypeName(scene.ESNAT_UNKNOWN) is None
    )


def test_a_frustum_s_kept_box():
    frustum = scene.SViewFrustum()
    frustum.transform(core.matrix4().setTranslation((10, 0, 0)))
    assert frustum.boundingBox.MaxEdge.X == 11
    frustum.planes[frustum.VF_RIGHT_PLANE].D -= 4
    assert frustum.boundingBox.MaxEdge.X == 11
    frustum.recalculateBoundingBox()
    assert frustum.boundingBox.MaxEdge.X == 15

"""The driver's textures and images."""

import io
import struct
import zipfile

import numpy as np
import pytest
from PIL import Image

import irrpy as irr
from irrpy import core, video
from tests.pictures import BACKGROUND, frame, solid_texture
from tests.video.surfaces import (
    GREEN,
    RED,
    WHITE,
    noise,
    texture_of,
)


def encoded(picture, kind="PNG", **options):
    stream = io.BytesIO()
    (picture if isinstance(picture, Image.Image) else Image.fromarray(picture)).save(stream, kind, **options)
    return stream.getvalue()


def texels(texture):
    return texture.lock(video.ETLM_READ_ONLY)


@pytest.fixture
def null(make_device):
    return make_device(video.EDT_NULL)


@pytest.fixture
def cache(null):
    return null.getVideoDriver()


@pytest.fixture
def wall(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "wall.png").write_bytes(encoded(noise(5, 3)))
    return tmp_path / "wall.png"


def test_a_texture_describes_its_file(cache, wall):
    texture = cache.getTexture("wall.png")
    assert texture.getName() == str(wall)
    assert texture.getSize() == texture.getOriginalSize() == core.dimension2du(5, 3)
    assert (texture.getPitch(), texture.getColorFormat()) == (20, video.ECF_A8R8G8B8)
    assert (texture.hasAlpha(), texture.hasMipMaps(), texture.isRenderTarget()) == (False, True, False)
    assert (texels(texture)[..., :3] == noise(5, 3)).all()


def test_one_file_is_one_texture_however_often_and_however_it_is_named(null, cache, wall):
    wall.with_name("link.png").symlink_to(wall)
    assert cache.findTexture(wall) is None
    with null.getFileSystem().createAndOpenFile("link.png") as file:
        file.read()
        names = [file, wall, "wall.png", "./wall.png", f"../{wall.parent.name}/wall.png"] * 20
        (texture,) = {cache.getTexture(name) for name in names}
    assert (cache.getTextureCount(), texture.getReferenceCount()) == (1, 1)
    assert cache.findTexture("wall.png") is cache.getTextureByIndex(0) is texture
    null.drop()
    assert texture.getReferenceCount() == 0


def test_a_texture_outlasts_its_file(cache, wall):
    texture = cache.getTexture("wall.png")
    wall.unlink()
    assert cache.getTexture("wall.png") is cache.getTexture(wall) is texture


def test_different_files_of_one_name_are_different_textures(null, cache, wall):
    files, textures = null.getFileSystem(), [cache.getTexture("wall.png")]
    for width in (1, 2):
        with files.createMemoryReadFile(encoded(noise(width, 1)), "wall.png") as file:
            textures.append(cache.getTexture(file))
    with zipfile.ZipFile("pack.zip", "w") as archive:
        archive.writestr("wall.png", encoded(noise(3, 1)))
    files.addFileArchive("pack.zip")
    textures.append(cache.getTexture("wall.png"))
    assert [texture.getSize().Width for texture in textures] == [5, 1, 2, 3]


def test_one_picture_in_five_forms_gives_the_same_texels(cache, tmp_path):
    grey = np.array([[0, 60], [130, 255]], np.uint8)
    rgba = np.dstack([grey, grey, grey, np.array([[255, 0], [128, 255]], np.uint8)])
    paletted = Image.frombytes("P", (2, 2), bytes(range(4)))
    paletted.putpalette(rgba[..., :3].tobytes())
    forms = {
        "rgba.png": encoded(rgba),
        "palette.png": encoded(paletted, transparency=rgba[..., 3].tobytes()),
        "grey.png": encoded(rgba[..., 2:].copy()),
        "up.tga": encoded(rgba, "TGA", orientation=-1),
        "down.tga": encoded(rgba, "TGA", orientation=1),
        "deep.png": encoded(grey.astype(np.uint16) * 257),
    }
    for name, data in forms.items():
        (tmp_path / name).write_bytes(data)
        channels = 3 if name == "deep.png" else 4
        assert (texels(cache.getTexture(tmp_path / name))[..., :channels] == rgba[..., :channels]).all(), name


@pytest.mark.parametrize("content", [None, b"", b"no picture", encoded(noise())[:70]], ids=range(4))
def test_a_file_that_fails_is_named_and_can_be_tried_again(cache, tmp_path, content):
    path = tmp_path / "bad.png"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(irr.LoadError, match=r"bad\.png"):
        cache.getTexture(path)
    assert cache.getTextureCount() == 0
    path.write_bytes(encoded(noise()))
    assert cache.getTexture(path).getSize().Width == 8


def test_added_textures_are_copies_and_are_found_by_name(cache):
    image = video.IImage.fromArray([[RED]])
    first, second, blank = (cache.addTexture(*given) for given in (("a", image), ("a", image), ((3, 2), "b")))
    image.fill(GREEN)
    assert texels(first).tolist() == [[[*RED, 255]]]
    assert (cache.getTexture("a"), cache.findTexture("b"), tuple(blank.getSize())) == (first, blank, (3, 2))
    cache.removeTexture(first)
    assert cache.findTexture("a") is second


@pytest.mark.parametrize("how", ["remove", "remove all", "drop", "rename"])
def test_a_file_is_read_anew_once_its_texture_has_gone(cache, wall, how):
    old = cache.getTexture(wall)
    {
        "remove": lambda: (cache.removeTexture(old), cache.removeTexture(old)),
        "remove all": cache.removeAllTextures,
        "drop": old.drop,
        "rename": lambda: cache.renameTexture(old, "old"),
    }[how]()
    assert cache.getTexture(wall) is not old
    assert cache.findTexture("old") is (old if how == "rename" else None)
    assert cache.getTextureCount() == 1 + old.getReferenceCount()


def test_creation_flags(cache):
    cache.setTextureCreationFlag(video.ETCF_NO_ALPHA_CHANNEL)
    cache.setTextureCreationFlag(video.ETCF_ALWAYS_16_BIT)
    assert not solid_texture(cache, (1, 2, 3, 4)).hasAlpha()
    assert [flag for flag in video.E_TEXTURE_CREATION_FLAG if cache.getTextureCreationFlag(flag)] == [
        video.ETCF_ALWAYS_16_BIT,
        video.ETCF_CREATE_MIP_MAPS,
        video.ETCF_NO_ALPHA_CHANNEL,
    ]


def test_an_image_past_the_limit_is_scaled_down_and_drawn_at_its_own_size(device, driver):
    limit = driver.getMaxTextureSize().Width
    texture = texture_of(driver, np.repeat([[RED, GREEN]], limit, axis=1))
    assert (texture.getSize().Width, texture.getOriginalSize().Width) == (limit, 2 * limit)
    row = frame(device, lambda: driver.draw2DImage(texture, (16 - limit, 0)))[0]
    assert (tuple(row[10]), tuple(row[20])) == (RED, GREEN)


def test_colour_keys(cache):
    for key, zero, expected in (
        (RED, False, RED),
        ((1, 0), False, RED),
        (core.position2di(1, 0), True, (0,) * 3),
    ):
        texture = texture_of(cache, [[GREEN, RED, RED]])
        cache.makeColorKeyTexture(texture, key, zero)
        assert texels(texture).tolist() == [[[*GREEN, 255], [*expected, 0], [*expected, 0]]]


def test_a_change_shows_from_unlock_on_and_not_in_what_was_drawn_before(device, driver):
    def draw():
        pixels = texture.lock()
        pixels[..., :3] = GREEN
        driver.draw2DImage(texture, (0, 0))
        texture.unlock()
        pixels[...] = 0
        driver.draw2DImage(texture, (1, 0))
        texture.update(video.IImage.fromArray([[WHITE]]))
        driver.draw2DImage(texture, (2, 0))
        driver.removeTexture(texture)

    texture = texture_of(driver, [[RED]])
    assert not texels(texture).flags.writeable
    assert list(map(tuple, frame(device, draw)[0, :4])) == [RED, GREEN, WHITE, BACKGROUND]


def test_only_its_own_driver_renames_a_texture_or_draws_into_it(driver, cache):
    target = cache.addRenderTargetTexture((4, 4))
    for misuse in (lambda: driver.renameTexture(target, "mine"), lambda: driver.setRenderTarget(target)):
        with pytest.raises(ValueError, match="another driver"):
            misuse()


@pytest.mark.parametrize(
    ("format", "data"),
    [
        (video.ECF_A8R8G8B8, np.array([0xFFFF0000, 0xFF00FF00], np.uint32)),
        (video.ECF_R8G8B8, bytes(RED + GREEN)),
        (video.ECF_R5G6B5, struct.pack("<2H", 0xF800, 0x07E0)),
        (video.ECF_A1R5G5B5, bytearray(struct.pack("<2H", 0xFC00, 0x83E0))),
    ],
)
def test_an_image_from_raw_data(cache, format, data):
    image = cache.createImageFromData(format, (1, 2), data)
    assert (image.getColorFormat(), image.toArray().tolist()) == (format, [[[*RED, 255]], [[*GREEN, 255]]])


def test_images_are_made_converted_cut_written_and_read(cache, tmp_path):
    image = video.IImage.fromArray(noise(channels=4))
    assert cache.createImage(video.ECF_R5G6B5, (3, 2)).getImageDataSizeInBytes() == 12
    assert (cache.createImage(video.ECF_R8G8B8, image).toArray()[..., 3] == 255).all()
    assert cache.writeImageToFile(cache.createImage(image, (2, 1), (4, 3)), tmp_path / "part.png")
    assert (cache.createImageFromFile(tmp_path / "part.png").toArray() == image.toArray()[1:4, 2:6]).all()


def test_a_reloaded_texture_draws_its_file_s_new_picture(make_device, tmp_path):
    driver, path = make_device(size=(16, 16)).getVideoDriver(), tmp_path / "wall.png"

    def shown():
        driver.beginScene()
        driver.draw2DImage(texture, (0, 0))
        driver.endScene()
        return driver.createScreenShot().toArray()[[1, 10], [1, 10], :3].tolist()

    Image.new("RGB", (4, 4), "red").save(path)
    texture = driver.getTexture(path)
    assert shown() == [[255, 0, 0], [0, 0, 0]]
    Image.new("RGB", (16, 12), "blue").save(path)
    driver.reloadTexture(texture)
    assert shown() == [[0, 0, 255]] * 2
    assert driver.getTexture(path) is texture
    path.write_text("broken")
    with pytest.raises(irr.LoadError):
        driver.reloadTexture(texture)
    assert shown() == [[0, 0, 255]] * 2
    with pytest.raises(ValueError, match="not read from a file"):
        driver.reloadTexture(driver.addTexture((2, 2), "blank"))

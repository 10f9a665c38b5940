"""Fixtures for the whole suite: devices, a private X server and Debian's game data."""

import functools
import gzip
import logging
import os
import signal
from pathlib import Path

import pytest
from hypothesis import settings

import irrpy as irr
from irrpy import video
from tests.desktop import x_server

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl+C, and so would the children that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

OPENARENA = Path("/usr/share/games/openarena/baseoa")
ASSIMP_MODELS = Path("/usr/share/assimp/models")
IRRLICHT_MEDIA = Path("/usr/share/doc/libirrlicht-dev/media")


def pytest_addoption(parser):
    about = "the driver of the tests' devices (default: opengl where it works)"
    parser.addoption("--driver", choices=("opengl", "software"), help=about)


@functools.cache
def _why_not_opengl(chosen):
    """Return None if the tests' devices are OpenGL's."""
    if chosen:
        return None if chosen == "opengl" else f"--driver is {chosen}"
    try:
        irr.createDevice(video.EDT_OPENGL, (1, 1), headless=True).drop()
    except irr.DeviceError as error:
        return str(error).partition(". ")[0]
    return None


def _need_opengl(config, what):
    if why := _why_not_opengl(config.getoption("driver")):
        pytest.skip(f"needs OpenGL for {what}, but {why}")


def pytest_runtest_setup(item):
    for mark in item.iter_markers("opengl"):
        _need_opengl(item.config, *mark.args)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI a skip fails, so that a missing package cannot hide a test."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"skipped in CI: {report.longrepr[2]}"
    return report


@pytest.fixture(autouse=True)
def _no_gl_error():
    """Fail a test in which OpenGL reports an error, which the driver logs when it reads a picture."""
    reported, handler, log = [], logging.Handler(logging.ERROR), logging.getLogger("irrpy")
    handler.emit = lambda record: reported.append(record.getMessage())
    log.addHandler(handler)
    yield
    log.removeHandler(handler)
    assert not [message for message in reported if message.startswith("OpenGL reported error")]


@pytest.fixture
def make_device(pytestconfig):
    """Make off-screen devices with a stopped clock at 0, and drop those that the test leaves."""
    usual = video.EDT_SOFTWARE if _why_not_opengl(pytestconfig.getoption("driver")) else video.EDT_OPENGL
    made = []

    def make(kind=usual, size=(160, 120), headless=True, **options):
        if kind == video.EDT_OPENGL:
            _need_opengl(pytestconfig, "a device that names it")
        device = irr.createDevice(kind, size, headless=headless, **options)
        device.getTimer().stop()
        device.getTimer().setTime(0)
        made.append(device)
        return device

    yield make
    for device in made:
        if device.getReferenceCount():
            device.drop()


@pytest.fixture
def device(make_device):
    return make_device()


@pytest.fixture
def driver(device):
    return device.getVideoDriver()


@pytest.fixture
def smgr(device):
    return device.getSceneManager()


@pytest.fixture(scope="session")
def without_opengl(tmp_path_factory):
    """What hides the OpenGL libraries, in the environment of a child process."""
    folder = tmp_path_factory.mktemp("libraries")
    for library in ("libEGL.so.1", "libGL.so.1", "libGL.so", "libGLX.so.0", "libOpenGL.so.0"):
        (folder / library).touch()  # The loader stops at an empty file.
    return {"LD_LIBRARY_PATH": str(folder)}


@pytest.fixture(scope="session")
def display():
    """The name of an X server of the suite's own, for the DISPLAY of a child process."""
    with x_server() as name:
        yield name


@pytest.fixture(scope="session")
def openarena():
    """The folder of OpenArena's archives."""
    if not (OPENARENA / "pak1-maps.pk3").exists():
        pytest.skip("OpenArena's data is not installed (the Debian packages are listed in .ci/run)")
    return OPENARENA


@pytest.fixture(scope="session")
def assimp():
    """The folder of Assimp's test models."""
    if not ASSIMP_MODELS.is_dir():
        pytest.skip("Debian's assimp-testmodels is not installed")
    return ASSIMP_MODELS


@pytest.fixture(scope="session")
def irrlicht_media(tmp_path_factory):
    """A copy of Irrlicht's media folder, with the files that Debian compresses unpacked."""
    if not (IRRLICHT_MEDIA / "ninja.b3d.gz").exists():
        pytest.skip("Debian's libirrlicht-doc is not installed")
    folder = tmp_path_factory.mktemp("media")
    for file in IRRLICHT_MEDIA.iterdir():
        unpack = gzip.decompress if file.suffix == ".gz" else bytes
        (folder / file.name.removesuffix(".gz")).write_bytes(unpack(file.read_bytes()))
    return folder

"""An editor off screen, with autosaves and the user's modules kept inside the test."""

import logging
import sys

import pytest

from irrpy import video
from irrpy.apps._scripts import Scripts
from irrpy.apps.edit._document import Document
from tests.apps.edit.hands import Hands
from tests.apps.edit.viewing import Viewing


@pytest.fixture(autouse=True)
def _private_state(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.setattr(sys, "path", sys.path.copy())
    known = set(sys.modules)
    yield
    for name in sys.modules.keys() - known:
        if (getattr(sys.modules[name], "__file__", None) or "").startswith(str(tmp_path)):
            del sys.modules[name]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, which is empty."""
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "work"


@pytest.fixture
def bare_document(make_device):
    """A document with no editor around it."""
    document = Document(make_device(video.EDT_NULL))
    yield document
    document.close()


@pytest.fixture
def start_editor(make_device, folder):
    """Start whole editors. A logged error fails the test, unless `Hands.errors` takes it."""
    from irrpy.apps.edit._editor import Editor

    started = []

    def start(path=None, scripts=(), size=(1100, 720), draws=False):
        (loaded := Scripts(map(str, scripts), path)).load()
        device = make_device(size=size) if draws else make_device(video.EDT_NULL, size)
        started.append(hands := Hands(Editor(device, loaded), errors))
        hands.editor.filing.begin_with(path)
        hands.editor.filing.offer_recovery()
        hands.wait()
        return hands

    def take(record):
        errors.append(logging.Formatter().format(record))

    errors, handler = [], logging.Handler(logging.ERROR)
    handler.emit = take
    logging.getLogger("irrpy").addHandler(handler)
    yield start
    for hands in reversed(started):
        hands.close()
    logging.getLogger("irrpy").removeHandler(handler)
    assert not errors, "\n".join(errors)


@pytest.fixture
def viewing(make_device):
    """A viewport with no editor around it."""
    with Viewing(make_device(size=(400, 300))) as made:
        yield made

"""Playing a sample off screen, in the test's own process."""

import runpy
import sys
from pathlib import Path

import pytest

import irrpy as irr

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def play(make_device, monkeypatch, tmp_path, caplog):
    """`play(name, *steps)` runs a sample with a stopped clock, and returns its frames as arrays of ints.

    After each frame it takes a step: a time to set, an event or a list of events to post, or a function of
    the sample's globals. So there is one more picture than there are steps. A warning fails the test.
    """

    def create(deviceType=None, windowSize=(640, 480), **options):
        assert deviceType is None, "a sample leaves the choice of driver to the engine"
        monkeypatch.setattr(irr, "createDevice", real_create)
        return make_device(None, windowSize, **options)

    def play(name, *steps, arguments=()):
        pictures, steps = [], list(steps)

        def after_frame(device):
            pictures.append(device.getVideoDriver().createScreenShot().toArray()[..., :3].astype(int))
            if not steps:
                device.closeDevice()
            elif callable(step := steps.pop(0)):
                step(sys._getframe(1).f_globals)
            elif isinstance(step, int):
                device.getTimer().setTime(step)
            else:
                for event in step if isinstance(step, list) else [step]:
                    device.postEventFromUser(event)

        sample = str(SAMPLES / f"{name}.py")
        monkeypatch.setattr(irr, "createDevice", create)
        monkeypatch.setattr("common.stop_if_unseen", after_frame)
        monkeypatch.setattr(sys, "argv", [sample, *map(str, arguments)])
        runpy.run_path(sample, run_name="__main__")
        assert [record.getMessage() for record in caplog.records if record.levelname != "INFO"] == []
        return pictures

    real_create = irr.createDevice
    monkeypatch.syspath_prepend(SAMPLES)
    monkeypatch.chdir(tmp_path)
    return play


def key(code):
    """The events of a key that is struck."""
    events = [irr.SEvent(), irr.SEvent()]
    for event, down in zip(events, (True, False), strict=True):
        event.EventType = irr.EET_KEY_INPUT_EVENT
        event.KeyInput.Key, event.KeyInput.PressedDown = code, down
    return events

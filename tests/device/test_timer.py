"""The timer, against a real clock that the tests wind by hand."""

import time

import pytest

import irrpy as irr
from irrpy import video


@pytest.fixture
def device(monkeypatch):
    """A device in a world where only sleeping makes time pass."""
    now = [0.0]
    monkeypatch.setattr(time, "perf_counter", lambda: now[0])
    monkeypatch.setattr(time, "sleep", lambda seconds: now.__setitem__(0, now[0] + seconds))
    with irr.createDevice(video.EDT_NULL) as device:
        yield device


def after(device, milliseconds):
    """Return the time of the frame that comes this much later. Multiples of 125 are exact as seconds."""
    device.sleep(milliseconds)
    device.run()
    return device.getTimer().getTime()


def test_time_advances_only_in_run_or_tick(device):
    timer = device.getTimer()
    device.sleep(125)
    assert timer.getTime() == 0
    timer.tick()
    assert timer.getTime() == 125
    assert after(device, 250) == 375


def test_stops_nest_and_a_spare_start_is_ignored(device):
    timer = device.getTimer()
    timer.start()
    timer.stop()
    timer.stop()
    timer.start()
    assert (timer.isStopped(), after(device, 500)) == (True, 0)
    timer.start()
    assert (timer.isStopped(), after(device, 125)) == (False, 125)


def test_set_time_works_stopped_or_running(device):
    timer = device.getTimer()
    device.sleep(500)
    timer.setTime(5000)
    assert (timer.getTime(), after(device, 125)) == (5000, 5125)
    timer.stop()
    timer.setTime(40)
    assert after(device, 125) == 40


def test_speed_scales_time_from_the_moment_it_is_set(device):
    timer = device.getTimer()
    device.sleep(125)
    timer.setSpeed(2)
    assert (timer.getSpeed(), after(device, 250)) == (2, 625)
    timer.setSpeed(-1)
    assert (timer.getSpeed(), timer.isStopped(), after(device, 250)) == (0, False, 625)


def test_slow_motion_loses_no_fractions(device):
    device.getTimer().setSpeed(1 / 256)
    assert [after(device, 125) for _ in range(256)][-1] == 125


def test_sleep_can_pause_the_timer(device):
    device.sleep(500, True)
    assert after(device, 125) == 125


@pytest.mark.parametrize(("value", "error"), [(-1, ValueError), (float("nan"), ValueError), ("5", TypeError)])
def test_a_bad_time_is_refused(device, value, error):
    with pytest.raises(error, match="time"):
        device.getTimer().setTime(value)


def test_real_time_and_date(device, monkeypatch):
    timer = device.getTimer()
    timer.stop()
    assert time.perf_counter_ns() // 10**6 <= timer.getRealTime() <= time.perf_counter_ns() // 10**6
    monkeypatch.setattr(time, "localtime", lambda: time.struct_time((2023, 2, 5, 13, 14, 15, 6, 36, 0)))
    date = timer.getRealTimeAndDate()
    assert date == (13, 14, 15, 2023, 2, 5, irr.ITimer.EWD_SUNDAY, 36, False)
    assert (date.Year, date.Yearday) == (2023, 36)

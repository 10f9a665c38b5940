"""A short run of benchmarks/soak.py: what can be counted exactly does not grow."""

from benchmarks import soak
from tests.desktop import run_program


def test_a_rise_in_the_second_half_is_growth():
    rows = [{"frames": n, "files": files, "objects": 10 * n} for n, files in enumerate([3, 5, 6])]
    assert soak.growth(rows) == {"files": 1}


def test_churn_and_devices_leave_nothing_behind(display, driver):
    kind = driver.getDriverType()
    program = f"""
        from benchmarks import soak

        frames = list(soak.soak_frames(video.{kind.name}, 120, 3, texts=20))
        devices = list(soak.soak_devices(video.{kind.name}, 4, 2, frames=2))
        assert frames[-1]["mirrors"] and frames[-1].get("Program", 1)
        soak.SLACK |= {{"MiB": 100, "mappings": 100}}  # These need a long run to settle.
        soak.SLACK["objects"] = 20
        print(soak.growth(frames), soak.growth(devices))
    """
    assert run_program(program, display) == "{} {}"

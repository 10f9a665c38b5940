"""The two tables: engines side by side, and irrpy at two sizes."""

import functools
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

from .engines import ENGINES, Failed, Run, on_irrpy
from .likeness import LENIENT, STRICT, disagreement
from .plan import Unavailable
from .scenes import FIXED_SIZE, SCENES

SHARE_SECONDS = 6  # A side that has taken this long over a scene is not run again.
MOST_GROWTH = 12  # In time and in memory, at ten times the size
LEAST_MB = 5  # A scene's own memory counts as at least this, since less is lost in the noise.


@dataclass
class Report:
    """How to run, and what has to be said under the table."""

    runs: int
    seconds: float
    scale: float
    pictures: Path | None = None
    notes: dict[str, list[str]] = field(default_factory=dict)  # A remark, and the scenes that it is about
    is_sound: bool = True

    def note(self, scene: str, remark: str, is_fault: bool = False) -> None:
        """Keep a remark. A fault makes the command fail."""
        self.notes.setdefault(remark, []).append(scene)
        self.is_sound &= not is_fault

    def alternate(self, scene: str, sides: dict[str, Callable[[float], Run]]) -> dict[str, Run]:
        """Run the sides in turn, and return the medians of those that can run."""
        runs, spent = {side: [] for side in sides}, dict.fromkeys(sides, 0.0)
        for side in list(sides) * self.runs:
            if side not in runs or spent[side] > SHARE_SECONDS:
                continue
            began = time.perf_counter()
            try:
                runs[side].append(sides[side](self.seconds))
            except (Unavailable, Failed) as error:
                has_failed = isinstance(error, Failed)
                self.note(scene, f"{side} {'FAILED' if has_failed else 'is skipped'}: {error}", has_failed)
                del runs[side]
            spent[side] += time.perf_counter() - began
        for side, done in runs.items():
            if len(done) < self.runs:
                self.note(scene, f"{side} was slow, so it had {len(done)} of {self.runs} runs")
        return {side: _median(done) for side, done in runs.items()}


def _median(runs: list[Run]) -> Run:
    *figures, seen = zip(*runs, strict=True)
    return Run(*map(statistics.median, figures), seen[-1])


def _print_table(names: list[str], report: Report, row: Callable[[str, Report], str], heading: str) -> None:
    print(f"{'scene':12}{heading}")
    for name in names:
        try:
            print(f"{name:12}{row(name, report)}", flush=True)
        except Unavailable as error:
            print(f"{name:12}skipped: {error}")
        except Failed as error:
            print(f"{name:12}FAILED: {error}")
            report.is_sound = False


def compare(names: list[str], report: Report) -> None:
    """Print each scene's frame times, and how many times as fast as each other engine irrpy is."""
    others = "".join(f"{engine + ' ms':>13}{'ratio':>10}" for engine in list(ENGINES)[1:])
    _print_table(names, report, _comparison, f"{'irrpy ms':>9}{others}")


def _comparison(name: str, report: Report) -> str:
    plan = SCENES[name](report.scale)
    runs = report.alternate(name, {engine: functools.partial(run, plan) for engine, run in ENGINES.items()})
    if report.pictures and plan.driver != "null":
        report.pictures.mkdir(parents=True, exist_ok=True)
        for engine, run in runs.items():
            Image.fromarray(run.seen).save(report.pictures / f"{name}-{engine}.png")
    if not (ours := runs.get("irrpy")):
        return "FAILED"
    row = f"{ours.frame_ms:9.2f}"
    for engine in list(ENGINES)[1:]:
        if not (theirs := runs.get(engine)):
            row += f"{'-':>13}{'-':>10}"
        elif fault := disagreement(ours.seen, theirs.seen, LENIENT if plan.files else STRICT):
            report.note(name, f"{engine} DIFFERS: {fault}", is_fault=True)
            row += f"{theirs.frame_ms:13.2f}{'DIFFERS':>10}"
        else:
            row += f"{theirs.frame_ms:13.2f}{theirs.frame_ms / ours.frame_ms:9.2f}x"
    return f"{row}  {SCENES[name].__doc__}"


def scale_up(names: list[str], report: Report) -> None:
    """Print irrpy's frame time, building time and memory at each scene's size and at ten times that."""
    heading = "".join(f"{what:>10}{'at 10x':>9}{'growth':>9}" for what in ("frame ms", "build s", "scene MB"))
    _print_table(names, report, _growth, heading)


def _growth(name: str, report: Report) -> str:
    if name in FIXED_SIZE:
        raise Unavailable("a map has one size")
    plans = {f"size {size}x": SCENES[name](report.scale * size) for size in (1, 10)}
    runs = report.alternate(name, {side: functools.partial(on_irrpy, plan) for side, plan in plans.items()})
    if len(runs) < len(plans):
        return "FAILED"
    # What Python, the kernels and the driver hold. A first run may have compiled, so this one comes last.
    fixed_mb = on_irrpy(SCENES[name](report.scale / 100), 0).peak_mb
    figures = [(run.frame_ms, run.build_s, max(run.peak_mb - fixed_mb, LEAST_MB)) for run in runs.values()]
    pairs = list(zip(*figures, strict=True))
    row = "".join(f"{small:10.2f}{large:9.2f}{large / small:8.1f}x" for small, large in pairs)
    is_over = any(large > MOST_GROWTH * small for small, large in pairs)
    return row + (f"  OVER {MOST_GROWTH}x" if is_over else "")

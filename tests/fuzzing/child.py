"""Running trials in a child process, which may crash or be stopped."""

import json
import signal
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
SECONDS = 20  # On the CPU, for one file.
MEMORY = 4 << 30  # Of addresses, beyond those that a process with a device has.


class Result(NamedTuple):
    outcome: str  # "used", "refused", "raised" or "ended".
    seconds: float
    cause: str  # Empty if all went well.
    story: str


class Child:
    """Starts again whenever a file ends it. The files of the last trial lie in `files`."""

    def __init__(self, driver, folder, seconds=SECONDS):
        self.files, self._errors, self._seconds = folder / "files", folder / "errors", seconds
        self._command = [sys.executable, "-m", "tests.fuzzing.trials", driver, self.files, seconds, MEMORY]
        self._start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.communicate()

    def _start(self):
        with self._errors.open("w") as errors:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": errors}
            self._process = subprocess.Popen(list(map(str, self._command)), cwd=ROOT, text=True, **pipes)
        if not (line := self._process.stdout.readline()):
            raise RuntimeError(f"the child process did not start:\n{self._errors.read_text()}")
        self.originals = json.loads(line)  # How many each reader has.

    def run(self, reader, number):
        print(reader, number, file=self._process.stdin, flush=True)
        if line := self._process.stdout.readline():
            return Result(*json.loads(line))
        self._process.communicate()
        code, story = self._process.returncode, self._errors.read_text(errors="replace")[-3000:]
        self._start()
        if code == -signal.SIGPROF:
            return Result("ended", self._seconds, f"{reader} took more than {self._seconds} seconds", story)
        return Result("ended", 1, f"{reader} ended the process with {code}", story)

"""The clipboard, and facts about the machine."""

import platform
from pathlib import Path
from typing import NamedTuple

from irrpy.core._checks import as_text
from irrpy.core._reference import IReferenceCounted
from irrpy.device._surface import Surface


class SystemMemory(NamedTuple):
    """The machine's memory, in kilobytes."""

    total: int
    available: int


class IOSOperator(IReferenceCounted):
    """The operating system. Off screen, the clipboard is the device's own."""

    def __init__(self, surface: Surface) -> None:
        self._surface = surface

    def getOperatingSystemVersion(self) -> str:
        """Return the system's name, its release and the kind of processor."""
        return f"{platform.system()} {platform.release()} {platform.machine()}"

    def copyToClipboard(self, text: str) -> None:
        """Put text in the clipboard."""
        self._surface.write_clipboard(as_desktop_text(text, "text"))

    def getTextFromClipboard(self) -> str:
        """Return the text in the clipboard, or "" if it holds none."""
        return self._surface.read_clipboard()

    def getProcessorSpeedMHz(self) -> int | None:
        """Return the processor's clock rate, or None where the system does not tell."""
        return _kernel_figure("/proc/cpuinfo", "cpu MHz")

    def getSystemMemory(self) -> SystemMemory | None:
        """Return the `total` and the `available` kilobytes, or None where the system does not tell."""
        total, available = (_kernel_figure("/proc/meminfo", name) for name in ("MemTotal", "MemAvailable"))
        return None if total is None or available is None else SystemMemory(total, available)


def as_desktop_text(text: str, name: str) -> str:
    """Return the argument `name` as text that UTF-8 can hold: an undecodable file name's bytes become "?"."""
    return as_text(text, name).encode(errors="replace").decode()


def _kernel_figure(path: str, label: str) -> int | None:
    try:
        lines = Path(path).read_text().splitlines()
    except OSError:
        return None
    figures = (line.partition(":")[2].split()[0] for line in lines if line.startswith(label))
    return next((round(float(figure)) for figure in figures), None)

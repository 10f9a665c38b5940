"""What PyInstaller needs to freeze a program that uses irrpy. The hooks' file names are of its choosing."""

from pathlib import Path


def hook_folders() -> list[str]:
    """Answer the entry point `pyinstaller40`."""
    return [str(Path(__file__).parent)]

"""What following import statements does not find: modules that load at first use, data and libraries."""

import importlib.util
from collections.abc import Iterable
from pathlib import Path


def _folder_of(package: str) -> Path:
    spec = importlib.util.find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"irrpy needs {package}, which is not installed beside PyInstaller")
    return Path(spec.origin).parent


def _files(package: str, *patterns: str) -> list[tuple[Path, Path]]:
    """Return each file that matches, with its path in the program."""
    folder = _folder_of(package)
    found = sorted({file for pattern in patterns for file in folder.glob(pattern) if file.is_file()})
    placed = ((file, file.relative_to(folder.parent)) for file in found)
    return [(file, path) for file, path in placed if not {"__pycache__", "_pyinstaller"} & {*path.parts}]


def _entries(files: Iterable[tuple[Path, Path]]) -> list[tuple[str, str]]:
    return [(str(file), str(path.parent)) for file, path in files]


_own = _files("irrpy", "**/*")

hiddenimports = [
    ".".join(path.with_suffix("").parts).removesuffix(".__init__") for _, path in _own if path.suffix == ".py"
]
hiddenimports += ["irrpy._pyinstaller._kernel_folder", "_cffi_backend"]  # pymunk's C code imports the last.
datas = _entries((file, path) for file, path in _own if path.suffix != ".py")
datas += _entries(_files("font_source_sans_pro", "files/SourceSansPro-Regular.ttf", "files/LICENSE.txt"))
binaries = _entries(_files("glfw", "*/*.so", "*.dll", "*.dylib"))

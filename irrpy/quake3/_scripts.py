"""Finding the shader scripts in a file system, and deciding between those that define one name."""

import logging
from collections.abc import Iterable

from irrpy.core._errors import LoadError
from irrpy.io._file_system import IFileSystem
from irrpy.io._text import decode_text
from irrpy.quake3._script_parser import parse_script
from irrpy.quake3._shaders import Shader

_log = logging.getLogger("irrpy")

MAX_SCRIPT_BYTES = 4 << 20
_FOLDER, _SUFFIX = "scripts/", ".shader"


class _Script:
    """One file, parsed when a name that it mentions is first asked for. A level needs few of a game's."""

    def __init__(self, data: bytes) -> None:
        self._text = decode_text(data)
        self._folded = self._text.lower().replace("\\", "/")
        self._shaders: dict[str, Shader] | None = None

    def find(self, key: str) -> Shader | None:
        if self._shaders is None:
            if key not in self._folded:
                return None
            self._shaders = parse_script(self._text)
        return self._shaders.get(key)


class Scripts:
    """The shaders in `scripts/*.shader`, by `shader_key`. What is parsed is kept for later levels."""

    def __init__(self, file_system: IFileSystem) -> None:
        self._file_system = file_system
        self._by_content: dict[bytes, _Script] = {}
        self._by_name: dict[str, _Script] = {}

    def refresh(self) -> None:
        """Catch up with the archives that were added or removed, and the scripts that were edited."""
        sources = self._read_sources()
        self._by_content = {data: self._by_content.get(data) or _Script(data) for data in sources.values()}
        self._by_name = {name: self._by_content[data] for name, data in sources.items()}

    def find(self, key: str) -> Shader | None:
        """Return a shader. As in the game, the script that is found last has the last word."""
        return next(filter(None, (script.find(key) for script in reversed(self._by_name.values()))), None)

    def is_in(self, key: str, names: Iterable[str]) -> bool:
        """Return whether one of the scripts of these names, such as "common", defines a shader."""
        return any(self._by_name[name].find(key) for name in names if name in self._by_name)

    def _read_sources(self) -> dict[str, bytes]:
        """Return each script by name, from the first archive that has one of that name."""
        sources: dict[str, bytes] = {}
        for archive, path in self._file_system._entries(_FOLDER, _SUFFIX):
            name = path[len(_FOLDER) : -len(_SUFFIX)].lower()
            if name in sources:
                continue
            try:
                with archive.createAndOpenFile(path) as file:
                    if file.getSize() > MAX_SCRIPT_BYTES:
                        raise LoadError(f"'{path}' is past the limit of {MAX_SCRIPT_BYTES >> 20} MiB")
                    sources[name] = file.read()
            except LoadError as error:
                _log.warning("a shader script is left out: %s", error)
        return sources

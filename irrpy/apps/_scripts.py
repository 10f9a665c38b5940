"""`--scripts`: running the user's modules, and registering their classes."""

import importlib
import importlib.util
import inspect
import sys
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

from irrpy import game, io, scene
from irrpy.apps._messages import CommandError, warn
from irrpy.apps._tracebacks import describe_failure

_KINDS = (
    scene.Component,
    scene.ISceneNode,
    scene.ISceneNodeAnimator,
    scene.IParticleEmitter,
    scene.IParticleAffector,
)


class Scripts:
    """Modules, by name or by file. A name is looked for in the working folder and the scene's too."""

    def __init__(self, names: Iterable[str] = (), scene_file: Path | None = None) -> None:
        self.names = list(names)
        self._folders = [Path.cwd(), *([scene_file.absolute().parent] if scene_file else [])]
        self._modules: dict[
            str, ModuleType
        ] = {}  # Those that are named, and those beside them that they use.
        self._stamps: dict[Path, tuple[int, int] | None] = {}
        self.outdated: set[type] = set()  # The classes of earlier runs that the last did not replace.

    def have_changed(self) -> bool:
        """Return whether one of their files has been written since it was run."""
        return any(stamp_of(file) != stamp for file, stamp in self._stamps.items())

    def load(self) -> None:
        """Run them all, afresh if they have been run before. This raises `CommandError`."""
        earlier = {cls for cls in io.getRegisteredClasses().values() if cls.__module__ in self._modules}
        for name in self._modules:
            sys.modules.pop(name, None)
        known, homes = set(sys.modules), set[Path]()
        # Python's cache misses an edit within the same second, and would litter the scene's folder.
        kept_no_cache, sys.dont_write_bytecode = sys.dont_write_bytecode, True
        try:
            modules = {name: self._import(name, homes) for name in self.names}
        finally:
            sys.dont_write_bytecode = kept_no_cache
            self._modules |= _modules_in(homes, sys.modules.keys() - known)
        for name, module in modules.items():
            if not _register_classes(module):
                warn(f"'{name}' has no scripts. A script is a subclass of irrpy.game.{game.Script.__name__}.")
        self.outdated = earlier.intersection(io.getRegisteredClasses().values())
        files = [Path(module.__file__ or "") for module in self._modules.values()]
        self._stamps = {file: stamp_of(file) for file in files}

    def _import(self, name: str, homes: set[Path]) -> ModuleType:
        try:
            if name.endswith(".py") or Path(name).name != name:
                homes.add((file := Path(name).absolute()).parent)
                return _from_file(file)
            homes.update(self._folders)
            _search(*self._folders)
            module = importlib.import_module(name)
        except (Exception, SystemExit) as error:
            raise CommandError(f"cannot load the scripts '{name}': {_cause(name, error)}") from error
        if (home := _home_of(module)) is not None and not home.is_relative_to(sys.prefix):
            homes.add(home)
        return module


def stamp_of(path: Path | None) -> tuple[int, int] | None:
    """Return what changes when a file is written, or None if there is no file."""
    try:
        status = None if path is None else path.stat()
    except (OSError, ValueError):
        return None
    return None if status is None else (status.st_mtime_ns, status.st_size)


def unknown_classes(manager: scene.ISceneManager) -> list[str]:
    """Return the names of the classes that a scene's file asked for in vain."""
    names, waiting = set(), [manager.getRootSceneNode()]
    while waiting:
        waiting += (node := waiting.pop()).getChildren()
        for owner in (node, *node.getComponents(scene.Component), *node.getAnimators()):
            if (data := io.getUnknownData(owner)) and data.className:
                names.add(data.className)
    return sorted(names)


def _from_file(file: Path) -> ModuleType:
    if not file.exists():
        raise CommandError("there is no such file")
    _search(file.parent)  # For the modules beside it.
    if file.is_dir():
        return importlib.import_module(file.name)
    name = file.stem
    while (module := sys.modules.get(name)) is not None or name in sys.stdlib_module_names:
        if module is not None and getattr(module, "__file__", None) == str(file):
            return module
        name += "_"
    spec = importlib.util.spec_from_file_location(name, file)
    if spec is None or spec.loader is None:
        raise CommandError("its name does not end in .py")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module


def _search(*folders: Path) -> None:
    """They come last, so that a file of the user's hides no module that the engine has yet to import."""
    sys.path += [folder for folder in dict.fromkeys(map(str, folders)) if folder not in sys.path]
    importlib.invalidate_caches()


def _home_of(module: ModuleType) -> Path | None:
    """Return the folder of Python's path in which a module's source was found."""
    if not (file := getattr(module, "__file__", None) or "").endswith(".py"):
        return None
    parents, depth = Path(file).absolute().parents, module.__name__.count(".") + hasattr(module, "__path__")
    return parents[depth] if depth < len(parents) else None


def _modules_in(homes: set[Path], names: Iterable[str]) -> dict[str, ModuleType]:
    """Libraries are left out, though their environment may lie below one of `homes`."""
    modules = {name: sys.modules[name] for name in names if name.partition(".")[0] != "irrpy"}
    return {name: module for name, module in modules.items() if _home_of(module) in homes}


def _cause(name: str, error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
        return "there is no such module in the working folder, beside the scene or on Python's path"
    return str(error) if isinstance(error, CommandError) else describe_failure(error)


def _register_classes(module: ModuleType) -> bool:
    """Register those that the module has not registered itself. Return whether it has any."""
    registered = io.getRegisteredClasses().values()
    classes = [
        cls
        for name, cls in vars(module).items()
        if inspect.isclass(cls)
        and issubclass(cls, _KINDS)
        and not (name.startswith("_") or cls.__module__.startswith("irrpy.") or inspect.isabstract(cls))
    ]
    for cls in classes:
        try:
            if cls not in registered:
                io.registerClass(cls)
        except (TypeError, ValueError) as error:
            warn(f"{cls.__name__} cannot be used in scenes: {error}")
    return bool(classes)

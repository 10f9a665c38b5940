"""What PyInstaller is told. `.ci/frozen` has it build a program, and plays that."""

import ast
import configparser
import pkgutil
import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

import irrpy as irr
from tests.desktop import run_program

ROOT = Path(irr.__file__).parents[1]


@pytest.fixture(scope="module")
def hooks():
    """The folder that the entry point names."""
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg")
    name, target = setup["options.entry_points"]["pyinstaller40"].split("=")
    assert name.strip() == "hook-dirs"
    (folder,) = pkgutil.resolve_name(target.strip())()
    return Path(folder)


def test_the_hook_lists_late_modules_data_and_libraries(hooks):
    hook = runpy.run_path(hooks / "hook-irrpy.py")
    modules = {module.name for module in pkgutil.walk_packages(irr.__path__, "irrpy.")}
    assert "irrpy.scene._kernels._cull" in modules
    assert {name for name in modules if "_pyinstaller" not in name} <= {*hook["hiddenimports"]}
    assert all(part.isidentifier() for name in hook["hiddenimports"] for part in name.split("."))
    placed = {f"{folder}/{Path(file).name}" for file, folder in hook["datas"] + hook["binaries"]}
    assert placed >= {
        "irrpy/quake3/demo.pk3",
        "irrpy/video/backends/opengl/figures.frag.glsl",
        "font_source_sans_pro/files/SourceSansPro-Regular.ttf",
        "glfw/x11/libglfw.so",
        "glfw/wayland/libglfw.so",
    }
    assert not [name for name in placed if name.endswith((".py", ".pyc", ".nbc"))]


def test_an_editable_install_is_found(hooks):
    api = SimpleNamespace(search_dirs=[])
    runpy.run_path(hooks / "pre_find_module_path" / "hook-irrpy.py")["pre_find_module_path"](api)
    assert api.search_dirs == [str(ROOT)]


def test_a_frozen_program_keeps_kernels_in_a_folder_of_its_own_name(hooks, tmp_path):
    (script,) = ast.literal_eval((hooks / "rthooks.dat").read_text())["irrpy"]
    (tmp_path / "pong").write_bytes(b"a program")
    run_program(
        f"""
        import runpy, sys
        sys.frozen, sys.executable = True, {str(tmp_path / "pong")!r}
        runpy.run_path({str(hooks / "rthooks" / script)!r})
        import irrpy.scene._kernels._cull
        """,
        XDG_CACHE_HOME=str(tmp_path),
        NUMBA_CACHE_DIR="",
    )
    assert (tmp_path / "irrpy" / "pong" / "irrpy.scene._kernels._cull").is_dir()

"""What a program loads as it starts, and the kernels that it finds on the disk."""

import subprocess
import sys

import pytest

import irrpy as irr


def run(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


def test_a_namespace_loads_at_its_first_use_and_files_still_know_every_class():
    loaded = "print(*(name in sys.modules for name in ('numpy', 'irrpy.gui', 'irrpy.physics', 'numba')))"
    found = run(f"""
import gc, sys, irrpy
irrpy.core.vector3df(), irrpy.KEY_ESCAPE
{loaded}
from irrpy import io, scene
{loaded}
print(gc.isenabled(), len(io.getRegisteredClasses(scene.Component)))
""")
    components = irr.io.getRegisteredClasses(irr.scene.Component).values()
    stock = sum(cls.__module__.startswith("irrpy.") for cls in components)
    assert found == [*["False"] * 4, "True", *["False"] * 3, "True", str(stock)]
    assert stock > 5


def test_a_star_import_has_the_late_names_and_a_wrong_name_is_an_attribute_error():
    names = {}
    exec("from irrpy import *", names)
    assert {"createDevice", "physics", "EKA_CROUCH", "KEY_ESCAPE", "LoadError"} <= names.keys()
    with pytest.raises(AttributeError, match="createDevise"):
        irr.createDevise  # noqa: B018


def test_saved_kernels_follow_a_constant_in_another_file_and_outlive_damage(tmp_path):
    (tmp_path / "_uses.py").write_text(
        "from irrpy._has import SIZE\nfrom irrpy.core._kernel import kernel\n"
        "@kernel\ndef size():\n    return SIZE\n"
    )

    def answer_and_hits(size):
        (tmp_path / "_has.py").write_text(f"SIZE = {size}\n")
        return run(f"""
import irrpy
irrpy.__path__.append({str(tmp_path)!r})
from irrpy._uses import size
print(size(), size.stats.cache_hits.total())
""")

    assert answer_and_hits(1) == ["1", "0"]
    assert answer_and_hits(1) == ["1", "1"]
    assert answer_and_hits(22) == ["22", "0"]
    (saved,) = tmp_path.rglob("*.nbc")
    saved.write_bytes(saved.read_bytes()[:-9])
    assert answer_and_hits(22) == ["22", "0"]

"""Reading and writing single files."""

import resource
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import irrpy
from irrpy import DroppedError, SaveError


@pytest.fixture(params=["disk", "memory", "zip", "limit"])
def digits(request, fs, tmp_path, make_zip):
    if request.param == "memory":
        return fs.createMemoryReadFile(b"0123456789..", 10, "digits")
    if request.param == "limit":
        return fs.createLimitReadFile("digits", fs.createMemoryReadFile(b"..0123456789..", "all"), 2, 10)
    if request.param == "zip":
        fs.addFileArchive(make_zip("a.zip", {"digits": b"0123456789"}))
    else:
        (tmp_path / "digits").write_bytes(b"0123456789")
    return fs.createAndOpenFile("digits")


def test_reading_and_seeking(digits):
    assert digits.getFileName().endswith("digits")
    assert (digits.getSize(), digits.read(3), digits.getPos()) == (10, b"012", 3)
    assert not any([digits.seek(11), digits.seek(-4, True)])
    assert digits.seek(2, relativeMovement=True)
    assert (digits.read(99), digits.read()) == (b"56789", b"")
    assert digits.seek(8)
    assert digits.read() == b"89"
    assert digits.drop()
    with pytest.raises(DroppedError):
        digits.read()


def test_a_limit_file_holds_its_parent_and_leaves_its_position(fs):
    whole = fs.createMemoryReadFile(b"0123456789", "whole")
    with fs.createLimitReadFile("tail", whole, 7, 99) as tail:
        assert (tail.getSize(), tail.read(), whole.getPos(), whole.getReferenceCount()) == (3, b"789", 0, 2)
    assert whole.getReferenceCount() == 1
    with pytest.raises(ValueError, match="negative"):
        fs.createLimitReadFile("tail", whole, -1, 1)


def test_memory_files_take_any_buffer(fs):
    assert fs.createMemoryReadFile(np.array([[1, 2], [3, 4]], np.uint8).T, "array").read() == b"\1\3\2\4"
    with pytest.raises(TypeError, match="memory must be bytes"):
        fs.createMemoryReadFile("text", "name")
    with pytest.raises(ValueError, match="len must be from 0 to 2"):
        fs.createMemoryReadFile(b"ab", 3, "name")


def test_a_memory_write_file_stops_at_its_end(fs):
    memory = bytearray(b"......")
    file = fs.createMemoryWriteFile(memory, 4, "memory")
    assert (file.write(b"abcdef"), file.write(b"g"), memory) == (4, 0, b"abcd..")
    with pytest.raises(TypeError, match="writable"):
        fs.createMemoryWriteFile(b"fixed", "memory")


def test_a_file_takes_its_new_contents_at_the_last_drop(fs, tmp_path):
    path = tmp_path / "save"
    path.write_bytes(b"old")
    file = fs.createAndWriteFile("save")
    assert file.write(b"a new game", 5) == 5
    assert file.seek(0)
    assert not file.seek(6)
    file.write(b"A")
    assert (file.getPos(), file.getFileName(), path.read_bytes()) == (1, str(path), b"old")
    file.drop()
    assert path.read_bytes() == b"A new"
    assert list(tmp_path.iterdir()) == [path]


def test_appending(fs, read):
    for line in (b"one ", b"two"):
        with fs.createAndWriteFile("log", append=True) as file:
            file.write(line)
    assert read("log") == b"one two"


def test_saving_keeps_links_and_permissions(fs, tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "link").symlink_to("real")
    with fs.createAndWriteFile("link") as file:
        file.write(b"new")
    assert (tmp_path / "real").read_bytes() == b"new"
    assert (tmp_path / "real").stat().st_mode & 0o777 == 0o600


def test_a_block_that_raises_saves_nothing(fs):
    with pytest.raises(TypeError, match="buffer must be bytes"), fs.createAndWriteFile("save") as file:
        file.write("text")
    assert not fs.existFile("save")


def test_a_file_that_is_never_dropped_is_saved_once_unreachable(fs, read):
    fs.createAndWriteFile("save").write(b"kept")
    assert read("save") == b"kept"


@pytest.mark.parametrize(("ending", "contents"), [("pass", b"new"), ("1 / 0", b"old")])
def test_a_file_that_is_never_dropped_is_saved_at_exit_unless_the_program_failed(tmp_path, ending, contents):
    path = tmp_path / "save"
    path.write_bytes(b"old")
    program = f"from irrpy import io; f = io.IFileSystem().createAndWriteFile({str(path)!r}); f.write(b'new')"
    root = Path(irrpy.__file__).parents[1]
    subprocess.run([sys.executable, "-c", f"{program}; {ending}"], cwd=root, capture_output=True)
    assert path.read_bytes() == contents


@pytest.mark.parametrize(
    ("name", "cause"), [("absent/save", "no folder"), (".", "not a file"), ("a\0", "NUL")]
)
def test_a_name_that_cannot_be_saved_is_refused_at_once(fs, name, cause):
    with pytest.raises(SaveError, match=cause):
        fs.createAndWriteFile(name)


def test_a_save_that_runs_out_of_room_leaves_the_old_file(fs, tmp_path):
    path = tmp_path / "save"
    path.write_bytes(b"old")
    file = fs.createAndWriteFile(path)
    file.write(bytes(10_000))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        with pytest.raises(SaveError, match="save"):
            file.drop()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]

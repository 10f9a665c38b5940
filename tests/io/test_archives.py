"""Zip, pak and folder archives, sound and damaged."""

import contextlib
import gc
import gzip
import os
import struct
import tracemalloc
import zipfile
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from irrpy import LoadError, io

METHODS = [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA]
FLAGS, METHOD, PACKED_SIZE, SIZE = 8, 10, 20, 24  # offsets in a record of a zip's directory


def patch_record(path, offset, layout, value):
    data = bytearray(path.read_bytes())
    struct.pack_into(layout, data, data.rindex(b"PK\x01\x02") + offset, value)
    path.write_bytes(data)
    return path


def pak(name, data):
    return (
        struct.pack("<4sII", b"PACK", 12 + len(data), 64) + data + struct.pack("<56sII", name, 12, len(data))
    )


@pytest.mark.parametrize("method", METHODS)
def test_every_compression_method(fs, read, make_zip, method):
    entries = {"text": b"abc" * 9999, "empty": b"", "grüße": b"!"}
    fs.addZipFileArchive(make_zip("a.dat", entries, method))
    assert {name: read(name) for name in entries} == entries
    assert fs.getFileArchive(0).getType() == io.EFAT_ZIP


def test_utf8_names_that_are_not_flagged(fs, make_zip):
    fs.addFileArchive(patch_record(make_zip("a.zip", {"grüße": b""}), FLAGS, "<H", 0))
    assert fs.existFile("grüße")


def test_pak(fs, read, tmp_path):
    (tmp_path / "a.pak").write_bytes(pak(b"models/tris.md2\0junk", b"model"))
    fs.addFileArchive("a.pak")
    assert read("tris.md2") == b"model"
    assert fs.getFileArchive(0).getType() == io.EFAT_PAK


def test_an_archive_inside_an_archive_outlives_the_outer_one(fs, read, make_zip):
    inner = make_zip("inner.zip", {"x": b"deep"}).read_bytes()
    fs.addFileArchive(make_zip("outer.zip", {"mods/mod.pk3": inner}))
    file = fs.createAndOpenFile("mod.pk3")
    fs.addFileArchive(file)
    assert not file.drop()
    fs.removeFileArchive(0)
    assert read("x") == b"deep"
    fs.removeFileArchive(0)
    assert file.getReferenceCount() == 0


def test_an_archives_file_list(fs, make_zip):
    path = make_zip(
        "a.zip", {"Zed/Both.txt": b"abc", "Dir/": b"", "Dir/Only.TXT": b"only"}, zipfile.ZIP_STORED
    )
    fs.addFileArchive(path)
    archive = fs.getFileArchive(0)
    files = archive.getFileList()
    assert files.getPath() == str(path)
    assert [files.getFullFileName(i) for i in range(files.getFileCount())] == [
        "dir",
        "zed/both.txt",
        "dir/only.txt",
    ]
    index = files.findFile("BOTH.txt")
    assert (files.getFileName(index), files.getFileSize(index), files.getID(index)) == ("both.txt", 3, 0)
    assert path.read_bytes()[files.getFileOffset(index) :].startswith(b"abc")
    assert archive.createAndOpenFile(index).read() == archive.createAndOpenFile("both.txt").read() == b"abc"
    with pytest.raises(LoadError, match="is a folder"):
        archive.createAndOpenFile(files.findFile("dir/"))
    with pytest.raises(LoadError, match=r"absent.*a\.zip"):
        archive.createAndOpenFile("absent")


def test_entry_names_stay_inside_a_zip(fs, read, make_zip, tmp_path, caplog):
    (tmp_path / "own").write_bytes(b"disk")
    names = ["../up", "a/../../up", "..\\up", str(tmp_path / "own"), "dos\\style"]
    fs.addFileArchive(make_zip("a.zip", dict.fromkeys(names, b"zip")))
    assert not fs.existFile("../up")
    assert read(tmp_path / "own") == b"disk"
    assert read("dos/style") == b"zip"
    assert ["3 entries" in message for message in caplog.messages] == [True]


def test_a_folder_is_searched_like_a_zip(fs, read, tmp_path):
    (tmp_path / "art/Walls").mkdir(parents=True)
    (tmp_path / "art/Walls/Brick.png").write_bytes(b"brick")
    fs.addFolderFileArchive("art")
    assert read("walls/brick.png") == read("BRICK.PNG") == b"brick"
    assert fs.createAndOpenFile("brick.png").getFileName() == str(tmp_path / "art/Walls/Brick.png")
    (tmp_path / "art/Walls/Brick.png").unlink()
    with pytest.raises(LoadError, match="no longer there"):
        read("brick.png")
    assert fs.removeFileArchive("art/")


def test_entries_stay_inside_a_folder(fs, read, tmp_path, caplog):
    art, private = tmp_path / "art", tmp_path / "art-private"
    art.mkdir()
    private.mkdir()
    (private / "secret").write_bytes(b"secret")
    (art / "plain").write_bytes(b"plain")
    links = {"alias": "plain", "out": private / "secret", "door": private, "loop": ".", "broken": "none"}
    for name, target in links.items():
        (art / name).symlink_to(target)
    os.mkfifo(art / "pipe")
    fs.addFileArchive(art)
    archive = fs.getFileArchive(0)
    assert archive.getFileList().getFileCount() == 2
    assert read("alias") == b"plain"
    assert "2 links" in caplog.text
    for name in (
        "out",
        "door/secret",
        "../art-private/secret",
        "..\\art-private\\secret",
        private / "secret",
    ):
        with pytest.raises(LoadError, match="cannot find"):
            archive.createAndOpenFile(name)
    (art / "plain").unlink()
    (art / "plain").symlink_to(private / "secret")
    with pytest.raises(LoadError, match="outside the folder"):
        read("plain")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.unlink(), "there is no"),
        (lambda path: path.write_bytes(b""), "empty"),
        (lambda path: path.write_bytes(path.read_bytes()[:-30]), "truncated"),
        (lambda path: path.write_bytes(b"<html>Not found</html>"), "not a zip"),
        (lambda path: path.write_bytes(gzip.compress(b"data")), "gzip"),
        (lambda path: path.write_bytes(pak(b"x", b"data")[:-1]), "truncated"),
        (lambda path: patch_record(path, FLAGS, "<H", 1), "encrypted"),
        (lambda path: patch_record(path, PACKED_SIZE, "<I", 10**6), "corrupt"),
    ],
)
def test_a_bad_archive_is_refused_and_changes_nothing(fs, make_zip, spoil, cause):
    spoil(make_zip("bad.pk3", {"x": b"data"}))
    with pytest.raises(LoadError, match=rf"bad\.pk3': .*{cause}"):
        fs.addFileArchive("bad.pk3")
    assert fs.getFileArchiveCount() == 0


def test_an_archive_of_another_kind_than_was_asked_for(fs, make_zip, tmp_path):
    path = make_zip("a.zip", {"x": b""})
    with pytest.raises(LoadError, match="no pak header"):
        fs.addPakFileArchive(path)
    with pytest.raises(LoadError, match="not a folder"):
        fs.addFolderFileArchive(path)
    with pytest.raises(LoadError, match="is a folder"):
        fs.addZipFileArchive(tmp_path)


def test_too_many_entries_are_refused(fs):
    directory = b"PK\x01\x02" * 1_000_001
    end = struct.pack("<4s8xIIH", b"PK\x05\x06", len(directory), 0, 0)
    with pytest.raises(LoadError, match="limit of 1,000,000 entries"):
        fs.addFileArchive(fs.createMemoryReadFile(directory + end, "many.zip"))


@pytest.mark.parametrize(
    ("field", "cause"),
    [((SIZE, "<I", 2**31), "past the limit"), ((SIZE, "<I", 9), "corrupt"), ((METHOD, "<H", 9), "method, 9")],
)
def test_a_bad_entry_is_refused_and_its_neighbours_are_not(fs, read, make_zip, field, cause):
    fs.addFileArchive(patch_record(make_zip("a.zip", {"good": b"good", "bad": b"data"}), *field))
    with pytest.raises(LoadError, match=rf"'bad' in .*a\.zip': .*{cause}"):
        read("bad")
    assert read("good") == b"good"


def test_an_entry_never_expands_past_the_size_it_declares(fs, read, make_zip):
    fs.addFileArchive(patch_record(make_zip("a.zip", {"x": bytes(20_000_000)}), SIZE, "<I", 10))
    tracemalloc.start()
    with pytest.raises(LoadError, match="corrupt"):
        read("x")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1_000_000


@pytest.mark.parametrize("method", METHODS)
def test_any_damaged_byte_gives_the_right_data_or_a_load_error(make_zip, method):
    sound = make_zip("a.zip", {"x": b"contents" * 9}, method).read_bytes()
    for position in range(len(sound)):
        damaged, fs = bytearray(sound), io.IFileSystem()
        damaged[position] ^= 0xFF
        with contextlib.suppress(LoadError):
            fs.addFileArchive(fs.createMemoryReadFile(damaged, "a.zip"))
            assert fs.getFileArchive(0).getFileList().getFileCount() <= 1
            assert fs.createAndOpenFile("x").read() == b"contents" * 9


def test_threads_can_read_one_archive(fs, read, make_zip):
    entries = {str(i): bytes([i]) * 20_000 for i in range(200)}
    fs.addFileArchive(make_zip("a.zip", entries, zipfile.ZIP_STORED))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(read, entries)) == list(entries.values())


@pytest.mark.parametrize("dropped", [True, False])
def test_an_archive_is_closed_when_dropped_or_unreachable(make_zip, dropped):
    gc.collect()
    path, fs, open_before = make_zip("a.zip", {"x": b""}), io.IFileSystem(), len(os.listdir("/dev/fd"))
    fs.addFileArchive(path)
    assert len(os.listdir("/dev/fd")) == open_before + 1
    if dropped:
        fs.drop()
    else:
        del fs
    assert len(os.listdir("/dev/fd")) == open_before


def test_an_entry_opens_by_an_index_of_numpys(fs, make_zip):
    fs.addFileArchive(make_zip("a.zip", {"a.txt": b"one"}))
    assert fs.getFileArchive(0).createAndOpenFile(np.int64(0)).read() == b"one"

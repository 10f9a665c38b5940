"""The working directory, file lists and path helpers."""

import os

import pytest

from irrpy import io


def rows(files):
    return [
        (files.getFileName(i), files.isDirectory(i), files.getFileSize(i))
        for i in range(files.getFileCount())
    ]


def test_the_working_directory_is_the_file_systems_own(fs, read, tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art/x").write_bytes(b"x")
    process_folder = os.getcwd()
    assert read("art\\x") == b"x"
    assert fs.changeWorkingDirectoryTo("art")
    assert not fs.changeWorkingDirectoryTo("absent")
    assert (fs.getWorkingDirectory(), read("x")) == (str(tmp_path / "art"), b"x")
    assert os.getcwd() == io.IFileSystem().getWorkingDirectory() == process_folder


def test_listing_the_disk(fs, tmp_path):
    (tmp_path / "zoo").mkdir()
    (tmp_path / "B.txt").write_bytes(b"bb")
    (tmp_path / "a.txt").write_bytes(b"a")
    files = fs.createFileList()
    assert rows(files) == [("..", True, 0), ("zoo", True, 0), ("a.txt", False, 1), ("B.txt", False, 2)]
    assert files.getFullFileName(files.findFile("B.txt")) == str(tmp_path / "B.txt")


def test_browsing_the_archives(fs, make_zip, tmp_path):
    fs.addFileArchive(make_zip("a.zip", {"maps/one.bsp": b"1", "readme": b""}))
    fs.addFileArchive(make_zip("b.zip", {"Maps/ONE.bsp": b"hidden", "Maps/two.bsp": b"22"}))
    assert fs.setFileListSystem(io.FILESYSTEM_VIRTUAL) == io.FILESYSTEM_NATIVE
    assert rows(fs.createFileList()) == [("maps", True, 0), ("readme", False, 0)]
    assert not any([fs.changeWorkingDirectoryTo(".."), fs.changeWorkingDirectoryTo("readme")])
    assert fs.changeWorkingDirectoryTo("maps")
    assert rows(fs.createFileList()) == [("..", True, 0), ("one.bsp", False, 1), ("two.bsp", False, 2)]
    assert fs.getWorkingDirectory() == "maps/"
    fs.setFileListSystem(io.FILESYSTEM_NATIVE)
    assert fs.getWorkingDirectory() == str(tmp_path)


def test_a_list_of_ones_own(fs):
    files = fs.createEmptyFileList("root", ignoreCase=True, ignorePaths=False)
    items = [("Z/B.t", 5, 6, False), ("A/c/", 0, 0, True), ("A\\a", 0, 0, False, 9)]
    assert [files.addItem(*item) for item in items] == [0, 1, 2]
    files.sort()
    assert [(files.getFullFileName(i), files.getID(i)) for i in range(3)] == [
        ("a/c", 1),
        ("a/a", 9),
        ("z/b.t", 0),
    ]
    assert [files.findFile(name) for name in ("z/B.T", "b.t", "a/c", "a/c/")] == [2, -1, -1, 0]
    with pytest.raises(IndexError, match="no item -1"):
        files.getFileName(-1)


@pytest.mark.parametrize(
    ("path", "folder", "name", "stem", "flat"),
    [
        ("a/b/c.tar.gz", "a/b", "c.tar.gz", "c.tar", "a/b/c.tar.gz/"),
        ("c", ".", "c", "c", "c/"),
        ("a\\b.x", "a", "b.x", "b", "a/b.x/"),
        ("a.b/", "a.b", "", "", "a.b/"),
        ("/a/../b/./c", "/a/../b/.", "c", "c", "/b/c/"),
        ("../x", "..", "x", "x", "../x/"),
    ],
)
def test_taking_paths_apart(fs, path, folder, name, stem, flat):
    assert fs.getFileDir(path) == folder
    assert (fs.getFileBasename(path), fs.getFileBasename(path, False)) == (name, stem)
    assert fs.flattenFilename(path) == flat


def test_absolute_and_relative_paths(fs, tmp_path):
    assert fs.getAbsolutePath("a/../b/c.txt") == str(tmp_path / "b/c.txt")
    assert fs.getAbsolutePath("b/") == f"{tmp_path}/b/"
    assert fs.getRelativeFilename("a/b/c.txt", tmp_path / "a/d") == "../b/c.txt"
    assert fs.flattenFilename("/a", root="r/") == "r/a/"

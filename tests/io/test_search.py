"""Which file a name means."""

import pytest

from irrpy import LoadError, io


def test_by_default_case_and_folders_are_ignored(fs, read, make_zip):
    assert fs.addFileArchive(make_zip("a.pk3", {"Maps/Arena.BSP": b"map"}))
    for name in ("Maps/Arena.BSP", "maps/arena.bsp", "arena.bsp", "other/ARENA.bsp", "maps\\arena.bsp"):
        assert read(name) == b"map"
    assert fs.createAndOpenFile("arena.bsp").getFileName() == "Maps/Arena.BSP"
    assert not fs.existFile("maps")


@pytest.mark.parametrize(
    ("ignore_case", "ignore_paths", "found"),
    [
        (False, False, ["Dir/File"]),
        (True, False, ["Dir/File", "dir/file"]),
        (False, True, ["Dir/File", "File"]),
        (True, True, ["Dir/File", "dir/file", "File", "file"]),
    ],
)
def test_case_and_path_options(fs, make_zip, ignore_case, ignore_paths, found):
    fs.addFileArchive(make_zip("a.zip", {"Dir/File": b""}), ignore_case, ignore_paths)
    assert [name for name in ("Dir/File", "dir/file", "File", "file") if fs.existFile(name)] == found


def test_the_first_archive_wins_and_archives_win_over_the_disk(fs, read, make_zip, tmp_path):
    (tmp_path / "x").write_bytes(b"disk")
    fs.addFileArchive(make_zip("a.zip", {"x": b"a"}))
    fs.addFileArchive(make_zip("b.zip", {"x": b"b"}))
    assert read("x") == b"a"
    assert fs.moveFileArchive(0, 9)
    assert read("x") == b"b"
    assert not any([fs.moveFileArchive(0, -1), fs.moveFileArchive(1, 1), fs.moveFileArchive(2, -1)])
    assert fs.removeFileArchive("b.zip")
    assert read("x") == b"a"
    assert fs.removeFileArchive(0)
    assert read("x") == b"disk"
    assert not any([fs.removeFileArchive(0), fs.removeFileArchive("b.zip"), fs.getFileArchive(0)])


def test_a_full_path_wins_over_a_base_name(fs, read, make_zip, tmp_path):
    fs.addFileArchive(make_zip("a.zip", {"red/wall.tga": b"red", "blue/wall.tga": b"blue"}))
    fs.addFileArchive(make_zip("b.zip", {"green/wall.tga": b"green"}))
    (tmp_path / "grey").mkdir()
    (tmp_path / "grey/wall.tga").write_bytes(b"grey")
    for colour in ("red", "blue", "green", "grey"):
        assert read(f"{colour}/wall.tga") == colour.encode()
    assert read(tmp_path / "grey/wall.tga") == b"grey"
    assert read("./red/../GREEN/wall.tga") == b"green"
    assert read("wall.tga") == b"red"


def test_entries_that_differ_only_in_case_can_both_be_opened(fs, read, make_zip):
    fs.addFileArchive(make_zip("a.zip", {"Wall": b"upper", "wall": b"lower"}))
    assert (read("Wall"), read("wall")) == (b"upper", b"lower")


def test_adding_an_archive_again_changes_nothing(fs, make_zip, tmp_path):
    (tmp_path / "link.zip").symlink_to(make_zip("a.zip", {"x": b""}))
    for name in ("a.zip", tmp_path / "a.zip", "link.zip", fs.createAndOpenFile("a.zip")):
        assert fs.addFileArchive(name)
    assert fs.getFileArchiveCount() == 1


def test_a_missing_file_says_where_it_was_sought(fs, make_zip, tmp_path):
    fs.addFileArchive(make_zip("a.zip", {"x": b""}))
    with pytest.raises(LoadError) as error:
        fs.createAndOpenFile("absent.png")
    assert str(tmp_path / "absent.png") in str(error.value)
    assert "a.zip" in str(error.value)
    with pytest.raises(LoadError, match="is a folder"):
        fs.createAndOpenFile(tmp_path)
    assert not any(fs.existFile(name) for name in ("", "a\0b", "x" * 5000))
    with pytest.raises(TypeError, match="filename must be a str or a path, not NoneType"):
        fs.existFile(None)


def test_cache_keys_are_equal_just_for_the_same_file(fs, make_zip, tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art/Sky.png").write_bytes(b"")
    fs.addFileArchive("art")
    fs.addFileArchive(make_zip("a.zip", {"red/wall": b"", "blue/wall": b""}))
    assert (
        fs._resolve("sky.png") == fs._resolve("art/Sky.png") == fs._resolve(tmp_path / "art/../art/Sky.png")
    )
    assert fs._resolve("wall") == fs._resolve("RED\\wall") != fs._resolve("blue/wall")
    assert fs._resolve("absent") is None


def test_archives_in_memory_with_one_name_stay_apart(fs, read, make_zip):
    keys = set()
    for data in (b"first", b"second"):
        fs.addFileArchive(fs.createMemoryReadFile(make_zip("a.zip", {"x": data}).read_bytes(), "same.zip"))
        assert read("x") == data
        keys.add(fs._resolve("x"))
        assert fs.removeFileArchive("same.zip")
    assert len(keys) == 2


def test_the_look_ups_of_the_quake_reader(fs, make_zip):
    first = {"Scripts/z.Shader": b"z", "scripts/a.shader": b"a", "scripts/list.txt": b"", "b.shader": b""}
    fs.addFileArchive(make_zip("a.zip", first), ignoreCase=False)
    fs.addFileArchive(make_zip("b.zip", {"scripts/a.shader": b"later"}))
    assert [archive._read(path) for archive, path in fs._entries("scripts/", ".shader")] == [
        b"z",
        b"a",
        b"later",
    ]
    assert fs._find_exact("/SCRIPTS\\z.shader") == "Scripts/z.Shader"
    assert fs._find_exact("a.shader") is None


def test_an_archive_can_be_shared_between_file_systems(fs, make_zip):
    fs.addFileArchive(make_zip("a.zip", {"x": b"x"}))
    archive, other = fs.getFileArchive(0), io.IFileSystem()
    other.addFileArchive(archive)
    assert archive.getReferenceCount() == 2
    fs.drop()
    assert other.createAndOpenFile("x").read() == b"x"
    assert other.removeFileArchive(archive)
    assert archive.getReferenceCount() == 0


def test_openarena(fs, read, openarena):
    for archive in sorted(openarena.glob("*.pk3")):
        fs.addFileArchive(archive)
    assert read("OA_DM1.bsp").startswith(b"IBSP")

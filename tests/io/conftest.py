import zipfile

import pytest

from irrpy import io


@pytest.fixture
def fs(tmp_path):
    """A file system whose working directory is the test's own folder."""
    file_system = io.IFileSystem()
    file_system.changeWorkingDirectoryTo(tmp_path)
    return file_system


@pytest.fixture
def read(fs):
    def read(name):
        with fs.createAndOpenFile(name) as file:
            return file.read()

    return read


@pytest.fixture
def make_zip(tmp_path):
    def make(name, entries, method=zipfile.ZIP_DEFLATED):
        with zipfile.ZipFile(tmp_path / name, "w", method) as archive:
            for path, data in entries.items():
                archive.writestr(path, data)
        return tmp_path / name

    return make

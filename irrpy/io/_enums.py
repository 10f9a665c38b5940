"""Kinds of archive, and the two trees that a file list can show."""

import enum as _enum


class E_FILE_ARCHIVE_TYPE(_enum.IntEnum):
    """The kind of an archive. Each value spells a tag in little-endian ASCII."""

    EFAT_ZIP = 0x0050495A
    EFAT_FOLDER = 0x72646C66
    EFAT_PAK = 0x004B4150
    EFAT_UNKNOWN = 0x6E6B6E75


EFAT_ZIP = E_FILE_ARCHIVE_TYPE.EFAT_ZIP
EFAT_FOLDER = E_FILE_ARCHIVE_TYPE.EFAT_FOLDER
EFAT_PAK = E_FILE_ARCHIVE_TYPE.EFAT_PAK
EFAT_UNKNOWN = E_FILE_ARCHIVE_TYPE.EFAT_UNKNOWN


class EFileSystemType(_enum.IntEnum):
    """What is browsed: the disk, or the merged contents of the archives."""

    FILESYSTEM_NATIVE = 0
    FILESYSTEM_VIRTUAL = 1


FILESYSTEM_NATIVE = EFileSystemType.FILESYSTEM_NATIVE
FILESYSTEM_VIRTUAL = EFileSystemType.FILESYSTEM_VIRTUAL

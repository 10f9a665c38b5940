"""Files: on disk, in archives and in memory."""

from irrpy.io._archive import IFileArchive as IFileArchive
from irrpy.io._archive_loader import IArchiveLoader as IArchiveLoader
from irrpy.io._attributes import (
    Attribute as Attribute,
    IAttributeExchangingObject as IAttributeExchangingObject,
)
from irrpy.io._enums import *
from irrpy.io._exchange._enums import *
from irrpy.io._exchange._list import IAttributes as IAttributes
from irrpy.io._file_list import IFileList as IFileList
from irrpy.io._file_system import IFileSystem as IFileSystem
from irrpy.io._read_file import IReadFile as IReadFile
from irrpy.io._registry import (
    createObject as createObject,
    getRegisteredClasses as getRegisteredClasses,
    registerClass as registerClass,
)
from irrpy.io._unknown_data import SUnknownData as SUnknownData, getUnknownData as getUnknownData
from irrpy.io._write_file import IWriteFile as IWriteFile

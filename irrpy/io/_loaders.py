"""What the readers of meshes, images, archives and scenes share: how each is chosen for a file."""

import abc
from collections.abc import Iterator, Sequence
from typing import TypeVar

from irrpy.core._reference import IReferenceCounted
from irrpy.io._read_file import IReadFile
from irrpy.io._registry import is_stock


class Loader(IReferenceCounted, abc.ABC):
    """Knows the files of a format by their names, and perhaps by their content."""

    @abc.abstractmethod
    def isALoadableFileExtension(self, filename: str) -> bool:
        """Return whether a file of this name may be in the reader's format."""

    def isALoadableFileFormat(self, file: IReadFile) -> bool:
        """Return whether a file's content is in the reader's format. Asked if the name is not telling."""
        return False


AnyLoader = TypeVar("AnyLoader", bound=Loader)


def loaders_for(file: IReadFile, name: str, loaders: Sequence[AnyLoader]) -> Iterator[AnyLoader]:
    """Yield the readers that know a file, which is rewound for each.

    A program's own all come before the engine's, which raise errors. Among either, those that know the name
    come before those that know the content, and the last to be added comes first.
    """
    for of_engine in (False, True):
        group = [loader for loader in reversed(loaders) if is_stock(type(loader)) == of_engine]
        named = [loader for loader in group if loader.isALoadableFileExtension(name)]
        for loader in (*named, *(loader for loader in group if loader not in named)):
            if loader in named or (file.seek(0) and loader.isALoadableFileFormat(file)):
                file.seek(0)
                yield loader


def drop_all(held: Sequence[IReferenceCounted]) -> None:
    """Give up a reference to each, unless a program has already spent it."""
    for each in held:
        if each._references:
            each.drop()

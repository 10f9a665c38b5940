"""Saving a file so that its name always holds the old contents or the new, whole."""

import contextlib
import os
import shutil

from irrpy.core._errors import SaveError
from irrpy.io._paths import PathLike, as_path


def check_writable(path: str) -> None:
    """Raise SaveError if it is already plain that `path` cannot be saved."""
    if "\0" in path:
        raise SaveError(f"cannot write {path!r}: a name cannot hold a NUL character")
    folder = os.path.dirname(os.path.realpath(path))
    if not os.path.isdir(folder):
        cause = f"there is no folder '{folder}'. Create it first"
    elif os.path.exists(path) and not os.path.isfile(path):
        cause = "it is a folder or a device, not a file"
    elif os.path.exists(path) and not os.access(path, os.W_OK):
        cause = "it is read-only"
    elif not os.access(folder, os.W_OK):
        cause = "its folder is read-only"
    else:
        return
    raise SaveError(f"cannot write '{path}': {cause}")


def write_atomically(path: PathLike, data: bytes | bytearray | memoryview) -> None:
    """Put `data` under `path` in one step, keeping a link and the permissions. Raise SaveError."""
    name = as_path(path, "path")
    check_writable(name)
    target = os.path.realpath(name)
    draft = os.path.join(os.path.dirname(target), f".irrpy-{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            # Before the data, so that a private file is never readable. Not every disk has modes.
            with contextlib.suppress(OSError):
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        raise SaveError(f"cannot write '{name}': {error.strerror}") from error
    finally:
        with contextlib.suppress(OSError):
            os.unlink(draft)

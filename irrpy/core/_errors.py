"""The errors that irrpy raises of its own."""


class IrrError(Exception):
    """The base of every error that irrpy defines."""


class LoadError(IrrError):
    """A file is missing or broken. The message names the file and the cause."""


class SaveError(IrrError):
    """A file could not be written. Whatever stood under its name is untouched."""


class DroppedError(IrrError):
    """An object was used after its last `drop()`."""


class DeviceError(IrrError):
    """No device could be made. The message says what to install or change."""


class ShaderError(IrrError):
    """A program's shader cannot run. The message shows each line that is at fault."""

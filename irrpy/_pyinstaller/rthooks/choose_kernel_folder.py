"""Runs first in a frozen program. Numba imports the class by this name, so it still loads late."""

import os

os.environ["NUMBA_CACHE_LOCATOR_CLASSES"] = "irrpy._pyinstaller._kernel_folder.ProgramLocator"

"""Show PyInstaller an editable install, such as install.sh makes, which is not on `sys.path`."""

from pathlib import Path
from typing import Any


def pre_find_module_path(api: Any) -> None:
    """Look for the irrpy that this hook belongs to."""
    api.search_dirs = [str(Path(__file__).parents[3])]

"""The font that every GUI has."""

from __future__ import annotations

import functools
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from irrpy.gui._fonts._typeface import Typeface

# Programs written for Irrlicht's tiny bitmap font give a label 12 pixels of height, border included.
# This is the largest size whose ink fits inside that.
BUILT_IN_SIZE = 11


def load_built_in_typeface(size: int) -> Typeface:
    """Open Source Sans Pro, which covers Latin, Greek and Cyrillic. This is what first imports Pillow."""
    import font_source_sans_pro

    from irrpy.gui._fonts._typeface import Typeface

    path = font_source_sans_pro.font_files_ttf["SourceSansPro"]
    return Typeface(_read_once(path), path, size)


@functools.cache
def _read_once(path: str) -> bytes:
    """All sizes share the file's bytes."""
    return Path(path).read_bytes()

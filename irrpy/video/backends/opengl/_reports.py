"""A driver's report on a program's own shader, in that program's terms."""

import re

from irrpy.core._errors import ShaderError
from irrpy.video.backends._custom import Source
from irrpy.video.backends.opengl._custom_source import PRELUDE_LINE
from irrpy.video.backends.opengl._dialect import SPARED
from irrpy.video.backends.opengl._linking import RejectedError

# For line 12, Mesa writes "0:12(3): error", NVIDIA "0(12) : error", and most others "ERROR: 0:12: ".
_COMPLAINT = re.compile(r"(?:ERROR:\s*)?\d+(?::(\d+)(?:\(\d+\))?|\((\d+)\))\s*:\s*(.*)")
_OURS = re.compile(rf"\birr_(?=gl_|main\b|texture2D|ftransform)|{SPARED}\b|#error ")
_MOST_SHOWN = 8
_WIDEST = 200


def explain(rejected: RejectedError, stages: dict[str, Source]) -> ShaderError:
    """Return an error that names the file, and shows each line that is at fault."""
    report = _OURS.sub("", str(rejected))
    if rejected.stage is None:
        names = " and ".join(source.name for source in stages.values())
        return ShaderError(f"{names} do not fit together:\n{report}")
    name, text = stages[rejected.stage]
    lines, parts = text.rstrip().split("\n"), []
    for found in filter(None, map(_COMPLAINT.match, report.splitlines())):
        number = int(found[1] or found[2])
        if number < PRELUDE_LINE and not found[3].lower().startswith("warning"):
            number = min(max(number, 1), len(lines))  # An open brace is felt past the end.
            parts.append(f"{name}, line {number}: {found[3]}\n    {lines[number - 1].strip()[:_WIDEST]}")
    return ShaderError("\n".join(parts[:_MOST_SHOWN]) or f"{name} does not compile:\n{report}")

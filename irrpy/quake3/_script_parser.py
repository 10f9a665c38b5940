"""From the text of a shader script to shaders. No text is an error: what makes no sense is passed over."""

import re
from collections.abc import Iterator

from irrpy.quake3._shaders import Directive, Shader, Stage
from irrpy.quake3._text import shader_key

# A comment begins only where a word could: paths may hold "//".
_TOKEN = re.compile(r'//[^\n]*|/\*.*?(?:\*/|\Z)|"[^"\n]*"?|[{}\n]|[^\x00-\x20{}]+', re.DOTALL)

# These begin a directive even in the middle of a line.
_STAGE_KEYWORDS = frozenset(
    {"map", "clampmap", "animmap", "videomap", "blendfunc", "alphafunc", "depthfunc", "depthwrite"}
    | {"rgbgen", "alphagen", "tcgen", "tcmod", "detail"}
)
_SHADER_KEYWORDS = frozenset(
    {"surfaceparm", "cull", "sort", "polygonoffset", "deformvertexes", "skyparms", "fogparms"}
    | {"portal", "nopicmip", "nomipmaps"}
)
# The word after any other keyword is its argument, even if it is spelled like a keyword.
_WITHOUT_ARGUMENTS = frozenset({"depthwrite", "detail", "polygonoffset", "portal", "nopicmip", "nomipmaps"})

_OPEN, _CLOSE = ["{"], ["}"]


def parse_script(text: str) -> dict[str, Shader]:
    """Return a script's shaders by `shader_key`. Of two with one name, the first counts."""
    shaders: dict[str, Shader] = {}
    shader: Shader | None = None
    stage: Stage | None = None
    previous: list[str] = []
    for line in _lines(text):
        if line is _OPEN:
            # No directive is a lone path, so after one a shader begins even if a "}" was forgotten.
            if shader is None or (len(previous) == 1 and "/" in previous[0]):
                shader, stage = Shader(), None
                if previous:
                    shaders.setdefault(shader_key(previous[-1]), shader)
            else:
                shader.stages.append(stage := Stage())
        elif line is _CLOSE:
            shader, stage = shader if stage else None, None
        elif stage:
            stage.directives += _directives(line, _STAGE_KEYWORDS)
        elif shader:
            shader.directives += _directives(line, _SHADER_KEYWORDS)
        previous = [] if line is _OPEN or line is _CLOSE else line
    return shaders


def _lines(text: str) -> Iterator[list[str]]:
    """Yield the words of each line that has any. A brace is a line of its own."""
    words: list[str] = []
    for token in _TOKEN.findall(text + "\n"):
        if token.startswith("//") or (token.startswith("/*") and "\n" not in token):
            continue
        if token in ("\n", "{", "}") or token.startswith("/*"):
            if words:
                yield words
                words = []
            if token in ("{", "}"):
                yield _OPEN if token == "{" else _CLOSE
        else:
            words.append(token.strip('"'))


def _directives(words: list[str], keywords: frozenset[str]) -> list[Directive]:
    directives = [Directive(words[0].lower(), [])]
    for word in words[1:]:
        keyword, arguments = directives[-1]
        if word.lower() in keywords and (arguments or keyword in _WITHOUT_ARGUMENTS):
            directives.append(Directive(word.lower(), []))
        else:
            arguments.append(word)
    return directives

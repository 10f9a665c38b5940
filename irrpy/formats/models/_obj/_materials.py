"""MTL files: the materials that an OBJ names."""

import posixpath
import re
from collections.abc import Iterable

from irrpy.core._matrix4 import IDENTITY
from irrpy.formats.models._maps import with_bumps, with_reflection
from irrpy.formats.models._obj._numbers import real
from irrpy.formats.models._source import Broken, Source
from irrpy.io._text import decode_text
from irrpy.video import _material_enums as enums
from irrpy.video._material_state import DEFAULT_MATERIAL, LayerState, MaterialState

PLAIN = DEFAULT_MATERIAL._replace(ambient=0xFF333333, diffuse=0xFFCCCCCC)

_MOST_LIBRARIES = 256
_COLORS = {"ka": "ambient", "kd": "diffuse", "ks": "specular", "ke": "emissive"}
_SHININESS = 128 / 1000  # From the format's range to OpenGL's.
_LARGEST = 1e9
_BUMP_AMPLITUDE = 6.0
_NUMBER = r"[-+]?[\d.,]+(?:e[-+]?\d+)?(?=\s)"
_OPTION = re.compile(
    rf"-(?:(o|s|t|mm)((?:\s+{_NUMBER}){{1,3}})"
    r"|(blendu|blendv|bm|boost|cc|clamp|colorspace|imfchan|texres|type)\s+(\S+))\s+",
    re.IGNORECASE,
)


class Definition:
    """The statements after one `newmtl`. They are made sense of only if a face uses them."""

    def __init__(self, source: Source, library: str) -> None:
        self._source, self._library = source, library
        self.statements: dict[str, tuple[str, int]] = {}  # By keyword: the argument, and the line's number.

    def material(self) -> MaterialState:
        """Return the nearest classic material."""
        material = self._colored()
        if bumps := self._first_of("norm", "map_bump", "bump"):
            factor, *_ = *self._parsed(self._map(bumps)[0].get("bm", ""), bumps), 1.0
            material = with_bumps(material, self._layer(bumps), _BUMP_AMPLITUDE * factor, self._source)
        # Without the type, it is what Blender calls a map of how metallic the surface is.
        if (mirror := self._first_of("refl", "map_refl")) and self._map(mirror)[0].get("type") == "sphere":
            material = with_reflection(material, self._layer(mirror))
        return material

    def _colored(self) -> MaterialState:
        colors = {field: self._color(keyword, getattr(PLAIN, field)) for keyword, field in _COLORS.items()}
        material = PLAIN._replace(**colors)  # type: ignore[arg-type]
        if shininess := self._numbers("ns"):
            material = material._replace(shininess=max(shininess[0], 0) * _SHININESS)
        if image := self._first_of("map_kd", "map_ka", "map_d"):
            material = material.with_layer(0, self._layer(image))
            # The image is the colour, unless a `Kd` after it tints it.
            if self.statements[image][1] > self.statements.get("kd", ("", 0))[1]:
                material = material._replace(diffuse=0xFFFFFFFF)
        if self._argument("map_d"):
            is_alone = image == "map_d"
            kind = enums.EMT_TRANSPARENT_ADD_COLOR if is_alone else enums.EMT_TRANSPARENT_ALPHA_CHANNEL_REF
            return material._replace(kind=kind)
        if (opacity := self._opacity()) < 1:
            diffuse = material.diffuse & 0xFFFFFF | _byte(opacity) << 24
            return material._replace(kind=enums.EMT_TRANSPARENT_VERTEX_ALPHA, diffuse=diffuse)
        return material

    def _opacity(self) -> float:
        """Exporters disagree about `Tr` and `Tf`, so a value that would hide the surface is reversed."""
        if dissolve := self._numbers("d"):
            return dissolve[0]
        if transparency := self._numbers("tr"):
            return 1 - transparency[0] or 1
        filters = self._numbers("tf") or [1]
        return sum(filters) / len(filters) or 1

    def _color(self, keyword: str, default: int) -> int:
        if not (numbers := self._numbers(keyword)):
            return default
        red, green, blue = map(_byte, (numbers * 3)[:3])
        return 0xFF000000 | red << 16 | green << 8 | blue

    def _map(self, keyword: str) -> tuple[dict[str, str], str]:
        """Return the options of a map, and its file."""
        argument, options, at = self._argument(keyword), {}, 0
        while option := _OPTION.match(argument, at):
            options[(option[1] or option[3]).lower()], at = option[2] or option[4].lower(), option.end()
        return options, argument[at:].strip('"')

    def _layer(self, keyword: str) -> LayerState:
        options, file = self._map(keyword)
        scale_u, scale_v, *_ = *self._parsed(options.get("s", ""), keyword), 1.0, 1.0
        shift_u, shift_v, *_ = *self._parsed(options.get("o", ""), keyword), 0.0, 0.0
        matrix = list(IDENTITY)
        matrix[0], matrix[5], matrix[8], matrix[9] = scale_u, scale_v, shift_u, 1 - scale_v - shift_v
        wrap = enums.ETC_CLAMP_TO_EDGE if options.get("clamp") == "on" else enums.ETC_REPEAT
        texture = self._source.texture(file, self._library)
        return LayerState(texture, wrap, wrap, moved_by=None if tuple(matrix) == IDENTITY else tuple(matrix))

    def _first_of(self, *keywords: str) -> str | None:
        return next(filter(self._argument, keywords), None)

    def _argument(self, keyword: str) -> str:
        return self.statements.get(keyword, ("", 0))[0]

    def _numbers(self, keyword: str) -> list[float]:
        text = self._argument(keyword).partition("#")[0].lower()
        return self._parsed(text.removeprefix("-halo").removeprefix("xyz"), keyword)

    def _parsed(self, text: str, keyword: str) -> list[float]:
        place = f"'{self._library}', line {self.statements.get(keyword, ('', 0))[1]}"
        try:
            numbers = [real(word.encode(), place) for word in text.split()[:3]]
        except Broken as error:
            self._source.warn(f"{error}, so the line is passed over")
            return []
        return numbers if all(abs(number) < _LARGEST for number in numbers) else []


def read_libraries(source: Source, references: Iterable[str]) -> dict[str, Definition]:
    """Return the materials that `mtllib` statements lead to, in order, by name."""
    paths: dict[str, None] = {}
    for reference in list(references)[:_MOST_LIBRARIES]:
        paths |= dict.fromkeys(_libraries(source, reference))
    definitions: dict[str, Definition] = {}
    for path in paths:
        current = Definition(source, path)
        for number, line in enumerate(decode_text(source.read(path)).split("\n"), 1):
            keyword, *rest = line.partition("\0")[0].split(None, 1) or [""]
            if keyword.lower() == "newmtl":
                current = Definition(source, path)
                definitions.setdefault(" ".join("".join(rest).split()), current)
            else:
                current.statements[keyword.lower()] = "".join(rest).strip(), number
    if paths and not definitions:
        source.warn(f"there is no 'newmtl' in '{min(paths)}', so the model is plain grey")
    return definitions


def _libraries(source: Source, reference: str) -> list[str]:
    """Spaces may be part of one name or lie between several. A renamed model's file is often renamed too."""
    namesake = posixpath.splitext(posixpath.basename(source.name))[0] + ".mtl"
    for names in ([reference.strip('"')], reference.split()[:_MOST_LIBRARIES], [namesake]):
        if paths := list(filter(None, map(source.find, names))):
            return paths
    source.warn(f"cannot find the materials '{reference}' beside it or in an archive, so it is plain grey")
    return []


def _byte(fraction: float) -> int:
    return int(min(max(fraction, 0), 1) * 255)

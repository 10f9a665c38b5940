"""A Collada document, made safe for a parser that trusts it."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from irrpy.formats.models._source import Broken
from irrpy.io._text import decode_text

_MOST_DEPTH = 128
_MOST_REPEATED = 50_000_000  # Characters, in the copies that instances make.
_CHARACTERS_A_NODE = 1000  # What a node costs, however little it holds.
_PLAIN = "irrpy-plain"
_NUMERIC = {"float_array", "float", "color", "matrix", "bind_shape_matrix", "translate", "rotate", "scale"}


def checked_document(data: bytes) -> tuple[bytes, str]:
    """Return the document in UTF-8, with skinned meshes as plain ones, and the axis that is up."""
    text = decode_text(data).lstrip()
    if (entity := text.find("<!ENTITY")) >= 0:
        line = text.count("\n", 0, entity) + 1
        raise Broken("XML entities are not expanded", f"line {line}")
    try:
        root = ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        raise Broken(f"it is not XML: {error}") from None
    if _tag(root) != "COLLADA":
        raise Broken(f"its first element is <{_tag(root)[:30]}>, not <COLLADA>")
    _check_polygons(root)
    _mend_decimal_commas(root)
    _unskin(root)
    if _Sizes(root).of(root, 0) > _MOST_REPEATED + 100 * len(text):
        raise Broken(f"its instances repeat more than {_MOST_REPEATED:,} characters")
    _bind_materials(root)
    return ElementTree.tostring(root, "utf-8"), root.findtext("{*}asset/{*}up_axis", "").strip().upper()


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _check_polygons(root: Element) -> None:
    for polygons in root.iterfind(".//{*}polylist"):
        sizes = polygons.findtext("{*}vcount", "").split()
        if not all(map(str.isdecimal, sizes)) or sum(map(int, sizes)) > len(polygons.findtext("{*}p", "")):
            raise Broken("its polygons count more corners than they list", "<vcount>")


def _mend_decimal_commas(root: Element) -> None:
    for element in root.iter():
        if _tag(element) in _NUMERIC and element.text:
            element.text = element.text.replace(",", ".")


def _bind_materials(root: Element) -> None:
    """Give a plain material to what has none: trimesh would drop its texture coordinates, or all of it."""
    materials = {f"#{each.get('id')}" for each in root.iterfind(".//{*}material")}
    symbols = {
        f"#{geometry.get('id')}": {
            each.attrib.setdefault("material", "plain") for each in geometry.iterfind("{*}mesh/*[@count]")
        }
        for geometry in root.iterfind(".//{*}geometry")
    }
    for instance in root.findall(".//{*}instance_geometry"):
        bound = {
            each.get("symbol"): each.get("target") for each in instance.iterfind(".//{*}instance_material")
        }
        del instance[:]
        bindings = _add(root, instance, "bind_material", "technique_common")
        for symbol in symbols.get(instance.get("url", ""), ()):
            target = bound[symbol] if bound.get(symbol) in materials else f"#{_PLAIN}"
            _add(root, bindings, "instance_material").attrib.update(symbol=symbol, target=target or "")
    effect = _add(root, root, "library_effects", "effect")
    _add(root, effect, "profile_COMMON", "technique", "lambert", "diffuse", "color").text = "1 1 1 1"
    material = _add(root, root, "library_materials", "material")
    _add(root, material, "instance_effect").set("url", f"#{_PLAIN}")
    effect.attrib["id"] = material.attrib["id"] = _PLAIN


def _add(root: Element, parent: Element, *tags: str) -> Element:
    """Add elements, each inside the one before, in the document's namespace. Return the last."""
    for tag in tags:
        parent = ElementTree.SubElement(parent, root.tag.removesuffix("COLLADA") + tag)
    return parent


def _unskin(root: Element) -> None:
    """trimesh leaves out what a controller moves, so each becomes its geometry, as it was bound."""
    controllers = {f"#{each.get('id')}": each for each in root.iterfind(".//{*}controller")}
    for instance in root.findall(".//{*}instance_controller"):
        url, bindings = instance.get("url", ""), instance.findall("{*}bind_material")
        instance.clear()
        instance.tag = root.tag.removesuffix("COLLADA") + "node"
        for _ in range(2):  # A skin may be on a morph.
            if url in controllers and (moved := controllers[url].find("*[@source]")) is not None:
                url = moved.get("source", "")
                if matrix := moved.findtext("{*}bind_shape_matrix"):
                    _add(root, instance, "matrix").text = matrix
        geometry = _add(root, instance, "instance_geometry")
        geometry.set("url", url)
        geometry.extend(bindings)


class _Sizes:
    """How large elements are once each instance is replaced by what it names."""

    def __init__(self, root: Element) -> None:
        self._named: dict[tuple[str, str], list[Element]] = {}
        self._known: dict[Element, int] = {}
        for element in root.iter():
            if _tag(element) in ("node", "geometry"):
                self._named.setdefault((f"instance_{_tag(element)}", f"#{element.get('id')}"), []).append(
                    element
                )

    def of(self, element: Element, depth: int) -> int:
        if depth > _MOST_DEPTH:
            raise Broken(f"its nodes hold themselves, or are nested more than {_MOST_DEPTH} deep")
        if element not in self._known:
            inner = [*element, *self._named.get((_tag(element), element.get("url", "")), ())]
            own = _CHARACTERS_A_NODE if _tag(element) == "node" else 50 + len(element.text or "")
            self._known[element] = own + sum(self.of(each, depth + 1) for each in inner)
        return self._known[element]

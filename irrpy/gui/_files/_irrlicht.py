"""The XML files of Irrlicht's `saveGUI` and GUI editor, put into the terms of irrpy's own."""

from __future__ import annotations

import posixpath

from irrpy.gui._files._entries import MOST_DEPTH
from irrpy.gui._files._irrlicht_names import (
    ALIGNMENTS,
    COMMON,
    NAMES,
    ORDERINGS,
    SIDES,
    SKIN_NAMES,
    SKIN_TYPES,
)
from irrpy.io._codec import decode_bool, decode_int, encode_member
from irrpy.io._documents import home_of
from irrpy.io._file_system import IFileSystem
from irrpy.io._irrlicht_attributes import attributes_of
from irrpy.io._links import ENTRY, FILE, Links
from irrpy.io._paths import slashed
from irrpy.io._plain_data import NULL, Data, Invalid, Table, as_scalar, brief, is_null
from irrpy.io._read_file import IReadFile
from irrpy.io._xml import MOST_BYTES, Element, parse_xml
from irrpy.video._plain_values import decode_color

_LIST_COLORS = "ColText", "ColTextHl", "ColIcon", "ColIconHl"
_ALIGNED = "HTextAlign", "VTextAlign", "TabVerticalAlignment"
_TEXTURES = "Image", "PressedImage", "Texture"
_DIALOG_BUTTONS = "OkayButton", "CancelButton", "YesButton", "NoButton"
_FALSE_COLOR = "#00000000"  # Irrlicht saves that truth value as a colour.
_NO_RECTANGLE = ["0"] * 4


def read_irrlicht_gui(file: IReadFile, links: Links, files: IFileSystem) -> Table:
    """Return the document that irrpy would have written. Raise `Invalid` or `LoadError`."""
    file.seek(0)
    top = parse_xml(file.read(MOST_BYTES + 1), f"cannot load the GUI '{file.getFileName()}'")
    if top.tag not in ("irr_gui", "element"):
        raise Invalid(
            f"it is no GUI file, which would begin with <irr_gui>, but with <{top.tag[:30]}>", top.line
        )
    document, tags = Table(top.line), [top] if top.tag == "element" else _elements_in(top)
    if top.tag == "irr_gui" and "Skin" in (skin := attributes_of(top)):
        document["skin"] = _skin(skin)
    document["elements"] = [_Translation(tag, links, files, 1).entry for tag in tags]
    return document


def _elements_in(tag: Element) -> list[Element]:
    return [child for child in tag.children if child.tag == "element"]


def _skin(old: Table) -> Table:
    skin = Table(old.line)
    skin["type"] = SKIN_TYPES.get(old.read("Skin", as_scalar), SKIN_TYPES["windowsMetallic"])
    for part, (keys, names) in SKIN_NAMES.items():
        table = skin[part] = Table(old.line)
        for key, name in zip(keys, names, strict=False):
            if name in old:
                table[key], table.lines[key] = old[name], old.lines[name]
    return skin


def _alignment(data: Data) -> str:
    if as_scalar(data) not in ALIGNMENTS:
        raise ValueError(f"{brief(data)} is none of {', '.join(ALIGNMENTS)}")
    return encode_member(ALIGNMENTS[data])


def _ordering(data: Data) -> str:
    if data not in ORDERINGS:
        raise ValueError(f"{brief(data)} is none of {', '.join(ORDERINGS)}")
    return str(ORDERINGS.index(data))


def _count(old: Table, key: str, each: int = 1) -> range:
    """Each item has at least `each` attributes, so a greater count is wrong, and would only cost time."""
    if not 0 <= (count := old.read(key, decode_int, 0)) <= len(old) // max(each, 1):
        raise old.refusal(key, f"the file does not hold {count} of these")
    return range(count)


class _Translation:
    """Makes the `entry` of one element. What Irrlicht saves and irrpy works out for itself is dropped."""

    def __init__(self, tag: Element, links: Links, files: IFileSystem, depth: int) -> None:
        if depth > MOST_DEPTH:
            raise Invalid(f"elements are nested more than {MOST_DEPTH} deep", tag.line)
        self._tag, self._links, self._files = tag, links, files
        self._old, self.entry = attributes_of(tag), Table(tag.line)
        self.entry["class"] = kind = tag.attributes.get("type", "element")
        for name in _TEXTURES:
            if not is_null(self._old.get(name, NULL)):
                self._old[name] = self._old.read(name, self._located)
        self._copy(COMMON)
        if any(side in self._old for side in SIDES):
            self.entry["alignment"] = [self._old.read(side, _alignment, "EGUIA_UPPERLEFT") for side in SIDES]
        # The attributes of a program's own class keep their names.
        self._copy(NAMES.get(kind, {name: name for name in self._old if name not in (*COMMON, *SIDES)}))
        children = _elements_in(tag)
        if kind in ("menu", "contextMenu"):
            children = [child for child in children if child.attributes.get("type") != "contextMenu"]
        self.entry["children"] = [_Translation(child, links, files, depth + 1).entry for child in children]
        self._finish(kind)

    def _finish(self, kind: str) -> None:
        """Add what takes more than another name."""
        match kind:
            case "button":
                for key in "imageRect", "pressedImageRect":
                    if self.entry.get(key) == _NO_RECTANGLE:
                        del self.entry[key]
            case "staticText" if self._is("OverrideBGColorEnabled"):
                self._copy({"BGColor": "backgroundColor"})
            case "tab" if self._is("OverrideTextColorEnabled"):
                self._copy({"TextColor": "textColor"})
            case "editBox" if self._is("PasswordBox"):
                self.entry["passwordChar"] = self._old.read("PasswordChar", as_scalar, "")[:1] or "*"
            case "spinBox" if self.entry.pop("text", ""):
                self._copy({"Caption": "value"})
            case "image" if (edges := self.entry.get("rectangle")) and edges[:2] == edges[2:]:
                self.entry["position"] = self.entry.pop("rectangle")[:2]  # Its size is the texture's.
            case "messageBox":
                flags = (1 << at for at, name in enumerate(_DIALOG_BUTTONS) if self._is(name))
                self.entry["flags"] = str(sum(flags))
            case "listBox":
                self._finish_list_box()
            case "comboBox":
                self._finish_combo_box()
            case "tabControl":
                self._finish_tab_control()
            case "table":
                self._finish_table()
            case "menu" | "contextMenu":
                self.entry["items"] = _menu_rows(self._tag, 0)
        if kind == "spinBox":  # Irrlicht's is never a stop: its edit box is.
            self.entry.pop("tabStop", None)
        if kind in ("menu", "toolBar"):  # They span their parent, whatever its size is now.
            self.entry.pop("rectangle", None)

    def _copy(self, names: dict[str, str]) -> None:
        for old, new in names.items():
            if old in self._old:
                value = self._old.read(old, _alignment) if old in _ALIGNED else self._old[old]
                self.entry[new], self.entry.lines[new] = value, self._old.lines[old]

    def _is(self, name: str) -> bool:
        return self._old.read(name, decode_bool, False)

    def _located(self, data: Data) -> Data:
        """Irrlicht's path is absolute, or from the working directory. The file may have moved since."""
        path = slashed(as_scalar(data))
        beside = self._links.decode(posixpath.basename(path)).path
        for found in self._links.decode(path).path, path, beside:
            if self._files.existFile(found):
                with self._files.createAndOpenFile(found) as file:
                    link = home_of(self._files, file)
                table = Table(self._tag.line)
                table[ENTRY if link.is_entry else FILE] = link.path
                return table
        return path

    def _finish_list_box(self) -> None:
        def color(name: str) -> str:
            return str(self._old.read(name, decode_color).color) if self._is(f"Use{name}") else NULL

        self.entry["items"] = [
            [self._old.get(f"text{at}", ""), "-1", [color(f"{name}{at}") for name in _LIST_COLORS]]
            for at in _count(self._old, "ItemCount")
        ]

    def _finish_combo_box(self) -> None:
        self.entry.pop("text", None)  # That of the selected item.
        self.entry["textAlignment"] = [
            self._old.read("HTextAlign", _alignment, "EGUIA_UPPERLEFT"),
            self._old.read("VTextAlign", _alignment, "EGUIA_CENTER"),
        ]
        self.entry["items"] = [
            [self._old.get(f"Item{at}Text", ""), "0"] for at in _count(self._old, "ItemCount")
        ]

    def _finish_tab_control(self) -> None:
        pages = [child for child in self.entry["children"] if child["class"] == "tab"]
        for at, page in enumerate(pages):
            page["visible"] = str(at == self._old.read("ActiveTab", decode_int, 0))
            page.pop("alignment", None)

    def _finish_table(self) -> None:
        old, columns = self._old, _count(self._old, "ColumnCount")
        self.entry["columns"] = [
            [
                old.get(f"Column{at}name", ""),
                old.get(f"Column{at}width", "0"),
                old.read(f"Column{at}OrderingMode", _ordering, "0"),
            ]
            for at in columns
        ]
        rows = _count(old, "RowCount", len(columns))
        self.entry["rows"] = [[old.get(f"Row{row}cell{at}text", "") for at in columns] for row in rows]
        cells = ((row, at, f"Row{row}cell{at}") for row in rows for at in columns)
        self.entry["cellColors"] = [
            [str(row), str(at), str(old.read(f"{cell}color", decode_color).color)]
            for row, at, cell in cells
            if old.get(f"{cell}IsOverrideColor", _FALSE_COLOR) not in (_FALSE_COLOR, "false")
        ]


def _menu_rows(tag: Element, depth: int) -> list[Data]:
    """A submenu is a child, which names its item."""
    old, rows = attributes_of(tag), []
    inner = [(child, attributes_of(child)) for child in _elements_in(tag)]
    submenus = {
        its.read("ParentItem", decode_int): (child, its) for child, its in inner if "ParentItem" in its
    }
    for at in _count(old, "ItemCount"):
        submenu = submenus.get(at)
        caption = NULL if old.read(f"IsSeparator{at}", decode_bool, False) else old.get(f"Text{at}", NULL)
        defaults = {"CommandID": "-1", "Enabled": "true", "Checked": "false", "AutoChecking": "false"}
        settings = [old.get(f"{name}{at}", default) for name, default in defaults.items()]
        rows.append([str(depth), caption, *settings, submenu[1].get("Id", "-1") if submenu else NULL])
        if submenu:
            rows += _menu_rows(submenu[0], depth + 1)
    return rows

"""Files that are broken, hostile or written by hand."""

import base64
import re
import zlib

import pytest
import yaml

import irrpy as irr
from irrpy import io, scene
from tests.formats.conftest import HEAD
from tests.scenes import MEDIA, RandomScene, describe

A, B, C = (f"0000-0000-0000-000{letter}" for letter in "abc")
BOMB = "".join(f"  x{n + 1}: &x{n + 1} [{', '.join([f'*x{n}'] * 9)}]\n" for n in range(30))
ZEROS = base64.b64encode(zlib.compress(bytes(1 << 20))).decode()
TEXTURED = "- {class: cube, materials: [{TextureLayer: [{Texture: {$texture: 1}}]}]}\ntextures:\n  1: "
SELECTING = "- {class: empty, triangleSelector: {$selector: 0}}\nselectors:\n"
DOUBLING = "".join(
    f"  {n}: {{class: meta, selectors: [{{$selector: {n + 1}}}, {{$selector: {n + 1}}}]}}\n"
    for n in range(40)
)

BROKEN = {
    "syntax": ("- class: cube\n  position: [1, 2\n- class: cube\n", 6, "broken YAML"),
    "tab": ("- class: cube\n\tname: a\n", 5, "not tabs"),
    "control character": ("- class: cube\n  name: \x01\n", 5, "control character"),
    "uuid twice": (f"- {{class: cube, uuid: {A}}}\n- {{class: cube, uuid: {A}}}\n", 5, "on line 4 too"),
    "no uuid": ("- {class: cube, uuid: 12}\n", 4, "expected a UUID"),
    "cycle": (
        f"- {{uuid: {C}, parent: {A}}}\n- {{uuid: {A}, parent: {B}}}\n- {{uuid: {B}, parent: {A}}}",
        5,
        "cycle",
    ),
    "own parent": (f"- {{class: cube, uuid: {A}, parent: {A}}}\n", 4, "cycle"),
    "missing parent": (f"- class: cube\n  parent: {A}\n", 5, "has no node"),
    "no class": ("- name: a\n", 4, "'class' is missing"),
    "no table": ("- cube\n", 3, "must be a table"),
    "key twice": ("- class: cube\n  size: 1\n  size: 2\n", 6, "on line 5 too"),
    "list as key": ("- class: cube\n  [a]: 1\n", 5, "a key must be text"),
    "text as number": ("- class: cube\n  size: big\n", 5, "size: expected a number"),
    "decimal comma": ("- class: cube\n  position: [1,5, 2, 3]\n", 5, "a list of 3"),
    "not finite": ("- class: cube\n  size: .nan\n", 5, "finite"),
    "truth": ("- class: cube\n  visible: maybe\n", 5, "true or false"),
    "enum": ("- class: light\n  lightType: SUN\n", 5, "ELT_POINT"),
    "colour as comment": ("- class: cube\n  materials:\n  - DiffuseColor: #ff0000\n", 6, "in quotes"),
    "material field": ("- class: cube\n  materials:\n  - Lightning: false\n", 6, "'Lightning' is none of"),
    "range": ("- class: cube\n  components:\n  - class: BoxCollider2D\n    density: -1\n", 7, "at least 0"),
    "two unique": (
        "- class: cube\n  components:\n  - class: RigidBody2D\n  - class: RigidBody2D\n",
        7,
        "only one",
    ),
    "wrong reference": (
        f"- {{class: cube, uuid: {A}}}\nscene:\n  activeCamera: {A}\n",
        6,
        "ICameraSceneNode",
    ),
    "bad root": ("- class: cube\nscene:\n  ambientLight: [1, 1, 1]\n  root: {name: a, id: x}\n", 7, "id"),
    "shared animator": (f"- class: cube\n  animators: [{{$node: {A}, $animator: 0}}]\n", 5, "not there"),
    "missing mesh": ("- class: mesh\n  mesh: gone.bsp\n", 5, "cannot find"),
    "no level": ("- class: quake3Level\n", 4, "without its level"),
    "python tag": ("- !!python/object/apply:os.getcwd []\n", 4, "!!python/object"),
    "python name": ("- class: !!python/name:os.getcwd\n", 4, "not allowed"),
    "alias bomb": ("- class: a\n  x0: &x0 [a]\n" + BOMB, 11, "aliases"),
    "alias in itself": ("- &a {class: a, b: *a}\n", 4, "ends before it"),
    "nesting": ("- " + "[" * 200_000, 4, "nest"),
    "nesting by aliases": ("- &x0 a\n" + "".join(f"- &x{n + 1} [*x{n}]\n" for n in range(99)), 67, "nested"),
    "second document": ("---\na: 1\n", 4, "second"),
    "unknown section": ("node: []\n", 4, "'node' is none of"),
    "huge texture": (TEXTURED + "{size: [99999, 99999], pixels: a}\n", 6, "limit"),
    "zip bomb": (TEXTURED + f"{{size: [1, 1], pixels: {ZEROS}}}\n", 6, "4 bytes"),
    "damaged pixels": (TEXTURED + "{size: [1, 1], pixels: AAAA}\n", 6, "damaged"),
    "selector in itself": (
        SELECTING + "  0: {class: meta, selectors: [{$selector: 0}]}\n",
        6,
        "holds itself",
    ),
    "selector bomb": (SELECTING + DOUBLING + "  40: {class: meta, selectors: []}\n", 28, "limit"),
    "too many lines": ("\n" * 4_000_001, 1, "limit"),
}


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_file_is_refused_with_its_line(smgr, load_nodes, name):
    text, line, cause = BROKEN[name]
    smgr.addCameraSceneNode()
    before = describe(smgr)
    with pytest.raises(irr.LoadError, match=rf"scene\.yaml', line {line}: .*{re.escape(cause)}"):
        load_nodes(text)
    assert describe(smgr) == before


@pytest.mark.parametrize("name", ["syntax", "control character", "python tag", "alias bomb", "nesting"])
def test_refusals_without_libyaml(smgr, load_nodes, monkeypatch, name):
    monkeypatch.delattr(yaml, "CBaseLoader", raising=False)
    test_a_broken_file_is_refused_with_its_line(smgr, load_nodes, name)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no scene file"),
        (b"- a\n", "no scene file"),
        (b"format: irrpy scene\nversion: 2\n", "line 2: .* has version 2"),
        (b"format: irrpy scene\n", "'version' is missing"),
        (HEAD.encode() + b"- name: caf\xe9\n", "line 4: .*UTF-8"),
        ((MEDIA / "crate.png").read_bytes(), "UTF-8"),
    ],
    ids=range(6),
)
def test_other_files(smgr, path, data, cause):
    path.write_bytes(data)
    with pytest.raises(irr.LoadError, match=cause):
        smgr.loadScene(path)


def test_a_huge_file_is_not_read(smgr, path):
    with path.open("wb") as file:
        file.truncate(200 << 20)
    with pytest.raises(irr.LoadError, match="200 MiB"):
        smgr.loadScene(path)


@pytest.mark.parametrize("fault", ["constructor", "setter"])
def test_a_programs_error_reaches_it_and_changes_nothing(smgr, path, new_scene, fault):
    armed = []

    class Fragile(scene.ISceneNode):
        size = io.Attribute(1)

        def __init__(self, parent, mgr):
            super().__init__(parent, mgr)
            mgr.addCameraSceneNode(self)
            self.OnAttributeChanged("constructor")

        def OnAttributeChanged(self, name):
            if armed and (name == "constructor") == (fault == "constructor"):
                raise KeyError("broken")

    io.registerClass(Fragile, f"Fragile {fault}")
    RandomScene(smgr, 1, 10)
    last = smgr.addSceneNode(f"Fragile {fault}")
    smgr.saveScene(path)
    other = new_scene()
    other.addCameraSceneNode()
    before = describe(other)
    armed.append(True)
    with pytest.raises(KeyError, match="broken") as raised:
        other.loadScene(path)
    assert "scene.yaml', line" in raised.value.__notes__[0]
    assert describe(other) == before
    assert (other.getVideoDriver().getTextureCount(), other.getSceneNodeFromUUID(last.getUUID())) == (0, None)
    armed.clear()
    assert other.loadScene(path)[-1].getUUID() == last.getUUID()


def test_a_file_written_by_hand(load_nodes):
    parent, other = load_nodes(
        f"""
        - class: sphere  # A child may come first, and needs no UUID.
          parent: {A.upper()}
          name: 007
          position: [1, "2", 3e0]
          materials: &wood [{{Lighting: no, TextureLayer: [{{Texture: {MEDIA / "crate.png"}}}]}}]
        - &box
          uuid: {A}
          class: cube
          size: 2
          visible: False
          materials: *wood
        - <<: *box
          uuid: {B}
          name: !!str null
          animators:
        """
    )
    (child,) = parent.getChildren()
    assert (child.getName(), tuple(child.getPosition()), parent.getUUID()) == ("007", (1, 2, 3), 10)
    assert (other.getName(), other.isVisible(), other.getBoundingBox().MaxEdge.X) == ("null", False, 1)
    assert other.getMaterial(0) == child.getMaterial(0)
    assert other.getMaterial(0).getTexture(0).getName().endswith("crate.png")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32"])
def test_other_encodings_and_line_ends(smgr, path, new_scene, encoding):
    RandomScene(smgr, 2, 8)
    smgr.saveScene(path)
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    other = new_scene()
    other.loadScene(path)
    assert describe(other) == describe(smgr)

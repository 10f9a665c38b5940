"""The programs are proof that the public API is enough."""

import ast
from pathlib import Path

import irrpy.apps

TREES = {path: ast.parse(path.read_text()) for path in sorted(Path(irrpy.apps.__file__).parent.rglob("*.py"))}


def nodes(*kinds):
    return [node for tree in TREES.values() for node in ast.walk(tree) if isinstance(node, kinds)]


def is_private(name):
    return name.startswith("_") and not name.endswith("__")


def test_no_private_module_of_the_engine_is_imported():
    names = [alias.name for node in nodes(ast.Import) for alias in node.names]
    names += [f"{node.module}.{alias.name}" for node in nodes(ast.ImportFrom) for alias in node.names]
    engine = [name for name in names if name.startswith("irrpy") and not name.startswith("irrpy.apps")]
    assert "irrpy.quake3" in engine
    assert [name for name in engine if any(map(is_private, name.split(".")))] == []


def test_private_attributes_are_used_only_by_their_owners():
    owners = {"self", "super()", "argparse", "os"}
    private = [node for node in nodes(ast.Attribute) if is_private(node.attr)]
    assert private
    assert [ast.unparse(node) for node in private if ast.unparse(node.value) not in owners] == []

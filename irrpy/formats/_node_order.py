"""Checking a file's flat list of nodes, and putting it in an order in which it can be built."""

from typing import NamedTuple

from irrpy.formats._uuids import ROOT, decode_uuid
from irrpy.io._plain_data import Data, Invalid, Table, as_list, brief, is_null


class Listed(NamedTuple):
    """A node's entry, with its UUID and its parent's. 0 is none."""

    entry: Table
    uuid: int
    parent: int


def parents_first(data: Data) -> list[Listed]:
    """Return the nodes depth first, with siblings in the file's order."""
    by_uuid: dict[int, Listed] = {}
    children: dict[int, list[Listed]] = {0: []}
    for entry in as_list(data):
        if not isinstance(entry, Table):
            raise TypeError(f"each node must be a table with a class, not {brief(entry)}")
        node = Listed(entry, entry.read("uuid", decode_uuid, 0), entry.read("parent", _decode_parent, 0))
        if node.uuid and (first := by_uuid.setdefault(node.uuid, node)) is not node:
            raise entry.refusal("uuid", f"{entry['uuid']} is on line {first.entry.lines['uuid']} too")
        children.setdefault(node.parent, []).append(node)
    for parent, nodes in children.items():
        if parent and parent not in by_uuid:
            raise nodes[0].entry.refusal("parent", f"the file has no node {nodes[0].entry['parent']}")

    ordered, waiting = [], children.pop(0)[::-1]
    while waiting:
        ordered.append(node := waiting.pop())
        waiting += reversed(children.pop(node.uuid, ()))
    if children:
        raise _cycle_above(by_uuid[next(iter(children))], by_uuid)
    return ordered


def _decode_parent(data: Data) -> int:
    return 0 if data == ROOT or is_null(data) else decode_uuid(data)


def _cycle_above(node: Listed, by_uuid: dict[int, Listed]) -> Invalid:
    seen = set()
    while node.uuid not in seen:
        seen.add(node.uuid)
        node = by_uuid[node.parent]
    return node.entry.refusal("parent", f"the parents form a cycle: {node.entry['uuid']} is its own ancestor")

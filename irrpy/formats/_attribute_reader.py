"""Giving an object the attributes of its entry in a scene file."""

import logging
import math
from itertools import chain, repeat
from typing import Any

from irrpy.core._matrix4 import matrix4
from irrpy.core._vector3d import vector3df
from irrpy.formats._entries import IRRLICHT, STRUCTURE, checks_itself, saved_attributes
from irrpy.formats._references import References, UnknownTarget
from irrpy.formats._unknown import Placeholder, Unknown
from irrpy.io._attributes import Attribute, declared_by
from irrpy.io._plain_data import REFUSALS, Data, Table, as_list, cause_of
from irrpy.io._registry import is_stock, name_of
from irrpy.scene._origins import origins
from irrpy.scene.nodes._mesh import MATERIALS, IMeshSceneNode
from irrpy.video._color import SColorf
from irrpy.video._material import SMaterial
from irrpy.video._material_state import DEFAULT_MATERIAL


class AttributeReader:
    """Sets attributes in their declared order, and keeps what the class does not declare."""

    def __init__(self, references: References, filename: str) -> None:
        self._references, self._values, self._filename = references, references.values, filename
        self._warned: set[str] = set()

    def fixed(self, cls: type, entry: Table) -> dict[str, object]:
        """Return the values that a node is made with."""
        return {
            attribute.name: entry.read(key, self._values.of(attribute.type))
            for key, attribute in saved_attributes(cls).items()
            if key in entry and attribute.isReadOnly()
        }

    def fill(self, owner: Any, entry: Table, is_blank: bool = True) -> None:
        """A stock object that is not blank takes the defaults that its entry leaves out."""
        cls: type = type(owner)
        kept = {}
        attributes, resets = saved_attributes(cls), not is_blank and is_stock(cls)
        for key, attribute in attributes.items():
            try:
                if attribute is MATERIALS:
                    if key in entry or "mesh" in entry or resets:
                        attribute.set(owner, self._materials(owner, entry.get(key, [])))
                elif key in entry:
                    self._set(owner, attribute, entry[key])
                elif resets and not attribute.isReadOnly():
                    attribute.set(owner, attribute.default)
            except UnknownTarget:
                kept[key] = entry.read(key, self._references.kept)
            except REFUSALS as error:
                raise entry.refusal(key, error) from cause_of(error)
        is_placeholder = isinstance(owner, Placeholder)
        for key in entry:
            if key not in attributes and key not in STRUCTURE:
                kept[key] = entry.read(key, self._references.kept)
                if not is_placeholder and key not in declared_by(cls) and key != IRRLICHT:
                    self.warn(
                        entry.lines.get(key, entry.line),
                        f"the class {name_of(cls)!r} has no attribute {key!r}",
                    )
        if is_placeholder:
            owner._unknown = Unknown(kept, entry["class"][:], frozenset(entry))
        elif kept:
            owner._unknown = Unknown(kept)

    def warn(self, line: int, lack: str) -> None:
        if lack not in self._warned:
            self._warned.add(lack)
            logging.getLogger("irrpy").warning(
                "'%s', line %d: %s. Its data is kept, to be saved again.", self._filename, line, lack
            )

    def _set(self, owner: Any, attribute: Attribute[Any], data: Data) -> None:
        if attribute.isReadOnly():
            return
        value = self._values.of(attribute.type)(data)
        is_wild = type(value) in (vector3df, SColorf, matrix4) and not math.isfinite(sum(value))
        if is_wild and attribute._write and checks_itself(type(owner), attribute):
            attribute._write(owner, value)
        else:
            attribute.set(owner, value)

    def _materials(self, node: IMeshSceneNode, data: Data) -> list[SMaterial]:
        """A node's materials are written as what differs from those that its mesh has in a file."""
        mesh, changes = declared_by(type(node))["mesh"].get(node), as_list(data)
        bases = () if mesh is None else origins[mesh].materials if mesh in origins else mesh._materials()
        changes = changes + ["null"] * (node.getMaterialCount() - len(changes))
        return list(map(self._values.material, changes, chain(bases, repeat(DEFAULT_MATERIAL))))

"""The lines for a value of any type that an attribute can have."""

import enum
import typing
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from irrpy import core, io, physics, scene, video
from irrpy.apps.edit.inspector import (
    _editors as editors,
    _layers as layers,
    _references as references,
    _slots as slots,
)
from irrpy.apps.edit.inspector._boxes import MIXED
from irrpy.apps.edit.inspector._editing import reason_for
from irrpy.apps.edit.inspector._editors import Press
from irrpy.apps.edit.inspector._kinds import first_value, is_reference, parts_of, without_none
from irrpy.apps.edit.inspector._lines import Control, Line, Style, Tools, note
from irrpy.apps.edit.inspector._materials import material_lines
from irrpy.apps.edit.inspector._slots import Key, Slot, Subject
from irrpy.apps.edit.inspector._tips import attribute_tip
from irrpy.apps.edit.widgets._menus import Choice

_PAGE = 20  # The items of a list that show at a time.
_MOST_OPEN_AT_FIRST = 8
_FOUR = tuple[float, float, float, float]
_PARTICLE_PARTS = scene.IParticleEmitter, scene.IParticleAffector
_DRAG_STEPS = {"position": 0.02, "rotation": 0.5}


class Fields:
    """A value is a line with a control, or a line that folds open to those of its parts."""

    def __init__(self, tools: Tools) -> None:
        self.tools = tools

    def of_subject(self, subject: Subject, names: Iterable[str], depth: int) -> Iterator[Line]:
        """Yield the lines of some attributes."""
        for name in names:
            try:
                yield from list(self._of_attribute(subject, name, depth))
            except Exception as error:  # A program's getter may raise anything, or return it.
                text = f"{slots.label_of(name)} cannot be shown. {reason_for(error)}"
                yield note((*subject.key, name, "broken"), text, depth, Style.ERROR)

    def of_unknown(self, subject: Subject, depth: int) -> Iterator[Line]:
        """Yield what a file said of an object that the program has no class or attribute for."""
        if len(subject.samples) == 1 and (unknown := io.getUnknownData(subject.samples[0])):
            what = f"no class {unknown.className}" if unknown.className else "no attributes of these names"
            text = f"The editor knows {what}. The data is kept, and saved as it is."
            yield note((*subject.key, "unknown"), text, depth)
            yield from self._of_data((*subject.key, "unknown"), unknown.values, depth)

    def of(self, slot: Slot, label: str, depth: int, tip: str = "") -> Iterator[Line]:
        """Yield the lines of a slot."""
        return self._complete(Line(slot.key, label, depth, tip, slot=slot), slot)

    def _of_attribute(self, subject: Subject, name: str, depth: int) -> Iterator[Line]:
        slot, cls = subject.slot(name), subject.classes[0]
        label, tip = slot.title, attribute_tip(cls, name)
        if any(slots.attributes_of(each)[name].isReadOnly() for each in subject.classes):
            text = MIXED if slot.is_mixed else references.describe(self.tools, slot.value)
            return iter([Line(slot.key, label, depth, tip, control=Control(editors.Remark, None, text))])
        if issubclass(cls, scene.ISceneNode):
            slot.step = _DRAG_STEPS.get(name)
            slot.default = slots.NO_DEFAULT if name == "name" else slot.default
        if name == "fov" and issubclass(cls, scene.ICameraSceneNode):
            slot = replace(slot.part(slots.DEGREES, float), minimum=1, maximum=179, step=0.2)
            tip = "The angle from the bottom of the view to its top, in degrees.\nfov, in radians"
        if name in ("layers", "mask") and issubclass(cls, physics.Collider2D):
            slot, tip = slot.part(layers.LAYERS, str), f"{layers.HINT}.\n{tip}"
        line = Line(slot.key, label, depth, tip, slot=slot)
        if name == "animation" and issubclass(cls, scene.IAnimatedMeshSceneNode):
            line.control = references.clip_control(self.tools, slot, subject.samples)
            return iter([line])
        if slot.kind in _PARTICLE_PARTS or typing.get_args(slot.kind)[:1] == (scene.IParticleAffector,):
            line.slot = None
        return self._complete(line, slot, subject)

    def _complete(self, line: Line, slot: Slot, subject: Subject | None = None) -> Iterator[Line]:
        kind, tools = without_none(slot.kind), self.tools
        if kind is not slot.kind and not is_reference(kind):
            is_on = all(value is not None for value in slot.values)
            line.switch = is_on, partial(self._switch, slot, subject)
            if not is_on:
                line.control = Control(editors.Remark, None, MIXED if slot.is_mixed else "None")
                return iter([line])
        slot, origin = slot if kind is slot.kind else slot.seen_as(kind), typing.get_origin(kind)
        parts = parts_of(kind)
        if kind is bool:
            line.control = Control(editors.Check, None, slot)
        elif kind in (int, float):
            line.control = Control(editors.Numbers, (("", kind),), [slot])
        elif kind is str:
            has_lines = slot.key[-1] == "text" or any("\n" in text for text in slot.values)
            line.control = Control(editors.Text, has_lines, slot)
        elif kind in (video.SColor, video.SColorf):
            line.control = Control(editors.Color, kind, (line.label, slot))
            if kind is video.SColorf:
                return self._group(line, False, self._channels(slot, line.depth + 1))
        elif isinstance(kind, enum.EnumType) and issubclass(kind, enum.Flag):
            line.control = Control(editors.Button, False, editors.flags_press(tools, slot))
        elif isinstance(kind, enum.EnumType):
            line.control = Control(editors.Members, kind, slot)
        elif 0 < len(parts) <= 4 and all(part in (int, float) for _, part in parts):
            line.control = _numbers(slot)
        elif kind is core.matrix4:
            return self._group(line, False, self._matrix(slot, line.depth + 1))
        elif kind is video.SMaterial:
            return self._group(line, False, material_lines(self, slot, line.depth + 1))
        elif parts:
            return self._group(line, True, self._parts(slot, line.depth + 1))
        elif origin is not None:
            return self._collection(line, slot, subject)
        elif (
            kind in _PARTICLE_PARTS
            and subject
            and issubclass(subject.classes[0], scene.IParticleSystemSceneNode)
        ):
            return self._particle_part(line, slot)
        else:
            line.control = references.control(tools, slot, line.label, subject)
        return iter([line])

    def _switch(self, slot: Slot, subject: Subject | None, is_on: bool) -> None:
        choices = (
            _in_effect(next(iter(subject.reach()), None), slot.key[-1])
            if subject and not subject.key
            else None,
            None if slot.default is slots.NO_DEFAULT else slot.default,
            first_value(without_none(slot.kind), slot.minimum, slot.maximum),
        )
        first = next(choice for choice in choices if choice is not None)
        self.tools.editing.change(slot, lambda old: (first if old is None else old) if is_on else None)

    def _group(self, line: Line, at_first: bool, under: Iterator[Line]) -> Iterator[Line]:
        line.is_open = self.tools.is_open(line.key, at_first)
        if line.control is None and line.switch is not None:
            line.control = Control(editors.Remark, None, "")
        yield line
        if line.is_open:
            yield from under

    def _parts(self, slot: Slot, depth: int) -> Iterator[Line]:
        for at, (name, kind) in enumerate(parts_of(slot.kind)):
            yield from self.of(slot.part(slots.item(at), kind), name, depth)

    def _matrix(self, slot: Slot, depth: int) -> Iterator[Line]:
        for at, name in enumerate("XYZT"):
            tip = "The translation" if name == "T" else f"Where the {name} axis goes"
            yield from self.of(slot.part(slots.matrix_row(at), _FOUR), name, depth, tip)

    def _channels(self, slot: Slot, depth: int) -> Iterator[Line]:
        tip = "Red, green, blue and alpha. More than 1 is brighter than the dialog can say."
        yield Line((*slot.key, "channels"), "RGBA", depth, tip, control=_numbers(slot))

    def _collection(self, line: Line, slot: Slot, subject: Subject | None) -> Iterator[Line]:
        is_dict = typing.get_origin(slot.kind) is dict
        forms = {tuple(value) if is_dict else len(value) for value in slot.values}
        if len(forms) > 1:
            line.control = Control(
                editors.Remark, None, "The keys differ" if is_dict else "The lengths differ"
            )
            return iter([line])
        count, kind = len(slot.value), typing.get_args(slot.kind)[is_dict]
        line.label = f"{line.label} ({count})"
        line.control = Control(editors.Button, False, Press("Add", partial(self._add, slot, kind, subject)))
        items = self._items(slot, kind, line.depth + 1, subject)
        return self._group(line, count <= _MOST_OPEN_AT_FIRST, items)

    def _items(self, slot: Slot, kind: Any, depth: int, subject: Subject | None) -> Iterator[Line]:
        editing, count = self.tools.editing, len(slot.value)
        keys = list(slot.value) if isinstance(slot.value, dict) else None
        for at in (yield from self.page(slot.key, count, depth)):
            lens = slots.entry(at, keys[at]) if keys else slots.item(at)
            part = slot.part(lens, kind, has_default=False)
            line = Line(part.key, str(at), depth, slot=part)
            line.remove = partial(editing.change, slot, partial(_without, keys[at] if keys else at))
            if keys:
                line.name = slot.part(slots.entry_name(at, keys[at]), str, has_default=False)
            else:
                line.choices = [
                    Choice(
                        text,
                        partial(editing.change, slot, partial(_moved, at, to)) if 0 <= to < count else None,
                    )
                    for text, to in (("Move up", at - 1), ("Move down", at + 1))
                ]
            yield from self._complete(line, part, subject)

    def page(self, key: Key, count: int, depth: int) -> typing.Generator[Line, None, range]:
        """Return the indices of a list that show. For a long one, first yield the line that chooses them."""
        pages = [range(start, min(start + _PAGE, count)) for start in range(0, count, _PAGE)]
        if len(pages) < 2:
            return range(count)
        shown = pages[min(self.tools.pages.get(key, 0), len(pages) - 1)]
        press = Press(
            f"{shown[0]} to {shown[-1]}", partial(references.choose_page, self.tools, key, pages, shown)
        )
        yield Line((*key, "page"), "Showing", depth, control=Control(editors.Button, False, press))
        return shown

    def _add(self, slot: Slot, kind: Any, subject: Subject | None) -> list[Choice | None] | None:
        self.tools.fold(slot.key, True)
        self.tools.turn_page(slot.key, len(slot.value) // _PAGE)
        if (
            kind is scene.IParticleAffector
            and subject
            and issubclass(subject.classes[0], scene.IParticleSystemSceneNode)
        ):
            return references.particle_menu(self.tools, slot, kind, lambda old, new: [*old, new])
        self.tools.editing.change(
            slot, partial(_extended, first_value(kind, slot.minimum, slot.maximum), kind)
        )
        return None

    def _particle_part(self, line: Line, slot: Slot) -> Iterator[Line]:
        """An emitter or an affector belongs to its system, and so is edited in place."""
        classes = tuple(dict.fromkeys(map(type, slot.values)))
        menu = partial(references.particle_menu, self.tools, slot, slot.kind, references.successor)
        text = MIXED if len(classes) > 1 else references.describe(self.tools, slot.value)
        line.control = Control(editors.Button, False, Press(text, menu))
        if None in slot.values:
            return iter([line])
        inner = Subject(self.tools.editing.document, slot.key, slot.values, slot.reach, classes)

        def under() -> Iterator[Line]:
            yield from self.of_subject(inner, slots.common_attributes(classes), line.depth + 1)
            yield from self.of_unknown(inner, line.depth + 1)

        return self._group(line, True, under())

    def _of_data(self, key: Key, data: dict[str, Any] | list[Any], depth: int) -> Iterator[Line]:
        entries = list(data.items() if isinstance(data, dict) else enumerate(data))
        for at in (yield from self.page(key, len(entries), depth)):
            name, value = entries[at]
            line = Line((*key, at), str(name), depth)
            if isinstance(value, list) and len(value) <= 4 and all(isinstance(each, str) for each in value):
                value = ", ".join(value)
            if isinstance(value, dict | list):
                yield from self._group(line, False, self._of_data(line.key, value, depth + 1))
            else:
                line.control, line.tip = Control(editors.Remark, None, str(value)), f"{name}: {value}"[:400]
                yield line


def _in_effect(node: object, name: object) -> object:
    """Return what a stock node uses in place of None, as the value that a tick begins with."""
    if isinstance(node, scene.ICameraSceneNode) and name in ("aspectRatio", "projectionMatrix"):
        return node.getAspectRatio() if name == "aspectRatio" else node.getProjectionMatrix()
    if isinstance(node, scene.ISpriteSceneNode) and name == "region" and (texture := node.getTexture()):
        return (0, 0, *texture.getOriginalSize())
    if isinstance(node, scene.IBillboardSceneNode) and name == "topEdgeWidth":
        return node.getSize().Width / 2  # The same as the bottom's would read as None again.
    return None


def _numbers(slot: Slot) -> Control:
    parts = parts_of(slot.kind)
    return Control(
        editors.Numbers, parts, [slot.part(slots.item(at), kind) for at, (_, kind) in enumerate(parts)]
    )


def _without(place: Any, whole: Any) -> Any:
    if isinstance(whole, dict):
        return {key: value for key, value in whole.items() if key != place}
    return [value for at, value in enumerate(whole) if at != place]


def _moved(start: int, end: int, whole: Any) -> list[Any]:
    items = list(whole)
    items.insert(end, items.pop(start))
    return items


def _extended(first: Any, kind: Any, whole: Any) -> Any:
    """A list gets a copy of its last item. An outline gets a corner on its last side, and stays valid."""
    if isinstance(whole, dict):
        names = (f"key {number}" for number in range(1, len(whole) + 2))
        return {**whole, next(name for name in names if name not in whole): first}
    if kind == tuple[float, float] and len(whole) > 2:
        return [*whole, [(a + b) / 2 for a, b in zip(whole[0], whole[-1], strict=True)]]
    return [*whole, whole[-1] if whole else first]

"""The sections that the inspector shows, for some nodes or for the scene."""

import functools
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from irrpy import io, physics, scene, video
from irrpy.apps.edit.inspector import _parts as parts, _slots as slots
from irrpy.apps.edit.inspector._editors import Button, Press
from irrpy.apps.edit.inspector._fields import Fields
from irrpy.apps.edit.inspector._lines import Control, Line, Style, Tools, note
from irrpy.apps.edit.inspector._materials import material_lines
from irrpy.apps.edit.inspector._selection import MOST_COMPARED, Part, Selection
from irrpy.apps.edit.inspector._slots import Key, Slot, Subject
from irrpy.apps.edit.widgets._menus import Choice
from irrpy.apps.edit.widgets._wording import class_title, summary

_IDENTITY, _TRANSFORM = ("name", "visible"), ("position", "rotation", "scale")
_OF_ANY_NODE = tuple(slots.attributes_of(scene.ISceneNode))
_SHAPE = "size", "radius", "points", "a", "b"  # What a collider is about comes before what all have.
_ACTIVE_CAMERA_TIP = "The camera that the game begins with."
_summary = functools.lru_cache(maxsize=512)(summary)


class Sections:
    """Makes the lines of the whole panel."""

    def __init__(self, tools: Tools) -> None:
        self._tools, self._fields = tools, Fields(tools)
        self._titles: dict[type, str] = {}

    def of(self, selection: Selection) -> Iterator[Line]:
        """Yield the lines of the selected nodes, or with none those of the scene."""
        samples = selection.samples()
        return self._of_nodes(selection, samples) if samples else self._of_scene()

    def title_of(self, owner: io.IAttributeExchangingObject) -> str:
        """Return what kind of thing an object is."""
        if io.getUnknownData(owner):
            return class_title(owner)
        return self._titles.get(type(owner)) or self._titles.setdefault(type(owner), class_title(owner))

    def _section(self, key: Key, title: str, under: Iterable[Line], at_first: bool = True) -> Iterator[Line]:
        """Yield a heading, which the caller may still add to, and unless it is folded the lines under it."""
        is_open = self._tools.is_open(key, at_first)
        yield Line(key, title, style=Style.SECTION, is_open=is_open)
        if is_open:
            yield from under

    def _of_nodes(self, selection: Selection, samples: list[scene.ISceneNode]) -> Iterator[Line]:
        fields, common = self._fields, slots.common_attributes(selection.classes)
        nodes = Subject(selection.document, (), samples, selection.nodes, selection.classes)
        if len(selection.uuids) > MOST_COMPARED:
            yield note(("many",), f"The values are those of the first {MOST_COMPARED}. A change goes to all.")
        yield from fields.of_subject(nodes, _IDENTITY, 1)
        if transform := [name for name in _TRANSFORM if name in common]:
            yield from self._section(("#transform",), "Transform", fields.of_subject(nodes, transform, 1))
        has_materials = "materials" in common and common["materials"].type == list[video.SMaterial]
        own = [
            name
            for name in common
            if name not in _OF_ANY_NODE and not (has_materials and name == "materials")
        ]
        if own or io.getUnknownData(samples[0]):
            title = self.title_of(samples[0]) if len(selection.classes) == 1 else "In common"
            yield from self._section(("#own", title), title, self._own_lines(nodes, own))
        for part, subject in selection.subjects_of_parts(samples):
            yield from self._of_part(selection, part, subject)
        if has_materials:
            yield from self._of_materials(nodes.slot("materials"))
        rest = [name for name in _OF_ANY_NODE if name in common and name not in _IDENTITY + _TRANSFORM]
        yield from self._section(("#node",), "Node", fields.of_subject(nodes, rest, 1), at_first=False)

    def _own_lines(self, nodes: Subject, names: list[str]) -> Iterator[Line]:
        if len(nodes.samples) == 1 and isinstance(camera := nodes.samples[0], scene.ICameraSceneNode):
            yield self._activation(nodes, camera is self._tools.editing.manager.getActiveCamera())
        yield from self._fields.of_subject(nodes, names, 1)
        yield from self._fields.of_unknown(nodes, 1)

    def _activation(self, cameras: Subject, is_active: bool) -> Line:
        def edit() -> None:
            for camera in cameras.reach():
                cameras.document.set_active_camera(camera)

        activate = partial(self._tools.editing.attempt, ("#active",), "Choose camera", edit)
        press = Press("This one", None) if is_active else Press("Make active", activate)
        return Line(
            ("#active",), "Active camera", 1, _ACTIVE_CAMERA_TIP, control=Control(Button, False, press)
        )

    def _of_part(self, selection: Selection, part: Part, subject: Subject) -> Iterator[Line]:
        tools, title = self._tools, self.title_of(subject.samples[0])
        if issubclass(part.cls, scene.ISceneNodeAnimator) and "animator" not in title.lower():
            title += " animator"
        lines = self._section(subject.key, title, self._part_lines(subject))
        heading = next(lines)
        heading.tip = "" if part.unknown_name else _summary(part.cls)
        heading.remove = partial(parts.remove, tools, selection, part, title)
        if issubclass(part.cls, physics.Collider2D):
            heading.choices = [Choice("Fit to the node", partial(parts.fit, tools, selection, part))]
        yield heading
        yield from lines

    def _part_lines(self, subject: Subject) -> Iterator[Line]:
        names = list(slots.common_attributes(subject.classes))
        if issubclass(subject.classes[0], physics.Collider2D):
            names.sort(key=lambda name: name not in _SHAPE)
        yield from self._fields.of_subject(subject, names, 1)
        yield from self._fields.of_unknown(subject, 1)
        if not names and not io.getUnknownData(subject.samples[0]):
            yield note(subject.key, "It declares no attributes.")

    def _of_materials(self, slot: Slot) -> Iterator[Line]:
        """The materials that all the nodes have, each in a section."""
        count = min(map(len, slot.values))
        for at in (yield from self._fields.page(slot.key, count, 1)):
            has_default = slot.default is not slots.NO_DEFAULT and at < len(slot.default)
            material = slot.part(slots.item(at), video.SMaterial, has_default=has_default)
            material.title = "Material"
            under = material_lines(self._fields, material, 1)
            lines = self._section(
                material.key, "Material" if count == 1 else f"Material {at}", under, at == 0
            )
            heading = next(lines)
            heading.slot = material
            yield heading
            yield from lines

    def _of_scene(self) -> Iterator[Line]:
        document = self._tools.editing.document

        def components(cls: type[scene.Component]) -> list[scene.Component]:
            return document.manager.getRootSceneNode().getComponents(cls)

        def settings() -> list[scene.Component]:
            """A scene gets its own only when one is changed."""
            if not components(physics.Settings2D):
                document.add_component(document.manager.getRootSceneNode(), physics.Settings2D())
            return components(physics.Settings2D)

        def if_still_there(component: scene.Component) -> list[scene.Component]:
            return [each for each in components(scene.Component) if each is component]

        shown = next(iter(components(physics.Settings2D)), None) or physics.Settings2D()
        world = Subject(document, ("#physics",), [shown], settings, (type(shown),))
        yield from self._section(("#scene",), "Scene", self._scene_lines())
        yield from self._section(world.key, "Physics 2D", self._part_lines(world))
        for at, each in enumerate(components(scene.Component)):
            if each is not shown:
                own = Subject(document, ("#root", at), [each], partial(if_still_there, each), (type(each),))
                yield from self._section(own.key, self.title_of(each), self._part_lines(own))

    def _scene_lines(self) -> Iterator[Line]:
        document = self._tools.editing.document

        def setting(
            title: str, tip: str, kind: type, read: Callable[[], Any], write: Callable[[Any], object]
        ) -> Iterator[Line]:
            slot = Slot(
                ("#scene", title),
                title,
                kind,
                [read()],
                lambda: [read()],
                lambda change: write(change(read())),
            )
            return self._fields.of(slot, title, 1, tip)

        yield from setting(
            "Ambient light",
            "The light that reaches everything.",
            video.SColorf,
            lambda: document.manager.getAmbientLight(),
            document.set_ambient_light,
        )
        yield from setting(
            "Active camera",
            _ACTIVE_CAMERA_TIP,
            scene.ICameraSceneNode,
            lambda: document.manager.getActiveCamera(),
            document.set_active_camera,
        )

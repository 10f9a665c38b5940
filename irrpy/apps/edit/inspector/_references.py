"""Fields that refer to something: a node, a component, a file's texture or mesh, an emitter."""

import contextlib
import enum
import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import irrpy as irr
from irrpy import gui, io, scene, video
from irrpy.apps.edit._graph import subtree
from irrpy.apps.edit.inspector._boxes import MIXED
from irrpy.apps.edit.inspector._dialogs import Option
from irrpy.apps.edit.inspector._editors import Button, Press
from irrpy.apps.edit.inspector._lines import Control, Tools
from irrpy.apps.edit.inspector._slots import Key, Slot, Subject, attributes_of, common_attributes, label_of
from irrpy.apps.edit.widgets._menus import Choice
from irrpy.apps.edit.widgets._nodes import caption
from irrpy.apps.edit.widgets._wording import class_title, member_name, registered

_PICTURES = ".png .jpg .jpeg .tga .bmp .pcx .gif .webp .dds .ppm .psd .tif .tiff".split()  # noqa: SIM905
_MODELS = ".gltf .glb .obj .md2 .md3 .b3d .x .3ds .irrmesh .stl .ply .dae .bsp".split()  # noqa: SIM905
_FONTS = [".ttf", ".otf", ".ttc"]
_FONT_SIZES = 14, 20, 28, 40, 64
_MOST_FOLDERS = 200  # That are searched for files to offer: the scene's folder may be a home folder.
_HEIGHT_MAP = attributes_of(scene.ITerrainSceneNode)["heightMap"]


class _FileKind(NamedTuple):
    endings: Sequence[str]
    load: Callable[[Path], object]


def control(tools: Tools, slot: Slot, label: str, subject: Subject | None) -> Control:
    """Return a button that names what a slot refers to, and offers others."""
    is_texture, is_mixed = slot.kind is video.ITexture, slot.is_mixed
    text = MIXED if is_mixed else describe(tools, slot.value)
    picture = slot.value if is_texture and not is_mixed and _is_alive(slot.value) else None
    return Control(Button, is_texture, Press(text, partial(_offer, tools, slot, label, subject), picture))


def describe(tools: Tools, value: Any) -> str:
    """Return a few words for a value."""
    if not _is_alive(value):
        return "None"
    if isinstance(value, scene.ISceneNode):
        return caption(value)
    if isinstance(value, scene.Component) and (node := value.getSceneNode()) is not None:
        return f"{caption(node)}: {class_title(value)}"
    if isinstance(value, io.IAttributeExchangingObject):
        return class_title(value)
    if isinstance(value, video.ITexture):
        return Path(str(value.getName())).name
    if isinstance(value, scene.IMesh):
        cache = tools.editing.manager.getMeshCache()
        return Path(cache.getMeshName(value)).name if cache.getMeshIndex(value) >= 0 else "Embedded mesh"
    if isinstance(value, scene.ITriangleSelector):
        return f"{value.getTriangleCount():,} triangles"
    if isinstance(value, irr.IReferenceCounted):
        return "Font" if isinstance(value, gui.IGUIFont) else label_of(type(value).__name__.removeprefix("I"))
    return member_name(value) if isinstance(value, enum.Enum) else str(value).strip("<>")


def _is_alive(value: object) -> bool:
    return value is not None and not (
        isinstance(value, irr.IReferenceCounted) and not value.getReferenceCount()
    )


def _offer(tools: Tools, slot: Slot, label: str, subject: Subject | None) -> list[Choice | None] | None:
    editing, title = tools.editing, f"Choose: {label if not label.isdigit() else slot.title}"
    if subject and slot.key[-1] == "triangleSelector" and issubclass(subject.classes[0], scene.ISceneNode):
        return _selector_menu(tools, slot, subject)
    options = [
        Option(text, partial(editing.assign, slot, value), value is slot.value)
        for text, value in (("None", None), *_things(tools, slot.kind))
    ]
    if (files := _file_kind(tools, slot.kind)) is None:
        tools.dialogs.choose(title, options)
        return None

    def load(path: Path) -> None:
        def edit() -> None:
            with editing.document.files.loading():
                value = files.load(path)
            slot.apply(lambda _: value)

        editing.attempt(slot.key, f"Set {slot.title.lower()}", edit)

    folder = editing.document.folder
    options[1:1] = [
        Option(path.relative_to(folder).as_posix(), partial(load, path))
        for path in _files(folder, files.endings)
    ]
    tools.dialogs.choose(title, options, partial(tools.dialogs.choose_file, title, files.endings, load))
    return None


def _things(tools: Tools, kind: type) -> Iterator[tuple[str, object]]:
    """Yield what is there already, with a name for each."""
    if issubclass(gui.IGUIFont, kind):
        guienv = tools.device.getGUIEnvironment()
        yield from ((f"Built-in, {size} pixels", guienv.getBuiltInFont(size)) for size in _FONT_SIZES)
        return
    seen: set[int] = set()
    for node in islice(subtree(tools.editing.manager.getRootSceneNode()), 1, None):
        for text, thing in _things_of(tools, node, kind):
            if isinstance(thing, kind) and id(thing) not in seen and _is_alive(thing):
                seen.add(id(thing))
                yield text or f"{describe(tools, thing)} (of {caption(node)})", thing


def _things_of(tools: Tools, node: scene.ISceneNode, kind: type) -> Iterator[tuple[str, object]]:
    if issubclass(kind, scene.ISceneNode):
        parent = node.getParent()
        is_nested = parent is not None and parent.getParent() is not None
        yield f"{caption(node)} (in {caption(parent)})" if parent and is_nested else caption(node), node
    elif issubclass(kind, scene.Component):
        yield from ((describe(tools, each), each) for each in node.getComponents(kind))
    elif issubclass(kind, scene.ISceneNodeAnimator):
        yield from (("", each) for each in node.getAnimators())
    elif kind is video.ITexture:
        for material in map(node.getMaterial, range(node.getMaterialCount())):
            yield from (("", material.getTexture(at)) for at in range(len(material.TextureLayer)))
    else:
        cls: type = type(node)
        for attribute in attributes_of(cls).values():
            if isinstance(attribute.type, type) and (issubclass(kind, attribute.type)):
                yield "", attribute.get(node)


def _file_kind(tools: Tools, kind: type) -> _FileKind | None:
    manager = tools.editing.manager

    def heights(path: Path) -> object:
        scratch = manager.createNewSceneManager()
        try:
            return _HEIGHT_MAP.get(scratch.addTerrainSceneNode(path))
        finally:
            scratch.drop()

    if kind is video.ITexture:
        return _FileKind(_PICTURES, tools.device.getVideoDriver().getTexture)
    if issubclass(kind, scene.IMesh):
        return _FileKind(_MODELS, manager.getMesh)
    if issubclass(gui.IGUIFont, kind):
        return _FileKind(_FONTS, partial(tools.device.getGUIEnvironment().getFont, size=_FONT_SIZES[2]))
    return _FileKind(_PICTURES, heights) if kind is _HEIGHT_MAP.type else None


def _files(top: Path, endings: Sequence[str]) -> Iterator[Path]:
    for folder, folders, names in islice(os.walk(top), _MOST_FOLDERS):
        folders[:] = sorted(name for name in folders if name[0] not in "._" and name.isprintable())
        for name in sorted(names, key=str.casefold):
            if name.lower().endswith(tuple(endings)) and name.isprintable():
                yield Path(folder, name)


def _selector_menu(tools: Tools, slot: Slot, subject: Subject) -> list[Choice | None]:
    """A node's selector is made from the node itself."""
    editing, manager = tools.editing, tools.editing.manager

    def of_triangles(node: Any) -> scene.ITriangleSelector:
        if isinstance(node, scene.ITerrainSceneNode):
            return manager.createTerrainTriangleSelector(node)
        if isinstance(node, scene.IAnimatedMeshSceneNode):
            return manager.createTriangleSelector(node)
        return manager.createTriangleSelector(node.getMesh(), node)

    def give(make: Callable[[Any], scene.ITriangleSelector]) -> None:
        for node in list(subject.reach()):
            selector = make(node)
            try:
                editing.document.set(node, "triangleSelector", selector)
            finally:
                selector.drop()

    def choice(text: str, make: Callable[[Any], scene.ITriangleSelector]) -> Choice:
        return Choice(text, partial(editing.attempt, slot.key, "Set triangle selector", partial(give, make)))

    meshes = scene.IMeshSceneNode, scene.IAnimatedMeshSceneNode, scene.ITerrainSceneNode
    return [
        Choice("None", partial(editing.assign, slot, None)),
        choice("Its bounding box", manager.createTriangleSelectorFromBoundingBox),
        *(
            [choice("Its triangles", of_triangles)]
            if all(issubclass(c, meshes) for c in subject.classes)
            else []
        ),
    ]


def clip_control(tools: Tools, slot: Slot, nodes: Sequence[scene.IAnimatedMeshSceneNode]) -> Control:
    """Return a button that names the clip of some nodes, and offers those that all of them have."""
    meshes = [node.getMesh() for node in nodes]
    first, *others = [
        mesh.getAnimationNames() if isinstance(mesh, scene.IAnimatedMesh) else [] for mesh in meshes
    ]
    options = [
        Option(name or "None", partial(tools.editing.assign, slot, name), name == slot.value)
        for name in ("", *first)
        if not name or all(name in names for names in others)
    ]
    text = MIXED if slot.is_mixed else slot.value or "None"
    return Control(Button, False, Press(text, partial(tools.dialogs.choose, "Choose: Animation", options)))


def particle_menu(
    tools: Tools, slot: Slot, base: type, put: Callable[[Any, Any], Any]
) -> list[Choice | None]:
    """Return the classes of emitter or affector. `put(old, new)` gives the slot's value with a new one."""

    def make(name: str) -> None:
        with contextlib.ExitStack() as made:

            def change(old: Any) -> Any:
                made.callback((new := io.createObject(name)).drop)
                return put(old, new)

            slot.apply(change)

    label = f"Set {slot.title.lower()}"
    choices: list[Choice | None] = [
        Choice(
            label_of(name),
            partial(tools.editing.attempt, slot.key, label, partial(make, name)),
            cls is type(slot.value),
        )
        for name, cls in registered(base).items()
    ]
    if base is scene.IParticleEmitter:
        choices += None, Choice("None", partial(tools.editing.assign, slot, None))
    return choices


def successor(old: Any, new: Any) -> Any:
    """Return a new emitter or affector with the settings that it shares with the old one."""
    if old is not None:
        classes: tuple[type, ...] = type(old), type(new)
        shared = common_attributes(classes)
        for name in [*shared, *shared]:  # A least value may have to wait for its greatest.
            with contextlib.suppress(ValueError, AttributeError):
                new.getAttributes()[name].set(new, shared[name].get(old))
    return new


def choose_page(tools: Tools, key: Key, pages: Sequence[range], shown: range) -> None:
    """Ask which stretch of a long list to show."""
    options = [
        Option(f"{page[0]} to {page[-1]}", partial(tools.turn_page, key, at), page == shown)
        for at, page in enumerate(pages)
    ]
    tools.dialogs.choose("Show items", options)

"""From plain data to nodes. They are built outside the graph, and join it once nothing can go wrong."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from irrpy.formats._attribute_reader import AttributeReader
from irrpy.formats._entries import NODE, PARTS, saved_attributes
from irrpy.formats._node_order import Listed, parents_first
from irrpy.formats._references import References, UnknownTarget
from irrpy.formats._unknown import (
    UnknownAffector,
    UnknownAnimator,
    UnknownComponent,
    UnknownEmitter,
    UnknownSceneNode,
)
from irrpy.io._documents import as_entries, claim
from irrpy.io._links import Links
from irrpy.io._plain_data import REFUSALS, Invalid, Table, as_scalar, as_table, brief
from irrpy.io._registry import class_named, factory_of, is_stock
from irrpy.scene._component import Component
from irrpy.scene._manager._classes import new_animator, new_node
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._components import unique_class
from irrpy.scene._presence import _for_all
from irrpy.scene.animators._animator import ISceneNodeAnimator
from irrpy.scene.nodes._camera import ICameraSceneNode
from irrpy.scene.nodes._empty import RootSceneNode
from irrpy.scene.particles import IParticleAffector, IParticleEmitter
from irrpy.video._color import SColor, SColorf

_PLACEHOLDERS = {
    ISceneNode: UnknownSceneNode,
    ISceneNodeAnimator: UnknownAnimator,
    Component: UnknownComponent,
    IParticleEmitter: UnknownEmitter,
    IParticleAffector: UnknownAffector,
}


class _Made(NamedTuple):
    """An object, its entry, and whether the reader made it. If not, its owner's constructor did."""

    owner: Any
    entry: Table
    is_blank: bool


class _Settings(NamedTuple):
    """What a file says about the scene as a whole."""

    ambient: SColorf | None
    shadow_color: SColor | None
    camera: ICameraSceneNode | None


class SceneReader:
    """Loads one file under a parent. What is wrong with the file raises `Invalid`."""

    def __init__(self, document: Table, parent: ISceneNode, links: Links, filename: str) -> None:
        self._parent, self._smgr, self._filename = parent, parent._manager, filename
        self._listed: list[Listed] = document.read("nodes", parents_first, [])
        self._scene = document.read("scene", as_table, Table(1)) if parent is self._smgr._root else Table(1)
        self._scene.allow_only(("ambientLight", "shadowColor", "activeCamera", "root"))
        self._references = References(self._smgr, document, links, filename)
        if "scene" in document:  # The file's root is meant, and not what the scene's root already has.
            self._references.parts = {(id(self._smgr._root), marker): [] for marker in PARTS}
        self._attributes = AttributeReader(self._references, filename)
        self._stand_in = RootSceneNode(None, self._smgr)  # For the parent, until the end.
        self._made: list[_Made] = []
        self._animated: list[tuple[ISceneNode, list[Any]]] = []
        self._held: list[Any] = []  # Animators, emitters and affectors, until their nodes have them.
        self._built_in: dict[int, list[ISceneNode]] = {}  # Children from constructors, by id() of the parent.

    def load(self) -> list[ISceneNode]:
        camera, self._references.make_inline = self._smgr._camera, self._inline
        try:
            try:
                settings = self._build()
            finally:
                # A constructor may have made its own camera the active one.
                if self._smgr._camera is not camera and (camera is None or camera._references):
                    self._smgr.setActiveCamera(camera)
                for held in self._held:
                    held.drop()
                del self._references.make_inline  # It would keep all that was loaded until a collection.
        except BaseException:
            self._stand_in.drop()
            self._references.undo()
            raise
        return self._attach(settings)

    def _build(self) -> _Settings:
        self._add_parts(_Made(self._stand_in, self._scene.read("root", as_table, Table(1)), True))
        for listed in self._listed:
            self._add_node(listed)
        self._share_animators()
        for owner, entry, is_blank in self._made:
            try:
                self._attributes.fill(owner, entry, is_blank)
            except Exception as error:
                self._note_place(error, entry)
                raise
        for node, animators in self._animated:
            for animator in animators:
                node.addAnimator(animator)
        values = self._references.values
        ambient = self._scene.read("ambientLight", values.of(SColorf), None)
        shadow_color, camera = self._scene.read("shadowColor", values.of(SColor), None), None
        try:
            camera = self._scene.read("activeCamera", values.of(ICameraSceneNode), None)
        except UnknownTarget as unknown:
            if isinstance(unknown.placeholder, UnknownSceneNode):
                unknown.placeholder._stands_for_active_camera = True
        return _Settings(ambient, shadow_color, camera)

    def _add_node(self, listed: Listed) -> None:
        entry, uuid, parent_uuid = listed
        parent = self._references.nodes[parent_uuid] if parent_uuid else self._stand_in
        node = claim(self._built_in[id(parent)], entry) if id(parent) in self._built_in else None
        is_blank = node is None
        if node is None:
            cls = self._class_of(entry, ISceneNode)
            fixed = self._attributes.fixed(cls, entry)
            with self._making(cls, entry):
                node = new_node(cls, parent, fixed)
        else:
            parent.addChild(node)  # To take its place among its siblings.
        if node._children:
            self._built_in[id(node)] = node.getChildren()
        if uuid:
            node._store.identities.give(node._row, uuid)
            self._references.nodes[uuid] = node
        self._add_parts(_Made(node, entry, is_blank))

    def _add_parts(self, made: _Made) -> None:
        node, entry, _ = made
        self._made.append(made)
        named = id(self._smgr._root if node is self._stand_in else node)
        if "animators" in entry:
            spare = list(node._animators)
            animators = [self._animator(node, each, spare) for each in entry.read("animators", as_entries)]
            self._references.parts[named, "$animator"] = animators
            self._animated.append((node, animators))
        if "components" in entry:
            spare, entries = list(node._components), entry.read("components", as_entries)
            self._references.parts[named, "$component"] = [
                self._component(node, each, spare) for each in entries
            ]

    def _animator(self, node: ISceneNode, entry: Table, spare: list[Any]) -> Any:
        if NODE in entry:
            return entry  # Another node's, which may not be made yet.
        animator = claim(spare, entry)
        self._made.append(_Made(animator or self._new_animator(entry), entry, animator is None))
        if animator is not None:
            animator.grab()
            node.removeAnimator(animator)
        self._held.append(self._made[-1].owner)
        return self._held[-1]

    def _new_animator(self, entry: Table) -> ISceneNodeAnimator:
        cls = self._class_of(entry, ISceneNodeAnimator)
        with self._making(cls, entry):
            return new_animator(cls, self._smgr._clock.getTime())

    def _share_animators(self) -> None:
        for _, animators in self._animated:
            for at, entry in enumerate(animators):
                if isinstance(entry, Table):
                    animators[at] = self._references.part(entry)
                    if not isinstance(animators[at], ISceneNodeAnimator):
                        raise Invalid("the animator that this refers to is not there", entry.line)

    def _component(self, node: ISceneNode, entry: Table, spare: list[Any]) -> Component:
        component: Component | None = claim(spare, entry)
        is_blank = component is None
        if component is None:
            cls = self._class_of(entry, Component)
            with self._making(cls, entry):
                component = (factory_of(cls) or cls)()
        node.removeComponent(component)
        try:
            node.addComponent(component)
        except ValueError as error:
            raise entry.refusal("class", error) from error
        self._made.append(_Made(component, entry, is_blank))
        return component

    def _inline(self, entry: Table, kind: type) -> Any:
        """Make an emitter or an affector. It joins the end of the objects that are being filled."""
        cls = self._class_of(
            entry, IParticleEmitter if issubclass(kind, IParticleEmitter) else IParticleAffector
        )
        with self._making(cls, entry):
            self._held.append((factory_of(cls) or cls)())
        self._made.append(_Made(self._held[-1], entry, True))
        return self._held[-1]

    def _class_of(self, entry: Table, base: Any) -> Any:
        name = entry.read("class", as_scalar)
        cls = class_named(name, base)
        if cls is None:
            self._attributes.warn(entry.line, f"no {base.__name__} is registered as {brief(name)}")
        return cls or _PLACEHOLDERS[base]

    @contextmanager
    def _making(self, cls: type, entry: Table) -> Iterator[None]:
        """Blame the file for what a stock class refuses. A program's own error stays as it is."""
        try:
            yield
        except Exception as error:
            if is_stock(cls) and isinstance(error, REFUSALS):
                raise entry.refusal("class", error) from error
            self._note_place(error, entry)
            raise

    def _note_place(self, error: Exception, entry: Table) -> None:
        if not isinstance(error, Invalid):
            error.add_note(f"while loading the scene '{self._filename}', line {entry.line}")

    def _attach(self, settings: _Settings) -> list[ISceneNode]:
        """The systems of a scene in play hear of the new components once all of them are in place."""
        smgr, stand_in, parent = self._smgr, self._stand_in, self._parent
        tops, components, presence = stand_in.getChildren(), stand_in._components, smgr._presence
        try:
            for component in components:
                if component._is_unique:
                    parent.removeComponent(unique_class(component))
            smgr._presence = None
            self._become_root()
            for top in tops:
                parent.addChild(top)
        finally:
            smgr._presence = presence
            stand_in.drop()
            self._references.hand_over()
        if settings.ambient is not None:
            smgr.setAmbientLight(settings.ambient)
        if settings.shadow_color is not None:
            smgr.setShadowColor(settings.shadow_color)
        if settings.camera is not None:
            smgr.setActiveCamera(settings.camera)
        if presence is not None:
            arrivals = [
                *components,
                *(each for top in tops for n in top._subtree() for each in n._components),
            ]
            _for_all(presence.update, arrivals)
        return tops

    def _become_root(self) -> None:
        """Give the root what the file has for it, which the stand-in has shown to be valid."""
        root, (stand_in, entry, _) = self._parent, self._made[0]
        for key, attribute in saved_attributes(RootSceneNode).items():
            if key in entry and attribute._write:
                attribute._write(root, attribute.get(stand_in))
        for animator in stand_in._animators:
            root.addAnimator(animator)
        for component in stand_in._components:
            component.remove()
            root.addComponent(component)
        if "_unknown" in vars(stand_in):
            vars(root)["_unknown"] = stand_in._unknown

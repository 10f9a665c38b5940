"""Adding and removing the components and animators of the selected nodes."""

from collections.abc import Callable
from functools import partial

from irrpy import io, physics, scene
from irrpy.apps.edit.inspector._fitting import animator_settings, collider_settings
from irrpy.apps.edit.inspector._lines import Tools
from irrpy.apps.edit.inspector._selection import Part, Selection, parts_of
from irrpy.apps.edit.inspector._slots import label_of
from irrpy.apps.edit.widgets._menus import Choice
from irrpy.apps.edit.widgets._wording import registered

_PHYSICS = physics.RigidBody2D, physics.Collider2D, physics.Joint2D, physics.Settings2D
_FOR_CAMERAS = scene.ISceneNodeAnimatorCameraFPS, scene.ISceneNodeAnimatorCameraMaya


def add_menu(tools: Tools, selection: Selection) -> list[Choice | None]:
    """Return all that can be added. What cannot go on these nodes is grey."""
    has_bodies = all(node.getComponent(physics.RigidBody2D) for node in selection.nodes())
    are_cameras = all(issubclass(cls, scene.ICameraSceneNode) for cls in selection.classes)

    def choices(base: type, fits: Callable[[type], bool] = lambda cls: True) -> list[Choice | None]:
        return [
            Choice(label_of(name), partial(_add, tools, selection, name, cls) if fits(cls) else None)
            for name, cls in registered(base).items()
            if base is not scene.Component or not issubclass(cls, _PHYSICS)
        ]

    return [
        *choices(physics.RigidBody2D, lambda cls: not has_bodies),
        None,
        *choices(physics.Collider2D),
        None,
        Choice("Joint", choices(physics.Joint2D)),
        Choice(
            "Script",
            choices(scene.Component) or [Choice("None: load or reload them from the File menu", None)],
        ),
        Choice(
            "Animator", choices(scene.ISceneNodeAnimator, lambda cls: are_cameras or cls not in _FOR_CAMERAS)
        ),
    ]


def remove(tools: Tools, selection: Selection, part: Part, title: str) -> None:
    """Take a component or an animator from each node."""
    document = selection.document

    def edit() -> None:
        for node in list(selection.nodes()):
            if isinstance(found := parts_of(node).get(part), scene.Component):
                document.remove_component(found)
            elif found is not None:
                document.remove_animator(node, found)

    tools.editing.attempt((part,), f"Remove {title}", edit)


def fit(tools: Tools, selection: Selection, part: Part) -> None:
    """Fit a collider of each node to that node."""

    def edit() -> None:
        for node in selection.nodes():
            for name, value in collider_settings(part.cls, node).items():
                selection.document.set(parts_of(node)[part], name, value)

    tools.editing.attempt((part,), "Fit collider", edit)


def _add(tools: Tools, selection: Selection, name: str, cls: type) -> None:
    def edit() -> None:
        for node in list(selection.nodes()):
            if issubclass(cls, scene.ISceneNodeAnimator):
                animator = selection.document.add_animator(node, name)
                for attribute, value in animator_settings(name, node).items():
                    selection.document.set(animator, attribute, value)
            elif not (issubclass(cls, physics.RigidBody2D) and node.getComponent(physics.RigidBody2D)):
                selection.document.add_component(node, _new_component(name, node))

    if tools.editing.attempt(("add",), f"Add {label_of(name)}", edit):
        added = [part for node in selection.samples()[:1] for part in parts_of(node) if part.cls is cls]
        for part in added[-1:]:
            tools.wanted = (part,)
            tools.fold(tools.wanted, True)


def _new_component(name: str, node: scene.ISceneNode) -> scene.Component:
    component: scene.Component = io.createObject(name)
    if isinstance(component, physics.Collider2D):
        for attribute, value in collider_settings(type(component), node).items():
            setattr(component, attribute, value)
    return component

"""Giving the user's components their reloaded classes in place, so that the history's steps stay valid."""

from collections.abc import Iterable, Iterator
from typing import Any

from irrpy import game, io, scene
from irrpy.apps.edit._document import Document
from irrpy.apps.edit._graph import owners_below
from irrpy.apps.edit._snapshots import Owner


def owners_of(document: Document) -> list[Owner]:
    """Return all objects of a scene, with those that undo or redo can bring back."""
    tops = document.manager.getRootSceneNode(), *document.kept_by_history()
    return list({id(owner): owner for top in tops for owner in _with_parts(top)}.values())


def upgrade(owners: Iterable[Owner]) -> bool:
    """Give the objects the classes that are registered now. If only a file can do that, do nothing.

    Return whether they are up to date.
    """
    registered = io.getRegisteredClasses()
    newest = {(cls.__module__, cls.__qualname__): cls for cls in registered.values()}
    changes = []
    for owner in owners:
        old, unknown = type(owner), io.getUnknownData(owner)
        new = newest.get((old.__module__, old.__qualname__), old)
        if unknown and (unknown.className in registered or unknown.values.keys() & _added(old, new)):
            return False
        if new is not old:
            values = {name: each.get(owner) for name, each in old.getAttributes().items()}
            if not (_is_compatible(old, new) and _can_take(new, values)):
                return False
            changes.append((owner, new, values))
    for owner, new, values in changes:
        owner.__class__ = new
        for name in [name for name in vars(owner) if not name.startswith("_")]:
            del vars(owner)[name]  # What the old constructor left would hide a new attribute or method.
        _fill(owner, values)
    return True


def _with_parts(top: object) -> Iterator[Owner]:
    for owner in owners_below(top) if isinstance(top, scene.ISceneNode) else [top]:
        if isinstance(owner, Owner):
            yield owner
        if isinstance(owner, scene.IParticleSystemSceneNode):
            yield from filter(None, [owner.getEmitter(), *owner.getAffectors()])


def _added(old: type[Owner], new: type[Owner]) -> set[str]:
    return new.getAttributes().keys() - old.getAttributes().keys()


def _is_compatible(old: type[Owner], new: type[Owner]) -> bool:
    """Return whether every value that the history holds for the old class suits the new."""

    def terms(cls: type[Owner]) -> dict[str, object]:
        return {name: (it.type, it.minimum, it.maximum) for name, it in cls.getAttributes().items()}

    def stock_base(cls: type) -> type:
        return next(base for base in cls.__mro__ if base.__module__.startswith("irrpy."))

    # Other classes have state in the engine, and their constructors cannot run twice.
    is_plain = {stock_base(old), stock_base(new)} <= {scene.Component, game.Script}
    return is_plain and terms(old).items() <= terms(new).items()


def _can_take(cls: type[Owner], values: dict[str, Any]) -> bool:
    try:
        _fill(cls.__new__(cls), values)
    except Exception:  # Loading meets the same error, and tells it.
        return False
    return True


def _fill(owner: Owner, values: dict[str, Any]) -> None:
    """Do what loading would, since a constructor or a setter may now make other things."""
    type(owner).__init__(owner)
    for name, attribute in owner.getAttributes().items():
        if name in values and not attribute.isReadOnly():
            attribute.set(owner, values[name])

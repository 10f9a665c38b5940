"""Making nodes and animators by the names that scene files give their classes."""

from irrpy.core._checks import as_member, as_text
from irrpy.io._registry import Class, class_named, factory_of, getRegisteredClasses, is_stock
from irrpy.scene._enums import ESCENE_NODE_ANIMATOR_TYPE, ESCENE_NODE_TYPE
from irrpy.scene._manager._base import ManagerBase
from irrpy.scene._manager._nodes import left_to_parent
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._family import as_node
from irrpy.scene.animators._animator import ISceneNodeAnimator


def new_node(cls: type[ISceneNode], parent: ISceneNode, fixed: dict[str, object]) -> ISceneNode:
    """Add a node with default attributes, but for the read-only ones in `fixed`. Its parent holds it."""
    factory = factory_of(cls)
    node = factory(parent, parent._manager) if factory else cls._blank(parent, fixed)
    if as_node(node, f"what makes a {cls.__name__}")._parent is not parent:
        parent.addChild(node)
    return left_to_parent(node) if node._references > 1 else node


def new_animator(cls: type[ISceneNodeAnimator], now: int) -> ISceneNodeAnimator:
    """Return an animator with default attributes and one reference, which starts at a time."""
    factory = factory_of(cls)
    return factory() if factory else cls._blank(now)


def _class(name: str, base: Class) -> Class:
    cls = class_named(as_text(name, "the type name"), base)
    if cls is None:
        raise ValueError(
            f"no {base.__name__} is called {name!r}: {', '.join(getRegisteredClasses(base))} are"
        )
    return cls


def _stock_name(base: type[ISceneNode | ISceneNodeAnimator], type: int) -> str | None:
    classes = getRegisteredClasses(base).items() if type != base._type else ()
    return next((name for name, cls in classes if is_stock(cls) and cls._type == type), None)  # type: ignore[attr-defined]


class Classes(ManagerBase):
    """`io.getRegisteredClasses` lists the names."""

    def addSceneNode(self, sceneNodeTypeName: str, parent: ISceneNode | None = None) -> ISceneNode:
        """Add a node of a registered class, such as "cube", with its default attributes."""
        return new_node(_class(sceneNodeTypeName, ISceneNode), as_node(self._or_root(parent), "parent"), {})

    def getSceneNodeTypeName(self, type: ESCENE_NODE_TYPE) -> str | None:
        """Return the name that `addSceneNode` makes a type of node by, or None if it has none."""
        return _stock_name(ISceneNode, as_member(type, ESCENE_NODE_TYPE, "type"))

    def getAnimatorTypeName(self, type: ESCENE_NODE_ANIMATOR_TYPE) -> str | None:
        """Return the name that `createSceneNodeAnimator` makes a type by, or None if it has none."""
        return _stock_name(ISceneNodeAnimator, as_member(type, ESCENE_NODE_ANIMATOR_TYPE, "type"))

    def createSceneNodeAnimator(self, typeName: str, target: ISceneNode | None = None) -> ISceneNodeAnimator:
        """Make an animator of a registered class, such as "rotation", and add it to `target` if given."""
        animator = new_animator(_class(typeName, ISceneNodeAnimator), self._clock.getTime())
        if target is not None:
            as_node(target, "target").addAnimator(animator)
        return animator

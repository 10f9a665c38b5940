"""`Document`: every change to the scene goes through it, so that each can be undone."""

import re
from collections.abc import Callable, Iterable, Sequence

from irrpy import scene, video
from irrpy.apps.edit import _edits as edits, _graph as graph
from irrpy.apps.edit._session import Session
from irrpy.apps.edit._snapshots import Owner


class Document(Session):
    """The open scene. It knows no GUI: panels poll its three versions once a frame.

    An edit that is refused raises, and changes nothing. In play, edits go to the copy and are not recorded.
    """

    def set(self, owner: Owner, attribute_name: str, value: object) -> None:
        """Set a declared attribute of a node, a component, an animator, an emitter or an affector."""
        with self._one_step("Set " + re.sub("(?<=[a-z])(?=[A-Z])", " ", attribute_name).lower()):
            self._record(edits.AttributeChange(owner, attribute_name, value))

    def set_active_camera(self, camera: scene.ICameraSceneNode | None) -> None:
        """Choose the camera that the game begins with."""
        if camera is not (old := self.manager.getActiveCamera()):
            with self._one_step("Choose camera"):
                self._make(edits.change_camera(self.manager, old, camera))

    def set_ambient_light(self, color: video.SColorf) -> None:
        """Set the light that reaches everything."""
        old, new = self.manager.getAmbientLight(), video.SColorf(color)
        if list(old) != list(new):
            edit = edits.Switch(self.manager.setAmbientLight, old, new)
            edit.changes_structure = False
            with self._one_step("Set ambient light"):
                self._make(edit)

    # Nodes

    def add_node(
        self,
        make: Callable[[scene.ISceneNode], scene.ISceneNode],
        parent: scene.ISceneNode | None = None,
        label: str = "Add node",
    ) -> scene.ISceneNode:
        """Have `make` add a node under the parent that it is given, then select and return that node."""
        manager = self.manager
        parent = parent or manager.getRootSceneNode()
        camera, count = manager.getActiveCamera(), len(parent.getChildren())
        with self._one_step(label):
            try:
                node = make(parent)
            finally:  # So that what a failed `make` left behind is taken back.
                self._record_arrival(parent.getChildren()[count:])
                if manager.getActiveCamera() is not camera:
                    self._record(edits.change_camera(manager, camera, manager.getActiveCamera()))
            self.select([node])
        return node

    def delete(self, nodes: Iterable[scene.ISceneNode]) -> None:
        """Remove nodes with their descendants. What referred to them then has None."""
        if not (tops := graph.tops_of(nodes)):
            return
        doomed = [owner for top in tops for owner in graph.owners_below(top)]
        with self._one_step("Delete"):
            # An animator may be shared with a node that stays.
            self._clear_references(
                [each for each in doomed if not isinstance(each, scene.ISceneNodeAnimator)]
            )
            self._make(edits.move(tops, graph.places_of(tops), [None] * len(tops)))
            camera = self.manager.getActiveCamera()
            if any(owner is camera for owner in doomed):
                others = graph.subtree(self.manager.getRootSceneNode())
                self.set_active_camera(
                    next((n for n in others if isinstance(n, scene.ICameraSceneNode)), None)
                )
            self.select(self.selection)

    def duplicate(self, nodes: Iterable[scene.ISceneNode]) -> list[scene.ISceneNode]:
        """Copy nodes with their descendants, each under its own parent. Select and return the copies."""
        copies: list[scene.ISceneNode] = []
        with self._one_step("Duplicate"):
            try:
                copies.extend(top.clone() for top in graph.tops_of(nodes))
            finally:
                self._record_arrival(copies)
            if copies:
                graph.name_copies(copies, self.manager.getRootSceneNode())
                self.select(copies)
        return copies

    def reparent(
        self,
        nodes: Iterable[scene.ISceneNode],
        parent: scene.ISceneNode | None,
        before: scene.ISceneNode | None = None,
    ) -> None:
        """Put nodes under a parent, last or before one of its children. They keep their world transforms."""
        parent, tops = parent or self.manager.getRootSceneNode(), graph.tops_of(nodes)
        moving = set(map(id, tops))
        if any(id(up) in moving for up in (parent, *graph.ancestors(parent))):
            raise ValueError("a node cannot become a child of itself or of its own descendant")
        if before is not None and before.getParent() is not parent:
            raise ValueError("the node to go before is no child of the new parent")
        children = parent.getChildren()
        ahead = children if before is None else children[: graph.places_of([before])[0].at]
        first = sum(id(child) not in moving for child in ahead)
        old, new = graph.places_of(tops), [graph.Place(parent, first + at) for at in range(len(tops))]
        if old == new:
            return
        transforms = [
            (top, graph.transform_under(parent, top)) for top in tops if top.getParent() is not parent
        ]
        with self._one_step("Re-parent" if transforms else "Reorder"):
            self._make(edits.move(tops, old, new))
            for top, values in transforms:
                # A camera would take the rotation under its new parent for an aim in the world.
                is_bound = isinstance(top, scene.ICameraSceneNode) and top.getTargetAndRotationBinding()
                if is_bound:
                    self.set(top, "bindTargetAndRotation", False)
                for name, value in values.items():
                    self.set(top, name, value)
                if is_bound:
                    self.set(top, "bindTargetAndRotation", True)

    # Their parts

    def add_component(self, node: scene.ISceneNode, component: scene.Component) -> None:
        """Add a component that belongs to no node yet."""
        with self._one_step(f"Add {type(component).__name__}"):
            self._make(edits.change_components(node, [*node.getComponents(), component]))

    def remove_component(self, component: scene.Component) -> None:
        """Take a component from its node. What referred to it then has None."""
        if (node := component.getSceneNode()) is not None:
            with self._one_step(f"Remove {type(component).__name__}"):
                self._clear_references([component])
                others = [each for each in node.getComponents(scene.Component) if each is not component]
                self._make(edits.change_components(node, others))

    def add_animator(self, node: scene.ISceneNode, type_name: str) -> scene.ISceneNodeAnimator:
        """Add an animator of a registered class, and return it."""
        animator = self.manager.createSceneNodeAnimator(type_name)
        try:
            with self._one_step("Add animator"):
                self._make(edits.change_animators(node, [*node.getAnimators(), animator]))
        finally:
            animator.drop()
        return animator

    def remove_animator(self, node: scene.ISceneNode, animator: scene.ISceneNodeAnimator) -> None:
        """Take an animator from a node."""
        others = [each for each in node.getAnimators() if each is not animator]
        if len(others) < len(node.getAnimators()):
            with self._one_step("Remove animator"):
                self._make(edits.change_animators(node, others))

    def _record_arrival(self, nodes: Sequence[scene.ISceneNode]) -> None:
        if nodes:
            self._record(edits.move(nodes, [None] * len(nodes), graph.places_of(nodes)))

    def _clear_references(self, doomed: Sequence[Owner]) -> None:
        """The history keeps what is deleted alive, and a script in play must not find it."""
        for owner, name, value in list(graph.references_to(doomed, self.manager.getRootSceneNode())):
            self.set(owner, name, value)

"""Drawing the scene."""

from collections.abc import Iterable, Sequence

from irrpy.core._arrays import Doubles
from irrpy.core._checks import as_bool, as_member
from irrpy.core._coerce import as_xyz
from irrpy.core._matrix4 import IDENTITY
from irrpy.scene._culling import EVERYWHERE, frustum_planes, is_culled
from irrpy.scene._enums import E_SCENE_NODE_RENDER_PASS, ESNRP_AUTOMATIC, ESNRP_NONE
from irrpy.scene._holding import release
from irrpy.scene._layout import PYTHON_FINISHES
from irrpy.scene._manager._views import Views
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._family import as_node
from irrpy.scene._node._transform import ZERO
from irrpy.scene._parameters import ALLOW_ZWRITE_ON_TRANSPARENT
from irrpy.scene._passes import Passes
from irrpy.scene.nodes._camera import ICameraSceneNode
from irrpy.video._color import ColorLike, SColorf, as_rgba_floats
from irrpy.video._light import SLight, as_light
from irrpy.video._material_state import DEFAULT_MATERIAL
from irrpy.video.backends._state import Environment, Xyz


class Frames(Views):
    """A frame, and what nodes may ask for during one."""

    def drawAll(self) -> None:
        """Animate the scene to its clock's time, and draw it. Call it between `beginScene` and `endScene`.

        The order is lights, sky, solids, shadows, then transparent nodes from far to near.
        """
        self._owner.check()
        now = self._clock.getTime()
        self._empty_deletion_queue()
        if self._presence is None:
            self._animation.run(now)
            self._draw(now)
        else:  # The game runs the animators, and a node that is drawn may stop it.
            self.grab()
            try:
                self._presence.start_animators()
                self._draw(now)
            finally:
                self.drop()

    def drawView(self, camera: ICameraSceneNode | None = None, extraLights: Iterable[SLight] = ()) -> None:
        """Draw the scene as it is now, and animate nothing. The camera need not be active, or in the scene.

        `extraLights` shine after the scene's own, in this picture only.
        """
        self._owner.check()
        lights = [as_light(light) for light in extraLights]
        self.grab()  # A node that is drawn may stop the game that holds the scene.
        try:
            with self._seen_by(camera):
                self._draw_passes(lights)
        finally:
            self.drop()

    def registerNodeForRendering(
        self, node: ISceneNode, pass_: E_SCENE_NODE_RENDER_PASS = ESNRP_AUTOMATIC
    ) -> bool:
        """Have a node's `render()` called in this frame. Return False if it is culled, or between frames."""
        node, which = as_node(node, "node"), as_member(pass_, E_SCENE_NODE_RENDER_PASS, "pass_")
        return self._drawing is not None and self._drawing.queue.register(node, which)

    def getSceneNodeRenderPass(self) -> E_SCENE_NODE_RENDER_PASS:
        """Return the pass that is being drawn."""
        return self._drawing.current_pass if self._drawing else ESNRP_NONE

    def isCulled(self, node: ISceneNode) -> bool:
        """Return whether a node's bounding box is outside the active camera's view."""
        as_node(node, "node")
        if self._camera is None:
            return False
        lens = Environment(self._camera.getViewMatrix()._m, self._camera.getProjectionMatrix()._m)
        return is_culled(node, frustum_planes(lens))

    def addToDeletionQueue(self, node: ISceneNode) -> None:
        """Remove a node at the end of this `drawAll()`, or before the next one draws."""
        as_node(node, "node").grab()
        self._doomed.append(node)

    def getAmbientLight(self) -> SColorf:
        """Return the light that reaches every lit surface."""
        return SColorf(*self._ambient)

    def setAmbientLight(self, ambientColor: ColorLike) -> None:
        """Set the light that reaches every lit surface."""
        self._ambient = as_rgba_floats(ambientColor, "ambientColor")

    def isBatchingEnabled(self) -> bool:
        """Return whether nodes that look alike are drawn together."""
        return self._batching

    def setBatchingEnabled(self, enabled: bool) -> None:
        """With False, draw each node by its own `render()`: the same picture, slowly, for debugging."""
        self._batching = as_bool(enabled, "enabled")

    def _draw(self, now: int) -> None:
        self._draw_passes()
        if self._store.traits_in_use & PYTHON_FINISHES:
            for node in self._finishing.nodes(set()):
                node.OnPostRender(now)
        self._empty_deletion_queue()

    def _draw_passes(self, extra_lights: Sequence[SLight] = ()) -> None:
        self._store.update()
        passes, manager = Passes(self._store, self._driver, *self._aim()), self._light_manager
        passes.shadow_color, passes.extra_lights = self._shadow_color, extra_lights
        if manager and manager._references:
            passes.light_manager = manager
            manager.grab()  # One of its hooks may replace it.
        try:
            if self._area is None:
                self._run(passes)
            else:
                with self._in_area():
                    self._run(passes)
        finally:
            release(passes.light_manager)

    def _run(self, passes: Passes) -> None:
        outer, self._drawing = self._drawing, passes  # A node's render() may draw the scene again.
        driver, parameters = self._driver, self._parameters
        has_say = parameters.existsAttribute(ALLOW_ZWRITE_ON_TRANSPARENT)
        allowed = driver._immediate.transparent_writes_depth
        try:
            if has_say:
                driver.setAllowZWriteOnTransparent(parameters.getAttributeAsBool(ALLOW_ZWRITE_ON_TRANSPARENT))
            passes.draw(self._registering, self._batching)
        finally:
            self._drawing = outer
            if has_say and driver._references:
                driver.setAllowZWriteOnTransparent(allowed)

    def _aim(self) -> tuple[Doubles, Xyz]:
        """Put the driver in the state that a frame starts from. Return the view's planes, and the eye."""
        driver, camera = self._driver, self._camera
        driver._immediate.world, driver._immediate.material = IDENTITY, DEFAULT_MATERIAL
        driver._lighting.set_ambient(self._ambient[:3])
        if camera is None:
            driver._renderer.environment = driver._renderer.environment._replace(
                view=IDENTITY, projection=IDENTITY
            )
            return EVERYWHERE, ZERO
        camera.render()
        eye = as_xyz(camera.getAbsolutePosition(), "the camera's position")
        return frustum_planes(driver._renderer.environment), eye

    def _empty_deletion_queue(self) -> None:
        while self._doomed:
            node = self._doomed.pop()
            try:
                node.remove()
            finally:
                release(node)

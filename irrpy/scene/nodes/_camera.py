"""`ICameraSceneNode`."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from irrpy.core._aabbox import aabbox3df
from irrpy.core._checks import as_bool, as_finite
from irrpy.core._coerce import MatrixLike, Vector3Like, as_cells, as_xyz
from irrpy.core._events import SEvent
from irrpy.core._geometry import dot, minus, unit
from irrpy.core._matrix4 import IDENTITY, matrix4, multiply
from irrpy.core._matrix_projections import view_along
from irrpy.core._vector3d import vector3df
from irrpy.io._attributes import Attribute, accessed, declare
from irrpy.io._registry import stock
from irrpy.scene._copying import Copier
from irrpy.scene._enums import ESNT_CAMERA
from irrpy.scene._frustum import SViewFrustum
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._transform import ZERO

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager

_Handler = Callable[["ICameraSceneNode", SEvent], bool | None]


def _once_for_each_event(handler: _Handler) -> _Handler:
    """A receiver may pass an event to the camera that the device then passes again."""

    @functools.wraps(handler)
    def answer(self: ICameraSceneNode, event: SEvent) -> bool | None:
        if not isinstance(event, SEvent):
            raise TypeError(f"event must be an SEvent, not {type(event).__name__}")
        answers = event._answers
        if answers is None or self._handling is event:  # The second is an override calling its base.
            return handler(self, event)
        if id(self) not in answers:
            outer, self._handling = self._handling, event
            try:
                answers[id(self)] = bool(handler(self, event))
            finally:
                self._handling = outer
        return answers[id(self)]

    return answer


def steered_camera(node: ISceneNode) -> ICameraSceneNode | None:
    """Return the node if it is the active camera of its scene and takes input."""
    camera = node.getSceneManager().getActiveCamera()
    return camera if camera is node and camera._takes_input else None


def orthogonality(default: bool) -> Attribute[bool]:
    """Declare what `isOrthogonal` answers."""
    return Attribute(
        default,
        get=lambda camera: camera._orthogonal,
        set=lambda camera, flag: setattr(camera, "_orthogonal", flag),
        name="isOrthogonal",
    )


@stock("camera")
class ICameraSceneNode(ISceneNode):
    """Looks from its absolute position at a target in the world.

    Its aspect ratio follows the window, or its scene's screen area, until `setAspectRatio` or
    `setProjectionMatrix` is called.
    """

    _type = ESNT_CAMERA
    _overrides_setters = True
    _handling: SEvent | None = None
    _has_own_projection = False
    _is_parallel = False  # Whether the class's own lens is.
    _attributes = declare(
        accessed("target", (0.0, 0.0, 100.0), vector3df),
        accessed("upVector", (0.0, 1.0, 0.0), vector3df),
        accessed("bindTargetAndRotation", False, get="_bound", set="bindTargetAndRotation"),
        accessed("fov", math.pi / 2.5, get="_fov", set="setFOV"),
        accessed("nearValue", 1.0),
        accessed("farValue", 3000.0),
        Attribute(
            None,
            float | None,
            doc="None follows the window.",
            get=lambda camera: camera._aspect if camera._screen is None else None,
            set=lambda camera, aspect: camera._set_aspect(aspect),
            name="aspectRatio",
        ),
        Attribute(
            None,
            matrix4 | None,
            doc="None is the projection that the lens gives.",
            get=lambda camera: camera.getProjectionMatrix() if camera._has_own_projection else None,
            set=lambda camera, matrix: camera._set_projection(matrix),
            name="projectionMatrix",
        ),
        orthogonality(False),
        accessed("viewMatrixAffector", matrix4()),
        accessed("inputReceiverEnabled", True, get="_takes_input"),
    )

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        # The override may also come from a mixin that is no camera.
        owner = next(base for base in cls.__mro__ if "OnEvent" in vars(base))
        if owner is cls or not issubclass(owner, ICameraSceneNode):
            cls.OnEvent = _once_for_each_event(cls.OnEvent)  # type: ignore[method-assign]

    def __init__(
        self,
        parent: ISceneNode | None,
        mgr: ISceneManager,
        id: int = -1,
        position: Vector3Like = ZERO,
        lookat: Vector3Like = (0.0, 0.0, 100.0),
    ) -> None:
        self._target = as_xyz(lookat, "lookat")
        self._up = (0.0, 1.0, 0.0)
        self._affector = IDENTITY
        self._bound = self._orthogonal = False
        self._takes_input = True
        super().__init__(parent, mgr, id, position)
        driver = self._manager.getVideoDriver()
        self._screen: tuple[int, int] | None = driver._renderer.screen_size  # None once it is not followed.
        width, height = driver.getCurrentRenderTargetSize()
        self._set_lens(math.pi / 2.5, width / height, 1.0, 3000.0)

    def getTarget(self) -> vector3df:
        """Return the point in the world that the camera looks at."""
        return vector3df(*self._target)

    def setTarget(self, pos: Vector3Like) -> None:
        """Set the point in the world that the camera looks at."""
        self._target = as_xyz(pos, "pos")
        if self._bound:
            super().setRotation((self.getTarget() - self.getAbsolutePosition()).getHorizontalAngle())

    def setRotation(self, rotation: Vector3Like) -> None:
        """Set the node's rotation. The view turns too only after `bindTargetAndRotation(True)`."""
        super().setRotation(rotation)
        if self._bound:
            self._target = as_xyz(
                self.getAbsolutePosition() + self.getRotation().rotationToDirection(), "target"
            )

    def getTargetAndRotationBinding(self) -> bool:
        """Return whether the target and the rotation follow each other."""
        return self._bound

    def bindTargetAndRotation(self, bound: bool) -> None:
        """Make setting the target set the rotation, and the other way round."""
        self._bound = as_bool(bound, "bound")

    def getUpVector(self) -> vector3df:
        """Return the direction in the world that is up in the picture."""
        return vector3df(*self._up)

    def setUpVector(self, pos: Vector3Like) -> None:
        """Set the direction in the world that is up in the picture."""
        self._up = as_xyz(pos, "pos")

    def getFOV(self) -> float:
        """Return the vertical field of view, in radians."""
        return self._fov

    def setFOV(self, fovy: float) -> None:
        """Set the vertical field of view, in radians."""
        self._set_lens(as_finite(fovy, "fovy"), self.getAspectRatio(), self._near, self._far)

    def getAspectRatio(self) -> float:
        """Return the picture's width over its height."""
        self._follow_screen()
        return self._aspect

    def setAspectRatio(self, aspect: float) -> None:
        """Set the picture's width over its height."""
        self._set_lens(self._fov, as_finite(aspect, "aspect"), self._near, self._far)
        self._screen = None

    def getNearValue(self) -> float:
        """Return the distance of the near plane."""
        return self._near

    def setNearValue(self, zn: float) -> None:
        """Set the distance of the near plane."""
        self._set_lens(self._fov, self.getAspectRatio(), as_finite(zn, "zn"), self._far)

    def getFarValue(self) -> float:
        """Return the distance of the far plane."""
        return self._far

    def setFarValue(self, zf: float) -> None:
        """Set the distance of the far plane."""
        self._set_lens(self._fov, self.getAspectRatio(), self._near, as_finite(zf, "zf"))

    def getProjectionMatrix(self) -> matrix4:
        """Return the projection."""
        self._follow_screen()
        return matrix4._of(self._projection)

    def setProjectionMatrix(self, projection: MatrixLike, isOrthogonal: bool = False) -> None:
        """Use a projection of the program's own, until the field of view, the aspect or a plane is set."""
        cells, self._orthogonal = as_cells(projection, "projection"), as_bool(isOrthogonal, "isOrthogonal")
        self._projection, self._screen, self._has_own_projection = cells, None, True

    def isOrthogonal(self) -> bool:
        """Return whether the projection is parallel. Of a program's own, this is what it said."""
        return self._orthogonal

    def getViewMatrix(self) -> matrix4:
        """Return the matrix from the world to the camera."""
        eye, up = as_xyz(self.getAbsolutePosition(), "position"), unit(self._up)
        ahead = unit(minus(self._target, eye))
        if abs(dot(ahead, up)) > 1 - 1e-6:  # Looking along "up": lean it, as Irrlicht does.
            up = (up[0] + 0.5, up[1], up[2]) if abs(up[0]) < 0.99 else (up[0], up[1] + 0.5, up[2])
        view = view_along(eye, ahead, up)
        return matrix4._of(view if self._affector is IDENTITY else multiply(view, self._affector))

    def getViewMatrixAffector(self) -> matrix4:
        """Return the matrix that is applied to the world before the view."""
        return matrix4._of(self._affector)

    def setViewMatrixAffector(self, affector: MatrixLike) -> None:
        """Apply a matrix to the world before the view, for a mirror for instance."""
        self._affector = as_cells(affector, "affector")

    def getViewFrustum(self) -> SViewFrustum:
        """Return the volume that the camera sees."""
        return SViewFrustum._of_camera(
            self.getAbsolutePosition(), self.getViewMatrix(), self.getProjectionMatrix()
        )

    def getBoundingBox(self) -> aabbox3df:
        """Return the box around the frustum, which as in Irrlicht is in the world's space."""
        return self.getViewFrustum().getBoundingBox()

    def isInputReceiverEnabled(self) -> bool:
        """Return whether the camera takes input."""
        return self._takes_input

    def setInputReceiverEnabled(self, enabled: bool) -> None:
        """Turn input on or off. Off, an FPS camera stops and frees the pointer."""
        if self._takes_input != as_bool(enabled, "enabled"):
            self._takes_input = not self._takes_input
            self._let_go()

    @_once_for_each_event
    def OnEvent(self, event: SEvent) -> bool | None:
        """Offer an event to the animators, and return whether one absorbed it."""
        listening = self._animators if self._takes_input else ()
        return any(animator.isEventReceiverEnabled() and animator.OnEvent(event) for animator in listening)

    def render(self) -> None:
        """Give the driver this camera's view and projection."""
        renderer = self._manager.getVideoDriver()._renderer
        renderer.environment = renderer.environment._replace(
            view=self.getViewMatrix()._m, projection=self.getProjectionMatrix()._m
        )

    def _passes(self) -> tuple[()]:
        return ()  # The frame calls the active camera, and no other.

    def _free(self) -> None:
        if self._manager._camera is self:  # One drop() too many: the manager's reference went.
            self._manager._camera = None
        super()._free()

    def _let_go(self) -> None:
        for animator in self._animators:
            animator._let_go()

    def _set_lens(self, fov: float, aspect: float, near: float, far: float) -> None:
        if near != far:  # A program may pass through this on its way, by setting one plane before the other.
            self._projection = self._lens(fov, aspect, near, far)._m
        self._fov, self._aspect, self._near, self._far = fov, aspect, near, far
        self._orthogonal, self._has_own_projection = self._is_parallel, False

    def _lens(self, fov: float, aspect: float, near: float, far: float) -> matrix4:
        return matrix4().buildProjectionMatrixPerspectiveFovLH(fov, aspect, near, far)

    def _set_aspect(self, aspect: float | None) -> None:
        if aspect is None:
            self._screen = (0, 0)  # No screen's size, so that it is followed at once.
            self._follow_screen()
        else:
            self.setAspectRatio(aspect)

    def _set_projection(self, projection: matrix4 | None) -> None:
        if projection is None:
            self._set_lens(self._fov, self.getAspectRatio(), self._near, self._far)
        else:
            self.setProjectionMatrix(projection, self._orthogonal)

    def _finish_copy(self, original: ISceneNode, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        self._handling = None

    def _follow_screen(self) -> None:
        screen = self._manager._followed_size()
        if self._screen is not None and self._screen != screen:
            self._screen = screen
            self._set_lens(self._fov, screen[0] / screen[1], self._near, self._far)

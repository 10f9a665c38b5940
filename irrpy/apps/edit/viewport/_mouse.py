"""What the buttons do. A press is a click until it has moved a little, and then becomes a drag."""

import dataclasses
import logging
import math
from collections.abc import Callable

import irrpy as irr
from irrpy.apps.edit._document import Document
from irrpy.apps.edit.viewport._census import Census
from irrpy.apps.edit.viewport._compass import Compass
from irrpy.apps.edit.viewport._eye import Eye
from irrpy.apps.edit.viewport._gizmo import FREE, Gizmo, Handle, Tool
from irrpy.apps.edit.viewport._memo import Memo
from irrpy.apps.edit.viewport._picking import Picking
from irrpy.apps.edit.viewport._space import Area, Pixel
from irrpy.apps.edit.viewport._steering import Steering
from irrpy.apps.edit.viewport._subjects import Subjects

_SLACK = 4  # Pixels that a click may move.
_RELEASES = {
    irr.EMIE_LMOUSE_PRESSED_DOWN: irr.EMIE_LMOUSE_LEFT_UP,
    irr.EMIE_RMOUSE_PRESSED_DOWN: irr.EMIE_RMOUSE_LEFT_UP,
    irr.EMIE_MMOUSE_PRESSED_DOWN: irr.EMIE_MMOUSE_LEFT_UP,
}

_log = logging.getLogger("irrpy")


@dataclasses.dataclass
class _Press:
    release: irr.EMOUSE_INPUT_EVENT
    start: Pixel
    adds: bool  # Whether Ctrl or Shift was held.
    is_drag: bool = False
    # A drag does one of these, or once it is cancelled none.
    navigate: Callable[[Pixel, Pixel], None] | None = None
    steering: Steering | None = None
    is_marquee: bool = False


class Mouse:
    """The viewport's input, and the settings that decide what it does."""

    def __init__(self, document: Document, census: Census, eye: Eye, picking: Picking) -> None:
        self._document, self._census, self._eye, self._picking = document, census, eye, picking
        self.tool, self.snapping, self.is_local = Tool.MOVE, False, False
        self.pixel: Pixel = (-1, -1)
        self._press: _Press | None = None
        self._inverts_snapping = self._is_behind = False
        self._gizmo, self._hot, self._compass = Memo[Gizmo | None](), Memo[Handle | None](), Memo[Compass]()

    @property
    def is_pressed(self) -> bool:
        """Whether a button that went down in the view is still held."""
        return self._press is not None

    @property
    def steering(self) -> Steering | None:
        """The drag of a handle that is under way."""
        return self._press.steering if self._press else None

    @property
    def marquee(self) -> Area | None:
        """The rectangle that is being drawn to select."""
        if self._press is None or not self._press.is_marquee:
            return None
        (left, right), (top, bottom) = map(sorted, zip(self._press.start, self.pixel, strict=True))
        return left, top, right, bottom

    @property
    def gizmo(self) -> Gizmo | None:
        """The handles, if anything is selected and in view. In a drag they stay as they were taken."""
        if self.steering is not None:
            return self.steering.gizmo
        settings = self._eye.lens, self.tool, self.is_local
        return self._gizmo.get(
            (settings, self._census.live), lambda: Gizmo.on_selection(self._census, *settings)
        )

    @property
    def hot(self) -> Handle | None:
        """The handle that is held, or under the pointer."""
        if self._press is not None and self._press.is_drag:
            return self.steering.handle if self.steering else None
        gizmo = self.gizmo
        return (
            None if gizmo is None else self._hot.get((gizmo, self.pixel), lambda: gizmo.handle_at(self.pixel))
        )

    @property
    def compass(self) -> Compass | None:
        """The axes in the corner, which 2D has no use for."""
        lens = self._eye.lens
        return None if lens.is_2d else self._compass.get(lens, lambda: Compass(lens))

    def on_mouse(self, event: irr.SEvent, is_inside: bool) -> bool:
        """Take an event, and return whether it was the viewport's."""
        mouse = event.MouseInput
        press, before, self.pixel = self._press, self.pixel, (mouse.X, mouse.Y)
        if press is not None and _RELEASES.get(mouse.Event) == press.release:  # Its release got lost.
            self.let_go()
            press = None
        if press is None:
            if is_inside and mouse.Event in _RELEASES:
                self._press = _Press(_RELEASES[mouse.Event], self.pixel, mouse.Control or mouse.Shift)
            elif is_inside and mouse.Event == irr.EMIE_MOUSE_WHEEL:
                self._eye.zoom(mouse.Wheel, self.pixel)
            return is_inside
        if not press.is_drag and math.dist(press.start, self.pixel) > _SLACK * self._eye.scale:
            self._begin_drag(press)
            before = press.start
        if self.pixel != before:
            self._inverts_snapping, self._is_behind = mouse.Control, True
            if press.navigate is not None:
                press.navigate(before, self.pixel)
        if mouse.Event == press.release:
            self._release(press)
        elif mouse.Event == irr.EMIE_RMOUSE_PRESSED_DOWN and press.steering is not None:
            self.cancel()
        return True

    def on_key(self, event: irr.SEvent) -> bool:
        """Take Escape during a drag, and notice Ctrl."""
        if self._press is None:
            return False
        key = event.KeyInput
        if key.Key in (irr.KEY_CONTROL, irr.KEY_LCONTROL, irr.KEY_RCONTROL):
            self._inverts_snapping, self._is_behind = key.PressedDown, True
        elif key.Key == irr.KEY_ESCAPE and key.PressedDown:
            self.cancel()
            return True
        return False

    def catch_up(self) -> None:
        """Bring dragged nodes to the pointer: once a frame, however many events a fast mouse sends."""
        if (steering := self.steering) is None:
            return
        if not steering.subjects.are_there:
            self.cancel()
        elif self._is_behind or self._document.is_playing:  # There a held body would fall.
            self._is_behind = False
            try:
                steering.follow(self.pixel, self.snapping != self._inverts_snapping)
            except (ValueError, TypeError) as error:
                _log.error("%s was refused: %s", steering.gizmo.tool.value, error)
                self.cancel()

    def cancel(self) -> None:
        """Take back what the drag has done to the scene. The button then does nothing until it is let go."""
        if (press := self._press) is not None:
            self._press = _Press(press.release, press.start, press.adds, is_drag=True)
            if press.steering is not None:
                press.steering.subjects.cancel()

    def let_go(self) -> None:
        """Cancel, and wait for no release."""
        self.cancel()
        self._press = None

    def _begin_drag(self, press: _Press) -> None:
        press.is_drag = True
        if press.release != irr.EMIE_LMOUSE_LEFT_UP:
            press.navigate = self._eye.pan
        elif (gizmo := self.gizmo) is not None and (handle := self._handle_for(gizmo, press)) is not None:
            subjects = Subjects(self._document, self._census.tops, gizmo.pivot, gizmo.tool.value)
            press.steering = Steering(gizmo, handle, press.start, subjects)
        elif press.adds or self._eye.is_2d:
            press.is_marquee = True
        else:
            press.navigate = self._eye.orbit

    def _handle_for(self, gizmo: Gizmo, press: _Press) -> Handle | None:
        """In 2D, a selected node can be moved by any part of it."""
        handle = gizmo.handle_at(press.start)
        if handle is None and self._eye.is_2d and self.tool is Tool.MOVE:
            selection = self._census.selection
            return FREE if any(node in selection for node in self._picking.nodes_at(press.start)) else None
        return handle

    def _release(self, press: _Press) -> None:
        self.catch_up()
        steering, marquee, self._press = self.steering, self.marquee, None
        if steering is not None:
            steering.subjects.finish()
        elif marquee is not None:
            self._picking.select_inside(marquee, press.adds)
        elif not press.is_drag and press.release == irr.EMIE_LMOUSE_LEFT_UP:
            self._click(press)

    def _click(self, press: _Press) -> None:
        side = self.compass.side_at(press.start) if self.compass else None
        if side is not None:
            self._eye.look_from(-side if side @ self._eye.lens.forward < -0.999 else side)
        elif self.hot is None or self._picking.nodes_at(
            press.start
        ):  # A handle over nothing deselects nothing.
            self._picking.click(press.start, press.adds)

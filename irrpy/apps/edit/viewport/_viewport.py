"""`Viewport`."""

import irrpy as irr
from irrpy import core, game, gui, scene, video
from irrpy.apps._scene_commands import GAME_BACKGROUND
from irrpy.apps.edit._document import Document
from irrpy.apps.edit._graph import subtree
from irrpy.apps.edit.viewport import _grid as grid
from irrpy.apps.edit.viewport._captions import Captions
from irrpy.apps.edit.viewport._census import Census, box_around
from irrpy.apps.edit.viewport._eye import Eye
from irrpy.apps.edit.viewport._flow import Flow
from irrpy.apps.edit.viewport._gizmo import Tool
from irrpy.apps.edit.viewport._guides import view_rectangle
from irrpy.apps.edit.viewport._icons import Icons
from irrpy.apps.edit.viewport._memo import Memo
from irrpy.apps.edit.viewport._mouse import Mouse
from irrpy.apps.edit.viewport._overlay import Overlay
from irrpy.apps.edit.viewport._picking import Picking
from irrpy.apps.edit.viewport._space import Area, Pixel, as_array

_BACKGROUND = 0xFF30343C
_DIMMEST = 0.15  # With no lamp and less ambient light than this, the head light shines.
_HELP = {
    False: "Drag: orbit     Right drag: pan     Wheel: zoom     Shift+drag: select",
    True: "Drag: select     Right drag: pan     Wheel: zoom",
}


class Viewport:
    """Shows the document's scene in the rectangle of a GUI element, which must paint nothing there."""

    def __init__(
        self, parent_element: gui.IGUIElement, document: Document, device: irr.IrrlichtDevice
    ) -> None:
        self._element, self._document, self._driver = parent_element, document, device.getVideoDriver()
        self.shows_game_camera = False
        self._eye, self._census = Eye(device.getSceneManager()), Census(document)
        icons = Icons(self._census, self._driver)
        self._picking = Picking(document, self._census, self._eye, icons)
        self._mouse = Mouse(document, self._census, self._eye, self._picking)
        self._overlay = Overlay(self._driver, self._census, self._eye, icons, self._mouse)
        self._captions, self._lights = Captions(device.getGUIEnvironment()), Memo[list[video.SLight]]()
        self._flow = Flow(document, self._census)
        self._framed: game.Scene | None = None
        self._has_room = self._is_closed = self._awaits_camera = False

    def close(self) -> None:
        """Free the editor's cameras. Safe to repeat."""
        if not self._is_closed:
            self._is_closed = True
            self._eye.close()

    # Settings

    @property
    def tool(self) -> Tool:
        """What the gizmo does."""
        return self._mouse.tool

    @tool.setter
    def tool(self, tool: Tool) -> None:
        self._mouse.tool = tool

    @property
    def snapping(self) -> bool:
        """Whether drags go by the grid, by 15 degrees and by tenths. Holding Ctrl does the opposite."""
        return self._mouse.snapping

    @snapping.setter
    def snapping(self, snapping: bool) -> None:
        self._mouse.snapping = snapping

    @property
    def is_local(self) -> bool:
        """Whether the gizmo has the axes of the node that was selected last, and not the world's."""
        return self._mouse.is_local

    @is_local.setter
    def is_local(self, is_local: bool) -> None:
        self._mouse.is_local = is_local

    @property
    def is_2d(self) -> bool:
        """Whether the view is orthographic, along +Z."""
        self._follow()
        return self._eye.is_2d

    @is_2d.setter
    def is_2d(self, is_2d: bool) -> None:
        if is_2d != self.is_2d:
            self._mouse.cancel()
            self._eye.is_2d = is_2d

    # Questions

    @property
    def is_busy(self) -> bool:
        """Whether a drag is under way."""
        return self._mouse.is_pressed

    def contains(self, pixel: Pixel | core.vector2di) -> bool:
        """Return whether a pixel of the screen is in the view."""
        (x, y), (left, top, right, bottom) = pixel, self._rectangle()
        return left <= x < right and top <= y < bottom

    def place_for_new_node(self, pixel: Pixel | core.vector2di | None = None) -> core.vector3df:
        """Return the view's focus, or the spot under a pixel: on a solid, or else on the ground."""
        self._follow()
        x, y = (0, 0) if pixel is None else pixel
        return self._picking.spot(None if pixel is None else (x, y), self.snapping)

    def pixel_of(self, point: core.vector3df | tuple[float, float, float]) -> tuple[float, float]:
        """Return where the editor's camera shows a point of the world. Behind the eye, that is NaN."""
        self._follow()
        x, y = self._eye.lens.project(as_array(point)).tolist()
        return x, y

    # Each frame

    def frame_selection(self) -> None:
        """Fill the view with the selected nodes, or if there are none with the whole scene."""
        self._follow()
        self._mouse.cancel()
        self._frame(self._census.tops or self._document.manager.getRootSceneNode().getChildren())

    def update(self) -> None:
        """Follow the layout, the document and the pointer."""
        self._follow()
        if self.shows_game_camera:
            self._mouse.let_go()
        self._mouse.catch_up()
        self._census.count_frame(self._mouse.steering is not None)
        self._flow.update()

    def on_event(self, event: irr.SEvent) -> bool:
        """Take the mouse over the view, and Escape during a drag. The game's camera takes nothing."""
        if self.shows_game_camera:
            return False
        if event.EventType == irr.EET_MOUSE_INPUT_EVENT:
            mouse = event.MouseInput
            if mouse.Event != irr.EMIE_MOUSE_MOVED:
                self._follow()
            return self._mouse.on_mouse(event, self.contains((mouse.X, mouse.Y)))
        return event.EventType == irr.EET_KEY_INPUT_EVENT and self._mouse.on_key(event)

    def draw(self) -> None:
        """Draw the scene and all that is over it. Call it after `beginScene`, and before the GUI is drawn."""
        self._follow()
        if not self._has_room:
            return
        document, lens, captions = self._document, self._eye.lens, self._captions
        if not self.shows_game_camera:
            self._overlay.prepare()
        self._driver.draw2DRectangle(GAME_BACKGROUND if self.shows_game_camera else _BACKGROUND, lens.area)
        if not self.shows_game_camera:
            self._overlay.draw_behind(lens)
            self._draw_own_view()
            self._overlay.draw_over(lens, captions)
            hint = "F8: back to the game's camera" if document.is_playing else _HELP[lens.is_2d]
            hint = hint if self._mouse.steering is None else "Ctrl: snap     Esc: cancel"
            captions.footer(lens.area, hint, f"Grid {grid.spacing(lens):g}")
        elif document.manager.getActiveCamera() is None:
            self._draw_own_view()
            captions.notice(lens.area, "The scene has no camera, so this is the editor's.  F8: move it")
        else:
            (document.scene.drawAll if document.is_playing else document.manager.drawView)()
            captions.notice(lens.area, "F8: the editor's camera")

    def _draw_own_view(self) -> None:
        lens = self._eye.lens
        self._document.manager.drawView(
            lens.camera, self._lights.get((lens, self._census.lazy), self._head_lights)
        )

    def _head_lights(self) -> list[video.SLight]:
        ambient, lights = (
            self._document.manager.getAmbientLight(),
            self._census.living(self._census.kinds.lights),
        )
        is_lit = max(ambient.r, ambient.g, ambient.b) >= _DIMMEST or any(
            each.isTrulyVisible() for each in lights
        )
        return [] if is_lit else [self._eye.head_light()]

    def _rectangle(self) -> Area:
        (left, top, right, bottom), (width, height) = (
            self._element.getAbsolutePosition(),
            self._driver.getScreenSize(),
        )
        return max(left, 0), max(top, 0), min(right, width), min(bottom, height)

    def _follow(self) -> None:
        """Take the element's rectangle, and show the whole of a scene that is new."""
        left, top, right, bottom = area = self._rectangle()
        self._has_room = left < right and top < bottom
        if not self._has_room:
            return
        document = self._document
        self._eye.area, self._eye.scale = area, self._element.Environment.getSkin().getScale()
        document.manager.setScreenArea(area)
        if self._framed is not document.scene:
            self._framed = document.scene
            self._mouse.let_go()
            self._show_new_scene()
        elif (
            self._awaits_camera and not document.is_playing and (camera := document.manager.getActiveCamera())
        ):
            self._awaits_camera = False
            # A first camera that the user has just added settles what kind of scene this is.
            is_flat = isinstance(camera, scene.ICameraSceneNode2D) and document.selection == [camera]
            if is_flat and not self._eye.is_2d:
                self._eye.is_2d = True
                self._frame([camera])

    def _show_new_scene(self) -> None:
        manager, flat = self._document.manager, self._census.kinds.flat_cameras
        camera, tops = (
            manager.getActiveCamera() or next(iter(flat), None),
            manager.getRootSceneNode().getChildren(),
        )
        self._eye.reset()
        self._awaits_camera = camera is None
        if tops:  # An empty scene may become either kind.
            self._eye.is_2d = isinstance(camera, scene.ICameraSceneNode2D)
        self._frame([camera] if isinstance(camera, scene.ICameraSceneNode2D) else tops)

    def _frame(self, tops: list[scene.ISceneNode]) -> None:
        if len(tops) == 1 and isinstance(tops[0], scene.ICameraSceneNode2D):
            corners = view_rectangle(tops[0])
            self._eye.frame(corners.min(0), corners.max(0))
        elif tops:
            nodes = [node for top in tops for node in subtree(top)]
            shown = [node for node in nodes if node.isVisible()] or nodes
            self._eye.frame(*box_around(self._document.manager, shown, with_floor=bool(self._census.tops)))
        else:
            self._eye.reset()

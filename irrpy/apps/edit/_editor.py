"""`Editor`: the loop, and the road of an event through the editor's parts."""

import logging
import time
from collections.abc import Callable
from functools import partial

import irrpy as irr
from irrpy.apps._scripts import Scripts
from irrpy.apps._tracebacks import describe_failure, is_from_users_code
from irrpy.apps.edit._autosave import Autosave
from irrpy.apps.edit._commands import Commands
from irrpy.apps.edit._dialogs import Dialogs
from irrpy.apps.edit._document import Document
from irrpy.apps.edit._filing import Filing
from irrpy.apps.edit._help import Help
from irrpy.apps.edit._layout import dress
from irrpy.apps.edit._menu_bar import MenuBar
from irrpy.apps.edit._panels import Panel, Panels
from irrpy.apps.edit._playing import Playing
from irrpy.apps.edit._reloading import Reloading
from irrpy.apps.edit._shortcuts import Command, Shortcuts
from irrpy.apps.edit._signals import Signals
from irrpy.apps.edit._status_bar import StatusBar
from irrpy.apps.edit._tool_bar import ToolBar

# Left alone for a while, the editor draws only now and then, and looks for input in between.
_WAKEFUL_MS, _NAP_MS = 1000, 15
_DROWSY_UPDATE_SECONDS, _DROWSY_FRAME_SECONDS = 0.25, 2.0
_WHOLE_FRAME_MS = 1000  # The GUI does not notice a texture that changes in place.
_BETWEEN_PANELS = 0xFF1B1E23
_REFUSALS = ValueError, TypeError, irr.LoadError

_log = logging.getLogger("irrpy")


class Editor(irr.IEventReceiver):
    """Fills a device's window, until `close`. No exception from an edit, a panel or a script ends it."""

    def __init__(self, device: irr.IrrlichtDevice, scripts: Scripts | None = None) -> None:
        dress(device)
        self.device, self.document = device, Document(device)
        self.panels = panels = Panels(device, self.document)
        self.playing = Playing(device, self.document, panels, self._take_key_from_game)
        self.dialogs = Dialogs(device.getGUIEnvironment())
        self.autosave = Autosave(self.document)
        self.filing = Filing(self.document, self.dialogs, self.autosave)
        self.reloading = Reloading(scripts or Scripts(), self.document, self.dialogs, self._after_reload)
        self.help = Help(device.getGUIEnvironment(), lambda: self.commands)
        self.commands: Commands = Commands(self)
        self._shortcuts = Shortcuts(self.commands)
        self._menus = MenuBar(panels.layout.menu_bar, self.commands.menus, self.perform)
        self.tool_bar = ToolBar(panels.layout.tool_bar, self.commands, self.perform)
        self.status_bar = StatusBar(device, self.document, panels, self.playing)
        self._parts: list[Panel] = [self._menus, self.tool_bar, *panels.all, self.status_bar]
        self._time, self._updated_at, self._drawn_at = device.getTimer().getTime(), 0.0, 0.0
        self._whole_at = self._time - _WHOLE_FRAME_MS
        self._may_lose_work = False  # The user has said so.
        device.setEventReceiver(self)

    # The loop

    def run(self, signals: Signals) -> None:
        """Draw frames until the user quits, the window is lost or a signal comes."""
        signals.can_wait = lambda: not self.document.is_playing  # A script may never return.
        self.filing.offer_recovery()
        while signals.caught is None and self.take_events():
            now, is_awake = time.monotonic(), self._is_awake()
            if not is_awake and now - self._updated_at < _DROWSY_UPDATE_SECONDS:
                self.device.sleep(_NAP_MS)
                continue
            self.update()
            self._updated_at, is_overdue = now, now - self._drawn_at >= _DROWSY_FRAME_SECONDS
            if (is_awake or is_overdue or self._has_gui_changed()) and not self.device.isWindowMinimized():
                self.draw()
                self._drawn_at = now

    def take_events(self) -> bool:
        """Deliver the waiting events. Return False once the editor is to end."""
        with self.playing.games_turn():
            return self.device.run()
        return True  # A script has raised.

    def update(self) -> None:
        """Let the game's time pass, and bring the panels and the autosave up to date."""
        before, self._time = self._time, self.device.getTimer().getTime()
        self._guarded(partial(self.playing.update, max(self._time - before, 0) / 1000))
        self._follow_document()
        if not self.panels.viewport.is_busy:
            self._guarded(partial(self.autosave.update, self.device.getIdleTime() / 1000))

    def draw(self) -> None:
        """Draw a frame. Panels that have not changed keep their pixels, which are dear on a CPU."""
        driver, guienv = self.device.getVideoDriver(), self.device.getGUIEnvironment()
        is_whole = (
            not 0 <= self._time - self._whole_at < _WHOLE_FRAME_MS
            or self._has_gui_changed()
            or self._is_view_covered()
        )
        driver.beginScene(is_whole, True, _BETWEEN_PANELS)
        self._guarded(self.panels.viewport.draw)
        if is_whole:
            self._whole_at = self._time
            self._guarded(guienv.drawAll)
        driver.endScene()

    def close(self) -> bool:
        """Free everything. Unsaved work stays as an autosave, unless the user gave it up: return whether."""
        is_kept = False
        try:
            if self._may_lose_work:
                self.autosave.discard()
            else:
                self._guarded(self.panels.commit_typing)
                self.document.end_gesture()
                is_kept = self.autosave.save() is not None
            self.playing.stop()
        finally:
            self.device.setEventReceiver(None)
            self.autosave.release()
            self.dialogs.close()
            self.panels.close()
            self.document.close()
        return is_kept

    # Commands

    def perform(self, command: Command) -> None:
        """Run a command, unless it is disabled or a drag is under way."""
        if self.panels.viewport.is_busy:
            return
        self._guarded(self.panels.commit_typing)
        if command.is_enabled():
            self._guarded(command.run)
        self._follow_document()  # The next event may come before the next frame.

    def play(self, paused: bool = False) -> None:
        """Begin to play, with the newest scripts."""
        self.autosave.save()  # A script may hang, or bring the process down.
        if self.reloading.catch_up():
            self.playing.begin(paused)

    def quit(self) -> None:
        """End, once the user has said what becomes of unsaved work."""

        def end() -> None:
            self._may_lose_work = True
            self.device.closeDevice()

        if self.document.is_modified:
            self.document.scene.pause()
        self.filing.after_asking(end)

    def pop_up_add_menu(self) -> None:
        """Offer the nodes at the pointer, or under the tool bar's button if it is there."""
        button = self.tool_bar.buttons["Add"]
        is_hovered = self.device.getGUIEnvironment().getHovered() is button
        self._menus.pop_up(self.commands.add_menu(), button if is_hovered else None)

    # Events

    def OnEvent(self, event: irr.SEvent) -> bool:
        if event.EventType == irr.EET_LOG_TEXT_EVENT:
            return False
        with self.playing.editors_turn():
            return bool(self._guarded(partial(self._route, event)))

    def _take_key_from_game(self, event: irr.SEvent) -> bool:
        command = self._shortcuts.find(event)
        return command is not None and command.outranks_game and self.OnEvent(event)

    def _route(self, event: irr.SEvent) -> bool:
        if event.EventType == irr.EET_WINDOW_EVENT and event.WindowEvent.Event == irr.EWE_CLOSE_REQUESTED:
            self._guarded(self.panels.commit_typing)
            self._guarded(self.quit)
            return True
        if event.EventType == irr.EET_WINDOW_EVENT and event.WindowEvent.Event == irr.EWE_FOCUS_GAINED:
            self.document.files.catch_up()
            self.reloading.tell_of_changes()
        if self.dialogs.on_event(event):
            self._follow_document()
            return True
        command = self._shortcuts.find(event)
        if self.playing.has_input and not (command and command.outranks_game):
            command = None
        if any(part.on_event(event) for part in self._parts):
            return True
        if command is not None and (command.repeats or not event.KeyInput.AutoRepeat):
            self.perform(command)
        return command is not None

    def _follow_document(self) -> None:
        resting = self.panels.resting_at(self._time, self.playing.is_running)
        for part in self._parts:
            if part not in resting:
                self._guarded(part.update)
        self.playing.route_input()

    def _after_reload(self, has_worked: bool) -> None:
        self._menus.refill("Add", self.commands.add_menu())
        if not has_worked:
            self.panels.show_log()

    def _is_view_covered(self) -> bool:
        """Return whether any GUI may lie over the viewport: a window, a game's, or a dragged asset."""
        layout, tops = self.panels.layout, self.device.getGUIEnvironment().getRootGUIElement().getChildren()
        others = [top for top in tops if top is not layout.whole and top.isVisible()]
        return bool(layout.viewport.getChildren()) or not all(map(self.playing.is_empty_layer, others))

    def _has_gui_changed(self) -> bool:
        return self._guarded(self.device.getGUIEnvironment().hasChanged) is not False

    def _is_awake(self) -> bool:
        is_in_use = self.device.getIdleTime() < _WAKEFUL_MS or self.playing.is_running or self.panels.is_busy
        return self.playing.rehearsal is not None or (is_in_use and not self.device.isWindowMinimized())

    def _guarded(self, action: Callable[[], object]) -> object:
        """Return the action's result, or log its exception and return None."""
        try:
            return action()
        except (Exception, SystemExit) as error:  # A script's constructor or setter may try to exit.
            is_users = is_from_users_code(error)
            if is_users and self.playing.is_running:
                self.playing.fail(error)
            elif isinstance(error, _REFUSALS) and not is_users:
                _log.warning("%s", error)
            else:
                _log.error("%s", describe_failure(error), exc_info=error)
            return None

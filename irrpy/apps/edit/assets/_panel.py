"""`Assets`: browsing the scene's folder, and placing what is in it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import irrpy as irr
from irrpy import core, gui
from irrpy.apps._rehearsal import Rehearsal
from irrpy.apps._warming import draw_a_model
from irrpy.apps.edit._document import Document
from irrpy.apps.edit.assets._listing import REST_MS, Asset, Kind, Listing, kinds_by_name
from irrpy.apps.edit.assets._placing import place
from irrpy.apps.edit.assets._tiles import Tiles
from irrpy.apps.edit.widgets._glyphs import px
from irrpy.apps.edit.widgets._keyed_box import KeyedBox
from irrpy.apps.edit.widgets._notice import Notice
from irrpy.apps.edit.widgets._view import View
from irrpy.apps.edit.widgets._wiring import Wiring
from irrpy.apps.edit.widgets._wording import one_line

_MOST_CRUMBS = 5


class Assets:
    """A trail of folders and a search box, over the tiles of the last folder."""

    def __init__(
        self, parent: gui.IGUIElement, document: Document, device: irr.IrrlichtDevice, viewport: View
    ) -> None:
        self._document, self._device, self._viewport = document, device, viewport
        guienv, self._wiring = device.getGUIEnvironment(), Wiring()
        head = guienv.addRow(parent=parent, spacing=8)
        self.trail = guienv.addRow(parent=head, spacing=2)
        self.remark = guienv.addStaticText("", (0, 0, 1, 0), wordWrap=False, parent=head)
        self.remark.setStretch()
        self.remark.setTextAlignment(gui.EGUIA_LOWERRIGHT, gui.EGUIA_CENTER)
        self.remark.setOverrideColor(guienv.getSkin().getColor(gui.EGDC_GRAY_TEXT))
        keys = {irr.KEY_ESCAPE: self._end_search, irr.KEY_DOWN: self._enter, irr.KEY_RETURN: self._enter}
        self.search = KeyedBox(head, keys, "Search the folders")
        self.search.setRelativePosition((0, 0, px(guienv, 170), 0))
        self.tiles = Tiles(parent, self._activate)
        self.notice = Notice(self.tiles)
        self.rehearsal: Rehearsal | None = None  # While a model waits for its kernels.
        self._waiting: list[Callable[[], object]] = []
        self._rehearsed: set[str] = set()  # The endings of files.
        self._told: object = None
        self._looked_at = 0  # When the images in view were last checked for changes.
        self._home = self._scene_folder()
        self._open(self._home)

    @property
    def is_busy(self) -> bool:
        """Whether files or their thumbnails are still being read."""
        return not self._listing.is_read or self.tiles.thumbnails.is_busy

    def update(self) -> None:
        """Follow the scene's folder and its files. Nothing is read while the panel is hidden."""
        if self.tiles.dropped is not None:
            (asset, pixel), self.tiles.dropped = self.tiles.dropped, None
            if self._viewport.contains(pixel):
                self._place(asset, self._viewport.place_for_new_node(pixel))
        if self.rehearsal is not None and not (self.rehearsal.is_running() or self._document.is_in_gesture):
            self.rehearsal = None
            while self._waiting:
                self._waiting.pop(0)()
        if (home := self._scene_folder()) != self._home:
            self._home = home
            self._open(home)
        if not _is_shown(self.tiles):
            return
        if self.search.getText().strip() != self._searched:
            self._list(self._listing.folder)
        now = self._device.getTimer().getTime()
        self._listing.advance(now)
        if self._listing.is_read and self._listing.assets is not self.tiles.assets:
            self._show_listing()
        if not 0 <= now - self._looked_at < 2 * REST_MS:
            self._looked_at = now
            self.tiles.look_for_thumbnails()
        self.tiles.update()
        self._tell()

    def on_event(self, event: irr.SEvent) -> bool:
        """Answer the trail's buttons, and the keys that the tiles leave."""
        if event.EventType == irr.EET_WINDOW_EVENT and event.WindowEvent.Event == irr.EWE_FOCUS_LOST:
            self.tiles.cancel_drag()  # The release that came with this was not the user's.
        is_press = event.EventType == irr.EET_KEY_INPUT_EVENT and event.KeyInput.PressedDown
        if is_press and event.KeyInput.Key == irr.KEY_BACK and self.tiles.Environment.hasFocus(self.tiles):
            if self._listing.folder != self._home:
                self._open(self._listing.folder.parent, self._listing.folder)
            return True
        return self._wiring.dispatch(event)

    def _scene_folder(self) -> Path:
        try:
            return self._document.folder
        except OSError:  # The working folder has been deleted.
            return Path()

    def _activate(self, asset: Asset) -> None:
        if asset.kind is Kind.FOLDER:
            self._open(asset.path)
        else:
            self._place(asset, self._viewport.place_for_new_node())

    def _place(self, asset: Asset, spot: core.vector3df) -> None:
        """The first model of each format is rehearsed, since it may have kernels to compile."""
        document, ending, meant = self._document, asset.path.suffix.lower(), self._document.manager
        is_seen = self._device.getType() != irr.EIDT_HEADLESS
        if is_seen and asset.kind is Kind.MODEL and self.rehearsal is None and ending not in self._rehearsed:
            self._rehearsed.add(ending)
            self.rehearsal = Rehearsal(partial(draw_a_model, asset.path), self._device)

        def finish() -> None:
            if document.manager is meant:  # Else another scene has come meanwhile.
                place(document, asset, spot)

        if self.rehearsal is None:
            finish()
        else:
            self._waiting.append(finish)

    def _open(self, folder: Path, coming_from: Path | None = None) -> None:
        self.search.setText("")
        self._left_behind = coming_from
        self.tiles.show([])
        self._list(folder)
        for crumb in self.trail.getChildren():
            crumb.remove()
        depth = len(folder.relative_to(self._home).parts)
        between = [folder, *folder.parents][: min(depth, _MOST_CRUMBS - 1)]
        for step in self._home, *reversed(between):
            self._add_crumb(step)

    def _add_crumb(self, folder: Path) -> None:
        guienv = self.trail.Environment
        if folder is not self._home:
            guienv.addStaticText("/", wordWrap=False, parent=self.trail)
        name = one_line(folder.name or str(folder))
        crumb = guienv.addButton(parent=self.trail, text=name, tooltiptext=one_line(str(folder)))
        width = guienv.getSkin().getFont().getDimension(name).Width + px(guienv, 16)
        crumb.setMaxSize((min(width, px(guienv, 180)), 0))
        crumb.setDrawBorder(False)
        self._wiring.on_click(crumb, partial(self._open, folder))

    def _list(self, folder: Path) -> None:
        self._searched = self.search.getText().strip()
        self._listing = Listing(folder, self._searched, kinds_by_name(self._device))
        self.tiles.bar.setPos(0)

    def _show_listing(self) -> None:
        self.tiles.show(assets := self._listing.assets)
        left, self._left_behind = self._left_behind, None
        if left is not None and (asset := Asset(left, Kind.FOLDER)) in assets:
            self.tiles.select(assets.index(asset))

    def _tell(self) -> None:
        listing = self._listing
        if self.tiles.assets:
            notice = ""
        elif not listing.is_read:
            notice = "Reading…"
        else:
            notice = listing.trouble or (
                "No file matches." if self._searched else "No models or images here."
            )
        remark = listing.remark if listing.is_read else "Reading…" * (not notice)
        if (told := (notice, remark, tuple(self.tiles.getAbsolutePosition()))) != self._told:
            self._told = told
            self.notice.show(notice)
            self.remark.setText(remark)

    def _enter(self) -> None:
        self.tiles.Environment.setFocus(self.tiles)
        if self.tiles.assets:
            self.tiles.select(0)

    def _end_search(self) -> None:
        self.search.setText("")
        self.tiles.Environment.setFocus(self.tiles)


def _is_shown(element: gui.IGUIElement | None) -> bool:
    while element is not None and element.isVisible():
        element = element.getParent()
    return element is None

"""A scrolling grid of assets."""

from collections.abc import Callable

import irrpy as irr
from irrpy import core, gui
from irrpy.apps.edit.assets._listing import Asset, Kind
from irrpy.apps.edit.assets._thumbnails import Thumbnails
from irrpy.apps.edit.widgets._glyphs import px
from irrpy.apps.edit.widgets._wording import one_line

Pixel = tuple[int, int]

_PICTURE, _WIDTH, _HEIGHT, _GAP, _LEAST_DRAG = 48, 94, 76, 4, 6


class Tiles(gui.IGUIElement):
    """Has elements only for the tiles in view. They are stock ones, which are not painted while at rest."""

    def __init__(self, parent: gui.IGUIElement, activate: Callable[[Asset], None]) -> None:
        """`activate` answers a double click and Enter."""
        super().__init__(gui.EGUIET_ELEMENT, guienv := parent.Environment, parent, -1, None)
        self.activate, skin = activate, guienv.getSkin()
        self.thumbnails = Thumbnails(guienv.getVideoDriver(), px(guienv, _PICTURE))
        self.assets: list[Asset] = []
        self.selected: Asset | None = None
        self.dropped: tuple[Asset, Pixel] | None = None  # The end of a drag, for the owner to take.
        self.gap, self.cell = px(guienv, _GAP), (px(guienv, _WIDTH + _GAP), px(guienv, _HEIGHT + _GAP))
        self.ground = guienv.addStaticText("", (0, 0, 1, 1), parent=self)
        self.ground.setBackgroundColor(skin.getColor(gui.EGDC_EDITABLE))
        self.bar = guienv.addScrollBar(False, (0, 0, 1, 1), self)
        self.bar.setTabStop(False)
        self.bar.setSmallStep(self.cell[1] // 2)
        self._tiles: list[tuple[gui.IGUIStaticText, gui.IGUIImage]] = []
        self._arranged_for: object = None
        self._grabbed_at: Pixel | None = None
        self._ghost: gui.IGUIImage | None = None
        self.setStretch()
        self.setTabStop(True)
        self.drop()

    def show(self, assets: list[Asset]) -> None:
        """Show other assets. The selection stays if it is among them."""
        self.assets, self._arranged_for = assets, None
        if self.selected is not None and self.selected not in assets:
            self.selected = None
            self.cancel_drag()

    def update(self) -> None:
        """Follow the size, the scroll bar and the thumbnails."""
        if self.thumbnails.update() or self._arranged_for != self._arrangement():
            self._arrange()
            self._arranged_for = self._arrangement()

    def in_view(self) -> range:
        """Return the indices of the assets that show."""
        top, columns = self.bar.getPos(), self._columns()
        end = (top + self.getAbsolutePosition().getHeight()) // self.cell[1] + 1
        return range(top // self.cell[1] * columns, min(end * columns, len(self.assets)))

    def look_for_thumbnails(self) -> None:
        """Have the images in view read, unless they have been since they last changed."""
        self.thumbnails.want([self.assets[index] for index in self.in_view()])

    def rect_of(self, index: int) -> core.recti:
        """Return where on the screen a tile is, even if that is out of view."""
        (row, column), (width, height) = divmod(index, self._columns()), self.cell
        x, y = self.getAbsolutePosition().UpperLeftCorner
        x, y = x + column * width, y + row * height - self.bar.getPos()
        return core.recti(x + self.gap, y + self.gap, x + width, y + height)

    def select(self, index: int) -> None:
        """Select a tile, and scroll no more than it takes to show it."""
        self.selected, top = self.assets[index], index // self._columns() * self.cell[1]
        bottom = top + self.cell[1] + self.gap - self.getAbsolutePosition().getHeight()
        self._fit_bar()
        self.bar.setPos(min(max(self.bar.getPos(), bottom), top))

    def cancel_drag(self) -> None:
        """End a drag with no drop."""
        self._grabbed_at = self.dropped = None
        if self._ghost is not None:
            self._ghost.remove()
            self._ghost = None

    def OnEvent(self, event: irr.SEvent) -> bool | None:
        """Follow the mouse and the keys."""
        if event.EventType == irr.EET_MOUSE_INPUT_EVENT:
            self._follow_mouse(event)
            return True
        if event.EventType == irr.EET_KEY_INPUT_EVENT and event.KeyInput.PressedDown:
            return self._follow_key(event)
        return super().OnEvent(event)

    # Input.

    def _follow_mouse(self, event: irr.SEvent) -> None:
        mouse = event.MouseInput
        pixel = mouse.X, mouse.Y
        match mouse.Event:
            case irr.EMIE_LMOUSE_PRESSED_DOWN:
                under = (self.assets[at] for at in self.in_view() if self.rect_of(at).isPointInside(pixel))
                self.selected = next(under, None)
                self._grabbed_at = pixel if self.selected and self.selected.kind is not Kind.FOLDER else None
            case irr.EMIE_LMOUSE_DOUBLE_CLICK if self.selected is not None:
                self.cancel_drag()
                self.activate(self.selected)
            case irr.EMIE_MOUSE_MOVED:
                self._drag_to(pixel)
            case irr.EMIE_LMOUSE_LEFT_UP:
                dragged = self.selected if self._ghost is not None else None
                self.cancel_drag()
                self.dropped = None if dragged is None else (dragged, pixel)
            case irr.EMIE_MOUSE_WHEEL:
                self.bar.setPos(self.bar.getPos() - round(mouse.Wheel * self.cell[1]))

    def _drag_to(self, pixel: Pixel) -> None:
        (x, y), start, guienv = pixel, self._grabbed_at, self.Environment
        if start is None or self.selected is None:
            return
        if self._ghost is None and abs(x - start[0]) + abs(y - start[1]) >= px(guienv, _LEAST_DRAG):
            self._ghost = guienv.addImage(self.thumbnails.texture, pixel)
            self._ghost.setSourceRect(self.thumbnails.rect_of(self.selected))
            self._ghost.setColor(0xC0FFFFFF)
        if self._ghost is not None:
            half = px(guienv, _PICTURE) // 2
            self._ghost.setRelativePosition((x - half, y - half, x + half, y + half))

    def _follow_key(self, event: irr.SEvent) -> bool:
        key, count, columns = event.KeyInput, len(self.assets), self._columns()
        page = max(self.getAbsolutePosition().getHeight() // self.cell[1], 1) * columns
        steps = {irr.KEY_LEFT: -1, irr.KEY_RIGHT: 1, irr.KEY_UP: -columns, irr.KEY_DOWN: columns}
        steps |= {irr.KEY_PRIOR: -page, irr.KEY_NEXT: page, irr.KEY_HOME: -count, irr.KEY_END: count}
        if self._ghost is not None:
            if key.Key == irr.KEY_ESCAPE:
                self.cancel_drag()
        elif key.Key in steps and count:
            at = -1 if self.selected is None else self.assets.index(self.selected)
            is_first_step = at < 0 and key.Key != irr.KEY_END
            self.select(0 if is_first_step else min(max(at + steps[key.Key], 0), count - 1))
        elif key.Key == irr.KEY_RETURN and self.selected is not None:
            if not key.AutoRepeat:
                self.activate(self.selected)
        else:
            return False
        return True

    # Looks.

    def _columns(self) -> int:
        thickness = self.Environment.getSkin().getSize(gui.EGDS_SCROLLBAR_SIZE)
        return max((self.getAbsolutePosition().getWidth() - thickness - self.gap) // self.cell[0], 1)

    def _arrangement(self) -> object:
        has_focus = self.Environment.hasFocus(self)
        return tuple(self.getAbsolutePosition().getSize()), self.bar.getPos(), self.selected, has_focus

    def _fit_bar(self) -> None:
        width, height = self.getAbsolutePosition().getSize()
        rows = -(-len(self.assets) // self._columns())
        thickness = self.Environment.getSkin().getSize(gui.EGDS_SCROLLBAR_SIZE)
        self.bar.setMax(max(rows * self.cell[1] + self.gap - height, 0))
        self.bar.setLargeStep(height)
        self.bar.setPageSize(height)
        self.bar.setVisible(self.bar.getMax() > 0)
        self.bar.setRelativePosition((width - thickness, 0, width, height))

    def _arrange(self) -> None:
        self._fit_bar()
        whole, shown = self.getAbsolutePosition(), self.in_view()
        self.ground.setRelativePosition((0, 0, *whole.getSize()))
        while len(self._tiles) < len(shown):
            self._tiles.append(self._add_tile())
        accent = self.Environment.getSkin().getColor(gui.EGDC_HIGH_LIGHT)
        accent.setAlpha(150 if self.Environment.hasFocus(self) else 70)
        for (label, image), index in zip(self._tiles, shown, strict=False):
            asset = self.assets[index]
            label.setRelativePosition(self.rect_of(index) - whole.UpperLeftCorner)
            label.setText(self._shortened(one_line(asset.path.name)))
            label.setToolTipText(one_line(f"{asset.path.parent.name}/{asset.path.name}"))
            label.setBackgroundColor(accent)
            label.setDrawBackground(asset == self.selected)
            image.setSourceRect(self.thumbnails.rect_of(asset))
        for at, (label, _) in enumerate(self._tiles):
            label.setVisible(at < len(shown))
        self.look_for_thumbnails()

    def _add_tile(self) -> tuple[gui.IGUIStaticText, gui.IGUIImage]:
        guienv, side = self.Environment, px(self.Environment, _PICTURE)
        label = guienv.addStaticText("", (0, 0, *self.cell), wordWrap=False, parent=self.ground)
        label.setTextAlignment(gui.EGUIA_CENTER, gui.EGUIA_LOWERRIGHT)
        left, top = (self.cell[0] - self.gap - side) // 2, self.gap * 3 // 2
        image = guienv.addImage((left, top, left + side, top + side), label)
        image.setImage(self.thumbnails.texture)
        image.setSubElement(True)  # So it has the label's tool tip.
        return label, image

    def _shortened(self, name: str) -> str:
        """Cut out the middle, since names in a series differ at their ends."""
        font, room = self.Environment.getSkin().getFont(), self.cell[0] - 2 * self.gap
        text, kept = name, min(len(name), 24)
        while kept and font.getDimension(text).Width > room:
            kept -= 1
            text = f"{name[: kept // 2]}…{name[len(name) - (kept + 1) // 2 :]}"
        return text

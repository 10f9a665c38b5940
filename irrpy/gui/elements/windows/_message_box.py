"""The message box."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from irrpy.core._checks import as_whole
from irrpy.core._coerce import RectLike
from irrpy.core._event_enums import EMIE_MOUSE_WHEEL
from irrpy.core._events import SEvent, SGUIEvent
from irrpy.core._gui_event_enums import EGUI_EVENT_TYPE as News
from irrpy.core._keys import EKEY_CODE as Key
from irrpy.gui._arguments import exchange
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import EGUIET_MESSAGE_BOX
from irrpy.gui._fonts._lines import wrap
from irrpy.gui._placement import Size, shifted, size_of
from irrpy.gui._skin_enums import EGUI_DEFAULT_SIZE as Length, EGUI_DEFAULT_TEXT as Text
from irrpy.gui.elements.lists._scroll_bar import IGUIScrollBar
from irrpy.gui.elements.windows._content import UNPLACED
from irrpy.gui.elements.windows._dialog import Dialog
from irrpy.gui.elements.windows._enums import EMBF_CANCEL, EMBF_NO, EMBF_OK, EMBF_YES
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock
from irrpy.video._texture import ITexture

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment

_BUTTONS = (
    (EMBF_YES, Text.EGDT_MSG_BOX_YES, News.EGET_MESSAGEBOX_YES),
    (EMBF_NO, Text.EGDT_MSG_BOX_NO, News.EGET_MESSAGEBOX_NO),
    (EMBF_OK, Text.EGDT_MSG_BOX_OK, News.EGET_MESSAGEBOX_OK),
    (EMBF_CANCEL, Text.EGDT_MSG_BOX_CANCEL, News.EGET_MESSAGEBOX_CANCEL),
)
_LETTERS = {Key.KEY_KEY_Y: _BUTTONS[0], Key.KEY_KEY_N: _BUTTONS[1]}
_ALL_FLAGS, _LEAST_WIDTH, _LINES_PER_NOTCH = 15, 160, 3


def as_flags(value: object) -> int:
    """Return the argument `flags`, after checking that it names only buttons."""
    if not 0 <= (flags := as_whole(value, "flags")) <= _ALL_FLAGS:
        raise ValueError(f"flags must be made of EMBF_OK, EMBF_CANCEL, EMBF_YES and EMBF_NO, not {value}")
    return int(flags)


@stock("messageBox")
class MessageBox(Dialog):
    """Wrapped text beside an image. Text that is too long for the screen scrolls."""

    _kind = EGUIET_MESSAGE_BOX
    _message, _flags = "", 0
    _image: ITexture | None = None
    _lines: tuple[str, ...] = ()
    _lines_are_for: object = None
    _attributes = declare(
        accessed("message", "", get="_message", set="_set_message"),
        accessed("flags", 0, get="_flags", set="_set_flags"),
        accessed("image", None, ITexture, get="_image", set="_set_image"),
    )

    def __init__(
        self,
        environment: IGUIEnvironment,
        parent: IGUIElement | None,
        id: int = -1,
        rectangle: RectLike | None = None,
    ) -> None:
        super().__init__(environment, parent, id, rectangle)
        self._bar = self._keep(IGUIScrollBar(environment, self, -1, UNPLACED))
        self._bar._set_horizontal(False)
        self._bar._visible = self._bar._takes_focus = self._bar._is_tab_stop = False

    def _set_message(self, message: str) -> None:
        self._message = message
        self._content_changed()

    def _set_image(self, image: ITexture | None) -> None:
        self._image = exchange(self._image, image, ITexture, "image")
        self._content_changed()

    def _set_flags(self, flags: int) -> None:
        self._flags, old, self._answers = as_flags(flags), self._answers, ()
        for button, _ in old:
            button.remove()
        for flag, caption, kind in _BUTTONS:
            if flags & flag:
                self._add_button(caption, partial(self._finish, kind))
        self._content_changed()

    def _cancel(self) -> None:
        self._finish(News.EGET_MESSAGEBOX_CANCEL)

    def _can_close(self) -> bool:
        return bool(self._flags & EMBF_CANCEL) or super()._can_close()

    def _image_size(self) -> Size:
        """Return the size of the image, shrunk if it would crowd out the text."""
        if self._image is None:
            return 0, 0
        (width, height), (most_x, most_y) = self._image.getOriginalSize(), self._largest_body()
        scale = min(1, most_x / 2 / width, most_y / height)
        return round(width * scale), round(height * scale)

    def _indent(self) -> int:
        gap = self._skin.getSize(Length.EGDS_MESSAGE_BOX_GAP_SPACE)
        return 0 if self._image is None else self._image_size()[0] + gap

    def _wrapped(self, width: int) -> tuple[str, ...]:
        if (circumstances := (self._message, width, self._environment._style)) != self._lines_are_for:
            self._lines = tuple(wrap(self._message, width, self._skin.getFont()._width))
            self._lines_are_for = circumstances
        return self._lines

    def _text_size(self) -> Size:
        """Return the size of all the text, broken so that it leaves room for a scroll bar."""
        size, font = self._skin.getSize, self._skin.getFont()
        room = self._largest_body()[0] - self._indent() - size(Length.EGDS_SCROLLBAR_SIZE)
        lines = self._wrapped(max(min(room, size(Length.EGDS_MESSAGE_BOX_MAX_TEXT_WIDTH)), 1))
        return max(map(font._width, lines)), len(lines) * font._line_step()

    def _measure_body(self) -> Size:
        size, (width, height) = self._skin.getSize, self._text_size()
        shown = min(height, self._largest_body()[1], size(Length.EGDS_MESSAGE_BOX_MAX_TEXT_HEIGHT))
        width += size(Length.EGDS_SCROLLBAR_SIZE) * (shown < height)
        width = self._indent() + max(width, size(Length.EGDS_MESSAGE_BOX_MIN_TEXT_WIDTH))
        height = max(shown, size(Length.EGDS_MESSAGE_BOX_MIN_TEXT_HEIGHT), self._image_size()[1])
        return max(width, self._skin._px(_LEAST_WIDTH)), height

    def _lay_out(self) -> None:
        super()._lay_out()
        (_, top, right, bottom), height = self._body(), self._text_size()[1]
        self._bar._visible = height > bottom - top
        self._bar._put((right - self._skin.getSize(Length.EGDS_SCROLLBAR_SIZE), top, right, bottom))
        self._bar._show(height, bottom - top, self._bar.getPos())

    def _scroll_by(self, lines: float) -> None:
        self._bar.setPos(self._bar.getPos() + round(lines * self._skin.getFont()._line_step()))
        self._repaint()

    def _on_news(self, news: SGUIEvent) -> bool:
        if news.Caller is self._bar:
            self._repaint()
        return super()._on_news(news)

    def _on_mouse(self, event: SEvent) -> bool:
        if event.MouseInput.Event == EMIE_MOUSE_WHEEL:
            self._scroll_by(-event.MouseInput.Wheel * _LINES_PER_NOTCH)
        return super()._on_mouse(event)

    def _on_key(self, event: SEvent) -> bool:
        key = event.KeyInput
        if not key.PressedDown:
            return False
        page = size_of(self._body())[1] // max(self._skin.getFont()._line_step(), 1)
        steps = {Key.KEY_UP: -1, Key.KEY_DOWN: 1, Key.KEY_PRIOR: -page, Key.KEY_NEXT: page}
        flag, _, kind = _LETTERS.get(key.Key, (0, None, News.EGET_COUNT))
        if key.Key in steps and self._bar._visible:
            self._scroll_by(steps[key.Key])
        elif not (key.AutoRepeat or key.Control) and self._flags & flag:
            self._finish(kind)
        else:
            return super()._on_key(event)
        return True

    def _paint(self, painter: Painter) -> None:
        super()._paint(painter)
        body = shifted(self._body(), *self._absolute[:2])
        font, (left, top, _, bottom) = self._skin.getFont(), body
        step = max(font._line_step(), 1)
        if self._image is not None:
            target = shifted((0, 0, *self._image_size()), left, top)
            width, height = self._image.getOriginalSize()
            painter.image(self._image, target, (0, 0, width, height))
        top += max(bottom - top - step * len(self._lines), 0) // 2 - self._bar.getPos()
        first, left = self._bar.getPos() // step, left + self._indent()
        with painter.clipped(body):
            for row, line in enumerate(self._lines[first : first + size_of(body)[1] // step + 2], first):
                font._paint(painter, line, left, top + row * step, self._text_color())

    def _free(self) -> None:
        self._image = exchange(self._image, None, ITexture, "image")
        super()._free()

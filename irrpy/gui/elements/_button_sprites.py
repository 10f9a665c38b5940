"""The part of IGUIButton that shows sprites."""

from __future__ import annotations

from collections.abc import Iterable

from irrpy.core._checks import as_bool, as_whole
from irrpy.gui._arguments import as_key, exchange
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._placement import Size
from irrpy.gui._sprite_bank import IGUISpriteBank
from irrpy.gui.elements._button_enums import EGUI_BUTTON_STATE as State
from irrpy.gui.elements._clickable import Clickable
from irrpy.io._attributes import accessed, declare
from irrpy.video._color import ColorLike, SColor, as_argb
from irrpy.video._material_state import WHITE

_Sprite = tuple[State, int, SColor, bool]  # The arguments of `setSprite`.


class ButtonSprites(Clickable):
    """An animated sprite starts when the button comes into its state."""

    _bank: IGUISpriteBank | None = None
    _sprites: tuple[_Sprite, ...] = ()
    _since: dict[State, int]  # When each present state began.
    _attributes = declare(
        accessed("spriteBank", None, IGUISpriteBank, get="_bank"),
        accessed("sprites", (), tuple[_Sprite, ...], get="_sprites", set="_set_sprites"),
    )

    def setSpriteBank(self, bank: IGUISpriteBank | None = None) -> None:
        """Take the sprites from a bank, and grab it."""
        self._bank, self._since = exchange(self._bank, bank, IGUISpriteBank, "bank"), {}
        self._content_changed()

    def setSprite(self, state: State, index: int, color: ColorLike = WHITE, loop: bool = False) -> None:
        """Show a sprite in the middle of the button while it is in a state, or with -1 none."""
        state, index = as_key(state, State, "state"), as_whole(index, "index")
        sprite = state, index, SColor(as_argb(color, "color")), as_bool(loop, "loop")
        others = [each for each in self._sprites if each[0] != state]
        self._sprites = tuple(sorted(others + [sprite] * (index >= 0)))
        self._content_changed()

    def _set_sprites(self, sprites: Iterable[_Sprite]) -> None:
        self._sprites = ()
        for sprite in sprites:
            self.setSprite(*sprite)

    def _sprite_sizes(self) -> list[Size]:
        return [self._bank._size(index) for _, index, _, _ in self._sprites] if self._bank else []

    def _paint_sprites(self, painter: Painter, centre: tuple[int, int], down: bool) -> None:
        if self._bank is None:
            return
        states = [
            State.EGBS_BUTTON_DOWN if down else State.EGBS_BUTTON_UP,
            State.EGBS_BUTTON_FOCUSED if self._has_focus_within() else State.EGBS_BUTTON_NOT_FOCUSED,
        ]
        if self._is_active():
            states.append(State.EGBS_BUTTON_MOUSE_OVER if self._is_hot() else State.EGBS_BUTTON_MOUSE_OFF)
        alarms, delays = self._environment._alarms, []
        for past in self._since.keys() - states:
            del self._since[past]
        for state in states:
            for _, index, color, loop in (each for each in self._sprites if each[0] == state):
                age = max(alarms.now() - self._since.setdefault(state, alarms.now()), 0)
                self._bank._paint(painter, index, centre, as_argb(color, "color"), age, loop)
                if delay := self._bank._next_frame_in(index, age, loop):
                    delays.append(delay)
        if delays:
            alarms.set(self._repaint, min(delays))

    def _free(self) -> None:
        self.setSpriteBank(None)
        super()._free()

"""Pop-up menus from lists of choices."""

from collections.abc import Sequence
from typing import NamedTuple

from irrpy import gui
from irrpy.apps.edit.widgets._wiring import Action, Wiring


class Choice(NamedTuple):
    """An item. `does` is a function, the choices of a submenu, or None for an item that is greyed."""

    text: str
    does: "Action | Sequence[Choice | None] | None"
    checked: bool = False


def pop_up(
    wiring: Wiring, opener: gui.IGUIElement, choices: Sequence[Choice | None], *, below: bool = False
) -> None:
    """Open a menu at the pointer, or below an element if there is room. None stands for a separator."""
    left, top, _, bottom = opener.getAbsolutePosition()
    menu = opener.Environment.addContextMenu((left, bottom, left + 1, bottom + 1) if below else None)
    _fill(wiring, menu, choices)
    width, height = menu.getAbsolutePosition().getSize()
    if below and bottom > menu.getAbsolutePosition().UpperLeftCorner.Y and height <= top:
        menu.setRelativePosition((left, top - height, left + width, top))


def _fill(wiring: Wiring, menu: gui.IGUIContextMenu, choices: Sequence[Choice | None]) -> None:
    for choice in choices:
        if choice is None:
            menu.addSeparator()
            continue
        index = menu.addItem(
            choice.text, -1, bool(choice.does), isinstance(choice.does, Sequence), choice.checked
        )
        if isinstance(choice.does, Sequence) and (submenu := menu.getSubMenu(index)) is not None:
            _fill(wiring, submenu, choice.does)

    def choose() -> None:
        choice = choices[menu.getSelectedItem()]
        if choice is not None and callable(choice.does):
            choice.does()

    wiring.on(menu, gui.EGET_MENU_ITEM_SELECTED, choose)

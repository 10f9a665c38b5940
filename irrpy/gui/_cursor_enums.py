"""The shapes of the mouse pointer."""

import enum as _enum


class ECURSOR_ICON(_enum.IntEnum):
    """The standard shapes. `ECI_HELP`, `ECI_WAIT`, `ECI_UP` and any that the desktop lacks show the arrow."""

    ECI_NORMAL = 0
    ECI_CROSS = 1
    ECI_HAND = 2
    ECI_HELP = 3
    ECI_IBEAM = 4
    ECI_NO = 5
    ECI_WAIT = 6
    ECI_SIZEALL = 7
    ECI_SIZENESW = 8
    ECI_SIZENWSE = 9
    ECI_SIZENS = 10
    ECI_SIZEWE = 11
    ECI_UP = 12


ECI_NORMAL = ECURSOR_ICON.ECI_NORMAL
ECI_CROSS = ECURSOR_ICON.ECI_CROSS
ECI_HAND = ECURSOR_ICON.ECI_HAND
ECI_HELP = ECURSOR_ICON.ECI_HELP
ECI_IBEAM = ECURSOR_ICON.ECI_IBEAM
ECI_NO = ECURSOR_ICON.ECI_NO
ECI_WAIT = ECURSOR_ICON.ECI_WAIT
ECI_SIZEALL = ECURSOR_ICON.ECI_SIZEALL
ECI_SIZENESW = ECURSOR_ICON.ECI_SIZENESW
ECI_SIZENWSE = ECURSOR_ICON.ECI_SIZENWSE
ECI_SIZENS = ECURSOR_ICON.ECI_SIZENS
ECI_SIZEWE = ECURSOR_ICON.ECI_SIZEWE
ECI_UP = ECURSOR_ICON.ECI_UP

ECI_COUNT = len(ECURSOR_ICON)  # No member, since it is also the id of the first shape that is added.
GUICursorIconNames = tuple(
    "sizeup" if icon is ECI_UP else icon.name.removeprefix("ECI_").lower() for icon in ECURSOR_ICON
)

"""The enumerations of menus."""

import enum as _enum


class ECONTEXT_MENU_CLOSE(_enum.IntEnum):
    """What becomes of a context menu when the user has done with it."""

    ECMC_IGNORE = 0
    ECMC_REMOVE = 1
    ECMC_HIDE = 2


ECMC_IGNORE = ECONTEXT_MENU_CLOSE.ECMC_IGNORE
ECMC_REMOVE = ECONTEXT_MENU_CLOSE.ECMC_REMOVE
ECMC_HIDE = ECONTEXT_MENU_CLOSE.ECMC_HIDE

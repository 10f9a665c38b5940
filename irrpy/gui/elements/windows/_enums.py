"""The enumerations of dialogs."""

import enum as _enum


class EMESSAGE_BOX_FLAG(_enum.IntFlag):
    """The buttons of a message box."""

    EMBF_OK = 1
    EMBF_CANCEL = 2
    EMBF_YES = 4
    EMBF_NO = 8


EMBF_OK = EMESSAGE_BOX_FLAG.EMBF_OK
EMBF_CANCEL = EMESSAGE_BOX_FLAG.EMBF_CANCEL
EMBF_YES = EMESSAGE_BOX_FLAG.EMBF_YES
EMBF_NO = EMESSAGE_BOX_FLAG.EMBF_NO

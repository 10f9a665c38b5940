"""What Irrlicht's GUI files call things, and irrpy's names for them."""

from irrpy.gui._enums import EGUI_ALIGNMENT
from irrpy.gui._skin_enums import EGUI_DEFAULT_COLOR, EGUI_DEFAULT_SIZE, EGUI_DEFAULT_TEXT

ALIGNMENTS = dict(zip(("upperLeft", "lowerRight", "center", "scale"), EGUI_ALIGNMENT, strict=True))
SIDES = "LeftAlign", "RightAlign", "TopAlign", "BottomAlign"
ORDERINGS = "none", "custom", "ascend", "descend", "ascend_descend"  # As in EGUI_COLUMN_ORDERING.
SKIN_TYPES = {
    "windowsClassic": "EGST_WINDOWS_CLASSIC",
    "windowsMetallic": "EGST_WINDOWS_METALLIC",
    "burning": "EGST_BURNING_SKIN",
}

# In the order of the enums.
_COLORS = """3DDarkShadow 3DShadow 3DFace 3DHighlight 3DLight ActiveBorder ActiveCaption AppWorkspace
    ButtonText GrayText Highlight HighlightText InactiveBorder InactiveCaption ToolTip ToolTipBackground
    ScrollBar Window WindowSymbol Icon IconHighlight GrayWindowSymbol Editable GrayEditable
    FocusedEditable"""
_SIZES = """ScrollBarSize MenuHeight WindowButtonWidth CheckBoxWidth MessageBoxWidth MessageBoxHeight
    ButtonWidth ButtonHeight TextDistanceX TextDistanceY TitleBarTextX TitleBarTextY MessageBoxGapSpace
    MessageBoxMinTextWidth MessageBoxMaxTextWidth MessageBoxMinTextHeight MessageBoxMaxTextHeight
    ButtonPressedImageOffsetX ButtonPressedImageOffsetY ButtonPressedTextOffsetX ButtonPressedTextOffsetY"""
_TEXTS = """MessageBoxOkay MessageBoxCancel MessageBoxYes MessageBoxNo
    WindowButtonClose WindowButtonMaximize WindowButtonMinimize WindowButtonRestore"""
SKIN_NAMES = {
    "colors": ([each.name for each in EGUI_DEFAULT_COLOR], _COLORS.split()),
    "sizes": ([each.name for each in EGUI_DEFAULT_SIZE], _SIZES.split()),
    "texts": ([each.name for each in EGUI_DEFAULT_TEXT], _TEXTS.split()),
}


def _names(alike: str = "", **others: str) -> dict[str, str]:
    """Those that are `alike` differ only in the case of their first letter."""
    return {name: name[0].lower() + name[1:] for name in alike.split()} | others


COMMON = _names(
    "Name Id MinSize MaxSize Visible Enabled TabStop TabGroup TabOrder",
    Caption="text",
    ToolTip="toolTipText",
    Rect="rectangle",
    NoClip="notClipped",
)
_FRAMED = {"Border": "drawBorder", "Background": "drawBackground"}
_WINDOW = _names(
    "DrawBackground DrawTitlebar",
    IsDraggable="draggable",
    IsCloseVisible="closeVisible",
    IsMinVisible="minimizeVisible",
    IsRestoreVisible="maximizeVisible",
)
NAMES = {
    "button": _names(
        "PushButton Pressed Image ImageRect PressedImage PressedImageRect UseAlphaChannel ScaleImage",
        Border="drawBorder",
    ),
    "checkBox": _names("Checked"),
    "colorSelectDialog": {},
    "comboBox": _names("MaxSelectionRows Selected"),
    "contextMenu": _names("CloseHandling"),
    "editBox": _names(
        "OverrideColor OverrideColorEnabled WordWrap MultiLine AutoScroll",
        MaxChars="max",
        HTextAlign="horizontalAlignment",
        VTextAlign="verticalAlignment",
        **_FRAMED,
    ),
    "element": {},
    "fileOpenDialog": {},
    "image": _names("UseAlphaChannel Color ScaleImage", Texture="image"),
    "inOutFader": {},
    "listBox": _names("AutoScroll Selected", DrawBack="drawBackground"),
    "menu": {},
    "meshViewer": {},
    "messageBox": _names(MessageText="message"),
    "modalScreen": {},
    "scrollBar": _names("Horizontal Min Max SmallStep LargeStep", Value="pos"),
    "spinBox": _names("Min Max DecimalPlaces", Step="stepSize"),
    "staticText": _names(
        "OverrideColor OverrideColorEnabled WordWrap RightToLeft",
        RestrainTextInside="textRestrainedInside",
        HTextAlign="horizontalTextAlignment",
        VTextAlign="verticalTextAlignment",
        **_FRAMED,
    ),
    "tab": _names("DrawBackground", BackColor="backgroundColor"),
    "tabControl": _names(
        "TabHeight TabMaxWidth TabVerticalAlignment", Border="drawBorder", FillBackground="drawBackground"
    ),
    "table": _names("ResizableColumns DrawFlags", DrawBack="drawBackground"),
    "toolBar": {},
    "treeview": {},
    "window": _WINDOW,
}

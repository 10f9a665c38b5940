"""`ITextSceneNode` and `IBillboardTextSceneNode`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from irrpy.core._aabbox import aabbox3df
from irrpy.core._checks import as_text
from irrpy.core._coerce import SizeLike, Vector3Like
from irrpy.core._reference import live
from irrpy.io._attributes import Attribute, accessed, declare
from irrpy.io._registry import stock
from irrpy.scene import _layout as layout
from irrpy.scene._copying import Copier
from irrpy.scene._enums import E_SCENE_NODE_RENDER_PASS, EAC_OFF, ESNRP_TRANSPARENT, ESNT_TEXT
from irrpy.scene._font import Font
from irrpy.scene._holding import release
from irrpy.scene._node import UNCULLED, ISceneNode
from irrpy.scene._node._transform import ZERO
from irrpy.scene.nodes._billboard import IBillboardSceneNode
from irrpy.video._color import ColorLike, SColor, as_argb
from irrpy.video._material import SMaterial, material_of
from irrpy.video._material_enums import EMT_TRANSPARENT_ALPHA_CHANNEL, ETC_CLAMP_TO_EDGE
from irrpy.video._material_state import DEFAULT_MATERIAL, WHITE, LayerState, MaterialState
from irrpy.video._texture import ITexture
from irrpy.video.backends._resources import Texels

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager

FAINT_WHITE = 0x64FFFFFF
_LETTERING = DEFAULT_MATERIAL._replace(
    kind=EMT_TRANSPARENT_ALPHA_CHANNEL, lighting=False, cull_back=False
).with_layer(0, LayerState(None, ETC_CLAMP_TO_EDGE, ETC_CLAMP_TO_EDGE, trilinear=True))
_LARGEST_PICTURE = 8192


def _as_font(font: object) -> Font | None:
    if font is not None and not isinstance(font, Font):
        raise TypeError(f"font must be an IGUIFont or None, not {type(font).__name__}")
    return None if font is None else live(font, Font, "font")


class TextSceneNodeBase(ISceneNode):
    """A text, and a reference to its font."""

    _built_in_size: ClassVar[tuple[int, ...]] = ()
    _font: Font | None = None
    _text = ""
    _attributes = declare(accessed("font", None, Font), accessed("text", ""))

    def getText(self) -> str:
        """Return the text."""
        return self._text

    def setText(self, text: str) -> None:
        """Show another text, which may have several lines."""
        if as_text(text, "text") != self._text:
            self._write(self._font, text)

    def getFont(self) -> Font | None:
        """Return the font, or None for the built-in one."""
        return self._font if self._font is not None and self._font._references else None

    def setFont(self, font: Font | None) -> None:
        """Use a font, and grab it. None takes the built-in one."""
        self._write(_as_font(font), self._text)

    def _usable(self, font: Font | None) -> Font:
        if font is not None and font._references:
            return font
        return self._manager._guienv.getBuiltInFont(*self._built_in_size)

    def _write(self, font: Font | None, text: str) -> None:
        old, self._font, self._text = self._font, font, text
        if font is not old:
            if font is not None:
                font.grab()
            release(old)

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        self._font = self.getFont()
        if self._font is not None:
            self._font.grab()

    def _free(self) -> None:
        release(self._font)
        super()._free()


@stock("text")
class ITextSceneNode(TextSceneNodeBase):
    """2D text, centred where the node shows on the screen. Solid things do not hide it."""

    _type = ESNT_TEXT
    _stock_traits = layout.VISIBLE | layout.PYTHON_REGISTERS
    _culling = EAC_OFF
    _draws = _has_box = True
    _attributes = declare(UNCULLED, accessed("textColor", SColor(FAINT_WHITE)))

    def __init__(
        self,
        parent: ISceneNode | None,
        mgr: ISceneManager,
        id: int = -1,
        position: Vector3Like = ZERO,
        font: Font | None = None,
        text: str = "",
        color: ColorLike = FAINT_WHITE,
    ) -> None:
        font, text, self._color = _as_font(font), as_text(text, "text"), as_argb(color, "color")
        super().__init__(parent, mgr, id, position)
        self._write(font, text)

    def getTextColor(self) -> SColor:
        """Return the colour."""
        return SColor(self._color)

    def setTextColor(self, color: ColorLike) -> None:
        """Set the colour, whose alpha fades the text."""
        self._color = as_argb(color, "color")

    def getBoundingBox(self) -> aabbox3df:
        """Return the box from -1 to 1: the text has no size in the world."""
        return aabbox3df(-1, -1, -1, 1, 1, 1)

    def render(self) -> None:
        """Draw the text, unless the node is behind the camera."""
        renderer, (x, y, z) = self._manager._driver._renderer, self._store.world_of(self._row)[3::4]
        area, viewport = self._manager._area, renderer.viewport
        if area != viewport:
            area = None
        x0, y0, x1, y1 = area or (0, 0, *renderer.target_size)
        width, height = x1 - x0, y1 - y0
        m = renderer.environment.to_pixels(width, height)
        across, up, w = (x * m[at] + y * m[at + 4] + z * m[at + 8] + m[at + 12] for at in (0, 1, 3))
        if abs(across) + abs(up) < w * _LARGEST_PICTURE * 4:
            left, top = x0 + round(across / w + 0.5), y0 + round(height - 0.5 - up / w)
            if area:  # A viewport would squeeze the letters.
                renderer.begin_pass(renderer.target)
            place = left, top, left + 1, top + 1
            self._usable(self._font).draw(self._text, place, self._color, True, True, area)
            if area:
                renderer.begin_pass(renderer.target, viewport)

    def _passes(self) -> tuple[E_SCENE_NODE_RENDER_PASS]:
        return (ESNRP_TRANSPARENT,)


@stock("billboardText")
class IBillboardTextSceneNode(TextSceneNodeBase, IBillboardSceneNode):
    """A billboard that a text is stretched over. The first texture of its material is always that text."""

    _type = ESNT_TEXT
    _built_in_size = (48,)  # Sharp when it is near.
    _materials = (_LETTERING,)
    _picture: ITexture | None = None
    _attributes = declare(
        Attribute(
            [material_of(_LETTERING)],
            list[SMaterial],
            doc="All of the material but its texture.",
            get=lambda node: [material_of(node._materials[0].with_texture(0, None))],
            set=lambda node, materials: node._set_material(
                0, materials[0]._state if materials else _LETTERING
            ),
            name="materials",
        )
    )

    def __init__(
        self,
        parent: ISceneNode | None,
        mgr: ISceneManager,
        id: int = -1,
        position: Vector3Like = ZERO,
        font: Font | None = None,
        text: str = "",
        size: SizeLike = (10.0, 10.0),
        colorTop: ColorLike = WHITE,
        colorBottom: ColorLike = WHITE,
    ) -> None:
        font, text = _as_font(font), as_text(text, "text")
        IBillboardSceneNode.__init__(self, parent, mgr, id, position, size, colorTop, colorBottom)
        try:
            self._write(font, text)
        except ValueError:
            self.remove()
            self.drop()
            raise

    def setTextColor(self, color: ColorLike) -> None:
        """Set the colour of both edges."""
        self.setColor(as_argb(color, "color"))

    def _write(self, font: Font | None, text: str) -> None:
        renderer = self._manager._driver._renderer
        largest = min(renderer.backend.capabilities.max_texture_size, _LARGEST_PICTURE)
        texels = Texels(self._usable(font)._picture(text, largest), mip_maps=True)
        old, self._picture = self._picture, ITexture(renderer, "#text", texels, texels.size)
        super()._write(font, text)
        self._set_material(0, self._materials[0])
        release(old)

    def _set_material(self, index: int, material: MaterialState) -> None:
        super()._set_material(index, material.with_texture(0, self._picture))

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        if self._picture is not None:
            self._picture.grab()

    def _free(self) -> None:
        super()._free()
        release(self._picture)

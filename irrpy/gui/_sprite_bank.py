"""Numbered pictures, still or animated, that are cut from textures."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from irrpy.core._checks import as_bool, as_whole
from irrpy.core._coerce import RectLike, Vector2Like, as_point, as_rect
from irrpy.core._rect import recti
from irrpy.core._reference import IReferenceCounted, live
from irrpy.gui._arguments import exchange
from irrpy.gui._drawing._atlas import Place
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._placement import Size, shifted, size_of
from irrpy.video._color import ColorLike, as_argb
from irrpy.video._material_state import WHITE
from irrpy.video._texture import ITexture

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment

_MOST_TEXTURES = 1 << 16


@dataclass
class SGUISpriteFrame:
    """One picture: an index into a bank's textures, and one into its positions."""

    textureNumber: int = 0
    rectNumber: int = 0


@dataclass
class SGUISprite:
    """Frames that each show for `frameTime` milliseconds. With 0, the first one stays."""

    Frames: list[SGUISpriteFrame] = field(default_factory=list)
    frameTime: int = 0


class IGUISpriteBank(IReferenceCounted):
    """The icons of lists, buttons and skins. An index that names no sprite, such as -1, shows nothing."""

    def __init__(self, environment: IGUIEnvironment, name: str = "") -> None:
        self._environment, self._name = environment, name
        self._textures: list[ITexture | None] = []
        self._positions: list[recti] = []
        self._sprites: list[SGUISprite] = []
        self._shown: dict[int, Place | None] = {}  # What elements have recorded of each sprite.

    def getPositions(self) -> list[recti]:
        """Return the bank's own list of rectangles in its textures. Change it in place."""
        return self._positions

    def getSprites(self) -> list[SGUISprite]:
        """Return the bank's own list of sprites. Change it in place."""
        return self._sprites

    def getTextureCount(self) -> int:
        """Return the number of places for textures."""
        return len(self._textures)

    def getTexture(self, index: int) -> ITexture | None:
        """Return a texture, or None if there is none at `index`."""
        return self._textures[index] if 0 <= as_whole(index, "index") < len(self._textures) else None

    def addTexture(self, texture: ITexture | None) -> None:
        """Add a texture after the others, and grab it."""
        self.setTexture(len(self._textures), texture)

    def setTexture(self, index: int, texture: ITexture | None) -> None:
        """Put a texture at an index, which may be past the end, and grab it."""
        if not 0 <= as_whole(index, "index") < _MOST_TEXTURES:
            raise IndexError(f"index must be from 0 to {_MOST_TEXTURES - 1}, not {index}")
        held = exchange(self.getTexture(index), texture, ITexture, "texture")
        self._textures += [None] * (index + 1 - len(self._textures))
        self._textures[index] = held
        self._look_for_changes()

    def addTextureAsSprite(self, texture: ITexture) -> int:
        """Add the whole of a texture as a sprite, and return the sprite's index."""
        size = live(texture, ITexture, "texture").getOriginalSize()
        return self._add_sprite((texture, (0, 0, size.Width, size.Height)))

    def clear(self) -> None:
        """Remove all sprites, positions and textures."""
        self._positions.clear()
        self._sprites.clear()
        while self._textures:
            exchange(self._textures.pop(), None, ITexture, "texture")
        self._look_for_changes()

    def draw2DSprite(
        self,
        index: int,
        pos: Vector2Like,
        clip: RectLike | None = None,
        color: ColorLike = WHITE,
        starttime: int = 0,
        currenttime: int = 0,
        loop: bool = True,
        center: bool = False,
    ) -> None:
        """Draw a sprite from its upper left corner, or around its `center`. The times choose the frame."""
        self.draw2DSpriteBatch([index], [pos], clip, color, starttime, currenttime, loop, center)

    def draw2DSpriteBatch(
        self,
        indices: Sequence[int],
        pos: Sequence[Vector2Like],
        clip: RectLike | None = None,
        color: ColorLike = WHITE,
        starttime: int = 0,
        currenttime: int = 0,
        loop: bool = True,
        center: bool = False,
    ) -> None:
        """Draw several sprites, each at its own point."""
        if len(indices) != len(pos):
            raise ValueError(f"there are {len(indices)} indices for {len(pos)} positions")
        age = as_whole(currenttime, "currenttime") - as_whole(starttime, "starttime")
        argb, loop, center = as_argb(color, "color"), as_bool(loop, "loop"), as_bool(center, "center")
        painter = self._environment._painter
        with painter.clipped(None if clip is None else as_rect(clip, "clip")):
            for index, point in zip(indices, pos, strict=True):
                place, at = self._place(as_whole(index, "index"), age, loop), as_point(point, "pos")
                if place and center:
                    painter.stamp(place, at, argb)
                elif place:
                    painter.image(place[0], shifted((0, 0, *size_of(place[1])), *at), place[1], argb)

    def _add_sprite(self, place: Place) -> int:
        self._sprites.append(SGUISprite([self._add_frame(place)]))
        return len(self._sprites) - 1

    def _add_frame(self, place: Place) -> SGUISpriteFrame:
        texture, source = place
        if texture not in self._textures:
            self.addTexture(texture)
        self._positions.append(recti(*source))
        return SGUISpriteFrame(self._textures.index(texture), len(self._positions) - 1)

    def _paint(
        self,
        painter: Painter,
        index: int,
        centre: tuple[int, int],
        color: int,
        age: int = 0,
        loop: bool = False,
    ) -> None:
        """Paint a sprite for an element, which is painted again if the program changes that sprite."""
        self._watch(index)
        if place := self._place(index, age, loop):
            painter.stamp(place, centre, color)

    def _size(self, index: int) -> Size:
        """Return the size of a sprite's first frame, or (0, 0)."""
        place = self._watch(index)
        return size_of(place[1]) if place else (0, 0)

    def _next_frame_in(self, index: int, age: int, loop: bool) -> int | None:
        """Return the milliseconds until a sprite shows another frame, or None if it never will."""
        sprite = self._sprites[index] if 0 <= index < len(self._sprites) else SGUISprite()
        last = (len(sprite.Frames) - 1) * sprite.frameTime
        return sprite.frameTime - age % sprite.frameTime if last > 0 and (loop or age < last) else None

    def _place(self, index: int, age: int = 0, loop: bool = False) -> Place | None:
        if not 0 <= index < len(self._sprites) or not (frames := self._sprites[index].Frames):
            return None
        step = self._sprites[index].frameTime
        number = max(age, 0) // step if step > 0 else 0
        frame = frames[number % len(frames) if loop else min(number, len(frames) - 1)]
        texture = self.getTexture(frame.textureNumber)
        if texture is None or not 0 <= frame.rectNumber < len(self._positions):
            return None
        return texture, as_rect(self._positions[frame.rectNumber], "each of a sprite bank's positions")

    def _watch(self, index: int) -> Place | None:
        """The lists are plain ones, so the sprites that are in use are compared once a frame."""
        place = self._place(index)
        self._shown.setdefault(index, place)
        self._environment._alarms.set(self._look_for_changes, 0)
        return place

    def _look_for_changes(self) -> None:
        if any(self._place(index) != place for index, place in self._shown.items()):
            self._shown.clear()
            self._environment._restyle()
        elif self._shown:
            self._environment._alarms.set(self._look_for_changes, 0)

    def _free(self) -> None:
        self._shown.clear()
        self._environment._alarms.cancel_all_of(self)
        self.clear()

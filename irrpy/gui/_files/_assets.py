"""The shared objects that a GUI file refers to: textures, meshes, fonts, sprite banks and image lists."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from irrpy.core._rect import recti
from irrpy.core._reference import IReferenceCounted
from irrpy.gui._element import IGUIElement
from irrpy.gui._files._entries import ELEMENT
from irrpy.gui._files._fonts import FontReader, encode_font
from irrpy.gui._files._shared import SharedObjects
from irrpy.gui._fonts._font import IGUIFont
from irrpy.gui._image_list import IGUIImageList
from irrpy.gui._placement import Size
from irrpy.gui._skins._sprites import SKIN_BANK_NAME
from irrpy.gui._sprite_bank import IGUISpriteBank, SGUISprite, SGUISpriteFrame
from irrpy.io._blobs import Blobs
from irrpy.io._codec import decode_bool, encode_bool
from irrpy.io._links import Links
from irrpy.io._plain_data import NULL, Data, Table, as_scalar, as_table, text
from irrpy.io._shelves import ShelfReader, ShelfWriter
from irrpy.scene._mesh import IMesh
from irrpy.scene._stored_meshes import MESH, MeshReader, MeshWriter
from irrpy.video._plain_values import ValueDecoder, ValueEncoder
from irrpy.video._stored_textures import TEXTURE, TextureReader, TextureWriter
from irrpy.video._texture import ITexture

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment

SHELVES = "spriteBanks", "imageLists", "meshes", "textures"
_BANK, _IMAGES = "$spriteBank", "$imageList"
_Textures = list[ITexture | None]
_Sprites = list[tuple[int, list[tuple[int, int]]]]  # Each one's frame time, and its textures and positions.


class AssetWriter:
    """`values` encodes attributes, and gathers what no file has for `shelves`."""

    def __init__(
        self, environment: IGUIEnvironment, links: Links, refer: Callable[[IGUIElement], Data]
    ) -> None:
        self._links, self._refer_to_element = links, refer
        blobs, self.values = Blobs(), ValueEncoder(self._refer)
        self._textures = TextureWriter(links, blobs)
        self._meshes = MeshWriter(self.values, links, blobs, set())
        self._banks, self._images = ShelfWriter(_BANK, self._bank), ShelfWriter(_IMAGES, self._image_list)

    def shelves(self) -> dict[str, Data]:
        tables = (
            self._banks.table,
            self._images.table,
            self._meshes.embedded.table,
            self._textures.embedded.table,
        )
        return {name: table for name, table in zip(SHELVES, tables, strict=True) if table}

    def known_again(self, item: Any) -> Data:
        """Undo `AssetReader.kept` for one item that is not plain."""
        if isinstance(item, tuple):
            link, others = item
            return self._links.encode(link) | others
        return self._refer(item, object)

    def _refer(self, target: Any, kind: type) -> Data:
        if not getattr(target, "_references", 1):
            return NULL
        match target:
            case IGUIElement():
                return self._refer_to_element(target)
            case ITexture():
                return self._textures.refer(target)
            case IMesh():
                return self._meshes.refer(target, kind)
            case IGUIFont():
                return encode_font(target, self._links)
            case IGUISpriteBank():
                return self._banks.refer(target)
            case IGUIImageList():
                return self._images.refer(target)
        raise ValueError(f"a GUI file cannot hold an {type(target).__name__}")

    def _bank(self, bank: IGUISpriteBank) -> dict[str, Data]:
        if bank._name == SKIN_BANK_NAME:  # Each skin makes its own.
            return {"name": text(bank._name)}
        sprites = [
            (sprite.frameTime, [(frame.textureNumber, frame.rectNumber) for frame in sprite.Frames])
            for sprite in bank._sprites
        ]
        return {
            "name": text(bank._name),
            "textures": self.values.of(_Textures)(bank._textures),
            "positions": self.values.of(list[recti])(map(recti, bank._positions)),
            "sprites": self.values.of(_Sprites)(sprites),
        }

    def _image_list(self, images: IGUIImageList) -> dict[str, Data]:
        return {
            "texture": self._refer(images._texture, ITexture),
            "imageSize": self.values.of(Size)(images._image_size),
            "useAlphaChannel": encode_bool(images._use_alpha),
        }


class AssetReader(SharedObjects):
    """`values` decodes attributes."""

    def __init__(
        self,
        environment: IGUIEnvironment,
        document: Table,
        links: Links,
        name: str,
        element: Callable[[Data, type], IGUIElement],
    ) -> None:
        self._environment, self._links, self._element = environment, links, element
        self._fonts = FontReader(environment, links)
        blobs, self.values = Blobs(), ValueDecoder(self._resolve)
        banks, images, meshes, textures = (document.read(key, as_table, Table(1)) for key in SHELVES)
        self._textures = TextureReader(environment._driver, links, blobs, textures, name)
        self._meshes = MeshReader(environment._router.smgr, self.values, links, blobs, meshes)
        self._banks = ShelfReader(_BANK, banks, self._bank)
        self._images = ShelfReader(_IMAGES, images, self._image_list)
        self._shelves = {
            TEXTURE: self._textures,
            MESH: self._meshes,
            _BANK: self._banks,
            _IMAGES: self._images,
        }

    def kept(self, data: Data) -> Any:
        """An element can be referred to as well."""
        if isinstance(data, dict) and len(data) == 1 and ELEMENT in data:
            return self._element(data, IGUIElement)
        return super().kept(data)

    def hand_over(self) -> None:
        """The environment keeps the named sprite banks that it lacked."""
        for bank in self._banks.made.values():
            if bank._name and self._environment.getSpriteBank(bank._name) is None:
                bank.grab()
                self._environment._sprite_banks[bank._name.lower()] = bank
        super().hand_over()

    def _made(self) -> list[IReferenceCounted]:
        return [*self._banks.made.values(), *self._images.made.values(), *self._meshes.embedded.made.values()]

    def _resolve(self, data: Data, kind: type) -> Any:
        if issubclass(kind, IGUIElement):
            return self._element(data, kind)
        if issubclass(kind, IGUIFont):
            return self._fonts.resolve(data)
        for base, marker in (
            (ITexture, TEXTURE),
            (IMesh, MESH),
            (IGUISpriteBank, _BANK),
            (IGUIImageList, _IMAGES),
        ):
            if issubclass(kind, base):
                return self._shelves[marker].resolve(data)
        raise ValueError(f"a GUI file cannot hold an {kind.__name__}")

    def _bank(self, entry: Table) -> IGUISpriteBank:
        """The environment's bank of the same name serves in place of the file's."""
        entry.allow_only(("name", "textures", "positions", "sprites"))
        name = entry.read("name", as_scalar, "")
        if (bank := self._environment.getSpriteBank(name)) is not None:
            bank.grab()
            return bank
        textures: _Textures = entry.read("textures", self.values.of(_Textures), [])
        positions: list[recti] = entry.read("positions", self.values.of(list[recti]), [])
        sprites: _Sprites = entry.read("sprites", self.values.of(_Sprites), [])
        bank = IGUISpriteBank(self._environment, name)
        bank._positions += positions
        bank._sprites += [SGUISprite([SGUISpriteFrame(*f) for f in frames], time) for time, frames in sprites]
        for texture in textures:
            bank.addTexture(texture)
        return bank

    def _image_list(self, entry: Table) -> IGUIImageList:
        entry.allow_only(("texture", "imageSize", "useAlphaChannel"))
        return IGUIImageList(
            self._environment,
            entry.read("texture", self.values.of(ITexture)),
            entry.read("imageSize", self.values.of(Size)),
            entry.read("useAlphaChannel", decode_bool, False),
        )

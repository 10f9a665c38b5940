"""`IMaterialRenderer`."""

from irrpy.video._material import SMaterial
from irrpy.video._material_enums import E_MATERIAL_TYPE


class IMaterialRenderer:
    """What a driver says of one material type. `IVideoDriver.getMaterialRenderer` gives it."""

    def __init__(self, kind: E_MATERIAL_TYPE) -> None:
        self._material = SMaterial()
        self._material.MaterialType = kind

    def isTransparent(self) -> bool:
        """Return whether the type blends with what is behind it."""
        return self._material.isTransparent()

    def getRenderCapability(self) -> int:
        """Return 0, which means "in full": no driver falls back from a type to a simpler one."""
        return 0

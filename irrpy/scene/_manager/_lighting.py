"""The colour of stencil shadows, and the light manager."""

from irrpy.core._reference import live
from irrpy.scene._holding import release
from irrpy.scene._light_manager import ILightManager
from irrpy.scene._manager._base import ManagerBase
from irrpy.scene._passes import USUAL_SHADOW_COLOR
from irrpy.video._color import ColorLike, SColor, as_argb


class SceneLighting(ManagerBase):
    """What a scene says about its lights as a whole."""

    def getShadowColor(self) -> SColor:
        """Return the colour that is blended over stencil shadows."""
        return SColor(self._shadow_color)

    def setShadowColor(self, color: ColorLike = USUAL_SHADOW_COLOR) -> None:
        """Set the colour that is blended over stencil shadows. Its alpha says how dark they are."""
        self._shadow_color = as_argb(color, "color")

    def setLightManager(self, lightManager: ILightManager | None) -> None:
        """Let an object choose the lights, and grab it. With None the eight nearest the camera shine."""
        if lightManager is not None:
            live(lightManager, ILightManager, "lightManager").grab()
        old, self._light_manager = self._light_manager, lightManager
        release(old)

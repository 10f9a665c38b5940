"""Drawing one surface."""

import dataclasses

from irrpy.core._arrays import Floats
from irrpy.quake3._effects import LIGHTMAP, LIGHTMAP_LAYER, SORTS, VERTEX_LIGHT, WHITE_IMAGE, Effect, Layer
from irrpy.quake3._images import Album
from irrpy.quake3._passes import Fog, passes_of
from irrpy.quake3._sky import SkyDome
from irrpy.scene._enums import ESNRP_SOLID, ESNRP_TRANSPARENT
from irrpy.scene._pieces import role_of
from irrpy.video._driver import IVideoDriver
from irrpy.video._material_state import MaterialState
from irrpy.video.backends._resources import Geometry, Texels
from irrpy.video.backends._staged import AlphaTest, Deform
from irrpy.video.backends._state import Environment, Primitive, Raster


def light_only(effect: Effect, lightmapped: bool) -> Effect:
    """Return an opaque effect as its baked light alone, and any other as it is."""
    if effect.sort != SORTS["opaque"] or not effect.layers or effect.layers[0].test != AlphaTest.ALL:
        return effect
    return dataclasses.replace(
        effect, layers=(LIGHTMAP_LAYER if lightmapped else Layer((WHITE_IMAGE,), colors=VERTEX_LIGHT),)
    )


def _fill(material: MaterialState) -> Primitive:
    if material.wireframe:
        return Primitive.LINES
    return Primitive.POINTS if material.point_cloud else Primitive.TRIANGLES


class Painter:
    """The passes of a surface, or its sky. Of `material`, only `Wireframe` and `PointCloud` count."""

    def __init__(
        self,
        effect: Effect,
        album: Album,
        lightmap: Texels | None,
        fog: Fog | None,
        material: MaterialState,
    ) -> None:
        def find(name: str) -> Texels | None:
            if name.startswith("$"):
                return lightmap if name == LIGHTMAP else None
            return album.texels(name)

        self._material, fill = material, _fill(material)
        self.is_sky = effect.sky is not None
        self._sky = SkyDome(effect, find) if self.is_sky and fill == Primitive.TRIANGLES else None
        self._passes = [] if self.is_sky else passes_of(effect, find, fog, fill)
        self.render_pass = ESNRP_SOLID if effect.sort <= SORTS["seethrough"] else ESNRP_TRANSPARENT
        # The sky fills what the opaque surfaces leave, which saves shading it behind them.
        self.order = SORTS["opaque"] + 0.5 if self.is_sky else effect.sort
        self.role = self._role(effect, fill)

    def _role(self, effect: Effect, fill: Primitive) -> int:
        if any(step.kind != Deform.RIPPLE for step in effect.deforms):
            return 0
        if not self._passes:
            return role_of(Raster(cull=effect.cull, fill=fill, depth_write=False), has_holes=True)
        raster = self._passes[0].state.raster
        return role_of(raster, has_holes=bool(effect.layers) and effect.layers[0].test != AlphaTest.ALL)

    def release(self) -> None:
        """Free what the back ends hold for this painter alone."""
        if self._sky:
            self._sky.geometry.release()

    def draw(
        self,
        driver: IVideoDriver,
        environment: Environment,
        geometry: Geometry,
        placed: Floats,
        first: int,
        count: int,
    ) -> None:
        renderer, override = driver._renderer, driver._immediate.override
        if self._sky:
            self._sky.draw(renderer, environment, placed)
        for each in self._passes:
            state = each.at(environment.seconds)
            if override.enabled:
                fill = _fill(override.applied_to(self._material))
                state = state._replace(raster=state.raster._replace(fill=fill))
            renderer.draw(state, geometry, placed, first=first, count=count, environment=environment)

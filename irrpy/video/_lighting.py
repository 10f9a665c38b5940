"""The lights and the fog of a driver."""

from irrpy.video._renderer import Renderer
from irrpy.video.backends._shadows import Shadows
from irrpy.video.backends._state import MAX_LIGHTS, Fog, Light, Rgb


class Lighting:
    """Keeps the renderer's environment in step with the lights that were added."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self.lights: list[Light] = []
        self._off: set[int] = set()
        self.shadows: Shadows | None = None  # Its maps name lights by their places in `lights`.
        # Two fog settings that `getFog` gives back and no picture depends on.
        self.fog_alpha, self.pixel_fog = 0, False

    def add(self, light: Light) -> int:
        self.lights.append(light)
        self._publish()
        return len(self.lights) - 1

    def switch(self, index: int, on: bool) -> None:
        self._off = self._off - {index} if on else self._off | {index}
        self._publish()

    def clear(self) -> None:
        if self.lights:
            self.lights, self._off, self.shadows = [], set(), None
            self._publish()

    def set_shadows(self, shadows: Shadows | None) -> None:
        self.shadows = shadows
        self._publish()

    def set_ambient(self, ambient: Rgb) -> None:
        if ambient != self._renderer.environment.ambient:
            self._renderer.environment = self._renderer.environment._replace(ambient=ambient)

    def set_fog(self, fog: Fog) -> None:
        self._renderer.environment = self._renderer.environment._replace(fog=fog)

    def _publish(self) -> None:
        on, shadows = [at for at in range(len(self.lights)) if at not in self._off][:MAX_LIGHTS], None
        if self.shadows:
            maps = (
                each._replace(light=on.index(each.light)) for each in self.shadows.maps if each.light in on
            )
            shadows = self.shadows._replace(maps=tuple(maps))
        self._renderer.environment = self._renderer.environment._replace(
            lights=tuple(self.lights[at] for at in on), shadows=shadows if shadows and shadows.maps else None
        )

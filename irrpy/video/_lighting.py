"""The lights and the fog of a driver."""

from irrpy.video._renderer import Renderer
from irrpy.video.backends._state import MAX_LIGHTS, Fog, Light, Rgb


class Lighting:
    """Keeps the renderer's environment in step with the lights that were added."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self.lights: list[Light] = []
        self._off: set[int] = set()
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
            self.lights, self._off = [], set()
            self._publish()

    def set_ambient(self, ambient: Rgb) -> None:
        if ambient != self._renderer.environment.ambient:
            self._renderer.environment = self._renderer.environment._replace(ambient=ambient)

    def set_fog(self, fog: Fog) -> None:
        self._renderer.environment = self._renderer.environment._replace(fog=fog)

    def _publish(self) -> None:
        shining = tuple(light for index, light in enumerate(self.lights) if index not in self._off)
        self._renderer.environment = self._renderer.environment._replace(lights=shining[:MAX_LIGHTS])

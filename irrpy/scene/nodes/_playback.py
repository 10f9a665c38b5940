"""An animated node's frames: loops, speed, clips and fades."""

from __future__ import annotations

import abc
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, cast

from irrpy.core._checks import as_bool, as_finite, as_member, as_text
from irrpy.core._reference import IReferenceCounted, live
from irrpy.scene._enums import EAMT_MD2
from irrpy.scene._holding import release
from irrpy.scene._mesh import IAnimatedMesh, find_name
from irrpy.scene._model_enums import EMD2_ANIMATION_TYPE
from irrpy.scene.models._layout import ANY_CLIP
from irrpy.scene.models._md2_animations import standard_loop
from irrpy.scene.nodes._mesh import IMeshSceneNode

if TYPE_CHECKING:
    from irrpy.scene.models._model import Clip, Joint
    from irrpy.scene.models._troupe import Seat
    from irrpy.scene.nodes._animated import IAnimatedMeshSceneNode

USUAL_SPEED = 25.0


class IAnimationEndCallBack(IReferenceCounted, abc.ABC):
    """Hears of the end of an animation that does not loop. A plain function will do in its place."""

    @abc.abstractmethod
    def OnAnimationEnd(self, node: IAnimatedMeshSceneNode) -> None:
        """Called once, in the frame in which the node reaches its end. It may start another animation."""


EndCallback = IAnimationEndCallBack | Callable[[Any], object]


def as_seconds(value: object, name: str) -> float:
    """Accept a time that is not negative."""
    if (seconds := as_finite(value, name)) < 0:
        raise ValueError(f"{name} is a time in seconds and cannot be negative, but it is {seconds}")
    return seconds


def _plain(frame: float) -> float:
    return int(frame) if frame.is_integer() else float(frame)


class Playback(IMeshSceneNode):
    """Frames follow the scene's clock, whether or not the node is seen."""

    _seated: Seat | None = None  # A node that never plays anything has none.
    _animation = ""
    _given_speed: float | None = None
    _transition_time = 0.0
    _end_callback: EndCallback | None = None

    def getFrameNr(self) -> float:
        """Return the current frame."""
        return float(self._layer["frame"])

    def setCurrentFrame(self, frame: float) -> None:
        """Go to a frame, or to the nearer end of the loop if it lies outside."""
        frame = as_finite(frame, "frame")
        self._seat.begin_fade(self._transition_time)
        self._go_to(frame)

    def getStartFrame(self) -> float:
        """Return the first frame of the loop: an `int`, unless it lies between two frames."""
        return _plain(self._layer["first"])

    def getEndFrame(self) -> float:
        """Return the last frame of the loop: an `int`, unless it lies between two frames."""
        return _plain(self._layer["last"])

    def setFrameLoop(self, begin: float, end: float) -> bool:
        """Play the frames between two, from the first, or at a negative speed from the last. Return True."""
        first, last = sorted((as_finite(begin, "begin"), as_finite(end, "end")))
        self._seat.begin_fade(self._transition_time)
        self._start(first, last)
        return True

    def getAnimationSpeed(self) -> float:
        """Return the frames a second."""
        return float(self._layer["speed"])

    def setAnimationSpeed(self, framesPerSecond: float) -> None:
        """Set the frames a second. A negative speed plays backwards."""
        speed, layer = as_finite(framesPerSecond, "framesPerSecond"), self._layer
        layer["has_ended"] &= (speed < 0) == (layer["speed"] < 0)
        layer["speed"], self._given_speed = speed, speed

    def getLoopMode(self) -> bool:
        """Return whether the frames start again at their end."""
        return bool(self._layer["loops"])

    def setLoopMode(self, playAnimationLooped: bool) -> None:
        """With False, stop at the end of the frames, and call the end callback."""
        layer = self._layer
        layer["loops"] = as_bool(playAnimationLooped, "playAnimationLooped")
        layer["has_ended"] &= not layer["loops"]

    def setAnimationEndCallback(self, callback: EndCallback | None = None) -> None:
        """Set what is called, with this node, when an animation that does not loop ends."""
        if isinstance(callback, IAnimationEndCallBack):
            live(callback, IAnimationEndCallBack, "callback").grab()  # type: ignore[type-abstract]
        elif callback is not None and (not callable(callback) or isinstance(callback, type)):
            raise TypeError(
                f"callback must be an IAnimationEndCallBack, a function or None, not {callback!r}"
            )
        old, self._end_callback = self._end_callback, callback
        if callback is not None or self._seated:
            self._listen()
        if isinstance(old, IAnimationEndCallBack):
            release(old)

    def getTransitionTime(self) -> float:
        """Return the seconds that a change of frames takes."""
        return self._transition_time

    def setTransitionTime(self, Time: float) -> None:
        """Cross-fade for so many seconds whenever the frame, the loop or the animation is set."""
        self._transition_time = as_seconds(Time, "Time")

    def getAnimation(self) -> str:
        """Return the name of the clip that is playing, or "" if frames were chosen by number."""
        return self._animation

    def setAnimation(self, name: str, fade: float | None = None, loop: bool | None = None) -> None:
        """Play a clip from its start, at its own speed. Raises `ValueError` if the mesh has none so named.

        It fades in over `fade` seconds, by default the transition time. `loop` overrides the clip's own mode.
        """
        names = [clip.name for clip in self._clips]
        number = find_name(as_text(name, "name"), names)
        if number is None:
            raise ValueError(f"the mesh has no animation {name!r}. It has: {', '.join(names) or 'none'}")
        seconds = self._transition_time if fade is None else as_seconds(fade, "fade")
        self._play(number, seconds, self._clips[number].loop if loop is None else as_bool(loop, "loop"))

    def setMD2Animation(self, anim: EMD2_ANIMATION_TYPE | str) -> bool:
        """Play one of Quake II's usual animations, or a named one, in the loop mode that the node has.

        Return False if the mesh is no MD2, or has no animation of that name.
        """
        if not isinstance(anim, str):
            anim = as_member(anim, EMD2_ANIMATION_TYPE, "anim")
        if not isinstance(self._mesh, IAnimatedMesh) or self._mesh._type != EAMT_MD2:
            return False
        if isinstance(anim, str):
            number = find_name(anim, (clip.name for clip in self._clips))
            if number is not None:
                self._play(number, self._transition_time, self.getLoopMode())
            return number is not None
        self._seat.begin_fade(self._transition_time)
        self._given_speed = None
        first, last, self._layer["speed"] = standard_loop(anim)
        self._start(first, last)
        return True

    @property
    def _clips(self) -> Sequence[Clip]:
        return self._mesh._clips if self._mesh else ()

    @property
    def _joints(self) -> Sequence[Joint]:
        return self._mesh._joints if self._mesh else ()

    @property
    def _seat(self) -> Seat:
        if self._seated is None:
            from irrpy.scene.models._troupe import Seat, Troupe

            mesh, store = self._mesh, self._store
            troupe = store.troupes.get(mesh)
            if troupe is None:
                troupe = store.troupes[mesh] = Troupe(store, mesh, self._frame_count())
            self._seated = Seat(troupe, self._row, self._first_speed())
        return self._seated

    @property
    def _layer(self) -> Any:
        """The live record of what is playing."""
        return self._seat.layers[0]

    def _frame_count(self) -> int:
        return self._mesh.getFrameCount() if isinstance(self._mesh, IAnimatedMesh) else 1

    def _first_speed(self) -> float:
        """An MD2 file states no speed, and programs from Irrlicht count on this one."""
        mesh = self._mesh
        is_stated = isinstance(mesh, IAnimatedMesh) and mesh._type != EAMT_MD2
        return cast(IAnimatedMesh, mesh).getAnimationSpeed() if is_stated else USUAL_SPEED

    def _play(self, number: int, fade: float, loops: bool) -> None:
        self._seat.begin_fade(fade)
        self._given_speed = None
        clip, layer = self._clips[number], self._layer
        layer["speed"], layer["loops"], layer["clip"] = clip.speed, loops, number
        self._start(clip.first, clip.last)
        self._animation, layer["closes"] = clip.name, self._seat.troupe.closes_loops

    def _start(self, first: float, last: float) -> None:
        self._set_loop(first, last)
        self._animation, self._layer["closes"] = "", False
        self._go_to(last if self._layer["speed"] < 0 else first)

    def _set_loop(self, first: float, last: float) -> None:
        """A loop within one clip keeps to that clip's tracks, even at a frame that the next one shares."""
        layer, end = self._layer, self._seat.troupe.frame_count - 1
        first, last = layer["first"], layer["last"] = min(max(first, 0), end), min(max(last, 0), end)
        around = [at for at, clip in enumerate(self._clips) if clip.first <= first and last <= clip.last]
        if layer["clip"] not in around:
            layer["clip"] = next((at for at in around if self._clips[at].tracks), ANY_CLIP)

    def _go_to(self, frame: float) -> None:
        layer, seat = self._layer, self._seat
        end = layer["last"] + (layer["loops"] and layer["closes"])
        layer["frame"], layer["has_ended"] = min(max(frame, layer["first"]), end), False
        seat.troupe.show(seat.places)

    def _set_saved_animation(self, name: str) -> None:
        """What a file names may be gone from a model that was edited since."""
        number, self._animation = find_name(name, (clip.name for clip in self._clips)), ""
        if number is not None:
            self._play(number, 0.0, self.getLoopMode())

    def _set_start_frame(self, frame: float) -> None:
        self._set_loop(frame, max(frame, self.getEndFrame()))
        self._go_to(self.getFrameNr())

    def _set_end_frame(self, frame: float) -> None:
        self._set_loop(min(frame, self.getStartFrame()), frame)
        self._go_to(self.getFrameNr())

    def _listen(self) -> None:
        seat = self._seat
        seat.troupe.listens[seat.place] = self._end_callback is not None
        if self._end_callback is not None:
            seat.troupe.wake()

    def _report_end(self) -> None:
        """An earlier callback of this frame may have freed the node, or given it something else to play."""
        callback, node = self._end_callback, cast("IAnimatedMeshSceneNode", self)
        if callback is None or not self._layer["has_ended"]:
            return
        if not isinstance(callback, IAnimationEndCallBack):
            callback(node)
        elif callback._references:
            callback.OnAnimationEnd(node)

"""The model viewer's window: its list of clips, its keys and its frames."""

import irrpy as irr
from irrpy import gui, scene
from irrpy.apps._frames import shown_frames
from irrpy.apps._overlay import Overlay
from irrpy.apps.view._model_stage import ModelStage
from irrpy.apps.view._switches import SWITCH_HELP, Switches

_SKY, _GROUND = 0xFF5B6678, 0xFF262A33
_FADE_SECONDS = 0.25
_LIST_WIDTH, _MARGIN = 170, 8
_HELP = (
    ("Left drag", "Orbit"),
    ("Right drag", "Pan"),
    ("Wheel", "Zoom"),
    ("Up, Down", "Another clip"),
    ("P", "Pause"),
    ("R", "Frame the model"),
    *SWITCH_HELP,
    ("Escape", "Quit"),
)


def draw_model(device: irr.IrrlichtDevice, stage: ModelStage) -> None:
    """Draw the model before a backdrop on which both dark and pale ones show."""
    driver = device.getVideoDriver()
    driver.draw2DRectangle((0, 0, *driver.getScreenSize()), _SKY, _SKY, _GROUND, _GROUND)
    stage.follow_camera()
    device.getSceneManager().drawAll()


class ModelViewer(irr.IEventReceiver):
    """Plays the clip that is chosen in a list."""

    def __init__(self, device: irr.IrrlichtDevice, stage: ModelStage, clips: list[str], first: int) -> None:
        self._device, self._stage, self._clips = device, stage, clips
        self._overlay = Overlay(device)
        self._switches = Switches(stage.node)
        self._list = self._add_list(first)
        device.setEventReceiver(self)

    def run(self) -> None:
        """Draw frames until the window is closed."""
        device, driver = self._device, self._device.getVideoDriver()
        for _ in shown_frames(device):
            driver.beginScene(True, True, _GROUND)
            draw_model(device, self._stage)
            if self._switches.shows_overlay:
                self._overlay.draw(self._status(), _HELP if self._switches.shows_help else (), "")
            self._list.setVisible(self._switches.shows_overlay and bool(self._clips))
            device.getGUIEnvironment().drawAll()
            driver.endScene()

    def OnEvent(self, event: irr.SEvent) -> bool:
        if event.EventType == irr.EET_KEY_INPUT_EVENT:
            if event.KeyInput.PressedDown and not event.KeyInput.AutoRepeat:
                self._press(event.KeyInput.Key)
        elif event.EventType == irr.EET_GUI_EVENT:
            if event.GUIEvent.EventType in (gui.EGET_LISTBOX_CHANGED, gui.EGET_LISTBOX_SELECTED_AGAIN):
                self._play(self._list.getSelected())
            # With the focus, the list would take the letters for its search.
            return event.GUIEvent.EventType == gui.EGET_ELEMENT_FOCUSED
        return False

    def _add_list(self, selected: int) -> gui.IGUIListBox:
        environment, scale = self._device.getGUIEnvironment(), self._device.getContentScale()
        skin = environment.createSkin(gui.EGST_DARK)
        skin.setScale(min(max(scale, 1), 4))
        environment.setSkin(skin)
        skin.drop()
        width, height = self._device.getVideoDriver().getScreenSize()
        tall = min(
            (len(self._clips) + 1) * skin.getFont().getDimension("").Height * 4 // 3, height - 2 * _MARGIN
        )
        area = width - _MARGIN - round(_LIST_WIDTH * scale), _MARGIN, width - _MARGIN, _MARGIN + tall
        clips = environment.addListBox(area, drawBackground=True)
        clips.setAlignment(
            gui.EGUIA_LOWERRIGHT, gui.EGUIA_LOWERRIGHT, gui.EGUIA_UPPERLEFT, gui.EGUIA_UPPERLEFT
        )
        clips.addItems(self._clips)
        clips.setSelected(selected if self._clips else -1)
        return clips

    def _press(self, key: irr.EKEY_CODE) -> None:
        match key:
            case irr.KEY_ESCAPE:
                self._device.closeDevice()
            case irr.KEY_UP | irr.KEY_DOWN if self._clips:
                self._play((self._list.getSelected() + (1 if key == irr.KEY_DOWN else -1)) % len(self._clips))
            case irr.KEY_KEY_P | irr.KEY_SPACE:
                clock = self._device.getSceneManager().getClock()
                clock.resume() if clock.isFrozen() else clock.freeze()
            case irr.KEY_KEY_R:
                self._stage.frame()
            case _:
                self._switches.press(key)

    def _play(self, index: int) -> None:
        self._list.setSelected(index)
        is_paused = self._device.getSceneManager().getClock().isFrozen()  # A fade would never begin.
        self._stage.node.setAnimation(self._clips[index], fade=0 if is_paused else _FADE_SECONDS, loop=True)

    def _status(self) -> str:
        driver, node = self._device.getVideoDriver(), self._stage.node
        lines = [f"{driver.getFPS()} frames a second", describe(node.getMesh())]
        if node.getEndFrame() > node.getStartFrame():
            lines.append(
                f"Frame {node.getFrameNr():.0f}, from {node.getStartFrame():.0f} to {node.getEndFrame():.0f}"
            )
        return "\n".join([*lines, "H for help"])


def describe(mesh: scene.IMesh | None) -> str:
    """Return a mesh's size in words."""
    buffers = [mesh.getMeshBuffer(at) for at in range(mesh.getMeshBufferCount())] if mesh else []
    vertices = sum(buffer.getVertexCount() for buffer in buffers)
    return f"{vertices:,} vertices in {len(buffers):,} buffer{'s' * (len(buffers) != 1)}"

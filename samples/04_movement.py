"""Movement: a planet that W, A, S and D steer, crates that animators fly, and a button."""

from common import MEDIA, stop_if_unseen

import irrpy as irr
from irrpy import core, gui, video

SPEED = 40  # Units a second.
HOME = (0, 6, 0)
WAYS = {
    irr.KEY_KEY_W: (0, 0, 1),
    irr.KEY_KEY_S: (0, 0, -1),
    irr.KEY_KEY_A: (-1, 0, 0),
    irr.KEY_KEY_D: (1, 0, 0),
}


class Receiver(irr.IEventReceiver):
    """Events tell of changes. To know in each frame which keys are down, we keep a set."""

    def __init__(self) -> None:
        self.held: set[irr.EKEY_CODE] = set()

    def OnEvent(self, event: irr.SEvent) -> bool:
        """Note keys, and answer the button. Returning False lets an event go on to the camera."""
        if event.EventType == irr.EET_KEY_INPUT_EVENT:
            (self.held.add if event.KeyInput.PressedDown else self.held.discard)(event.KeyInput.Key)
        elif event.EventType == irr.EET_GUI_EVENT and event.GUIEvent.EventType == gui.EGET_BUTTON_CLICKED:
            planet.setPosition(HOME)
        return False


receiver = Receiver()
device = irr.createDevice(windowSize=(800, 500), receiver=receiver, antiAlias=4)
device.setWindowCaption("W, A, S and D move the planet")
driver, smgr, guienv = device.getVideoDriver(), device.getSceneManager(), device.getGUIEnvironment()
guienv.addButton((10, 10, 110, 36), text="Bring it back")

planet = smgr.addSphereSceneNode(6, 32, position=HOME)
planet.setMaterialTexture(0, driver.getTexture(MEDIA / "planet.png"))

# A material from getMaterial is live, down to its texture matrix: here the tiles repeat six times.
floor = smgr.addCubeSceneNode(1, position=(0, -0.5, 0), scale=(120, 1, 120))
floor.setMaterialTexture(0, driver.getTexture(MEDIA / "tiles.png"))
floor.setMaterialFlag(video.EMF_LIGHTING, False)
floor.getMaterial(0).getTextureMatrix(0).setTextureScale(6, 6)

# One crate circles the planet, which is its parent and so carries it along. The other flies to and fro.
for parent, animator in (
    (planet, smgr.createFlyCircleAnimator(radius=14, speed=0.002, startPosition=0.1)),
    (None, smgr.createFlyStraightAnimator((-40, 2.5, 30), (40, 2.5, 30), 3000, loop=True, pingpong=True)),
):
    crate = smgr.addCubeSceneNode(5, parent)
    crate.setMaterialTexture(0, driver.getTexture(MEDIA / "crate.png"))
    crate.addAnimator(animator)
    animator.drop()

smgr.setAmbientLight((0.35, 0.35, 0.35))
smgr.addLightSceneNode(position=(-60, 90, -80), radius=100)
smgr.addCameraSceneNode(position=(0, 32, -48), lookat=(0, 0, 4))

timer = device.getTimer()
then = timer.getTime()
while device.run():
    # Moving by the time that has passed keeps the speed the same at any frame rate.
    seconds, then = (timer.getTime() - then) / 1000, timer.getTime()
    for key in receiver.held & WAYS.keys():
        planet.setPosition(planet.getPosition() + core.vector3df(WAYS[key]) * SPEED * seconds)

    driver.beginScene(True, True, video.SColor(255, 40, 48, 70))
    smgr.drawAll()
    guienv.drawAll()
    driver.endScene()
    stop_if_unseen(device)

device.drop()

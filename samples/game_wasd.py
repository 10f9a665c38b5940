"""A script in a plain loop: W, A, S and D steer a planet into crates. Stopping puts everything back."""

from common import MEDIA, stop_if_unseen

import irrpy as irr
from irrpy import core, game, gui, io, video


class Walker(game.Script):
    """Moves its node with the keys, and removes the crates that it reaches."""

    speed = io.Attribute(30.0, minimum=0.0, doc="Units a second.")

    def OnUpdate(self, seconds: float) -> None:
        """Called in each frame of play."""
        right = self.isKeyDown(irr.KEY_KEY_D) - self.isKeyDown(irr.KEY_KEY_A)
        ahead = self.isKeyDown(irr.KEY_KEY_W) - self.isKeyDown(irr.KEY_KEY_S)
        node = self.getSceneNode()
        node.setPosition(
            node.getPosition() + core.vector3df(right, 0, ahead).normalize() * self.speed * seconds
        )
        for crate in self.getSceneManager().getSceneNodeFromName("crates").getChildren():
            if crate.getPosition().getDistanceFrom(node.getPosition()) < 7:
                crate.remove()


class Receiver(irr.IEventReceiver):
    """The button plays and stops."""

    def OnEvent(self, event: irr.SEvent) -> bool:
        """What the receiver does not absorb goes on to the scripts."""
        if event.EventType == irr.EET_GUI_EVENT and event.GUIEvent.EventType == gui.EGET_BUTTON_CLICKED:
            (scene.stop if scene.isPlaying() else scene.begin)()
            button.setText("Stop" if scene.isPlaying() else "Play")
        return False


device = irr.createDevice(windowSize=(800, 500), vsync=True, receiver=Receiver(), antiAlias=4)
device.setWindowCaption("Press Play, then W, A, S and D")
driver, smgr, guienv = device.getVideoDriver(), device.getSceneManager(), device.getGUIEnvironment()
button = guienv.addButton((10, 10, 90, 36), text="Play")
scene = game.Scene(smgr)

planet = smgr.addSphereSceneNode(5, 32, position=(0, 5, 0))
planet.setMaterialTexture(0, driver.getTexture(MEDIA / "planet.png"))
planet.addComponent(Walker(speed=35))

# Like scripts, animators wait for play.
crates, spin = smgr.addEmptySceneNode(), smgr.createRotationAnimator((0, 1, 0))
crates.setName("crates")
for index in range(8):
    x, z = core.vector2df(24, 0).rotateBy(45 * index)
    crate = smgr.addCubeSceneNode(5, crates, position=(x, 2.5, z))
    crate.setMaterialTexture(0, driver.getTexture(MEDIA / "crate.png"))
    crate.addAnimator(spin)
spin.drop()

floor = smgr.addCubeSceneNode(1, position=(0, -0.5, 0), scale=(80, 1, 80))
floor.setMaterialTexture(0, driver.getTexture(MEDIA / "tiles.png"))
floor.setMaterialFlag(video.EMF_LIGHTING, False)
floor.getMaterial(0).getTextureMatrix(0).setTextureScale(4, 4)
smgr.setAmbientLight((0.35, 0.35, 0.35))
smgr.addLightSceneNode(position=(-60, 90, -80), radius=100)
smgr.addCameraSceneNode(position=(0, 38, -48), lookat=(0, 0, -4))

timer = device.getTimer()
then = timer.getTime()
while device.run():
    seconds, then = (timer.getTime() - then) / 1000, timer.getTime()
    scene.update(min(seconds, 0.1))  # After a stall, play goes on from where it was.

    driver.beginScene(True, True, video.SColor(255, 40, 48, 70))
    scene.drawAll()
    guienv.drawAll()
    driver.endScene()
    stop_if_unseen(device)

device.drop()

"""The robot walks to the pointer, or where a joystick leans. With a button held, it runs."""

from common import MEDIA, add_floor, stop_if_unseen

import irrpy as irr
from irrpy import core, video

Stick = irr.SEvent.SJoystickEvent
SPEEDS = {"Idle": 0, "Walk": 0.69, "Run": 1.98}
DEAD_ZONE = 0.2  # A stick at rest is seldom quite in the middle.
GROUND = core.plane3df((0, 0, 0), (0, 1, 0))
HAZE = 255, 34, 40, 58


class Pilot(irr.IEventReceiver):
    """Keeps the last state of the mouse, and of the first joystick."""

    def __init__(self) -> None:
        self.goal, self.clicking, self.stick = core.vector3df(1.2, 0, -1.2), False, Stick()

    def OnEvent(self, event: irr.SEvent) -> bool:
        """The goal is where the ray through the pointer meets the ground."""
        if event.EventType == irr.EET_MOUSE_INPUT_EVENT:
            mouse = event.MouseInput
            ray = smgr.getSceneCollisionManager().getRayFromScreenCoordinates((mouse.X, mouse.Y))
            GROUND.getIntersectionWithLine(ray.start, ray.getVector(), self.goal)
            self.clicking = mouse.isLeftPressed()
        elif event.EventType == irr.EET_JOYSTICK_INPUT_EVENT and event.JoystickEvent.Joystick == 0:
            self.stick = event.JoystickEvent
        return False

    def steer(self) -> tuple[core.vector3df, str]:
        """Return the way to go, and the gait. A stick that leans keeps the goal just ahead."""
        lean = core.vector3df(self.stick.Axis[Stick.AXIS_X], 0, -self.stick.Axis[Stick.AXIS_Y]) / 32767
        if lean.getLength() > DEAD_ZONE:
            self.goal = robot.getPosition() + lean.setLength(0.7)
        way = self.goal - robot.getPosition()
        if way.getLength() < 0.5:
            return way, "Idle"
        return way, "Run" if self.clicking or self.stick.IsButtonPressed(Stick.BUTTON_A) else "Walk"


pilot, joysticks = Pilot(), []
device = irr.createDevice(windowSize=(800, 500), vsync=True, antiAlias=4, receiver=pilot)
device.setWindowCaption("The robot follows the mouse or a joystick")
device.activateJoysticks(joysticks)  # The list stays current as they are plugged in and out.
driver, smgr = device.getVideoDriver(), device.getSceneManager()
status = device.getGUIEnvironment().addStaticText("", (12, 10, 790, 30))
status.setOverrideColor(video.SColor(255, 255, 255, 255))

robot = smgr.addAnimatedMeshSceneNode(smgr.getMesh(MEDIA / "robot.glb"), position=(-1, 0, 0.5))
add_floor(smgr, HAZE)

gold = video.SColor(255, 255, 200, 40)
shape = smgr.addArrowMesh("arrow", gold, gold, 16, 16, 0.5, 0.28, 0.04, 0.11)
arrow = smgr.addMeshSceneNode(shape, rotation=(180, 0, 0))
arrow.setMaterialFlag(video.EMF_LIGHTING, False)
smgr.addLightSceneNode(arrow, color=(1.0, 0.7, 0.2), radius=0.4)

smgr.setAmbientLight((0.25, 0.28, 0.38))
smgr.addLightSceneNode(position=(-3, 6, -4), color=(0.7, 0.7, 0.75), radius=7)
smgr.addCameraSceneNode(position=(0, 3.4, -5.5), lookat=(0, 0.5, 0)).setFOV(0.7)

timer, gait = device.getTimer(), None
then = timer.getTime()
while device.run():
    seconds, then = min((timer.getTime() - then) / 1000, 0.1), timer.getTime()
    way, wanted = pilot.steer()
    if gait != wanted:
        robot.setAnimation(wanted, fade=0.2 if gait else 0)
        gait = wanted
    robot.setRotation(way.getHorizontalAngle())
    robot.setPosition(robot.getPosition() + way.setLength(SPEEDS[gait] * seconds))
    arrow.setPosition(pilot.goal + core.vector3df(0, 0.5, 0))
    status.setText("Joysticks: " + (", ".join(joystick.Name for joystick in joysticks) or "none"))

    driver.beginScene(True, True, HAZE)
    smgr.drawAll()
    device.getGUIEnvironment().drawAll()
    driver.endScene()
    stop_if_unseen(device)

device.drop()

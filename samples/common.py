"""What the samples share."""

import sys
from pathlib import Path

import irrpy as irr
from irrpy import scene, video

MEDIA = Path(__file__).resolve().parent.parent / "media"


def stop_if_unseen(device: irr.IrrlichtDevice) -> None:
    """Where there is no display, there is no window to close: save the frame, and end the loop."""
    if device.getType() == irr.EIDT_HEADLESS:
        driver, picture = device.getVideoDriver(), Path(sys.argv[0]).stem + ".png"
        driver.writeImageToFile(driver.createScreenShot(), picture)
        print(f"There is no display, so the picture is in {picture}")
        device.closeDevice()


def animate(node: scene.ISceneNode, animator: scene.ISceneNodeAnimator) -> None:
    """Hand a newly created animator over to a node."""
    node.addAnimator(animator)
    animator.drop()


def make_glow(node: scene.ISceneNode, texture: str = "glow.png") -> None:
    """Make a billboard or particles shine by themselves, and add to what lies behind."""
    node.setMaterialFlag(video.EMF_LIGHTING, False)
    node.setMaterialType(video.EMT_TRANSPARENT_ADD_COLOR)
    node.setMaterialTexture(0, node.getSceneManager().getVideoDriver().getTexture(MEDIA / texture))


def add_lamp(smgr: scene.ISceneManager, color: tuple[float, float, float], radius: float, size: float):
    """Add a light, with a billboard that shows where it is."""
    light, tint = smgr.addLightSceneNode(color=color, radius=radius), video.SColorf(*color).toSColor()
    make_glow(smgr.addBillboardSceneNode(light, (size, size), colorTop=tint, colorBottom=tint))
    make_glow(smgr.addBillboardSceneNode(light, (size / 3, size / 3)))
    return light


def add_orbiting_camera(smgr: scene.ISceneManager, target, distance: float, turn: float, tilt: float):
    """Add a camera that a drag takes around a point, and the wheel toward it."""
    camera = smgr.addCameraSceneNodeMaya(rotateSpeed=-300, translationSpeed=distance, distance=distance)
    camera.setTarget(target)
    camera.setFOV(0.9)
    camera.getAnimators()[0].setAngles(turn, tilt)
    return camera


def add_sky_box(smgr: scene.ISceneManager) -> scene.ISceneNode:
    """Add the sky of an afternoon."""
    sides, driver = ("top", "bottom", "left", "right", "front", "back"), smgr.getVideoDriver()
    return smgr.addSkyBoxSceneNode(*(driver.getTexture(MEDIA / f"sky/{side}.jpg") for side in sides))


def add_floor(smgr: scene.ISceneManager, haze: tuple[int, int, int, int]) -> scene.ISceneNode:
    """Add tiles of a unit each, which reach into fog."""
    floor = smgr.addMeshSceneNode(
        smgr.addHillPlaneMesh("floor", (1, 1), (80, 80), textureRepeatCount=(40, 40))
    )
    floor.setMaterialTexture(0, smgr.getVideoDriver().getTexture(MEDIA / "tiles.png"))
    floor.setMaterialFlag(video.EMF_TRILINEAR_FILTER, True)
    floor.setMaterialFlag(video.EMF_FOG_ENABLE, True)
    smgr.getVideoDriver().setFog(haze, start=6, end=34, pixelFog=True)
    return floor

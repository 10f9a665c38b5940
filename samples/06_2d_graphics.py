"""2D graphics: parts of one image with a colour key, a gradient, text, and a rectangle at the pointer."""

from common import MEDIA, stop_if_unseen

import irrpy as irr
from irrpy import core, video

WIDTH, HEIGHT = 640, 400
FRAMES = [core.recti(left, 0, left + 64, 64) for left in range(0, 256, 64)]
HILLS = core.recti(0, 128, 256, 256)
ZENITH, HORIZON, WHITE = 0xFF5A9BE6, 0xFFE4F2FA, 0xFFFFFFFF

device = irr.createDevice(windowSize=(WIDTH, HEIGHT), vsync=True)
device.setWindowCaption("2D graphics")
driver, guienv = device.getVideoDriver(), device.getGUIEnvironment()

# The image has no alpha channel. The colour of its first pixel becomes transparent instead.
sheet = driver.getTexture(MEDIA / "birds.png")
driver.makeColorKeyTexture(sheet, (0, 0))
logo = driver.getTexture(MEDIA / "crate.png")
small, large = guienv.getBuiltInFont(14), guienv.getBuiltInFont(36)

while device.run():
    time = device.getTimer().getTime()
    driver.beginScene()
    driver.draw2DRectangle((0, 0, WIDTH, HEIGHT), ZENITH, ZENITH, HORIZON, HORIZON)

    # These calls share a texture, so they are one draw call.
    for left in range(-(time // 40 % 256), WIDTH, 256):
        driver.draw2DImage(sheet, (left, HEIGHT - 128), HILLS, useAlphaChannelOfTexture=True)
    for number, place in enumerate([(380, 150), (300, 120), (290, 195), (210, 160)]):
        tint = video.SColor(255, 255, 255 - 40 * number, 255 - 60 * number)
        driver.draw2DImage(sheet, place, FRAMES[(time // 110 + number) % 4], None, tint, True)

    large.draw("Drawing in 2D", (24, 14, 400, 60), WHITE)
    small.draw("Images, rectangles and text mix freely with a 3D scene.", (26, 62, 500, 80), WHITE)

    # A rectangle in place of a position stretches the image. The 2D material can make that smooth.
    driver.getMaterial2D().TextureLayer[0].BilinearFilter = True
    driver.enableMaterial2D()
    driver.draw2DImage(logo, (WIDTH - 112, 16, WIDTH - 16, 112))
    driver.enableMaterial2D(False)

    x, y = device.getCursorControl().getPosition()
    driver.draw2DRectangle(video.SColor(100, 255, 255, 255), (x - 20, y - 20, x + 20, y + 20))
    driver.endScene()
    stop_if_unseen(device)

device.drop()

"""Passes over a finished picture: bloom from a floating-point target, and mist from its depth."""

import colorsys
import math

from common import MEDIA, stop_if_unseen

import irrpy as irr
from irrpy import game, video

SIZE, SMALL = (800, 500), (200, 125)

# A floating-point target keeps what is brighter than white.
GLOW = """#version 330 core
out vec4 color;
void main() { color = vec4(6.0 * irr_EmissiveColor.rgb, 1.0); }
"""
# One direction of a blur, of whatever is brighter than a threshold.
BLUR = """#version 330 core
uniform vec2 direction;
uniform float threshold;
out vec4 color;

void main() {
    vec4 sum = vec4(0.0);
    for (int tap = -8; tap <= 8; tap++) {
        vec3 seen = texture(irr_Texture0, irr_TexCoord0 + tap * direction / irr_ViewportSize).rgb;
        sum += exp(-tap * tap / 20.0) * vec4(max(seen - threshold, 0.0), 1.0);
    }
    color = sum / sum.a;
}
"""
FINISH = """#version 330 core
uniform vec3 mist;
out vec4 color;

void main() {
    vec3 place = irr_viewPosition(irr_TexCoord0, texture(irr_Texture2, irr_TexCoord0).r);
    vec3 light = mix(mist, texture(irr_Texture0, irr_TexCoord0).rgb, exp(-dot(place, place) / 4000.0));
    light += 0.6 * texture(irr_Texture1, irr_TexCoord0).rgb;
    color = vec4(1.0 - exp(-1.4 * light), 1.0);  // Back into what a screen can show.
}
"""

device = irr.createDevice(video.EDT_OPENGL, SIZE, vsync=True)
device.setWindowCaption("Post-processing: hold Space for the plain picture")
driver, smgr, keys = device.getVideoDriver(), device.getSceneManager(), game.Input(device)
gpu = driver.getGPUProgrammingServices()
glow, blur, finish = (gpu.addHighLevelShaderMaterial(None, source) for source in (GLOW, BLUR, FINISH))
gpu.setShaderConstant(finish, "mist", (0.05, 0.07, 0.14))

floor = smgr.addMeshSceneNode(smgr.addHillPlaneMesh("floor", (4, 4), (60, 60), textureRepeatCount=(12, 12)))
floor.setMaterialTexture(0, driver.getTexture(MEDIA / "tiles.png"))
smgr.setAmbientLight((0.15, 0.16, 0.22))
for number in range(6):
    x, z = 18 * math.sin(number * math.tau / 6), 18 * math.cos(number * math.tau / 6)
    hue = colorsys.hsv_to_rgb(number / 6, 0.85, 1)
    crate = smgr.addCubeSceneNode(6, position=(x, 3, z), rotation=(0, 25 * number, 0))
    crate.setMaterialTexture(0, driver.getTexture(MEDIA / "crate.png"))
    lamp = smgr.addSphereSceneNode(1.2, 24, parent=crate, position=(0, 7, 0))
    lamp.setMaterialType(glow)
    lamp.getMaterial(0).EmissiveColor = video.SColorf(*hue).toSColor()
    smgr.addLightSceneNode(lamp, color=hue, radius=8)
camera = smgr.addCameraSceneNode(lookat=(0, 4, 0))


def reading(kind: video.E_MATERIAL_TYPE, *textures: video.ITexture) -> video.SMaterial:
    """Return the material of a pass."""
    material = video.SMaterial()
    material.MaterialType = kind
    for layer, texture in enumerate(textures):
        material.setTexture(layer, texture)
        material.TextureLayer[layer].TextureWrapU = video.ETC_CLAMP_TO_EDGE  # Or a blur would wrap around.
        material.TextureLayer[layer].TextureWrapV = video.ETC_CLAMP_TO_EDGE
    return material


picture, streaks, bloom = (
    driver.addRenderTargetTexture(size, "pass", video.ECF_A16B16G16R16F) for size in (SIZE, SMALL, SMALL)
)
blurs = (reading(blur, picture), streaks, (1, 0), 1), (reading(blur, streaks), bloom, (0, 1), 0)
finished = reading(finish, picture, bloom, picture.getDepthTexture())
plain = reading(video.EMT_SOLID, picture)

while device.run():
    turn = 0.3 + device.getTimer().getTime() / 6000
    camera.setPosition((38 * math.sin(turn), 17, -38 * math.cos(turn)))

    driver.beginScene()
    driver.setRenderTarget(picture)
    smgr.drawAll()
    for material, target, direction, threshold in blurs:
        driver.setRenderTarget(target)
        gpu.setShaderConstant(blur, "direction", direction)
        gpu.setShaderConstant(blur, "threshold", threshold)
        driver.drawFullScreenQuad(material)
    driver.setRenderTarget(None)
    driver.drawFullScreenQuad(plain if keys.isKeyDown(irr.KEY_SPACE) else finished)
    driver.endScene()
    stop_if_unseen(device)

device.drop()

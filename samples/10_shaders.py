"""Shaders of our own: one with a callback, one that is see-through, and one on a whole field of nodes."""

import math

from common import MEDIA, stop_if_unseen

import irrpy as irr
from irrpy import core, video

# GLSL as Irrlicht's programs have it, with no version and with the old built-in names.
RIM_VERTEX = """
uniform mat4 world;
varying vec3 point, normal;

void main() {
    gl_Position = ftransform();
    gl_TexCoord[0] = gl_MultiTexCoord0;
    point = (world * gl_Vertex).xyz;
    normal = (world * vec4(gl_Normal, 0.0)).xyz;
}
"""
RIM_PIXEL = """
uniform sampler2D surface;
uniform vec3 eye;
uniform vec4 rimColor;
uniform float body;
varying vec3 point, normal;

void main() {
    float facing = max(dot(normalize(normal), normalize(eye - point)), 0.0);
    gl_FragColor = body * facing * texture2D(surface, gl_TexCoord[0].xy) + pow(1.0 - facing, 2.5) * rimColor;
}
"""

# Today's GLSL, with irrpy's names. It has no pixel shader, so the colour is simply drawn.
WAVES = """#version 330 core
uniform float seconds;

void main() {
    float swell = sin(0.22 * length(irr_World[3].xz) - 2.0 * seconds);
    gl_Position = irr_WorldViewProjection * (irr_Position + vec4(0.0, 1.5 * swell, 0.0, 0.0));
    vec3 water = mix(vec3(0.05, 0.2, 0.45), vec3(0.3, 0.8, 0.8), 0.5 + 0.5 * swell);
    gl_FrontColor = vec4(water * (0.6 + 0.7 * irr_Normal.y), 1.0);
}
"""


class RimLight(video.IShaderConstantSetCallBack):
    """The driver calls this before it draws each node whose material has one of the rim shaders."""

    def OnSetMaterial(self, material: video.SMaterial) -> None:
        """Note what the next call needs of the material."""
        self.color = material.EmissiveColor

    def OnSetConstants(self, services: video.IMaterialRendererServices, userData: float) -> None:
        """Set the uniforms. The driver has the node's own world matrix."""
        services.setVertexShaderConstant("world", services.getVideoDriver().getTransform(video.ETS_WORLD))
        services.setPixelShaderConstant("eye", camera.getAbsolutePosition())
        services.setPixelShaderConstant("rimColor", self.color)
        services.setPixelShaderConstant("body", userData)
        services.setPixelShaderConstant("surface", 0)  # The texture in layer 0.


device = irr.createDevice(video.EDT_OPENGL, (800, 500), vsync=True, antiAlias=4)
device.setWindowCaption("Shaders")
driver, smgr = device.getVideoDriver(), device.getSceneManager()
camera = smgr.addCameraSceneNode(lookat=(0, 6, 0))

# Each call gives a new material type. Its base material says how it blends.
gpu, callback = driver.getGPUProgrammingServices(), RimLight()
solid = gpu.addHighLevelShaderMaterial(RIM_VERTEX, RIM_PIXEL, callback, video.EMT_SOLID, 1.0)
ghostly = gpu.addHighLevelShaderMaterial(
    RIM_VERTEX, RIM_PIXEL, callback, video.EMT_TRANSPARENT_ADD_COLOR, 0.2
)
waves = gpu.addHighLevelShaderMaterial(WAVES)
callback.drop()

for kind, x, rim in ((solid, -11, (255, 120, 190, 255)), (ghostly, 11, (255, 255, 150, 40))):
    planet = smgr.addSphereSceneNode(8, 48, position=(x, 12, 0))
    planet.setMaterialType(kind)
    planet.setMaterialTexture(0, driver.getTexture(MEDIA / "planet.png"))
    planet.getMaterial(0).EmissiveColor = rim

# A shader with no callback leaves its nodes batched: all of these are one draw call.
for x in range(-45, 46, 3):
    for z in range(-45, 46, 3):
        if math.hypot(x, z) < 45:
            smgr.addCubeSceneNode(2.6, position=(x, -2, z)).setMaterialType(waves)

while device.run():
    seconds = device.getTimer().getTime() / 1000
    gpu.setShaderConstant(waves, "seconds", seconds)
    camera.setPosition(core.vector3df(40 * math.sin(seconds / 5), 22, -40 * math.cos(seconds / 5)))

    driver.beginScene(True, True, video.SColor(255, 12, 14, 28))
    smgr.drawAll()
    driver.endScene()
    stop_if_unseen(device)

device.drop()

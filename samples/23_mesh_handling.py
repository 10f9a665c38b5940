"""A mesh built from NumPy arrays, and reshaped in every frame.

1, 2 and 3 choose its formula, W shows its wires, and a drag orbits it.
"""

import numpy as np
from common import add_orbiting_camera, stop_if_unseen

import irrpy as irr
from irrpy import scene, video

SIDE = 129  # Vertices each way.
Z, X = np.mgrid[-10 : 10 : SIDE * 1j, -10 : 10 : SIDE * 1j]
R = np.hypot(X, Z)
FORMULAS = {  # The heights, from -1 to 1, at a time.
    irr.KEY_KEY_1: lambda t: np.cos(1.6 * R - 2 * t) * np.exp(-R * R / 60),
    irr.KEY_KEY_2: lambda t: np.sin(0.8 * X + t) * np.cos(0.8 * Z - t / 2) * 0.7,
    irr.KEY_KEY_3: lambda t: np.sin(3 * np.arctan2(Z, X) + R - 2 * t) * R * np.exp(-R / 4) / 1.5,
}
SHADES = np.array([(20, 30, 110), (30, 90, 190), (40, 190, 190), (250, 210, 90), (250, 90, 60)])


def grid() -> scene.IMeshBuffer:
    """Return a flat square. Each cell has two triangles, clockwise from above."""
    vertices = np.zeros(SIDE * SIDE, video.S3DVertex.dtype)
    vertices["Pos"][:, 0], vertices["Pos"][:, 2] = X.ravel(), Z.ravel()
    corners = np.arange(SIDE * SIDE).reshape(SIDE, SIDE)[:-1, :-1, None]
    indices = corners + np.array([0, SIDE, SIDE + 1, 0, SIDE + 1, 1])
    return scene.IMeshBuffer(vertices, indices.ravel())


def reshape(buffer: scene.IMeshBuffer, heights: np.ndarray) -> None:
    """Write the positions, normals and colours. Nothing shows before setDirty."""
    vertices, y = buffer.getVertices(), 2 * heights
    rise_z, rise_x = np.gradient(y, 20 / (SIDE - 1))
    vertices["Pos"][:, 1] = y.ravel()
    vertices["Normal"] = np.dstack([-rise_x, np.ones_like(y), -rise_z]).reshape(-1, 3)
    stops = np.linspace(-1, 1, len(SHADES))
    red, green, blue = (np.interp(heights.ravel(), stops, shade).astype(np.uint32) for shade in SHADES.T)
    vertices["Color"] = 0xFF000000 | red << 16 | green << 8 | blue
    buffer.setDirty(scene.EBT_VERTEX)


class Keys(irr.IEventReceiver):
    """Remembers which formula was chosen."""

    chosen = irr.KEY_KEY_1

    def OnEvent(self, event: irr.SEvent) -> bool:
        """Act when a key goes down."""
        if event.EventType == irr.EET_KEY_INPUT_EVENT and event.KeyInput.PressedDown:
            if event.KeyInput.Key in FORMULAS:
                self.chosen = event.KeyInput.Key
            elif event.KeyInput.Key == irr.KEY_KEY_W:
                material.Wireframe = not material.Wireframe
        return False


keys = Keys()
device = irr.createDevice(windowSize=(800, 500), vsync=True, antiAlias=4, receiver=keys)
device.setWindowCaption("1, 2 and 3 choose a formula, and W shows the wires")
driver, smgr = device.getVideoDriver(), device.getSceneManager()

# The mesh holds the buffer, and the node holds the mesh.
buffer = grid()
mesh = scene.IMesh([buffer])
material = smgr.addMeshSceneNode(mesh).getMaterial(0)
mesh.drop()
buffer.drop()
material.NormalizeNormals, material.BackfaceCulling = True, False
material.ColorMaterial, material.Shininess = video.ECM_DIFFUSE_AND_AMBIENT, 60
material.SpecularColor = video.SColor(255, 110, 110, 110)

smgr.setAmbientLight((0.3, 0.3, 0.35))
smgr.addLightSceneNode(position=(-15, 22, -8), radius=24)
add_orbiting_camera(smgr, (0, -2.5, 0), distance=24, turn=35, tilt=36)

while device.run():
    reshape(buffer, FORMULAS[keys.chosen](device.getTimer().getTime() / 1000))
    driver.beginScene(True, True, video.SColor(255, 24, 26, 38))
    smgr.drawAll()
    driver.endScene()
    stop_if_unseen(device)

device.drop()

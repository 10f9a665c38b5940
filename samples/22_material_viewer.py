"""Try every material type, with any two textures and any colours, on a ball and a box."""

from common import MEDIA, add_lamp, animate, stop_if_unseen

import irrpy as irr
from irrpy import gui, video

ADDITIVE = video.pack_textureBlendFunc(video.EBF_ONE, video.EBF_ONE)
COLORS = "AmbientColor", "DiffuseColor", "SpecularColor", "EmissiveColor"


class MaterialEditor(irr.IEventReceiver):
    """A form for one material, which all the nodes get a copy of."""

    def __init__(self, env, nodes, textures):
        self.env, self.nodes, self.textures = env, nodes, textures
        self.material = video.SMaterial()
        self.material.ColorMaterial = video.ECM_NONE  # Or the vertices' colour takes the place of Diffuse.
        self.material.SpecularColor = video.SColor(255, 90, 90, 90)
        self.material.TextureLayer[0].TrilinearFilter = self.material.TextureLayer[1].TrilinearFilter = True

        window = env.addWindow(text="Material")
        window.getCloseButton().setVisible(False)
        self.form = env.addGrid(2, parent=window)
        self.kind = self.add_choice("Type", video.sBuiltInMaterialTypeNames)
        self.kind.setSelected(video.EMT_PARALLAX_MAP_SOLID)
        self.layers = self.add_choice("First", textures), self.add_choice("Second", textures)
        self.layers[1].setSelected(1)
        self.shininess, self.alpha = self.add_slider("Shininess", 128, 30), self.add_slider("Alpha", 255, 160)
        self.buttons = {}
        for field in COLORS:
            env.addStaticText(field.removesuffix("Color"), parent=self.form)
            self.buttons[env.addButton(parent=self.form)] = field
        env.addSpacer(self.form)
        self.lighting = env.addCheckBox(True, parent=self.form, text="Lighting")
        window.setRelativePosition((12, 12))
        self.apply()

    def add_choice(self, label, names):
        """Add a row with a combo box."""
        self.env.addStaticText(label, parent=self.form)
        box = self.env.addComboBox((0, 0, 200, 0), self.form)
        box.addItems(list(names))
        return box

    def add_slider(self, label, highest, value):
        """Add a row with a scroll bar."""
        self.env.addStaticText(label, parent=self.form)
        bar = self.env.addScrollBar(True, parent=self.form)
        bar.setMax(highest)
        bar.setPos(value)
        return bar

    def OnEvent(self, event):
        """A colour's button opens a dialog, whose id says which colour it is for."""
        if event.EventType == irr.EET_GUI_EVENT:
            caller = event.GUIEvent.Caller
            match event.GUIEvent.EventType:
                case gui.EGET_BUTTON_CLICKED if field := self.buttons.get(caller):
                    dialog = self.env.addColorSelectDialog(field, id=COLORS.index(field))
                    dialog.setColor(getattr(self.material, field))
                case gui.EGET_FILE_SELECTED:
                    setattr(self.material, COLORS[caller.getID()], caller.getColor())
                    self.apply()
                case gui.EGET_COMBO_BOX_CHANGED | gui.EGET_SCROLL_BAR_CHANGED | gui.EGET_CHECKBOX_CHANGED:
                    self.apply()
        return False

    def apply(self):
        """Read the form into the material, and dress the nodes in it."""
        material = self.material
        material.MaterialType = self.kind.getSelected()
        material.MaterialTypeParam = ADDITIVE if material.MaterialType == video.EMT_ONETEXTURE_BLEND else 0
        material.DiffuseColor.setAlpha(self.alpha.getPos())
        material.Shininess, material.Lighting = self.shininess.getPos(), self.lighting.isChecked()
        for layer, box in enumerate(self.layers):
            material.setTexture(layer, self.textures[box.getItem(box.getSelected())])
        for button, field in self.buttons.items():
            button.setText(f"#{getattr(material, field).color & 0xFFFFFF:06X}")
        for node in self.nodes:
            node.getMaterial(0).set(material)
            # With the lighting off, a vertex shows its own alpha.
            smgr.getMeshManipulator().setVertexColorAlpha(node.getMesh(), self.alpha.getPos())


device = irr.createDevice(windowSize=(900, 500), vsync=True, antiAlias=4)
device.setWindowCaption("Material viewer")
driver, smgr, guienv = device.getVideoDriver(), device.getSceneManager(), device.getGUIEnvironment()
skin = guienv.createSkin(gui.EGST_DARK)
guienv.setSkin(skin)
skin.drop()

files = "stones.jpg", "stones_heights.png", "planet.png", "planet_heights.png", "crate.png", "water.jpg"
textures = {name: driver.getTexture(MEDIA / name) for name in files} | {"none": None}
for name in "stones_heights.png", "planet_heights.png":
    driver.makeNormalMapTexture(textures[name], 6)

ball = smgr.addSphereSceneNode(10, 64, position=(-2, 0, 0))
box = smgr.addCubeSceneNode(13, position=(21, 0, 0), rotation=(-20, 35, 0))
for node in ball, box:
    animate(node, smgr.createRotationAnimator((0, 0.15, 0)))

smgr.addSkyDomeSceneNode(driver.getTexture(MEDIA / "sky/night.jpg"), 32, 16, 1)
smgr.setAmbientLight((0.2, 0.2, 0.25))
smgr.addLightSceneNode(position=(-30, 30, -40), color=(0.7, 0.8, 1.0), radius=50)
lamp = add_lamp(smgr, (1.0, 0.7, 0.35), radius=18, size=7)
animate(lamp, smgr.createFlyCircleAnimator((10, 0, -17), 9, 0.0008, direction=(0, 0, 1)))
smgr.addCameraSceneNode(position=(-2, 0, -60), lookat=(-2, 0, 0)).setFOV(0.65)

editor = MaterialEditor(guienv, (ball, box), textures)
device.setEventReceiver(editor)

while device.run():
    driver.beginScene()
    smgr.drawAll()
    guienv.drawAll()
    driver.endScene()
    stop_if_unseen(device)

device.drop()

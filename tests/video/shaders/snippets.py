"""Short shaders."""

from irrpy import video

TRANSFORM = "void main() { gl_Position = ftransform(); }"


def painting(color, declarations=""):
    return f"{declarations}\nvoid main() {{ gl_FragColor = {color}; }}"


RED_PAINT = painting("vec4(1, 0, 0, 1)")


def cube(smgr, kind, size=10, **options):
    node = smgr.addCubeSceneNode(size, **options)
    node.setMaterialType(kind)
    return node


class Calls(video.IShaderConstantSetCallBack):
    def __init__(self, function):
        self.OnSetConstants = function

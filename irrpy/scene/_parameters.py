"""The names in `ISceneManager.getParameters()` that the engine acts on."""

ALLOW_ZWRITE_ON_TRANSPARENT = "Allow_ZWrite_On_Transparent"
DEBUG_NORMAL_LENGTH = "DEBUG_Normal_Length"
DEBUG_NORMAL_COLOR = "DEBUG_Normal_Color"
OBJ_TEXTURE_PATH = "OBJ_TexturePath"
OBJ_LOADER_IGNORE_GROUPS = "OBJ_IgnoreGroups"
OBJ_LOADER_IGNORE_MATERIAL_FILES = "OBJ_IgnoreMaterialFiles"
B3D_TEXTURE_PATH = "B3D_TexturePath"

# What debug normals are without those parameters.
NORMAL_LENGTH, NORMAL_COLOR = 1.0, 0xFF22DDDD

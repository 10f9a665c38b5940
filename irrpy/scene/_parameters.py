"""The names in `ISceneManager.getParameters()`."""

ALLOW_ZWRITE_ON_TRANSPARENT = "Allow_ZWrite_On_Transparent"
DEBUG_NORMAL_LENGTH = "DEBUG_Normal_Length"
DEBUG_NORMAL_COLOR = "DEBUG_Normal_Color"
OBJ_TEXTURE_PATH = "OBJ_TexturePath"
OBJ_LOADER_IGNORE_GROUPS = "OBJ_IgnoreGroups"
OBJ_LOADER_IGNORE_MATERIAL_FILES = "OBJ_IgnoreMaterialFiles"
B3D_TEXTURE_PATH = "B3D_TexturePath"
# Nothing reads this one: a Collada file always gives its whole scene, as one mesh.
COLLADA_CREATE_SCENE_INSTANCES = "COLLADA_CreateSceneInstances"

# What debug normals are without those parameters.
NORMAL_LENGTH, NORMAL_COLOR = 1.0, 0xFF22DDDD

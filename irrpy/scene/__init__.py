"""The scene graph: its manager, nodes, animators and meshes."""

from irrpy.core._namespace import hide_subpackages as _hide_subpackages
from irrpy.scene._clock import ISceneClock as ISceneClock
from irrpy.scene._component import Component as Component
from irrpy.scene._debug_enums import *
from irrpy.scene._enums import *
from irrpy.scene._frustum import SViewFrustum as SViewFrustum
from irrpy.scene._key_actions import *
from irrpy.scene._light_manager import ILightManager as ILightManager
from irrpy.scene._manager import ISceneManager as ISceneManager
from irrpy.scene._mesh import IAnimatedMesh as IAnimatedMesh, IMesh as IMesh, SFrameLoop as SFrameLoop
from irrpy.scene._mesh_buffer import IMeshBuffer as IMeshBuffer
from irrpy.scene._mesh_cache import IMeshCache as IMeshCache
from irrpy.scene._mesh_loader import IMeshLoader as IMeshLoader
from irrpy.scene._model_enums import *
from irrpy.scene._node import ISceneNode as ISceneNode
from irrpy.scene._parameters import (
    ALLOW_ZWRITE_ON_TRANSPARENT as ALLOW_ZWRITE_ON_TRANSPARENT,
    B3D_TEXTURE_PATH as B3D_TEXTURE_PATH,
    COLLADA_CREATE_SCENE_INSTANCES as COLLADA_CREATE_SCENE_INSTANCES,
    DEBUG_NORMAL_COLOR as DEBUG_NORMAL_COLOR,
    DEBUG_NORMAL_LENGTH as DEBUG_NORMAL_LENGTH,
    OBJ_LOADER_IGNORE_GROUPS as OBJ_LOADER_IGNORE_GROUPS,
    OBJ_LOADER_IGNORE_MATERIAL_FILES as OBJ_LOADER_IGNORE_MATERIAL_FILES,
    OBJ_TEXTURE_PATH as OBJ_TEXTURE_PATH,
)
from irrpy.scene._scene_loader import ISceneLoader as ISceneLoader
from irrpy.scene.animators._animator import ISceneNodeAnimator as ISceneNodeAnimator
from irrpy.scene.animators._collision import (
    ICollisionCallback as ICollisionCallback,
    ISceneNodeAnimatorCollisionResponse as ISceneNodeAnimatorCollisionResponse,
)
from irrpy.scene.animators._fps import (
    ISceneNodeAnimatorCameraFPS as ISceneNodeAnimatorCameraFPS,
    SKeyMap as SKeyMap,
)
from irrpy.scene.animators._maya import ISceneNodeAnimatorCameraMaya as ISceneNodeAnimatorCameraMaya
from irrpy.scene.collision._bulk import SCollisionHits as SCollisionHits
from irrpy.scene.collision._manager import (
    ISceneCollisionManager as ISceneCollisionManager,
    SCollisionResult as SCollisionResult,
)
from irrpy.scene.collision._selectors import (
    IMetaTriangleSelector as IMetaTriangleSelector,
    ITriangleSelector as ITriangleSelector,
)
from irrpy.scene.collision._sliding import SCollisionHit as SCollisionHit
from irrpy.scene.geometry import *
from irrpy.scene.nodes._animated import IAnimatedMeshSceneNode as IAnimatedMeshSceneNode
from irrpy.scene.nodes._billboard import IBillboardSceneNode as IBillboardSceneNode
from irrpy.scene.nodes._bone import IBoneSceneNode as IBoneSceneNode
from irrpy.scene.nodes._camera import ICameraSceneNode as ICameraSceneNode
from irrpy.scene.nodes._camera_2d import ICameraSceneNode2D as ICameraSceneNode2D
from irrpy.scene.nodes._circle import ICircleSceneNode as ICircleSceneNode, IRingSceneNode as IRingSceneNode
from irrpy.scene.nodes._dummy import IDummyTransformationSceneNode as IDummyTransformationSceneNode
from irrpy.scene.nodes._light import ILightSceneNode as ILightSceneNode
from irrpy.scene.nodes._mesh import IMeshSceneNode as IMeshSceneNode
from irrpy.scene.nodes._playback import IAnimationEndCallBack as IAnimationEndCallBack
from irrpy.scene.nodes._skeleton import SMD3QuaternionTag as SMD3QuaternionTag
from irrpy.scene.nodes._sky import (
    ISkyBoxSceneNode as ISkyBoxSceneNode,
    ISkyDomeSceneNode as ISkyDomeSceneNode,
)
from irrpy.scene.nodes._sprite import ISpriteSceneNode as ISpriteSceneNode
from irrpy.scene.nodes._text import (
    IBillboardTextSceneNode as IBillboardTextSceneNode,
    ITextSceneNode as ITextSceneNode,
)
from irrpy.scene.nodes._volume_light import IVolumeLightSceneNode as IVolumeLightSceneNode
from irrpy.scene.nodes._water import IWaterSurfaceSceneNode as IWaterSurfaceSceneNode
from irrpy.scene.particles import *
from irrpy.scene.shadows._volume import IShadowVolumeSceneNode as IShadowVolumeSceneNode
from irrpy.scene.terrain._enums import *
from irrpy.scene.terrain._node import ITerrainSceneNode as ITerrainSceneNode
from irrpy.video._primitive_enums import *

# Irrlicht's names for the meshes that a program builds itself.
SMesh = IMesh
SMeshBuffer = IMeshBuffer

_hide_subpackages(globals())

"""A particle system's ways to make emitters and affectors."""

from typing import Any, TypeVar

from irrpy.core._coerce import BoxLike, SizeLike, Vector3Like
from irrpy.scene._mesh import IMesh
from irrpy.scene._node._transform import ZERO
from irrpy.scene.nodes._animated import IAnimatedMeshSceneNode
from irrpy.scene.particles._affectors import (
    DOWNWARD,
    SPIN,
    IParticleAttractionAffector,
    IParticleFadeOutAffector,
    IParticleGravityAffector,
    IParticleRotationAffector,
    IParticleScaleAffector,
)
from irrpy.scene.particles._emitter import BLACK, SIZE, UPWARD, IParticleEmitter
from irrpy.scene.particles._mesh_emitters import IParticleAnimatedMeshSceneNodeEmitter, IParticleMeshEmitter
from irrpy.scene.particles._part import ParticlePart
from irrpy.scene.particles._shaped_emitters import (
    BOX,
    IParticleBoxEmitter,
    IParticleCylinderEmitter,
    IParticleRingEmitter,
    IParticleSphereEmitter,
)
from irrpy.video._color import ColorLike
from irrpy.video._material_state import WHITE

Part = TypeVar("Part", bound=ParticlePart)

# The parameters that Irrlicht does not name after their setters.
_SETTERS = {
    "lifeTimeMin": "setMinLifeTime",
    "lifeTimeMax": "setMaxLifeTime",
    "mbNumber": "setMeshBufferNumber",
    "node": "setAnimatedMeshSceneNode",
    "timeNeededToFadeOut": "setFadeOutTime",
}


def _set_up(part: Part, arguments: dict[str, Any]) -> Part:
    """Pass each of a factory's arguments to its setter, which checks it."""
    try:
        for name, value in arguments.items():
            if name != "self":
                getattr(part, _SETTERS.get(name) or f"set{name[0].upper()}{name[1:]}")(value)
    except BaseException:
        part.drop()
        raise
    return part


class Factories:
    """Each gives the caller one reference. Pass the result to `setEmitter` or `addAffector`, and drop it."""

    def createPointEmitter(
        self,
        direction: Vector3Like = UPWARD,
        minParticlesPerSecond: float = 5,
        maxParticlesPerSecond: float = 10,
        minStartColor: ColorLike = BLACK,
        maxStartColor: ColorLike = WHITE,
        lifeTimeMin: float = 2000,
        lifeTimeMax: float = 4000,
        maxAngleDegrees: float = 0,
        minStartSize: SizeLike = SIZE,
        maxStartSize: SizeLike = SIZE,
    ) -> IParticleEmitter:
        """Make an emitter at the node's origin."""
        return _set_up(IParticleEmitter(), locals())

    def createBoxEmitter(
        self,
        box: BoxLike = BOX,
        direction: Vector3Like = UPWARD,
        minParticlesPerSecond: float = 5,
        maxParticlesPerSecond: float = 10,
        minStartColor: ColorLike = BLACK,
        maxStartColor: ColorLike = WHITE,
        lifeTimeMin: float = 2000,
        lifeTimeMax: float = 4000,
        maxAngleDegrees: float = 0,
        minStartSize: SizeLike = SIZE,
        maxStartSize: SizeLike = SIZE,
    ) -> IParticleBoxEmitter:
        """Make an emitter that fills a box."""
        return _set_up(IParticleBoxEmitter(), locals())

    def createSphereEmitter(
        self,
        center: Vector3Like,
        radius: float,
        direction: Vector3Like = UPWARD,
        minParticlesPerSecond: float = 5,
        maxParticlesPerSecond: float = 10,
        minStartColor: ColorLike = BLACK,
        maxStartColor: ColorLike = WHITE,
        lifeTimeMin: float = 2000,
        lifeTimeMax: float = 4000,
        maxAngleDegrees: float = 0,
        minStartSize: SizeLike = SIZE,
        maxStartSize: SizeLike = SIZE,
    ) -> IParticleSphereEmitter:
        """Make an emitter that fills a sphere."""
        return _set_up(IParticleSphereEmitter(), locals())

    def createRingEmitter(
        self,
        center: Vector3Like,
        radius: float,
        ringThickness: float,
        direction: Vector3Like = UPWARD,
        minParticlesPerSecond: float = 5,
        maxParticlesPerSecond: float = 10,
        minStartColor: ColorLike = BLACK,
        maxStartColor: ColorLike = WHITE,
        lifeTimeMin: float = 2000,
        lifeTimeMax: float = 4000,
        maxAngleDegrees: float = 0,
        minStartSize: SizeLike = SIZE,
        maxStartSize: SizeLike = SIZE,
    ) -> IParticleRingEmitter:
        """Make an emitter that fills a level ring."""
        return _set_up(IParticleRingEmitter(), locals())

    def createCylinderEmitter(
        self,
        center: Vector3Like,
        radius: float,
        normal: Vector3Like,
        length: float,
        outlineOnly: bool = False,
        direction: Vector3Like = UPWARD,
        minParticlesPerSecond: float = 5,
        maxParticlesPerSecond: float = 10,
        minStartColor: ColorLike = BLACK,
        maxStartColor: ColorLike = WHITE,
        lifeTimeMin: float = 2000,
        lifeTimeMax: float = 4000,
        maxAngleDegrees: float = 0,
        minStartSize: SizeLike = SIZE,
        maxStartSize: SizeLike = SIZE,
    ) -> IParticleCylinderEmitter:
        """Make an emitter that fills a cylinder, which starts at `center`."""
        return _set_up(IParticleCylinderEmitter(), locals())

    def createMeshEmitter(
        self,
        mesh: IMesh,
        useNormalDirection: bool = True,
        direction: Vector3Like = UPWARD,
        normalDirectionModifier: float = 100.0,
        mbNumber: int = -1,
        everyMeshVertex: bool = False,
        minParticlesPerSecond: float = 5,
        maxParticlesPerSecond: float = 10,
        minStartColor: ColorLike = BLACK,
        maxStartColor: ColorLike = WHITE,
        lifeTimeMin: float = 2000,
        lifeTimeMax: float = 4000,
        maxAngleDegrees: float = 0,
        minStartSize: SizeLike = SIZE,
        maxStartSize: SizeLike = SIZE,
    ) -> IParticleMeshEmitter:
        """Make an emitter at the vertices of a mesh."""
        return _set_up(IParticleMeshEmitter(), locals())

    def createAnimatedMeshSceneNodeEmitter(
        self,
        node: IAnimatedMeshSceneNode,
        useNormalDirection: bool = True,
        direction: Vector3Like = UPWARD,
        normalDirectionModifier: float = 100.0,
        mbNumber: int = -1,
        everyMeshVertex: bool = False,
        minParticlesPerSecond: float = 5,
        maxParticlesPerSecond: float = 10,
        minStartColor: ColorLike = BLACK,
        maxStartColor: ColorLike = WHITE,
        lifeTimeMin: float = 2000,
        lifeTimeMax: float = 4000,
        maxAngleDegrees: float = 0,
        minStartSize: SizeLike = SIZE,
        maxStartSize: SizeLike = SIZE,
    ) -> IParticleAnimatedMeshSceneNodeEmitter:
        """Make an emitter at the vertices of an animated node, as it is posed."""
        return _set_up(IParticleAnimatedMeshSceneNodeEmitter(), locals())

    def createAttractionAffector(
        self,
        point: Vector3Like,
        speed: float = 1.0,
        attract: bool = True,
        affectX: bool = True,
        affectY: bool = True,
        affectZ: bool = True,
    ) -> IParticleAttractionAffector:
        """Make an affector that moves particles toward a point or away from it, by units a second."""
        return _set_up(IParticleAttractionAffector(), locals())

    def createFadeOutParticleAffector(
        self, targetColor: ColorLike = 0, timeNeededToFadeOut: float = 1000
    ) -> IParticleFadeOutAffector:
        """Make an affector that blends each particle into a colour, over its last milliseconds."""
        return _set_up(IParticleFadeOutAffector(), locals())

    def createGravityAffector(
        self, gravity: Vector3Like = DOWNWARD, timeForceLost: float = 1000
    ) -> IParticleGravityAffector:
        """Make an affector that blends each particle's velocity into `gravity`, in its first milliseconds."""
        return _set_up(IParticleGravityAffector(), locals())

    def createRotationAffector(
        self, speed: Vector3Like = SPIN, pivotPoint: Vector3Like = ZERO
    ) -> IParticleRotationAffector:
        """Make an affector that carries particles around a point, by degrees a second about each axis."""
        return _set_up(IParticleRotationAffector(), locals())

    def createScaleParticleAffector(self, scaleTo: SizeLike = (1.0, 1.0)) -> IParticleScaleAffector:
        """Make an affector that adds `scaleTo` to each particle's size over its life."""
        return _set_up(IParticleScaleAffector(), locals())

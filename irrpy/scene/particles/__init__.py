"""Particle systems, their emitters and their affectors."""

from irrpy.scene.particles._affectors import (
    IParticleAffector as IParticleAffector,
    IParticleAttractionAffector as IParticleAttractionAffector,
    IParticleFadeOutAffector as IParticleFadeOutAffector,
    IParticleGravityAffector as IParticleGravityAffector,
    IParticleRotationAffector as IParticleRotationAffector,
    IParticleScaleAffector as IParticleScaleAffector,
)
from irrpy.scene.particles._emitter import IParticleEmitter as IParticleEmitter
from irrpy.scene.particles._enums import *
from irrpy.scene.particles._mesh_emitters import (
    IParticleAnimatedMeshSceneNodeEmitter as IParticleAnimatedMeshSceneNodeEmitter,
    IParticleMeshEmitter as IParticleMeshEmitter,
)
from irrpy.scene.particles._particles import SParticles as SParticles
from irrpy.scene.particles._shaped_emitters import (
    IParticleBoxEmitter as IParticleBoxEmitter,
    IParticleCylinderEmitter as IParticleCylinderEmitter,
    IParticleRingEmitter as IParticleRingEmitter,
    IParticleSphereEmitter as IParticleSphereEmitter,
)
from irrpy.scene.particles._system import IParticleSystemSceneNode as IParticleSystemSceneNode

IParticlePointEmitter = IParticleEmitter

"""The emitters that send particles from vertices."""

from __future__ import annotations

from typing import Any

import numpy as np

from irrpy.core._arrays import Records
from irrpy.core._checks import as_bool, as_whole
from irrpy.core._reference import live
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock
from irrpy.scene._copying import Copier
from irrpy.scene._holding import release
from irrpy.scene._mesh import IMesh
from irrpy.scene.nodes._animated import IAnimatedMeshSceneNode
from irrpy.scene.nodes._figure import as_extent
from irrpy.scene.particles._emitter import IParticleEmitter
from irrpy.scene.particles._enums import EPET_ANIMATED_MESH, EPET_MESH
from irrpy.scene.particles._particles import PARTICLE


class VertexEmitter(IParticleEmitter):
    """The vertices count as being in the particle system's space."""

    _uses_normals = True
    _modifier = 100.0
    _every_vertex = False
    _buffer = -1
    _attributes = declare(
        accessed("useNormalDirection", True, get="isUsingNormalDirection"),
        accessed("normalDirectionModifier", 100.0),
        accessed("everyMeshVertex", False),
        accessed("meshBufferNumber", -1, minimum=-1),
    )

    def isUsingNormalDirection(self) -> bool:
        """Return whether particles fly along their vertices' normals, and not in the direction."""
        return self._uses_normals

    def setUseNormalDirection(self, useNormalDirection: bool = True) -> None:
        """Say whether particles fly along their vertices' normals, and not in the direction."""
        self._uses_normals = as_bool(useNormalDirection, "useNormalDirection")

    def getNormalDirectionModifier(self) -> float:
        """Return what a normal is divided by to give a velocity."""
        return self._modifier

    def setNormalDirectionModifier(self, normalDirectionModifier: float) -> None:
        """Set what a normal is divided by to give a velocity: the higher, the slower."""
        if not as_extent(normalDirectionModifier, "normalDirectionModifier"):
            raise ValueError("normalDirectionModifier divides the normals, so it cannot be 0")
        self._modifier = float(normalDirectionModifier)

    def getEveryMeshVertex(self) -> bool:
        """Return whether each vertex sends particles at the rate, and not all together."""
        return self._every_vertex

    def setEveryMeshVertex(self, everyMeshVertex: bool = True) -> None:
        """Say whether each vertex sends particles at the rate, and not all together."""
        self._every_vertex = as_bool(everyMeshVertex, "everyMeshVertex")

    def getMeshBufferNumber(self) -> int:
        """Return the one buffer whose vertices are used, or -1 for all."""
        return self._buffer

    def setMeshBufferNumber(self, mbNumber: int) -> None:
        """Use the vertices of one buffer, or with -1 of all. A buffer that the mesh lacks sends nothing."""
        if as_whole(mbNumber, "mbNumber") < -1:
            raise ValueError(f"mbNumber must be the number of a mesh buffer, or -1 for all, not {mbNumber}")
        self._buffer = int(mbNumber)

    def _vertices(self) -> list[Records]:
        """Return those of each buffer."""
        raise NotImplementedError

    def _placed(self, count: int, room: int, random: np.random.Generator) -> Records:
        buffers = self._vertices()
        buffers = buffers if self._buffer < 0 else buffers[self._buffer : self._buffer + 1]
        sizes = np.array([len(vertices) for vertices in buffers if len(vertices)], int)
        if not len(sizes):
            return np.zeros(0, PARTICLE)
        ends = sizes.cumsum()
        if self._every_vertex:
            chosen = np.arange(min(count * int(ends[-1]), room)) % ends[-1]
        elif self._uniform:
            chosen = random.integers(ends[-1], size=min(count, room))
        else:  # In Irrlicht a small buffer sends as many as a large one.
            which = random.integers(len(sizes), size=min(count, room))
            chosen = ends[which] - 1 - random.integers(sizes[which])
        born, first = np.zeros(len(chosen), PARTICLE), 0
        for vertices in buffers:
            own = (first <= chosen) & (chosen < first + len(vertices))
            sources, first = vertices[chosen[own] - first], first + len(vertices)
            born["pos"][own] = sources["Pos"]
            with np.errstate(all="ignore"):  # The modifier may be 0 in single precision.
                born["vector"][own] = (
                    sources["Normal"] / self._modifier if self._uses_normals else self._direction
                )
        return born


@stock("meshEmitter")
class IParticleMeshEmitter(VertexEmitter):
    """Sends particles from the vertices of a mesh."""

    _type = EPET_MESH
    _mesh: IMesh | None = None
    _attributes = declare(accessed("mesh", None, IMesh))

    def getMesh(self) -> IMesh | None:
        """Return the mesh."""
        return self._mesh if self._mesh is not None and self._mesh._references else None

    def setMesh(self, mesh: IMesh | None) -> None:
        """Use a mesh, and grab it."""
        if mesh is not None:
            live(mesh, IMesh, "mesh").grab()
        old, self._mesh = self._mesh, mesh
        release(old)

    def _vertices(self) -> list[Records]:
        mesh = self.getMesh()
        return [geometry.vertices for geometry in mesh._geometries(False)] if mesh else []

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        if (mesh := self.getMesh()) is not None:
            mesh.grab()

    def _free(self) -> None:
        release(self._mesh)


@stock("animatedMeshEmitter")
class IParticleAnimatedMeshSceneNodeEmitter(VertexEmitter):
    """Sends particles from the vertices of a node as it is posed. Make the system a child of that node."""

    _type = EPET_ANIMATED_MESH
    _node: IAnimatedMeshSceneNode | None = None
    _attributes = declare(accessed("animatedMeshSceneNode", None, IAnimatedMeshSceneNode))

    def getAnimatedMeshSceneNode(self) -> IAnimatedMeshSceneNode | None:
        """Return the node, or None once it has been freed."""
        return self._node if self._node is not None and self._node._references else None

    def setAnimatedMeshSceneNode(self, node: IAnimatedMeshSceneNode | None) -> None:
        """Use a node. It is not grabbed, since it usually owns the system."""
        self._node = None if node is None else live(node, IAnimatedMeshSceneNode, "node")

    def _vertices(self) -> list[Records]:
        node = self.getAnimatedMeshSceneNode()
        return [vertices for vertices, _ in node._arrays()] if node else []

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        self._node = copier.twin(self._node)

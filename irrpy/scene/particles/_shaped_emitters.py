"""The emitters that fill a shape.

Irrlicht's round shapes are larger than their radius says: the sphere by the root of 3, and the others by
that of 2. A program that was tuned there must look the same here, so only a uniform emitter is exact.
"""

from __future__ import annotations

import math

import numpy as np

from irrpy.core._aabbox import aabbox3df
from irrpy.core._arrays import Doubles, Records
from irrpy.core._checks import as_bool
from irrpy.core._coerce import BoxLike, Vector3Like, as_box
from irrpy.core._vector3d import vector3df
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock
from irrpy.scene._node._transform import ZERO
from irrpy.scene.nodes._figure import as_extent
from irrpy.scene.particles._arguments import as_vector
from irrpy.scene.particles._emitter import IParticleEmitter
from irrpy.scene.particles._enums import EPET_BOX, EPET_CYLINDER, EPET_RING, EPET_SPHERE

BOX = (-10.0, 28.0, -10.0, 10.0, 30.0, 10.0)
_LEVEL = np.array([(1.0, 0.0, 0.0), (0.0, 0.0, 1.0)])


def _around(turns: Doubles, radii: Doubles | float, plane: Doubles = _LEVEL) -> Doubles:
    """Return points on circles, in the plane of two unit vectors."""
    points: Doubles = (radii * np.exp(1j * math.tau * turns)).view(float).reshape(-1, 2) @ plane
    return points


def _plane_across(normal: tuple[float, float, float]) -> Doubles:
    tilt, turn = math.atan2(math.hypot(normal[0], normal[2]), normal[1]), math.atan2(normal[2], normal[0])
    cosine, sine = math.cos(turn), math.sin(turn)
    return np.array([(math.cos(tilt) * cosine, -math.sin(tilt), math.cos(tilt) * sine), (-sine, 0.0, cosine)])


@stock("boxEmitter")
class IParticleBoxEmitter(IParticleEmitter):
    """Sends particles from anywhere in a box."""

    _type = EPET_BOX
    _box: tuple[float, ...] = BOX
    _attributes = declare(accessed("box", aabbox3df(*BOX)))

    def getBox(self) -> aabbox3df:
        """Return the box."""
        return aabbox3df(*self._box)

    def setBox(self, box: BoxLike) -> None:
        """Set the box."""
        self._box = tuple(as_extent(edge, "box") for edge in as_box(box, "box"))

    def _scatter(self, born: Records, random: np.random.Generator) -> None:
        x0, y0, z0, x1, y1, z1 = self._box
        born["pos"] = random.random((len(born), 3)) * (x1 - x0, y1 - y0, z1 - z0) + (x0, y0, z0)


class RoundEmitter(IParticleEmitter):
    """An emitter with a centre and a radius."""

    _center = ZERO
    _radius = 1.0
    _attributes = declare(accessed("center", ZERO, vector3df), accessed("radius", 1.0))

    def getCenter(self) -> vector3df:
        """Return the centre."""
        return vector3df(*self._center)

    def setCenter(self, center: Vector3Like) -> None:
        """Set the centre."""
        self._center = as_vector(center, "center")

    def getRadius(self) -> float:
        """Return the radius."""
        return self._radius

    def setRadius(self, radius: float) -> None:
        """Set the radius."""
        self._radius = as_extent(radius, "radius")


@stock("sphereEmitter")
class IParticleSphereEmitter(RoundEmitter):
    """Sends particles from within a sphere."""

    _type = EPET_SPHERE

    def _scatter(self, born: Records, random: np.random.Generator) -> None:
        turns, heights, depths = random.random((3, len(born)))
        heights = 2 * heights - 1
        ways = _around(turns, np.sqrt(1 - heights**2))
        ways[:, 1] = heights
        distances = self._radius * (np.cbrt(depths) if self._uniform else math.sqrt(3) * depths)
        born["pos"] = ways * distances[:, None] + self._center


@stock("ringEmitter")
class IParticleRingEmitter(RoundEmitter):
    """Sends particles from a flat ring around the Y axis."""

    _type = EPET_RING
    _thickness = 0.0
    _attributes = declare(accessed("ringThickness", 0.0))

    def getRingThickness(self) -> float:
        """Return the width of the ring, half of which lies to each side of the radius."""
        return self._thickness

    def setRingThickness(self, ringThickness: float) -> None:
        """Set the width of the ring, half of which lies to each side of the radius."""
        self._thickness = as_extent(ringThickness, "ringThickness")

    def _scatter(self, born: Records, random: np.random.Generator) -> None:
        turns, shares = random.random((2, len(born)))
        inner, outer = self._radius - self._thickness / 2, self._radius + self._thickness / 2
        if self._uniform:
            inner = max(inner, 0.0)
            radii = np.sqrt(inner**2 + shares * (outer**2 - inner**2))
        else:
            radii = math.sqrt(2) * (inner + shares * (outer - inner))
        born["pos"] = _around(turns, radii) + self._center


@stock("cylinderEmitter")
class IParticleCylinderEmitter(RoundEmitter):
    """Sends particles from a cylinder that reaches from its centre to `length` times its normal."""

    _type = EPET_CYLINDER
    _normal = (0.0, 1.0, 0.0)
    _length = 1.0
    _outline_only = False
    _attributes = declare(
        accessed("normal", _normal, vector3df), accessed("length", 1.0), accessed("outlineOnly", False)
    )

    def getNormal(self) -> vector3df:
        """Return the direction of the axis."""
        return vector3df(*self._normal)

    def setNormal(self, normal: Vector3Like) -> None:
        """Set the direction of the axis."""
        self._normal = as_vector(normal, "normal")

    def getLength(self) -> float:
        """Return the length."""
        return self._length

    def setLength(self, length: float) -> None:
        """Set the length."""
        self._length = as_extent(length, "length")

    def getOutlineOnly(self) -> bool:
        """Return whether particles start on the curved surface only."""
        return self._outline_only

    def setOutlineOnly(self, outlineOnly: bool = True) -> None:
        """Say whether particles start on the curved surface only."""
        self._outline_only = as_bool(outlineOnly, "outlineOnly")

    def _scatter(self, born: Records, random: np.random.Generator) -> None:
        turns, shares, heights = random.random((3, len(born)))
        if self._outline_only:
            shares[:] = 1.0
        if self._uniform:
            across = _around(turns, self._radius * np.sqrt(shares), _plane_across(self._normal))
        else:  # Irrlicht's circles lie level, whatever the axis.
            across = _around(turns, math.sqrt(2) * self._radius * shares)
        born["pos"] = across + np.outer(self._length * heights, self._normal) + self._center

"""The shapes of bodies."""

from collections.abc import Iterable

from irrpy.core._coerce import Vector2Like
from irrpy.io._attributes import Attribute
from irrpy.io._registry import stock
from irrpy.physics._limits import ALL_LAYERS, LARGEST
from irrpy.physics._part import Part, pair
from irrpy.physics._polygons import Outline, convex_pieces

# Points and the radius that surrounds them: one point is a circle, two a segment, and more a convex polygon.
Piece = tuple[Outline, float]

_TRIANGLE = ((-0.5, -0.5), (0.5, -0.5), (0.0, 0.5))


class Collider2D(Part):
    """The base of the shapes. One belongs to the nearest body at or above its node, or else is static.

    It is measured in its node's space, and so follows the node's scale.
    """

    offset = pair((0.0, 0.0), "From the node's origin.")
    density = Attribute(1.0, minimum=0.0, maximum=LARGEST, doc="Mass for each unit of area.")
    friction = Attribute(0.5, minimum=0.0, maximum=LARGEST, doc="A contact has the geometric mean of two.")
    restitution = Attribute(0.0, minimum=0.0, maximum=1.0, doc="Bounce. A contact has the greater of two.")
    sensor = Attribute(False, doc="Whether it only reports what overlaps it, and has no mass.")
    layers = Attribute(1, minimum=0, maximum=ALL_LAYERS, doc="The layers that it is in, a bit for each.")
    mask = Attribute(ALL_LAYERS, minimum=0, maximum=ALL_LAYERS, doc="The layers that it meets.")

    def __init__(
        self,
        offset: Vector2Like,
        density: float,
        friction: float,
        restitution: float,
        sensor: bool,
        layers: int,
        mask: int,
    ) -> None:
        if type(self)._pieces is Collider2D._pieces:
            raise TypeError("Collider2D has no shape: use a box, circle, polygon or segment collider")
        self._assign(offset=offset, density=density, friction=friction, restitution=restitution)
        self._assign(sensor=sensor, layers=layers, mask=mask)

    def _pieces(self) -> Iterable[Piece]:
        """Return the shape, before its offset."""
        raise NotImplementedError


@stock("BoxCollider2D")
class BoxCollider2D(Collider2D):
    """A rectangle around the node's origin."""

    size = pair((1.0, 1.0), "The full width and height.", minimum=0.0)

    def __init__(
        self,
        size: Vector2Like = (1.0, 1.0),
        *,
        offset: Vector2Like = (0.0, 0.0),
        density: float = 1.0,
        friction: float = 0.5,
        restitution: float = 0.0,
        sensor: bool = False,
        layers: int = 1,
        mask: int = ALL_LAYERS,
    ) -> None:
        super().__init__(offset, density, friction, restitution, sensor, layers, mask)
        self._assign(size=size)

    def _pieces(self) -> Iterable[Piece]:
        x, y = self.size[0] / 2, self.size[1] / 2
        yield ((-x, -y), (x, -y), (x, y), (-x, y)), 0.0


@stock("CircleCollider2D")
class CircleCollider2D(Collider2D):
    """A disc. Under a scale that differs along the axes, it stays round and takes the greater."""

    radius = Attribute(0.5, minimum=0.0, maximum=LARGEST, doc="Half of the width.")

    def __init__(
        self,
        radius: float = 0.5,
        *,
        offset: Vector2Like = (0.0, 0.0),
        density: float = 1.0,
        friction: float = 0.5,
        restitution: float = 0.0,
        sensor: bool = False,
        layers: int = 1,
        mask: int = ALL_LAYERS,
    ) -> None:
        super().__init__(offset, density, friction, restitution, sensor, layers, mask)
        self._assign(radius=radius)

    def _pieces(self) -> Iterable[Piece]:
        yield ((0.0, 0.0),), self.radius


@stock("PolygonCollider2D")
class PolygonCollider2D(Collider2D):
    """A filled outline, convex or not, that does not cross itself."""

    points = Attribute[Outline](
        _TRIANGLE,
        Outline,
        minimum=-LARGEST,
        maximum=LARGEST,
        check=convex_pieces,
        doc="The corners, in either direction.",
    )

    def __init__(
        self,
        points: Iterable[Vector2Like] = _TRIANGLE,
        *,
        offset: Vector2Like = (0.0, 0.0),
        density: float = 1.0,
        friction: float = 0.5,
        restitution: float = 0.0,
        sensor: bool = False,
        layers: int = 1,
        mask: int = ALL_LAYERS,
    ) -> None:
        super().__init__(offset, density, friction, restitution, sensor, layers, mask)
        self._assign(points=points)

    def _pieces(self) -> Iterable[Piece]:
        return ((piece, 0.0) for piece in convex_pieces(self.points))


@stock("SegmentCollider2D")
class SegmentCollider2D(Collider2D):
    """A line that is solid from both sides. With a radius, it is a capsule."""

    a = pair((-0.5, 0.0), "One end.")
    b = pair((0.5, 0.0), "The other end.")
    radius = Attribute(0.0, minimum=0.0, maximum=LARGEST, doc="Half of the thickness.")

    def __init__(
        self,
        a: Vector2Like = (-0.5, 0.0),
        b: Vector2Like = (0.5, 0.0),
        radius: float = 0.0,
        *,
        offset: Vector2Like = (0.0, 0.0),
        density: float = 1.0,
        friction: float = 0.5,
        restitution: float = 0.0,
        sensor: bool = False,
        layers: int = 1,
        mask: int = ALL_LAYERS,
    ) -> None:
        super().__init__(offset, density, friction, restitution, sensor, layers, mask)
        self._assign(a=a, b=b, radius=radius)

    def _pieces(self) -> Iterable[Piece]:
        yield (self.a, self.b), self.radius

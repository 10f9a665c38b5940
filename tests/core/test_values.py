"""What all the value types have in common."""

import copy
import inspect
import pickle

import numpy as np
import pytest

from irrpy import core
from tests.values import V, compose

SAMPLES = [
    core.vector2df(1.5, 2),
    core.vector2di(1, 2),
    V(1, 2.5, 3),
    core.vector3di(1, 2, 3),
    core.dimension2df(1.5, 2),
    core.dimension2di(1, -2),
    core.dimension2du(1, 2),
    core.recti(1, 2, 3, 4),
    core.rectf(1.5, 2, 3, 4),
    core.quaternion(0.1, 0.2, 0.3),
    compose((1, 2, 3), (10, 20, 30)),
    core.aabbox3df(1, 2, 3, 4, 5, 6),
    core.plane3df((0, 0, 1), 5),
    core.line2df(1, 2, 3, 4),
    core.line3df(1, 2, 3, 4, 5, 6),
    core.triangle3df((1, 2, 3), (4, 5, 6), (7, 8, 0)),
]
every_type = pytest.mark.parametrize("value", SAMPLES, ids=lambda value: type(value).__name__)


@every_type
def test_every_way_to_copy_gives_an_equal_value_that_shares_nothing(value):
    kind, before = type(value), np.array(value)
    copies = [copy.copy(value), copy.deepcopy(value), pickle.loads(pickle.dumps(value))]
    copies += [kind(value), kind(before), kind(list(value)), eval(repr(value), dict(vars(core)))]
    for twin in copies:
        assert type(twin) is kind
        assert twin == value
        twin[0] += 1
        assert twin != value
    assert (np.asarray(value) == before).all()


@every_type
def test_a_value_is_a_sequence(value):
    items = list(value)
    assert [value[i] for i in range(len(value))] == items
    assert value[-1] == items[-1]
    assert list(value[1:]) == items[1:]
    assert value == items
    with pytest.raises(IndexError):
        value[len(value)]
    with pytest.raises(ValueError, match="not"):
        copy.copy(value)[1:] = []


@every_type
def test_a_value_is_unequal_to_what_is_unlike_it(value):
    assert all(value != other for other in (None, 1, "ab", (), [None] * len(value)))
    with pytest.raises(TypeError, match="unhashable"):
        hash(value)


@every_type
@pytest.mark.parametrize("bad", ["12", b"123", {1, 2, 3}, 1j, object()], ids=lambda bad: type(bad).__name__)
def test_a_constructor_refuses_what_is_not_numbers(value, bad):
    with pytest.raises(TypeError, match=type(bad).__name__):
        type(value)(bad)


@every_type
def test_a_bad_item_is_refused_and_changes_nothing(value):
    twin = copy.copy(value)
    with pytest.raises(TypeError, match="str"):
        twin[-1] = "1"
    assert twin == value
    with pytest.raises(AttributeError):
        twin.x = 1


@every_type
def test_every_public_method_has_a_docstring(value):
    methods = inspect.getmembers(type(value), inspect.isfunction)
    assert [name for name, method in methods if not name.startswith("_") and not method.__doc__] == []


def test_types_of_one_length_are_not_mistaken_for_each_other():
    assert core.recti(0, 0, 0, 1) != core.quaternion()
    assert core.aabbox3df(0, 0, 0, 1, 1, 1) != core.line3df()
    assert core.vector2di(3, 4) == core.dimension2du(3, 4) == core.vector2df(3, 4)
    assert core.vector2di(3, 4) != (3.5, 4)


def test_the_points_of_a_shape_are_live_to_read_and_copied_when_assigned():
    point, box = V(1, 1, 1), core.aabbox3df()
    box.MinEdge = box.MaxEdge = point
    high = box.MaxEdge
    box.addInternalPoint(2, 2, 2)
    box.MinEdge.X = 0
    assert (point, box.MinEdge, high) == ((1, 1, 1), (0, 1, 1), (2, 2, 2))

    line = core.line3df(point, (5, 5, 5))
    line.start, line.end = line.end, line.start
    line.end += 1
    assert (point, line.start, line.end) == ((1, 1, 1), (5, 5, 5), (2, 2, 2))

    rect = core.recti()
    rect.LowerRightCorner = (3.9, 4)
    assert rect.getSize() == (3, 4)


def test_numpy_scalars_give_vectors_and_numpy_arrays_give_arrays():
    v = V(*np.float32([1, 2, 3]))
    assert [type(component) for component in v] == [float] * 3
    assert repr(np.float32(2) * v) == repr(v * np.int64(2)) == "vector3df(2.0, 4.0, 6.0)"
    assert (np.ones((2, 3)) + v).tolist() == (v + np.ones((2, 3))).tolist() == [[2, 3, 4]] * 2
    assert np.array([v, v], np.float32).shape == (2, 3)
    assert np.asarray(core.vector2di(1, 2)).dtype.kind == "i"
    assert np.asarray(core.matrix4().setTranslation(v))[3].tolist() == [1, 2, 3, 1]


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: V(1, "2", 3), TypeError, "y must be a number, not str"),
        (lambda: V(1, 2), TypeError, "z is missing"),
        (lambda: V().dotProduct((1, 2)), ValueError, "other must be a vector3df or 3 numbers"),
        (lambda: V().dotProduct((1, None, 3)), TypeError, r"other\[1\] must be a number"),
        (lambda: V().dotProduct(np.zeros((3, 3))), TypeError, r"other\[0\] must be a number"),
        (lambda: V().dotProduct(core.vector2df()), TypeError, "not vector2df"),
        (lambda: V() + "abc", TypeError, "unsupported operand"),
        (lambda: V(10**400, 0, 0), ValueError, "too large"),
        (lambda: core.vector2di(float("nan"), 0), ValueError, "finite"),
        (lambda: core.recti(0, 0, float("inf"), 0), ValueError, "finite"),
        (lambda: core.recti(1, 2, 3), TypeError, "y2"),
        (lambda: core.dimension2du(1, 1) - (2, 0), ValueError, "negative"),
        (lambda: core.matrix4(range(9)), ValueError, "16 numbers"),
        (lambda: core.matrix4().transformVect((1, 2, 3)), TypeError, "changed in place"),
        (lambda: core.matrix4().transformVec3([0], V()), ValueError, "room for 3"),
        (lambda: core.matrix4().getInverse(None), TypeError, "changed in place"),
        (lambda: core.plane3df(1, 2, 3, 4, 5), TypeError, "not 5"),
    ],
)
def test_bad_arguments_are_named(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_functions_of_numbers():
    assert core.degToRad(180) == core.PI == 180 * core.DEGTORAD
    assert core.radToDeg(core.HALF_PI) == 90 == core.HALF_PI * core.RADTODEG
    assert [core.clamp(x, 0, 5) for x in (-1, 3, 9)] == [0, 3, 5]
    assert (core.lerp(2, 6, 0.25), core.lerp(V(), V(4, 8, 0), 0.25)) == (3, (1, 2, 0))
    assert [core.round32(x) for x in (0.5, 2.5, -0.5, -0.6)] == [1, 3, 0, -1]
    assert (core.floor32(-1.5), core.ceil32(-1.5), core.round_(1.5), core.fract(-1.25)) == (-2, -1, 2, 0.75)
    assert (core.equals(1, 1 + 1e-7), core.equals(1, 1.01), core.equals(1, 1.01, 0.1)) == (True, False, True)
    assert (core.iszero(-1e-7), core.isnotzero(-1e-7), core.isnotzero(0.1)) == (True, False, True)
    assert (core.squareroot(4), core.reciprocal(4), core.reciprocal_squareroot(4)) == (2, 0.25, 0.5)

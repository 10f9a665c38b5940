"""The public names are a promise, so they follow the rules and nothing else shows."""

import enum
import inspect
import re

import pytest

import irrpy as irr

NAMESPACES = [irr, irr.core, irr.io, irr.video, irr.scene, irr.gui, irr.quake3, irr.physics, irr.game]
SNAKE_CASE = re.compile(r"[a-z0-9]+(_[a-z0-9]+)+")
IRRLICHT_S_OWN = {"abs_", "max_", "min_", "round_", "setbyproduct_nocheck", "reciprocal_squareroot"}
ITS_ARGUMENTS = {"other_a", "other_b", "pixel_x"}


def public(owner):
    return {name: getattr(owner, name) for name in dir(owner) if not name.startswith("_")}


def classes(namespace):
    return [value for value in public(namespace).values() if inspect.isclass(value)]


def own_members(kind):
    ours = (base for base in kind.__mro__ if base.__module__.startswith("irrpy"))
    return {name for base in ours for name in vars(base) if not name.startswith("_")}


@pytest.mark.parametrize("namespace", NAMESPACES, ids=lambda namespace: namespace.__name__)
class TestNamespace:
    def test_it_shows_nothing_that_it_merely_imported(self, namespace):
        for name, value in public(namespace).items():
            if inspect.ismodule(value) or callable(value):
                assert getattr(value, "__module__", value.__name__).startswith("irrpy"), name

    def test_it_shows_no_internal_package(self, namespace):
        starred = {}
        exec(f"from {namespace.__name__} import *", starred)
        assert {name for name in starred if name[0] != "_"} == set(public(namespace))
        assert set(filter(inspect.ismodule, public(namespace).values())) <= set(NAMESPACES)

    def test_enum_members_stand_beside_their_enums(self, namespace):
        for kind in classes(namespace):
            if issubclass(kind, enum.Enum):
                for name, member in kind.__members__.items():
                    assert getattr(namespace, name) is member

    def test_no_name_is_snake_case(self, namespace):
        names = set(public(namespace)).union(*map(own_members, classes(namespace)))
        assert set(filter(SNAKE_CASE.fullmatch, names)) <= IRRLICHT_S_OWN

    def test_no_argument_is_snake_case(self, namespace):
        calls = [getattr(kind, name) for kind in classes(namespace) for name in own_members(kind)]
        for call in filter(inspect.isfunction, [*calls, *public(namespace).values()]):
            assert set(filter(SNAKE_CASE.fullmatch, inspect.signature(call).parameters)) <= ITS_ARGUMENTS, (
                call
            )

    def test_classes_and_methods_have_docstrings(self, namespace):
        for kind in classes(namespace):
            assert kind.__doc__, kind
            for name in own_members(kind):
                if inspect.isroutine(member := getattr(kind, name)):
                    assert inspect.getdoc(member), f"{kind.__name__}.{name}"

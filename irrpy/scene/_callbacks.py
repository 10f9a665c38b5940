"""Callbacks in a copy of a scene. One that led to the original would let play change the edited scene."""

import functools
import types
import weakref
from collections.abc import Callable
from typing import Any

Follow = Callable[[Any], Any]  # Returns an object's twin, or the object.


def _method(method: types.MethodType, follow: Follow) -> object:
    return types.MethodType(method.__func__, follow(method.__self__))


def _built_in(method: types.BuiltinMethodType, follow: Follow) -> object:
    owner = follow(method.__self__)
    return method if owner is method.__self__ else getattr(owner, method.__name__)


def _weak(reference: weakref.ref[Any], follow: Follow) -> object:
    target = follow(reference())
    return reference if target is reference() else weakref.ref(target)


def _partial(call: functools.partial[Any], follow: Follow) -> object:
    keywords = {name: follow(value) for name, value in call.keywords.items()}
    return functools.partial(follow(call.func), *map(follow, call.args), **keywords)


def _contents(cell: types.CellType) -> object:
    try:
        return cell.cell_contents
    except ValueError:  # The variable has no value yet.
        return None


def _cell(cell: types.CellType, follow: Follow) -> types.CellType:
    twin = follow(_contents(cell))
    return cell if twin is _contents(cell) else types.CellType(twin)


def _function(function: types.FunctionType, follow: Follow) -> object:
    """Variables that hold nothing of the scene stay shared with the code around the function."""
    old_cells, old_defaults = function.__closure__ or (), function.__defaults__ or ()
    cells, defaults = tuple(_cell(cell, follow) for cell in old_cells), tuple(map(follow, old_defaults))
    if all(new is old for new, old in zip(cells + defaults, old_cells + old_defaults, strict=True)):
        return function
    itself = types.CellType()
    cells = tuple(itself if _contents(cell) is function else cell for cell in cells)
    twin = types.FunctionType(function.__code__, function.__globals__, function.__name__, defaults, cells)
    itself.cell_contents = twin
    twin.__kwdefaults__ = function.__kwdefaults__
    vars(twin).update(vars(function))
    return twin


# By a callback's type: what makes one that does the same to the twins of the objects that it holds.
REBINDERS: dict[type, Callable[[Any, Follow], object]] = {
    types.MethodType: _method,
    types.BuiltinMethodType: _built_in,
    types.FunctionType: _function,
    functools.partial: _partial,
    weakref.ref: _weak,
}

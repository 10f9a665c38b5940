"""The formats that meshes can be written in. A writer's module is imported when it is first used."""

import functools
import importlib

from irrpy.scene._mesh import IMesh
from irrpy.scene.geometry._enums import EMWT_GLB, EMWT_IRR_MESH, EMWT_OBJ
from irrpy.scene.geometry._writer import ENCODERS

_MODULES = {EMWT_OBJ: "_obj_writer", EMWT_GLB: "_gltf._writer", EMWT_IRR_MESH: "_irrmesh_writer"}


def _encode(module: str, mesh: IMesh, name: str) -> dict[str, bytes]:
    return dict(importlib.import_module(f"{__package__}.{module}").write(mesh, name))


def add_mesh_writers() -> None:
    """Let scene managers make writers of these formats."""
    ENCODERS.update({kind: functools.partial(_encode, module) for kind, module in _MODULES.items()})

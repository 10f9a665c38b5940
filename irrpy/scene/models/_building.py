"""From a reader's description to a mesh."""

from irrpy.scene._mesh import IAnimatedMesh
from irrpy.scene.models._checking import check, check_numbers
from irrpy.scene.models._mesh import ModelMesh
from irrpy.scene.models._model import Model


def build_mesh(model: Model) -> IAnimatedMesh:
    """Return the mesh of a model, with one reference, or raise ValueError."""
    check(model)
    mesh = ModelMesh(model)
    check_numbers(mesh._box(), (6,), "its first frame")
    return mesh

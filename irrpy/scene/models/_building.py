"""From a reader's description to a mesh."""

from irrpy.scene._mesh import IAnimatedMesh, IMesh
from irrpy.scene._mesh_buffer import IMeshBuffer
from irrpy.scene.models._model import Model
from irrpy.video._material import material_of


def build_mesh(model: Model) -> IAnimatedMesh:
    """Return the mesh of a model, with one reference, or raise ValueError."""
    buffers = [IMeshBuffer(part.vertices, part.indices, material_of(part.material)) for part in model.parts]
    still = IMesh(buffers)
    mesh = IAnimatedMesh([still], model.kind)
    for made in (still, *buffers):
        made.drop()
    return mesh

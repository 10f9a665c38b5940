"""Looking into loaded models."""


def box_of(mesh):
    box = mesh.getBoundingBox()
    return [*box.MinEdge, *box.MaxEdge]


def vertices_of(mesh, buffer=0):
    return mesh.getMeshBuffer(buffer).getVertices()

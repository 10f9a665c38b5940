"""The enums of mesh writers."""

import enum as _enum


class EMESH_WRITER_TYPE(_enum.IntEnum):
    """A format that meshes can be written in. As in Irrlicht, each value is four letters."""

    EMWT_IRR_MESH = int.from_bytes(b"irrm", "little")
    EMWT_OBJ = int.from_bytes(b"obj", "little")
    EMWT_GLB = int.from_bytes(b"glb", "little")


EMWT_IRR_MESH = EMESH_WRITER_TYPE.EMWT_IRR_MESH
EMWT_OBJ = EMESH_WRITER_TYPE.EMWT_OBJ
EMWT_GLB = EMESH_WRITER_TYPE.EMWT_GLB

"""Made and changed meshes, against fingerprints of what Irrlicht 1.8.5 gives for the same calls."""

import zlib

import numpy as np
import pytest

from irrpy import core, video

A, B = 0xFF112233, 0xFF445566

# A checksum of the indices and colours, and a weighted sum of all the other numbers.
OBSERVED = {
    "cube": (1646827198, 3.6071),
    "sphere": (4264626813, 1.2453),
    "hills": (2100837800, -14.8277),
    "default hills": (2100837800, -33.2108),
    "plane": (70536135, -3.2228),
    "cylinder": (1263798717, -6.561),
    "open cylinder": (726633050, -21.2999),
    "cone": (4209082595, 4.101),
    "arrow": (3771271689, -16.353),
    "light": (4152746439, 12.0667),
    "default light": (2801491663, -2.3723),
    "terrain": (3215728204, 9.2451),
    "terrain with gaps": (2638349607, 72.2361),
    "smooth normals": (2100837800, -14.4595),
    "normals by angle": (2100837800, -14.0378),
    "tangents": (1777890674, -8.499),
    "mirrored tangents": (1777890674, -9.7836),
    "smooth tangents": (1777890674, -8.439),
    "no tangents": (1777890674, -7.0013),
    "two pairs": (1777890674, -7.9681),
    "one pair": (1777890674, -7.0013),
    "second pair scaled": (1777890674, -10.3169),
    "unique": (1764668038, -6.7613),
    "welded": (1777890674, -7.0013),
    "welded in a chain": (2756246206, -1.3729),
    "flipped": (703061775, -14.8277),
    "scaled": (2100837800, -13.8063),
    "transformed": (2100837800, -15.2784),
    "planar": (1764668038, -11.8469),
    "planar hills": (2100837800, 1.6268),
    "along 0": (1646827198, 3.0469),
    "along 1": (1646827198, 4.2381),
    "along 2": (1646827198, 4.228),
}


def fingerprint(buffers):
    exact = np.concatenate([part for vertices, indices in buffers for part in (indices, vertices["Color"])])
    fields = [vertices[name] for vertices, _ in buffers for name in vertices.dtype.names if name != "Color"]
    numbers = np.concatenate([field.ravel() for field in fields])
    return zlib.crc32(exact.astype("<u4").tobytes()), float(numbers @ np.sin(np.arange(len(numbers)) + 1))


def cases(smgr):
    make, tool = smgr.getGeometryCreator(), smgr.getMeshManipulator()

    def hills(repeats=(2, 4)):
        return make.createHillPlaneMesh((2, 3), (3, 2), None, 5, (0.7, 0.4), repeats)

    def changed(mesh, change, *arguments):
        change(mesh, *arguments)
        return mesh

    def box():
        return make.createCubeMesh((1, 2, 3))

    def terrain(gaps):
        y, x = np.mgrid[:4, :5]
        heights = video.IImage.fromArray(np.dstack([x * 40 + y * 10, x * 7, y * y * 20]).astype(np.uint8))
        return make.createTerrainMesh(heights, heights, (2, 3), 255, smgr.getVideoDriver(), (3, 3), gaps)

    turn = core.matrix4()
    turn.setRotationDegrees((10, 20, 30))
    turn.setTranslation((1, 2, 3))
    loose = tool.createMeshUniquePrimitives(hills())
    planar = tool.makePlanarTextureMapping
    return {
        "cube": box(),
        "sphere": make.createSphereMesh(2, 4, 3),
        "hills": hills(),
        "default hills": make.createHillPlaneMesh((2, 3), (3, 2), None, 5, (0, 0), (2, 4)),
        "plane": make.createPlaneMesh((2, 3)),
        "cylinder": make.createCylinderMesh(2, 3, 3, A, True, 0.5),
        "open cylinder": make.createCylinderMesh(2, 3, 3, A, False),
        "cone": make.createConeMesh(2, 3, 3, A, B, 0.5),
        "arrow": smgr.addArrowMesh("arrow", A, B, 3, 4, 2, 1.5, 0.1, 0.4),
        "light": make.createVolumeLightMesh(2, 1, A, B, 8, (1, 2, 3)),
        "default light": smgr.addVolumeLightMesh("light", 1, 1),
        "terrain": terrain(False),
        "terrain with gaps": terrain(True),
        "smooth normals": changed(hills(), tool.recalculateNormals, True),
        "normals by angle": changed(hills(), tool.recalculateNormals, True, True),
        "tangents": tool.createMeshWithTangents(hills()),
        "mirrored tangents": tool.createMeshWithTangents(hills((-2, 4))),
        "smooth tangents": tool.createMeshWithTangents(hills(), True, True),
        "no tangents": tool.createMeshWithTangents(hills(), recalculateTangents=False),
        "two pairs": tool.createMeshWith2TCoords(loose),
        "one pair": tool.createMeshWith1TCoords(tool.createMeshWith2TCoords(hills())),
        "second pair scaled": changed(tool.createMeshWith2TCoords(hills()), tool.scaleTCoords, (2, 3), 2),
        "unique": loose,
        "welded": tool.createMeshWelded(loose),
        "welded in a chain": tool.createMeshWelded(make.createPlaneMesh((1, 1), (3, 2), None, (0, 0)), 1.1),
        "flipped": changed(hills(), tool.flipSurfaces),
        "scaled": changed(hills(), tool.scale, (1, 2, 3)),
        "transformed": changed(hills(), tool.transform, turn),
        "planar": changed(tool.createMeshUniquePrimitives(box()), planar, 0.1),
        "planar hills": changed(hills(), planar, 0.1),
        **{f"along {axis}": changed(box(), planar, 0.1, 0.01, axis, (10, 20, 30)) for axis in range(3)},
    }


def test_each_mesh_has_irrlichts_vertices_and_indices(smgr):
    found = {}
    for name, mesh in cases(smgr).items():
        buffers = map(mesh.getMeshBuffer, range(mesh.getMeshBufferCount()))
        checksum, total = fingerprint([(buffer.getVertices(), buffer.getIndices()) for buffer in buffers])
        found[name] = checksum, pytest.approx(total, abs=5e-4)
    assert found == OBSERVED

"""Looking into loaded models, and damaging their files."""

import random

import irrpy as irr


def box_of(mesh):
    box = mesh.getBoundingBox()
    return [*box.MinEdge, *box.MaxEdge]


def vertices_of(mesh, buffer=0):
    return mesh.getMeshBuffer(buffer).getVertices()


def damaged(data, rng):
    data = bytearray(data[: rng.randrange(1, len(data))] if rng.random() < 0.15 else data)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data))
        new = rng.choice([rng.randbytes(1), b"\xff\xff\xff\x7f", b"\0", b"9", b"-", b"1e99", b"nan", b"}"])
        data[at : at + len(new)] = new
    return bytes(data)


def check_damage(load, name, data, rounds=80):
    """Damage a file in many ways. Any exception but `LoadError` gets out."""
    rng, refusals = random.Random(name), 0
    for _ in range(rounds):
        try:
            load(name, damaged(data, rng))
        except irr.LoadError:
            refusals += 1
    assert refusals

"""The robot's surfaces and paint. A shape is a grid of points in rows from pole to pole, and its normals."""

import io

import numpy as np
from numpy import cos, pi, sin
from PIL import Image, ImageDraw

from character.skeleton import HIP, JOINTS, KNEE, SIDES

HEAD, HEAD_RADII = np.array((0, 1.40, 0)), np.array((0.335, 0.245, 0.26))
VISOR, VISOR_RADII, VISOR_SQUARENESS = np.array((0, 1.392, 0.125)), np.array((0.272, 0.178, 0.165)), 3.4

# Colour, roughness, metalness and glow.
PAINTS = {
    "shell": ((240, 236, 226), 0.38, 0, False),
    "orange": ((244, 116, 36), 0.35, 0, False),
    "steel": ((150, 158, 172), 0.38, 1, False),
    "rubber": ((48, 54, 68), 0.75, 0, False),
    "glass": ((10, 16, 30), 0.16, 0, False),
    "lamp": ((70, 220, 255), 0.4, 0, True),
}


def blob(centre, radii, squareness=2.0, rows=9, columns=13, pole="y"):
    """A ball that is the more like a box the higher its squareness."""
    down, around = np.meshgrid(np.linspace(0, pi, rows), np.linspace(-pi, pi, columns), indexing="ij")
    ball = np.dstack([sin(down) * sin(around), cos(down), sin(down) * cos(around)])
    ball = np.roll(ball, "yzx".index(pole), axis=2)
    shape = ball / np.linalg.norm(ball, squareness, axis=2, keepdims=True)
    return centre + shape * radii, np.sign(shape) * np.abs(shape) ** (squareness - 1) / radii


def hose(x, top, bottom, radius, ribs, columns=11):
    """An upright, corrugated tube."""
    along, around = np.meshgrid(np.linspace(0, 1, 3 * ribs + 1), np.linspace(-pi, pi, columns), indexing="ij")
    wave = 2 * pi * ribs * along
    radii = radius * (1 + 0.09 * cos(wave))
    points = np.dstack([x + radii * sin(around), top + (bottom - top) * along, radii * cos(around)])
    return points, np.dstack([sin(around), -0.7 * sin(wave), cos(around)])


def triangles(rows, columns):
    """Return the indices of a grid, anticlockwise from outside."""
    corner = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].reshape(-1, 1)
    return (corner + np.array((0, columns, 1, 1, columns, columns + 1))).ravel()


def units(vectors):
    """Return vectors at length 1."""
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def boot(x):
    """The upper and the sole."""
    points, normals = blob((x, 0.075, 0.045), (0.092, 0.095, 0.15), 2.6, 11, 17)
    points[..., 1] = points[..., 1].clip(0.02)
    return (points, normals), blob((x, 0.024, 0.045), (0.1, 0.024, 0.16), 3.0, 7, 17)


def pieces():
    """Yield each shape with its paint and its joint, or the heights at which a chain of joints takes over."""
    yield blob(HEAD, HEAD_RADII, 3.0, 19, 33, "z"), "shell", "Head"
    yield [grid[:11] for grid in blob(VISOR, VISOR_RADII, VISOR_SQUARENESS, 21, 33, "z")], "glass", "Head"
    yield blob((0, 1.64, 0), (0.06, 0.028, 0.06), rows=5), "orange", "Head"
    yield hose(0, 1.75, 1.65, 0.009, 2, 7), "steel", {"Head": 1.65, "Antenna": 1.72}
    yield blob((0, 1.765, 0), (0.036,) * 3, rows=7, columns=11), "lamp", "Antenna"
    yield hose(0, 1.2, 1.08, 0.075, 3), "rubber", {"Chest": 1.1, "Head": 1.18}
    torso = blob((0, 0.895, 0), (0.25, 0.235, 0.2), 2.6, 17, 25)
    yield torso, None, {"Hips": 0.66, "Spine": 0.82, "Chest": 1.02}
    yield blob((0, 0.67, 0), (0.185, 0.095, 0.135), 2.5), "rubber", "Hips"
    yield blob((0, 0.95, -0.2), (0.14, 0.125, 0.075), 4.0, 9, 17, "z"), "orange", "Chest"
    for side, x in SIDES.items():
        arm, leg, hand, foot = 0.285 * x, 0.115 * x, f"{side}Hand", f"{side}Foot"
        yield blob((0.335 * x, 1.4, 0), (0.045, 0.1, 0.1), 2.3, 7, 17, "x"), "orange", "Head"
        yield blob((arm - 0.01 * x, 1.03, 0), (0.078,) * 3), "orange", f"{side}Arm"
        yield hose(arm, 1.0, 0.66, 0.04, 7), "steel", {f"{side}ForeArm": 0.75, f"{side}Arm": 0.91}
        yield blob((arm, 0.672, 0), (0.06, 0.036, 0.06), 2.6, 7), "orange", f"{side}ForeArm"
        yield blob((arm, 0.59, 0), (0.048, 0.066, 0.07), 2.4), "shell", hand
        for z in (-0.042, 0, 0.042):
            yield blob((arm - 0.006 * x, 0.525, z), (0.025, 0.052, 0.023), 2.4, 6, 7), "shell", hand
        yield blob((arm - 0.012 * x, 0.595, 0.075), (0.025, 0.025, 0.044), 2.4, 6, 9), "shell", hand
        yield (
            hose(leg, HIP, 0.15, 0.052, 8),
            "steel",
            {f"{side}Leg": KNEE - 0.09, f"{side}UpLeg": KNEE + 0.09},
        )
        yield blob((leg, 0.175, 0), (0.076, 0.04, 0.076), 2.6, 7), "shell", f"{side}Leg"
        yield from zip(boot(leg), ("orange", "rubber"), (foot, foot), strict=True)


def influences(heights, chain):
    """Return four joints and their weights in 255ths for each vertex, blended smoothly along a chain."""
    chain = {chain: 0} if isinstance(chain, str) else chain
    place = np.interp(heights, list(chain.values()), range(len(chain)))
    lower, share = place.astype(int), place % 1
    upper = np.rint(255 * share**2 * (3 - 2 * share))
    numbers, unused = np.array([list(JOINTS).index(name) for name in chain]), np.zeros_like(lower)
    joints = np.column_stack([numbers[lower], numbers.take(lower + 1, mode="clip"), unused, unused])
    weights = np.column_stack([255 - upper, upper, unused, unused])
    return np.where(weights > 0, joints, 0).astype("u1"), weights.astype("u1")


def body():
    """Return the attributes and the indices of all but the face."""
    columns, indices, count = [], [], 0
    for (points, normals), paint, chain in pieces():
        down, around = np.indices(points.shape[:2]).reshape(2, -1)
        coordinates = np.column_stack([around / around.max(), 0.75 * down / down.max()])
        if paint:
            coordinates[:] = (list(PAINTS).index(paint) + 0.5) / len(PAINTS), 0.94
        vectors = np.float32([points, units(normals)]).reshape(2, -1, 3)
        columns.append([*vectors, (coordinates * 65535).astype("u2"), *influences(vectors[0, :, 1], chain)])
        indices.append(count + triangles(*points.shape[:2]))
        count += len(down)
    names = "POSITION", "NORMAL", "TEXCOORD_0", "JOINTS_0", "WEIGHTS_0"
    arrays = map(np.concatenate, zip(*columns, strict=True))
    return dict(zip(names, arrays, strict=True)), np.concatenate(indices)


def face(blink=0, smile=0):
    """Return two eyes and a mouth on the visor, each as three rows of points, in the space of the head."""
    across, up = np.meshgrid(-cos(np.linspace(0, pi, 13)), (1, 0, -1))
    arch = np.sqrt(1 - across**2)
    middle, half = (-0.016, 0.008) if blink else (0.036, 0.018) if smile else (0, 0.06)
    width = 0.052 if blink or smile else 0.043
    strokes = [(0.112 * x + width * across, 0.03 + arch * (middle + half * up)) for x in (1, -1)]
    strokes.append(
        (
            across * (0.04 + 0.022 * smile),
            -0.062 + arch * (-0.016 - 0.01 * smile + up * (0.006 + 0.018 * smile)),
        )
    )
    x, y = np.stack(strokes, axis=1).reshape(2, -1)
    left = 1 - (np.abs(np.column_stack([x, y]) / VISOR_RADII[:2]) ** VISOR_SQUARENESS).sum(axis=1)
    z = VISOR_RADII[2] * left ** (1 / VISOR_SQUARENESS) + 0.003
    return (np.column_stack([x, y, z]) + VISOR - JOINTS["Head"][1]).astype("f4")


def atlas(ink):
    """Return a PNG of the torso's skin above a strip of plain paints. `ink` gives each paint's colour."""
    inks = {name: ink(*paint) for name, paint in PAINTS.items()}
    image = Image.new("RGB", (1536, 768), inks["shell"])
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 384, 1536, 600), inks["orange"])
    draw.rectangle((0, 376, 1536, 388), inks["rubber"])
    draw.rounded_rectangle((646, 196, 890, 332), 44, inks["steel"])
    draw.rounded_rectangle((656, 206, 880, 322), 36, inks["glass"])
    pulse = (678, 268), (726, 268), (746, 226), (776, 302), (798, 252), (812, 268), (858, 268)
    draw.line(pulse, inks["lamp"], 11, "curve")
    for index, colour in enumerate(inks.values()):
        draw.rectangle((256 * index, 660, 256 * index + 256, 768), colour)
    image.reduce(3).save(file := io.BytesIO(), "PNG", optimize=True)
    return file.getvalue()

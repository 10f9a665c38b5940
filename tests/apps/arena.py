"""Levels made of boxes and entities, in Quake's axes. They are for feeling, and have almost no faces."""

import struct

from tests.quake3.levels import Level, image, ints, pack, write_pk3

FLOOR = (-2000, -2000, -16), (2000, 2000, 0)


class Arena:
    """A floor at Z = 0 and a spawn point at the origin that faces +X."""

    def __init__(self, floor=FLOOR):
        self.models, self.entities = [[floor]], []
        self.entity("worldspawn")
        self.entity("info_player_deathmatch", origin=(0, 0, 24))

    def solid(self, low, high):
        self.models[0].append((low, high))

    def entity(self, classname, *box, **keys):
        if box:
            keys["model"] = f"*{len(self.models)}"
            self.models.append([box])
        words = {key: " ".join(map(str, v)) if isinstance(v, tuple) else v for key, v in keys.items()}
        lines = [f'"{key}" "{value}"' for key, value in {"classname": classname, **words}.items()]
        self.entities.append("\n".join(["{", *lines, "}", ""]))

    def write(self, path):
        level = Level("".join(self.entities))
        level.wall("white", y=1999)
        planes, brushes, models = [], [], []
        for index, boxes in enumerate(self.models):
            lows, highs = (zip(*corners, strict=True) for corners in zip(*boxes, strict=True))
            spans = 0, int(index == 0), len(brushes), len(boxes)
            models.append(struct.pack("<6f4i", *map(min, lows), *map(max, highs), *spans))
            for low, high in boxes:
                brushes.append(ints(len(planes), 6, 0))
                for axis in range(3):
                    for sign, corner in ((-1, low), (1, high)):
                        normal = [sign * (axis == each) for each in range(3)]
                        planes.append(struct.pack("<4f", *normal, sign * corner[axis]))
        sides = [ints(plane, 0) for plane in range(len(planes))]
        lumps = {"planes": planes, "brushes": brushes, "brush sides": sides, "models": models}
        bsp = pack(level.lumps() | {name: b"".join(records) for name, records in lumps.items()})
        return write_pk3(path, {"maps/arena.bsp": bsp, "white.tga": image((255, 255, 255))})

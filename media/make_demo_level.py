"""Build the demo level: `python media/make_demo_level.py [--draft] [OUTPUT.pk3]`."""

import argparse
from pathlib import Path

from demo_level import cistern, court, effects, hall, masonry, ornaments, sky
from demo_level.archive import write_archive
from demo_level.faces import add_faces
from demo_level.level import Level
from demo_level.light import DRAFT, FINAL, Bake
from demo_level.writer import bsp_file

SHIPPED = Path(__file__).parents[1] / "irrpy" / "quake3" / "demo.pk3"


def build(path, quality):
    """Lay the level out, paint it, light it and pack it."""
    level = Level("The Court of the Sun")
    for place in (court, hall, cistern):
        place.build(level)
    add_faces(level)
    images = masonry.paint() | ornaments.paint() | effects.paint() | sky.paint()
    write_archive(path, bsp_file(level, Bake(level, images, quality)), images)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Build the demo level.")
    parser.add_argument("output", nargs="?", type=Path, default=SHIPPED)
    parser.add_argument("--draft", action="store_true", help="bake coarse light, quickly")
    options = parser.parse_args()
    build(options.output, DRAFT if options.draft else FINAL)

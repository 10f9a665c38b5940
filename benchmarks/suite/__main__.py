"""irrpy's frame times: python -m benchmarks.suite [--scale N] NAME..."""

import argparse
import time

from .on_irrpy import Stage
from .scenes import SCENES

parser = argparse.ArgumentParser()
parser.add_argument("names", nargs="+", choices=SCENES)
parser.add_argument("--scale", type=float, default=1)
options = parser.parse_args()
for name in options.names:
    stage = Stage(SCENES[name](options.scale))
    for number in range(3):
        stage.frame(number)
    began = time.process_time()
    for number in range(3, 8):
        stage.frame(number)
    print(f"{name}: {200 * (time.process_time() - began):.2f} ms of CPU a frame")
    stage.device.drop()

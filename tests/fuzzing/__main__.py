"""Try damaged files on every reader. Each must load and be usable, or raise LoadError and change nothing."""

import argparse
import collections
import contextlib
import shutil
import signal
import sys
import tempfile
from pathlib import Path

from tests.fuzzing.child import SECONDS, Child


def arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzzing", description=__doc__)
    parser.add_argument("readers", nargs="*", help="such as bsp or gltf (default: all); bsp:17 is one file")
    parser.add_argument("--minutes", type=float, default=10, help="on the CPU, shared evenly by the readers")
    parser.add_argument("--first", type=int, default=1, help="the number, and so the seed, to begin with")
    parser.add_argument("--cap", type=float, default=SECONDS, help="the seconds that one file may take")
    parser.add_argument("--driver", choices=("opengl", "software"), default="opengl")
    parser.add_argument("--keep", type=Path, help="a folder for the first files that show each fault")
    return parser.parse_args()


def campaign(child, options):
    """Give each turn to the reader that has had the least time."""
    spent = dict.fromkeys(options.readers or child.originals, 0.0)
    numbers = dict.fromkeys(spent, options.first)
    while sum(spent.values()) < 60 * options.minutes:
        reader = min(spent, key=spent.get)
        result = child.run(reader, numbers[reader])
        yield reader, numbers[reader], result
        spent[reader] += result.seconds
        numbers[reader] += 1


def replay(child, options):
    for reader, _, number in (each.partition(":") for each in options.readers):
        yield reader, number, child.run(reader, int(number))


def main():
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the table is still shown.
    options, causes = arguments(), collections.Counter()
    tallies = collections.defaultdict(collections.Counter)
    with (
        contextlib.suppress(KeyboardInterrupt),
        tempfile.TemporaryDirectory() as folder,
        Child(options.driver, Path(folder), options.cap) as child,
    ):
        if unknown := {each.partition(":")[0] for each in options.readers} - child.originals.keys():
            sys.exit(f"{', '.join(unknown)}: the readers are {', '.join(child.originals)}")
        trials = replay if options.readers and all(":" in each for each in options.readers) else campaign
        for reader, number, result in trials(child, options):
            tallies[reader]["faults" if result.cause else result.outcome] += 1
            if result.cause:
                causes[result.cause] += 1
            if result.cause and causes[result.cause] == 1:
                print(f"== {reader}:{number}  {result.cause}\n{result.story}\n", flush=True)
                if options.keep:
                    shutil.copytree(child.files, options.keep / f"{reader}{number}", dirs_exist_ok=True)
    print(f"{'':12}{'used':>9}{'refused':>9}{'faults':>9}")
    for reader, tally in (*tallies.items(), ("all", sum(tallies.values(), collections.Counter()))):
        print(f"{reader:12}{tally['used']:9}{tally['refused']:9}{tally['faults']:9}")
    for cause, count in causes.most_common():
        print(f"{count:6} {cause}")
    return bool(causes)


sys.exit(main())

"""The first few files of a campaign. `python -m tests.fuzzing READER:NUMBER` tries one of them again."""

import collections

from irrpy import video
from tests.fuzzing.child import Child

DAMAGED = 12  # For each reader.


def test_each_file_loads_and_works_or_is_refused_and_changes_nothing(driver, tmp_path):
    name = "opengl" if driver.getDriverType() == video.EDT_OPENGL else "software"
    outcomes = collections.Counter()
    with Child(name, tmp_path) as child:
        for reader, sound in child.originals.items():
            for number in range(1 - sound, 1 + DAMAGED):
                result = child.run(reader, number)
                assert not result.cause, f"{reader}:{number}\n{result.story}"
                assert number > 0 or result.outcome == "used", f"the sound file {reader}:{number} is refused"
                outcomes[result.outcome] += number > 0
    assert min(outcomes["used"], outcomes["refused"]) > outcomes.total() / 4

"""The UUIDs of a scene's nodes. A node gets its own when it is first asked for, so most never pay for one."""

import os


class Identities:
    """UUIDs by row, and rows by UUID. No UUID is 0."""

    def __init__(self) -> None:
        self.rows: dict[int, int] = {}
        self.uuids: dict[int, int] = {}

    def of(self, row: int) -> int:
        return self.uuids.get(row) or self.give(row, 0)

    def give(self, row: int, wanted: int) -> int:
        """Give a row the UUID that it wants, or a new one if that is 0 or taken. Return which."""
        self.forget(row)
        while not wanted or wanted in self.rows:
            wanted = int.from_bytes(os.urandom(8))  # Not `random`, which programs seed and forks repeat.
        self.rows[wanted], self.uuids[row] = row, wanted
        return wanted

    def forget(self, row: int) -> None:
        if row in self.uuids:
            del self.rows[self.uuids.pop(row)]

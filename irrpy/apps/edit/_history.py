"""The steps that can be undone and redone."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Protocol

_MOST_STEPS = 1000
_MOST_WEIGHT = 100_000  # About so many nodes and snapshots are kept alive. The last step always stays.


class Edit(Protocol):
    """A change that has been made. It holds on to all that it needs, until `release`."""

    weight: int
    changes_structure: bool

    def kept(self) -> Iterable[object]:
        """Return the objects that it can bring into the scene."""

    def undo(self) -> None:
        """Take the change back."""

    def redo(self) -> None:
        """Make it again."""

    def release(self) -> None:
        """Let go of what it holds."""


class Step:
    """The edits that the user sees as one, and the UUIDs that were selected on either side of them."""

    def __init__(self, label: str, selected: Sequence[int]) -> None:
        self.label = label
        self.edits: list[Edit] = []
        self.selected_before = self.selected_after = selected
        self.state = object()  # Stands for the scene as this step leaves it.

    def take_back(self, first: int = 0) -> None:
        """Undo and forget the edits from an index on."""
        while len(self.edits) > first:
            edit = self.edits.pop()
            edit.undo()
            edit.release()

    def release(self) -> None:
        """Forget the edits."""
        while self.edits:
            self.edits.pop().release()


class History:
    """Two stacks of steps. The oldest are forgotten when there are too many, or they hold too much."""

    def __init__(self) -> None:
        self.done: deque[Step] = deque()
        self.undone: list[Step] = []
        self._first_state = object()
        self._weight = 0

    @property
    def state(self) -> object:
        """A token that is the same whenever undo and redo lead to the same scene."""
        return self.done[-1].state if self.done else self._first_state

    def add(self, step: Step) -> None:
        """Take a step that has been made. What was undone can then no longer be redone."""
        while self.undone:
            self._forget(self.undone.pop())
        self.done.append(step)
        self._weight += _weight_of(step)
        while len(self.done) > _MOST_STEPS or (self._weight > _MOST_WEIGHT and len(self.done) > 1):
            self._first_state = self.done[0].state
            self._forget(self.done.popleft())

    def undo(self) -> Step:
        """Take the last step back, and return it."""
        self.undone.append(step := self.done.pop())
        for edit in reversed(step.edits):
            edit.undo()
        return step

    def redo(self) -> Step:
        """Make the last undone step again, and return it."""
        self.done.append(step := self.undone.pop())
        for edit in step.edits:
            edit.redo()
        return step

    def clear(self) -> None:
        """Forget all steps."""
        for step in (*self.done, *self.undone):
            self._forget(step)
        self.done.clear()
        self.undone.clear()
        self._first_state = object()

    def _forget(self, step: Step) -> None:
        self._weight -= _weight_of(step)
        step.release()


def _weight_of(step: Step) -> int:
    return sum(edit.weight for edit in step.edits)

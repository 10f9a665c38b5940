"""From traced values to the instructions of the shading machine."""

from collections.abc import Sequence

import numpy as np

from irrpy.video.backends.software import _layout as layout
from irrpy.video.backends.software._layout import LANES, REGISTER, Op
from irrpy.video.backends.software._tracing import Shaded, Value

Instruction = tuple[int, ...]


class Code:
    """Instructions for vertices and fragments. It has only what the results need, and each thing once."""

    def __init__(self, position: Shaded, color: Shaded | None, keep: Shaded | None) -> None:
        self._literals: dict[float, int] = {}
        self._unique: dict[tuple[object, ...], Value] = {}
        self._same: dict[Value, Value] = {}
        results = [
            *zip(range(layout.RED, layout.KEEP, REGISTER), () if color is None else color, strict=False)
        ]
        results += [] if keep is None else [(layout.KEEP, keep)]
        fragment = _Stage(self._merged(results), layout.FRAGMENT_REGISTERS)
        placed = list(zip((layout.X, layout.Y, layout.Z, layout.W), position, strict=True))
        passed_on = [(None, varying.operands[0]) for varying in fragment.varyings]
        vertex = _Stage(self._merged([*placed, *passed_on]), layout.VERTEX_REGISTERS)

        sections = vertex.once, vertex.main, fragment.once, fragment.main
        self._code = np.array([each for section in sections for each in section], layout.INSTRUCTION)
        self._outputs = np.array(vertex.places[len(placed) :], np.int32)
        self.literals = np.array(list(self._literals), np.float32)
        ends, smooth = np.cumsum(list(map(len, sections))), sum(not each.number for each in fragment.varyings)
        addresses = self._code.ctypes.data, *ends, self._outputs.ctypes.data
        self._record = np.array((*addresses, len(self._outputs), smooth, keep is not None), layout.PROGRAM)
        self.address: int = self._record.ctypes.data
        self.literals_address: int = self.literals.ctypes.data
        self.reads_posed_normals = any(
            each.table == layout.POSED_POINTS + 3 for each in self._unique.values()
        )
        self._same.clear()
        self._unique.clear()

    def _merged(self, results: Sequence[tuple[int | None, Shaded]]) -> list[tuple[int | None, Value]]:
        """Return results in which equal values are one object, and numbers are read from the literals."""
        for value in _ancestry([value for _, value in results], through_varyings=True):
            if value not in self._same:
                operands = map(self._known, value.operands)
                self._same[value] = self._one(
                    Value(value.op, *operands, table=value.table, number=value.number)
                )
        return [(register, self._known(value)) for register, value in results]

    def _known(self, value: Value | float) -> Value:
        if isinstance(value, Value):
            return self._same[value]
        number = self._literals.setdefault(float(value), len(self._literals))
        return self._one(Value(Op.UNIFORM, table=layout.LITERALS, number=number))

    def _one(self, value: Value) -> Value:
        value = self._unique.setdefault((value.op, value.table, value.number, *value.operands), value)
        return self._same.setdefault(value, value)


def _ancestry(results: Sequence[Shaded], through_varyings: bool) -> list[Value]:
    """Return the values that some results need, each after those that it needs."""
    found: set[Value] = set()
    waiting = list(results)
    while waiting:
        if isinstance(value := waiting.pop(), Value) and value not in found:
            found.add(value)
            waiting += value.operands if through_varyings or value.op != Op.VARYING else ()
    return sorted(found, key=lambda value: value.serial)


class _Stage:
    """The instructions for some results, each of which is left in the register given with it, or in any."""

    def __init__(self, results: list[tuple[int | None, Value]], reserved: int) -> None:
        values = _ancestry([value for _, value in results], through_varyings=False)
        self.varyings = sorted(
            (each for each in values if each.op == Op.VARYING), key=lambda each: each.number
        )
        self.once: list[Instruction] = []
        self.main: list[Instruction] = []
        self._places = {value: value.number for value in values if value.op is None}
        self._free: list[int] = []
        self._registers_end, self._uniforms_start = reserved * REGISTER, layout.MACHINE_WORDS

        pinned = {value: register for register, value in results if register and not value.is_uniform}
        last_reader = {operand: value for value in values for operand in value.operands}
        kept = {value for _, value in results} | self._places.keys()
        for value in values:
            if value.op is None:
                continue
            reads: Sequence[Shaded] = () if value.op == Op.VARYING else value.operands
            # Each group is read before it is written, so a result may take the register of its operand.
            for operand in set(reads) - kept:
                if last_reader[operand] is value and not operand.is_uniform:
                    self._free.append(self._places[operand])
            self._places[value] = pinned.get(value) or self._room_for(value)
            number = self.varyings.index(value) if value.op == Op.VARYING else value.number
            self._emit(value.op, self._places[value], reads, value.table, number)
        self.places = [register or self._places[value] for register, value in results]
        for place, (_, value) in zip(self.places, results, strict=True):
            if place != self._places[value]:
                self._emit(Op.MAXIMUM, place, (value, value))

    def _room_for(self, value: Value) -> int:
        if value.is_uniform:
            self._uniforms_start -= LANES
        elif not self._free:
            self._free.append(self._registers_end)
            self._registers_end += REGISTER
        assert self._registers_end <= self._uniforms_start, "a kind of shading has outgrown the machine"
        return self._uniforms_start if value.is_uniform else self._free.pop()

    def _emit(self, op: Op, to: int, reads: Sequence[Shaded], table: int = 0, number: int = 0) -> None:
        operands = [part for each in reads for part in (self._places[each], not each.is_uniform)]
        section = self.once if to >= self._uniforms_start else self.main
        section.append((op, to, *operands, *[0] * (6 - len(operands)), table, number))

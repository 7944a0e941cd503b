"""Counting the states from which no win is left, by walking back from those one turn from a win."""

import numpy as np

from caravan_rules.solver.budget import Meter

from .tables import Column, Ints, runs

_AT_ONCE = 1 << 14


class DeadEnds:
    def __init__(self, meter: Meter) -> None:
        self._meter = meter
        self._turns = Column()  # the state after, then the state before, in 32 bits each
        self._winners = Column()

    def add(self, sources: Ints, targets: Ints, winners: Ints) -> None:
        self._meter.hold(8 * (len(sources) + len(winners)))
        self._turns.extend(targets << 32 | sources)
        self._winners.extend(winners)

    def count(self, states: int) -> int:
        self._meter.doing = "finding dead ends"
        self._meter.hold(states)
        turns = self._turns.view()
        turns.sort()
        is_dead = np.ones(states, bool)
        pending = [self._winners.view()]
        while pending:
            self._meter.tick()
            found = pending.pop()
            if len(found) > _AT_ONCE:
                pending.append(found[_AT_ONCE:])
                found = found[:_AT_ONCE]
            found = np.sort(found[is_dead[found]])
            if len(found):
                found = found[np.diff(found, prepend=-1) > 0]
                is_dead[found] = False
                starts = turns.searchsorted(found << 32)
                ends = turns.searchsorted(found + 1 << 32)
                sources = turns[runs(starts, ends - starts)] & 0xFFFFFFFF
                pending.append(sources[is_dead[sources]])
        return int(is_dead.sum())

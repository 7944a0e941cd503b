"""Breadth-first search, a batch of turns at a time.

States are numbered, and their turns played, in the same order as in a search that takes one at a
time. So the way found to a state is the first of its shortest ways, whatever the size of a batch.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from caravan_engine.commands import Action
from caravan_engine.state import State
from caravan_rules.solver.budget import Meter

from .keys import Visited
from .tables import Column, Ints, ranges
from .turns import Played, Turns

CELLS = 300_000  # turns in a batch, times the rows of a state: to fit in the processor's cache
# The budget of states is checked between batches, so a small budget gets small batches.
_CELLS_A_STATE = 50


@dataclass(frozen=True)
class Batch:
    states: Ints  # those whose turns begin in this batch
    counts: Ints  # how many turns each of them has
    stuck: Ints  # the numbers of those that had none
    sources: Ints  # for each turn, the number of the state before it
    choices: Ints  # for each turn, its row in `FigureTables`
    played: Played


class Walk:
    def __init__(self, turns: Turns, start: State, meter: Meter) -> None:
        self._turns, self._meter = turns, meter
        self._visited = Visited(meter)
        self._source, self._choice = Column(kind="i"), Column(kind="i")
        self._queue: deque[Ints] = deque()
        self._done = 0
        first, nothing = turns.encode(start), np.zeros(1, np.int64)
        cells = min(CELLS, _CELLS_A_STATE * meter.most_states)
        self._most_turns = max(1, cells // len(first))
        self._admit(first, nothing, nothing, nothing)

    def __len__(self) -> int:
        return len(self._source)

    def batches(self) -> Iterator[Batch]:
        """Each batch must be handed to `follow` before the next is asked for."""
        wanted = 1
        while self._queue:
            self._meter.tick()
            states = self._peek(wanted)
            inventories, positions, _ = self._turns.parts(states)
            starts, lengths = self._turns.figures.choice_ranges(inventories, positions)
            counts = lengths.sum(axis=1)
            # Next time, look at as many states as would fill a batch if they were like these.
            wanted = max(1, self._most_turns * len(counts) // int(np.maximum(counts, 1).sum()))
            count = max(1, int(counts.cumsum().searchsorted(self._most_turns, "right")))
            states, counts = states[:, :count], counts[:count]
            numbers = np.arange(self._done, self._done + count)
            self._drop(count)
            choices = ranges(starts[:count].ravel(), lengths[:count].ravel())
            sources, stuck = numbers.repeat(counts), numbers[counts == 0]
            before = states.repeat(counts, axis=1)
            for first in range(0, max(len(choices), 1), self._most_turns):
                part = slice(first, first + self._most_turns)  # all, unless one state has more
                played = self._turns.play(np.ascontiguousarray(before[:, part]), choices[part])
                yield Batch(states, counts, stuck, sources[part], choices[part], played)
                states, counts = states[:, :0], counts[:0]
        self._visited.clear()

    def follow(self, batch: Batch) -> Ints:
        """Queue the new states. For each turn that goes on, the number of the state after it."""
        return self._admit(batch.played.after, batch.played.going_on, batch.sources, batch.choices)

    def way_to(self, state: int) -> tuple[Action, ...]:
        backwards = []
        while state:
            backwards.append(self._action(self._choice.items[state]))
            state = self._source.items[state]
        return tuple(reversed(backwards))

    def way_through(self, batch: Batch, turn: int) -> tuple[Action, ...]:
        return *self.way_to(batch.sources[turn]), self._action(batch.choices[turn])

    def depth_ends(self) -> list[int]:
        """How many states lie within 0 turns of the start, within 1, and so on to all of them."""
        sources, ends = self._source.view(), [1]
        while ends[-1] < len(sources):
            ends.append(int(sources.searchsorted(np.int32(ends[-1]))))
        return ends

    def _action(self, choice: int) -> Action:
        return self._turns.figures.actions.by_number[self._turns.figures.action.items[choice]]

    def _admit(self, states: Ints, chosen: Ints, sources: Ints, choices: Ints) -> Ints:
        numbers, new = self._visited.add(self._turns.keys(states).take(chosen, axis=1))
        self._meter.count(len(self._visited))
        if len(new := chosen[new]):
            self._meter.hold((8 + 4 * len(states)) * len(new))
            self._source.extend(sources[new])
            self._choice.extend(choices[new])
            self._queue.append(states.take(new, axis=1).astype(np.int32))
        return numbers

    def _peek(self, wanted: int) -> Ints:
        pieces = []
        for piece in self._queue:
            pieces.append(piece[:, :wanted])
            if (wanted := wanted - piece.shape[1]) <= 0:
                break
        return np.concatenate(pieces, axis=1, dtype=np.int64)

    def _drop(self, count: int) -> None:
        self._done += count
        self._meter.hold(-4 * len(self._queue[0]) * count)
        while count > 0:
            piece = self._queue.popleft()
            if count < piece.shape[1]:
                self._queue.appendleft(piece[:, count:])
            count -= piece.shape[1]

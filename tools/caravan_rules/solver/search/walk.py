"""Breadth-first search, a batch of turns at a time.

States are numbered, and their turns played, in the very order of a search that takes one at a time.
So the way found to a state is the first of the shortest, whatever the size of a batch.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from caravan_engine.commands import Action
from caravan_engine.state import State
from caravan_rules.solver.budget import Meter

from .keys import Visited
from .tables import Column, Ints, runs
from .turns import Played, Turns

CELLS = 300_000  # turns in a batch, times the rows of a state: to fit in the processor's cache


@dataclass(frozen=True)
class Batch:
    states: Ints  # those whose turns were played
    stuck: Ints  # the numbers of those that had none
    sources: Ints  # for each turn, the number of the state before it
    options: Ints
    played: Played


class Walk:
    def __init__(self, turns: Turns, start: State, meter: Meter) -> None:
        self._turns, self._meter = turns, meter
        self._visited = Visited(meter)
        self._source, self._option = Column(kind="i"), Column(kind="i")
        self._queue: deque[Ints] = deque()
        self._done = 0
        first, nothing = turns.encode(start), np.zeros(1, np.int64)
        self._most_turns = max(1, CELLS // len(first))
        self._admit(first, nothing, nothing, nothing)

    def __len__(self) -> int:
        return len(self._visited)

    def batches(self) -> Iterator[Batch]:
        """Each batch must be handed to `follow` before the next is asked for."""
        wanted = 1
        while self._queue:
            self._meter.tick()
            states = self._peek(wanted)
            purses, places, _ = self._turns.parts(states)
            starts, lengths = self._turns.figures.menus(purses, places)
            choices = lengths.sum(axis=1)
            # Next time, look at as many states as would fill a batch if they were like these.
            wanted = max(1, self._most_turns * len(choices) // int(np.maximum(choices, 1).sum()))
            count = max(1, int(choices.cumsum().searchsorted(self._most_turns, "right")))
            states, choices = states[:, :count], choices[:count]
            numbers = np.arange(self._done, self._done + count)
            self._drop(count)
            options = runs(starts[:count].ravel(), lengths[:count].ravel())
            played = self._turns.play(states.repeat(choices, axis=1), options)
            yield Batch(states, numbers[choices == 0], numbers.repeat(choices), options, played)

    def follow(self, batch: Batch) -> Ints:
        """Queue the new states. For each turn that goes on, the number of the state after it."""
        return self._admit(batch.played.after, batch.played.going_on, batch.sources, batch.options)

    def way_to(self, state: int) -> tuple[Action, ...]:
        backwards = []
        while state:
            backwards.append(self._action(self._option.items[state]))
            state = self._source.items[state]
        return tuple(reversed(backwards))

    def way_through(self, batch: Batch, turn: int) -> tuple[Action, ...]:
        return *self.way_to(batch.sources[turn]), self._action(batch.options[turn])

    def _action(self, option: int) -> Action:
        return self._turns.figures.actions.things[self._turns.figures.action.items[option]]

    def _admit(self, states: Ints, chosen: Ints, sources: Ints, options: Ints) -> Ints:
        numbers, new = self._visited.add(self._turns.keys(states).take(chosen, axis=1))
        self._meter.count(len(self))
        if len(new := chosen[new]):
            self._meter.hold((8 + 4 * len(states)) * len(new))
            self._source.extend(sources[new])
            self._option.extend(options[new])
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

"""Many turns at once: the caravan's action, and then the engine's steps in the engine's order.

States are the columns of an array whose rows are the purse, each figure's node and each enemy's
pose. Where a turn ends early its enemies are put in the tray, so that no table is asked about them.
"""

from collections.abc import Set
from dataclasses import dataclass
from typing import assert_never

import numpy as np

from caravan_engine.level import Level, Mechanic
from caravan_engine.state import State
from caravan_engine.turn import Contact, EnemyPhase, SightCheck, Steps
from caravan_rules.solver.budget import Meter

from .enemies import CAPTURES, TRAY, EnemyTables
from .figures import NOWHERE, FigureTables
from .keys import Layout
from .tables import Flags, Ints


@dataclass(frozen=True)
class Played:
    after: Ints  # a state for each turn; only those in `going_on` mean anything
    going_on: Ints  # indexes of the turns that end in neither a win nor a capture
    won: Ints  # indexes of the turns that win
    wins: Ints  # the state that each of those ends in
    taken: Ints  # the enemies taken down, whatever happened next


class Turns:
    def __init__(self, level: Level, steps: Steps, avoided: Set[Mechanic], meter: Meter) -> None:
        self._level, self._steps = level, steps
        self._avoids_takedown = "takedown" in avoided
        self._layout = Layout()
        self.figures = FigureTables(level, avoided, self._layout, meter)
        self.enemies = EnemyTables(level, steps, self.figures, self._layout, meter)

    def encode(self, state: State) -> Ints:
        purse = self.figures.purse_number(state.caravan)
        doors = self.figures.doors_of.items[purse]
        poses = {enemy.who.id: self.enemies.pose(enemy, doors) for enemy in state.enemies}
        column = [
            purse,
            *(self.figures.node_number[node] for node in state.caravan.nodes),
            *(poses.get(enemy.id, TRAY) for enemy in self._level.enemies),
        ]
        return np.array(column, np.int64)[:, None]

    def parts(self, states: Ints) -> tuple[Ints, Ints, Ints]:
        """Views of the purses, the places and the poses."""
        first_enemy = 1 + len(self._level.caravan)
        return states[0], states[1:first_enemy], states[first_enemy:]

    def keys(self, states: Ints) -> Ints:
        purses, places, poses = self.parts(states)
        keys = np.zeros((self._layout.words, states.shape[1]), np.int64)
        self.figures.add_codes(keys, purses, places)
        self.enemies.codes.add_to(keys, poses)
        return keys

    def play(self, states: Ints, options: Ints) -> Played:
        """Take one option in each state. `states` is overwritten."""
        purses, places, poses = self.parts(states)
        targets = self.figures.target[options]
        is_over = np.zeros(len(options), bool)

        def end(turns: Ints) -> None:
            is_over[turns] = True
            poses[:, turns] = TRAY

        caught, taken = self._enter(places, poses, options, targets)
        end(caught)
        moves = np.flatnonzero(targets != NOWHERE)
        places[self.figures.mover[options[moves]], moves] = targets[moves]
        self._spend_and_collect(purses, poses, options)
        won = np.flatnonzero(self.figures.have_arrived(places) & (targets != NOWHERE) & ~is_over)
        wins = states.take(won, axis=1)
        end(won)
        self._throw(poses, options)
        for number, step in enumerate(self._steps, 1):
            match step:
                case SightCheck():
                    end(self._sight_check(step, places, poses))
                case EnemyPhase():
                    poses[:] = self.enemies.act(step, poses, places)
                case Contact() if number == len(self._steps):  # no table is asked after this
                    is_over |= self._contact(places, poses)
                case Contact():
                    end(np.flatnonzero(self._contact(places, poses)))
                case _:
                    assert_never(step)
        return Played(states, np.flatnonzero(~is_over), won, wins, taken)

    def _enter(self, places: Ints, poses: Ints, options: Ints, targets: Ints) -> tuple[Ints, Ints]:
        """Walk onto enemies: the turns that end there, and the enemies that go to the tray."""
        is_met = self.enemies.node[poses] == targets
        turns = np.flatnonzero(is_met.any(axis=0))
        if self._avoids_takedown or not len(turns):
            return turns, turns[:0]
        is_met = is_met.take(turns, axis=1)
        enemy, mover = is_met.argmax(axis=0), self.figures.mover[options[turns]]
        is_caught = self.enemies.catch_on_entry(
            poses[enemy, turns], is_met.sum(axis=0), mover, places[mover, turns]
        )
        taken, by = np.nonzero(is_met & ~is_caught)
        poses[taken, turns[by]] = TRAY
        return turns[is_caught], taken

    def _spend_and_collect(self, purses: Ints, poses: Ints, options: Ints) -> None:
        before = self.figures.doors_of[purses]
        purses[:] = self.figures.purse[options]
        doors = self.figures.doors_of[purses]
        if len(turns := np.flatnonzero(doors != before)):
            poses[:, turns] = self.enemies.with_doors(poses.take(turns, axis=1), doors[turns])

    def _throw(self, poses: Ints, options: Ints) -> None:
        sounds = self.figures.sound[options]
        if len(turns := np.flatnonzero(sounds != NOWHERE)):
            poses[:, turns] = self.enemies.hear(poses.take(turns, axis=1), sounds[turns])

    def _sight_check(self, step: SightCheck, places: Ints, poses: Ints) -> Ints:
        """Raise the alerts; the turns that end in a capture."""
        cells = np.flatnonzero(self.enemies.has_figure(self.enemies.sees[poses], places))
        alerted = self.enemies.on_seeing[step](poses.take(cells), 0)
        poses.put(cells, alerted)
        turns: Ints = cells[alerted == CAPTURES] % poses.shape[1]
        return turns

    def _contact(self, places: Ints, poses: Ints) -> Flags:
        touched = self.enemies.has_figure(self.enemies.touches[poses], places)
        is_caught: Flags = np.logical_or.reduce(touched)
        return is_caught

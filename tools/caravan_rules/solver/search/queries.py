"""The two questions that a walk answers."""

from collections.abc import Set

import numpy as np

from caravan_engine.enemies import on_post
from caravan_engine.level import Bonus, Level, Mechanic
from caravan_engine.stars import meets
from caravan_engine.state import State
from caravan_engine.turn import Steps, start
from caravan_rules.solver.budget import Meter
from caravan_rules.solver.results import BONUSES, GOALS, Solution, Survey

from .dead_ends import DeadEnds
from .enemies import TRAY
from .tables import Flags, Ints, Memo, Sets
from .turns import Turns
from .walk import Walk


class Goals:
    """Which goals each win meets, tabulated by its purse and the enemies that are left."""

    def __init__(self, level: Level, turns: Turns, meter: Meter) -> None:
        self._level, self._turns = level, turns
        self._posts = [on_post(enemy, 0) for enemy in level.enemies]
        self._left = Sets(meter, lambda enemy, is_active: [enemy] * is_active)
        self._met = Memo(meter, self._judge)

    def met(self, wins: Ints) -> dict[Bonus | None, Flags]:
        purses, _, poses = self._turns.parts(wins)
        bits = self._met(purses, self._left((poses != TRAY).astype(np.int64)))
        return {goal: bits & 1 << bit != 0 for bit, goal in enumerate(GOALS.values())}

    def _judge(self, purse: int, left: int) -> int:
        enemies = tuple(self._posts[enemy] for enemy in sorted(self._left.things[left]))
        state = State(0, self._turns.figures.purses.things[purse], enemies, None)
        return sum(
            1 << bit
            for bit, goal in enumerate(GOALS.values())
            if goal is None or meets(self._level, state, goal)
        )


def shortest(
    level: Level,
    steps: Steps,
    first: State,
    goal: Bonus | None,
    avoided: Set[Mechanic],
    meter: Meter,
) -> Solution | None:
    turns = Turns(level, steps, avoided, meter)
    goals, walk = Goals(level, turns, meter), Walk(turns, first, meter)
    for batch in walk.batches():
        won = batch.played.won
        if len(won) and (is_met := goals.met(batch.played.wins)[goal]).any():
            return walk.way_through(batch, won[is_met][0])
        walk.follow(batch)
    return None


def everything(level: Level, steps: Steps, with_dead_ends: bool, meter: Meter) -> Survey:
    turns = Turns(level, steps, frozenset(), meter)
    goals, walk = Goals(level, turns, meter), Walk(turns, start(level), meter)
    dead_ends = DeadEnds(meter) if with_dead_ends else None
    solutions: dict[str, Solution | None] = dict.fromkeys(GOALS)
    missable: set[Bonus] = set()
    stuck = None
    is_takeable = np.zeros(len(level.enemies), bool)
    is_reached = np.zeros(len(level.nodes), bool)

    for batch in walk.batches():
        played, targets = batch.played, walk.follow(batch)
        is_takeable[played.taken] = True
        for states in (batch.states, played.wins):
            is_reached[turns.parts(states)[1]] = True
        if stuck is None and len(batch.stuck):
            stuck = walk.way_to(batch.stuck[0])
        if len(played.won):
            met = goals.met(played.wins)
            missable.update(bonus for bonus in BONUSES if not met[bonus].all())
            for name, goal in GOALS.items():
                if solutions[name] is None and met[goal].any():
                    solutions[name] = walk.way_through(batch, played.won[met[goal]][0])
        if dead_ends:
            dead_ends.add(batch.sources[played.going_on], targets, batch.sources[played.won])

    return Survey(
        states=len(walk),
        takeable=tuple(level.enemies[index].id for index in np.flatnonzero(is_takeable)),
        solutions=solutions,
        missable=frozenset(missable),
        reached=frozenset(level.nodes[index].id for index in np.flatnonzero(is_reached)),
        stuck=stuck,
        dead_ends=dead_ends.count(len(walk)) if dead_ends else None,
    )

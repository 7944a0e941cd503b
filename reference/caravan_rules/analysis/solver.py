"""Shortest solutions, and what can be said of all that is reachable in a level."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import get_args

from ..engine import turn
from ..engine.board import board_of
from ..engine.caravan import legal_actions
from ..engine.commands import Action
from ..engine.level import Bonus, EnemyId, Level, Mechanic, NodeId
from ..engine.stars import meets
from ..engine.state import State, Win
from ..engine.takedown import tray
from .search.budget import Budget, Meter, OutOfBudget
from .search.mechanics import used_in_turn

__all__ = ["Budget", "OutOfBudget", "Solution", "Survey", "solve", "survey"]

Solution = tuple[Action, ...]
_DEFAULT = Budget()


@dataclass(frozen=True)
class Survey:
    states: int
    takeable: tuple[EnemyId, ...]
    solutions: Mapping[str, Solution | None]
    missable: frozenset[Bonus]
    reached: frozenset[NodeId]
    stuck: Solution | None
    dead_ends: int | None


def _walk(
    level: Level, start: State, avoid: Mechanic | None, meter: Meter
) -> Iterator[tuple[State | None, State, Solution]]:
    """Every turn that can be played, nearest first: the states before and after, and the way."""
    ways: dict[State, Solution] = {start: ()}
    queue = [start] if start.ending is None else []
    yield None, start, ()
    for state in queue:
        meter.spend(len(queue))
        for action in legal_actions(board_of(level, state.caravan), state.caravan):
            played = turn.resolve(level, state, action)
            assert isinstance(played, turn.Turn)
            if avoid and avoid in used_in_turn(level, state, action, played):
                continue
            after, way = replace(played.state, turn=0), (*ways[state], action)
            yield state, after, way
            if after.ending is None and ways.setdefault(after, way) is way:
                queue.append(after)


def solve(
    level: Level,
    *,
    goal: Bonus | None = None,
    avoid: Mechanic | None = None,
    start: State | None = None,
    budget: Budget = _DEFAULT,
    progress: Callable[[str], None] | None = None,
) -> Solution | None:
    first = replace(start or turn.start(level), turn=0)
    for _, state, way in _walk(level, first, avoid, Meter(budget, progress)):
        if isinstance(state.ending, Win) and (goal is None or meets(level, state, goal)):
            return way
    return None


def survey(
    level: Level,
    *,
    dead_ends: bool = False,
    budget: Budget = _DEFAULT,
    progress: Callable[[str], None] | None = None,
) -> Survey:
    solutions: dict[str, Solution | None] = dict.fromkeys(("finish", *get_args(Bonus)))
    sources: dict[State, list[State]] = {}
    alive: list[State] = []
    taken: set[EnemyId] = set()
    missable: set[Bonus] = set()
    reached: set[NodeId] = set()
    stuck = None
    for before, state, way in _walk(level, turn.start(level), None, Meter(budget, progress)):
        taken.update(enemy.id for enemy in tray(level, state))
        if state.ending is None:
            is_new = stuck is None and state not in sources
            if is_new and not legal_actions(board_of(level, state.caravan), state.caravan):
                stuck = way
            sources.setdefault(state, []).extend([before] if before and dead_ends else [])
        elif isinstance(state.ending, Win) and before:
            alive.append(before)
            met = [goal for goal in get_args(Bonus) if meets(level, state, goal)]
            missable.update(goal for goal in get_args(Bonus) if goal not in met)
            solutions.update({goal: way for goal in ("finish", *met) if solutions[goal] is None})
        else:
            continue
        reached.update(state.caravan.nodes)
    states = len(sources)
    for state in alive:
        alive += sources.pop(state, [])
    takeable = tuple(enemy.id for enemy in level.enemies if enemy.id in taken)
    dead = len(sources) if dead_ends else None
    return Survey(states, takeable, solutions, frozenset(missable), frozenset(reached), stuck, dead)

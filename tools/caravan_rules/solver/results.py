"""What a search finds. Kept apart from the search, which imports NumPy."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import get_args

from caravan_engine.commands import Action
from caravan_engine.level import Bonus, EnemyId, NodeId

Solution = tuple[Action, ...]

BONUSES: tuple[Bonus, ...] = get_args(Bonus)
GOALS: Mapping[str, Bonus | None] = {"finish": None} | {bonus: bonus for bonus in BONUSES}


@dataclass(frozen=True)
class Survey:
    states: int  # distinct playing states
    takeable: tuple[EnemyId, ...]
    solutions: Mapping[str, Solution | None]  # a shortest one for each of `GOALS`
    missable: frozenset[Bonus]  # goals that some win fails to meet
    reached: frozenset[NodeId]  # where a figure stands in some playing or won state
    stuck: Solution | None  # a shortest way to a playing state with no legal action
    dead_ends: int | None  # playing states from which no win is left, if asked for

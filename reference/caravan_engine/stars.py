"""What a win earns."""

from typing import assert_never

from .level import Bonus, Level
from .state import Star, State


def meets(level: Level, state: State, goal: Bonus) -> bool:
    match goal:
        case "no_takedown":
            return len(state.enemies) == len(level.enemies)
        case "all_takedowns":
            return not state.enemies
        case "relic":
            return any(level.items[index].kind == "relic" for index in state.caravan.collected)
        case _:
            assert_never(goal)


def earned(level: Level, state: State) -> tuple[Star, ...]:
    stars: list[Star] = ["finish"]
    if level.par is not None and state.turn <= level.par:
        stars.append("par")
    if level.bonus is not None and meets(level, state, level.bonus):
        stars.append("bonus")
    return tuple(stars)

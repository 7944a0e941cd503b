"""The two options of every command that searches."""

import math
from collections.abc import Callable
from functools import wraps

import click

from ..analysis.solver import Budget
from ..engine.level import Level


def _a_number(ctx: click.Context, param: click.Parameter, seconds: float) -> float:
    if math.isnan(seconds):  # no range keeps it out, and no clock would ever pass it
        raise click.BadParameter("nan is not a number of seconds.")
    return seconds


def budget_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds --max-states and --max-seconds, and passes them on as `budget`."""

    @click.option(
        "--max-states",
        type=click.IntRange(min=1),
        default=Budget.states,
        show_default=True,
        metavar="N",
        help="Give up a search past this many states.",
    )
    @click.option(
        "--max-seconds",
        type=click.FloatRange(min=0, min_open=True),
        callback=_a_number,
        default=Budget.seconds,
        show_default=True,
        metavar="S",
        help="Give up a search after this long.",
    )
    @wraps(command)
    def with_budget(*args: object, max_states: int, max_seconds: float, **options: object) -> None:
        command(*args, budget=Budget(max_states, max_seconds), **options)

    return with_budget


def unknown(level: Level, reason: str) -> str:
    return f"Level {level.id}: unknown, since {reason}. Raise --max-states or --max-seconds."

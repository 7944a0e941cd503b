"""How much a search may spend, and the meter that holds it to that."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from ...formats.text import counted


@dataclass(frozen=True)
class Budget:
    states: int = 20_000_000
    seconds: float = 120.0


class OutOfBudget(Exception):
    """The search stopped short, so the answer is unknown. Its text says what ran out."""


class Meter:
    def __init__(self, budget: Budget, progress: Callable[[str], None] | None) -> None:
        self._budget = budget
        self._progress = progress
        self._deadline = time.monotonic() + budget.seconds

    def spend(self, states: int) -> None:
        if states > self._budget.states:
            raise OutOfBudget(f"the budget of {counted(self._budget.states, 'state')} ran out")
        if time.monotonic() > self._deadline:
            raise OutOfBudget(f"the budget of {self._budget.seconds:g} seconds ran out")
        if self._progress:
            self._progress(f"searching: {states:,} states")

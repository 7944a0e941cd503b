"""The shape of an alternative to one of our decisions."""

from collections.abc import Callable
from dataclasses import dataclass

from caravan_engine.level import Level
from caravan_engine.turn import STEPS, Step, Steps


def _unchanged(level: Level) -> Level:
    return level


@dataclass(frozen=True)
class Alternative:
    name: str
    summary: str  # one sentence, for a designer
    rules: tuple[str, ...]  # the decided rules that it overrules
    steps: Steps = STEPS  # what follows the caravan's action in a turn
    adapt: Callable[[Level], Level] = _unchanged  # overrides what a level sets for itself


def steps_with(replacement: Step) -> Steps:
    """The engine's steps, with this one in place of the step of the same kind."""
    return tuple(replacement if type(step) is type(replacement) else step for step in STEPS)

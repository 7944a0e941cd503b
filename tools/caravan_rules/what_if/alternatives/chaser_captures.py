"""Every enemy's sight captures, so no chaser ever goes on alert."""

from caravan_engine.level import Level
from caravan_engine.state import Active
from caravan_engine.turn import SightCheck
from caravan_rules.what_if.alternative import Alternative, steps_with


def capture(level: Level, enemy: Active) -> None:
    """An enemy that does nothing else on seeing a figure captures it."""


CHASER_CAPTURES = Alternative(
    "chaser-captures",
    "A chaser's sight captures like any other.",
    ("alert.trigger", "sight.capture"),
    steps=steps_with(SightCheck(capture)),
)

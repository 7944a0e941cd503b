"""Enemies act, and then look."""

from caravan_engine.turn import STEPS, SightCheck
from caravan_rules.what_if.alternative import Alternative

SIGHT_LAST = Alternative(
    "sight-last",
    "The enemy phase and contact come first, and then the sight check.",
    ("turn.sight_check", "turn.order"),
    steps=tuple(sorted(STEPS, key=lambda step: isinstance(step, SightCheck))),
)

"""Waiting is the same on every level."""

from dataclasses import replace
from functools import partial

from caravan_engine.level import Level
from caravan_rules.what_if.alternative import Alternative


def with_waiting(is_allowed: bool, level: Level) -> Level:
    return replace(level, rules=replace(level.rules, wait=is_allowed))


ALWAYS_WAIT = Alternative(
    "always-wait",
    "The caravan may wait on every level.",
    ("turn.wait",),
    adapt=partial(with_waiting, True),
)
NEVER_WAIT = Alternative(
    "never-wait",
    "The caravan may wait on no level.",
    ("turn.wait",),
    adapt=partial(with_waiting, False),
)

"""The numbers are constants of the game, and no level sets its own."""

from dataclasses import replace

from caravan_engine.level import Level
from caravan_rules.formats.levels.entries import DEFAULT_SIGHT
from caravan_rules.formats.levels.level_file import DEFAULT_RULES
from caravan_rules.what_if.alternative import Alternative


def with_default_numbers(level: Level) -> Level:
    enemies = tuple(replace(enemy, sight=DEFAULT_SIGHT) for enemy in level.enemies)
    return replace(level, enemies=enemies, rules=replace(DEFAULT_RULES, wait=level.rules.wait))


FIXED_NUMBERS = Alternative(
    "fixed-numbers",
    "Sight, the throw's range, the noise's radius and both timers have their defaults everywhere.",
    (
        *("sight.range", "distraction.throw", "distraction.hearing"),
        *("distraction.timer", "alert.timer"),
    ),
    adapt=with_default_numbers,
)

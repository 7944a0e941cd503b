"""Which rules bear on which fields of each reply of a game.

This decides no outcome. It only says, from the engine's own states and events, that a rule's
subject was at hand: a door on a line of sight, a second figure on the node entered.
"""

from collections.abc import Iterator

from caravan_engine.commands import Command
from caravan_engine.level import Level

from .commands import of_command
from .enemies import of_enemies
from .moment import Bearing, moments
from .sight import of_sight


def bearings(level: Level, requests: tuple[tuple[Command, bool], ...]) -> Iterator[list[Bearing]]:
    """A list for the load, then one for each command, which is paired with "is it a preview?"."""
    for moment in moments(level, requests):
        found = (*of_command(moment), *of_sight(moment), *of_enemies(moment))
        yield [b._replace(cases=(*b.cases, *moment.cases)) for b in found]

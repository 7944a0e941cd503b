"""Comparing an implementation with the engine on random levels."""

from random import Random

from caravan_rules.formats.commands import request_from_json

from .exhaustive import walk
from .generate import random_level
from .probes import random_game
from .reductions import Game
from .search import Search, game_of
from .shrink import size

GAME_LENGTH = 60
_STATES_TO_WALK = 300


def fuzz(search: Search, games: int, seed: int) -> None:
    for number in range(games):
        if search.is_out_of_time():
            return
        rng = Random(f"{seed}/{number}")
        level = random_level(rng, f"fuzz-{seed}-{number + 1}")
        requests = map(request_from_json, random_game(rng, level, GAME_LENGTH))
        result = search.attempt(Game(level, tuple(requests)))
        if not result.passed:
            search.finding = result
            _minimise(search)
            return
        search.passed += 1
        search.replies += GAME_LENGTH + 1
        search.progress(f"{search.passed:,} of {games:,} games agree")


def _minimise(search: Search) -> None:
    """Shrinking only takes away. A walk of what is left may find a wholly shorter game."""
    while (found := search.finding) and not found.is_mute:
        found = search.shrink(found)
        if found.breakdown or search.is_out_of_time():
            return
        inner = Search(search.ask, search.seconds_left())
        walk(inner, found.fixture.level, _STATES_TO_WALK)
        shorter = inner.finding
        if not shorter or shorter.fixture.why or size(game_of(shorter)) >= size(game_of(found)):
            return
        search.finding = shorter

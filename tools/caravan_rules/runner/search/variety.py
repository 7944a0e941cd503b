"""The games of a fuzz, which vary in size, length, ids and how much is previewed."""

from dataclasses import replace
from random import Random

from caravan_engine.level import Level
from caravan_rules.formats.commands import request_from_json
from caravan_rules.runner.left_out import NOTHING, LeftOut

from .dice import Dice
from .edits import stripped
from .generate import random_level
from .ids import with_tricky_ids
from .probes import long_game, random_game
from .reductions import Game

_REQUESTS, _REQUESTS_IF_LARGE, _TURNS_IF_LONG = 60, 25, 300
_LONGEST_GAMES = {40: 1_100, 250: 10_100, 2_000: 66_000}  # turns, by the game's number
_LONGEST_NAME = "é" * 180_000  # over 1 MiB once it is escaped, and a third of that in a file


def fuzz_level(seed: int, number: int, left_out: LeftOut = NOTHING) -> Level:
    """The level of a fuzz's game, counted from 1. Every tenth is large."""
    rng = Random(f"level/{seed}/{number}")
    dice, large = Dice(rng), number % 10 == 5 and "large" not in left_out.parts
    level = stripped(random_level(rng, f"fuzz-{seed}-{number}", large=large), left_out)
    if number in _LONGEST_GAMES:  # nothing can end the game, and each reply is short
        return replace(level, enemies=(), rules=replace(level.rules, wait=True))
    if large and number % 1_000 == 195:
        return replace(level, id=level.id + _LONGEST_NAME)
    if dice.chance(40):
        return with_tricky_ids(dice, level, dice.pick([70, 300, 1_100]) if large else 40)
    return level


def fuzz_game(seed: int, number: int, left_out: LeftOut = NOTHING) -> Game:
    level = fuzz_level(seed, number, left_out)
    rng = Random(f"game/{seed}/{number}")
    if number in _LONGEST_GAMES or number % 50 == 24:
        requests = long_game(rng, level, _LONGEST_GAMES.get(number, _TURNS_IF_LONG), left_out)
    else:
        length = _REQUESTS_IF_LARGE if len(level.nodes) > 100 else _REQUESTS
        requests = random_game(rng, level, length, left_out, Dice(rng).pick([8, 8, 50]))
    return Game(level, tuple(map(request_from_json, requests)))

"""The fixtures' requests and replies, in the form in which the laws take them."""

from dataclasses import dataclass
from functools import cache

from caravan_laws import Board
from caravan_rules.formats.fixtures import built_in_fixtures
from caravan_rules.formats.levels.filled import filled


@dataclass(frozen=True)
class Script:
    id: str
    board: Board
    rules: tuple
    requests: tuple
    replies: tuple


@cache
def fixture_scripts():
    scripts = []
    for fixture in built_in_fixtures():
        level = filled(fixture.level)
        requests = ({"op": "load", "level": level}, *(step.request for step in fixture.steps))
        replies = (fixture.start, *(step.reply for step in fixture.steps))
        scripts.append(Script(fixture.id, Board(level), fixture.rules, requests, replies))
    return scripts


def scenario_scripts():
    return [script for script in fixture_scripts() if script.rules]

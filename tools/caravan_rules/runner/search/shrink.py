"""Making a failing game small: greedily try each reduction, and keep those that still fail."""

import json
from collections.abc import Callable, Iterable, Iterator

from caravan_rules.formats.documents.errors import InputError
from caravan_rules.formats.fixtures import Fixture
from caravan_rules.formats.levels.filled import JsonObject, filled
from caravan_rules.formats.levels.level_file import level_from_wire
from caravan_rules.runner.suite import Result

from .reductions import Game, closer_together, fewer_commands, later_starts, simpler_levels
from .search import Search

_Reduction = Callable[[Fixture], Iterable[Game]]
_MOST_TIMEOUTS = 3  # each costs the whole wait


def size(result: Result) -> tuple[int, ...]:
    level = result.fixture.level
    things = len(level.edges) + len(level.items) + len(level.enemies) + len(level.caravan)
    return result.step, len(level.nodes), things, _weight(filled(level))


def _weight(data: object) -> int:
    """Lower for plainer data: shorter lists, smaller numbers, null and false."""
    if isinstance(data, dict):
        return sum(map(_weight, data.values()))
    if isinstance(data, list):
        return len(data) + sum(map(_weight, data))
    return int(data) if isinstance(data, int) else data is not None


def shrink(search: Search, failure: Result) -> Result:
    return _shrink(search, failure, (fewer_commands, later_starts, simpler_levels, closer_together))


def shrink_commands(search: Search, failure: Result) -> Result:
    return _shrink(search, failure, (fewer_commands,))


def _shrink(search: Search, best: Result, reductions: Iterable[_Reduction]) -> Result:
    tried: set[str] = set()
    timeouts = 0

    def attempts(fixture: Fixture) -> Iterator[Result]:
        for level, requests in (game for reduce in reductions for game in reduce(fixture)):
            if search.is_out_of_time():
                return
            if (key := json.dumps([level, requests])) not in tried:
                tried.add(key)
                yield from _attempt(search, level, requests)

    while timeouts < _MOST_TIMEOUTS:
        search.progress(f"shrinking: {len(best.fixture.level.nodes)} nodes, {best.step} commands")
        for result in attempts(best.fixture):
            timeouts += bool(result.breakdown and result.breakdown.timed_out)
            is_alike = not result.passed and bool(result.breakdown) == bool(best.breakdown)
            if is_alike and size(result) < size(best):
                best = result
                break
            if timeouts >= _MOST_TIMEOUTS:
                break
        else:
            break
    return best


def _attempt(search: Search, level: JsonObject, requests: list[JsonObject]) -> Iterator[Result]:
    try:
        wellformed = level_from_wire(level)
    except InputError:  # a reduction need not be careful: the loader is
        return
    yield search.attempt(wellformed, requests)

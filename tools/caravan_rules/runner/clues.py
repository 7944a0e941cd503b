"""The uses of rules that a run of one fixture got through, and those that may have failed it."""

from collections.abc import Iterator, Mapping, Sequence, Set
from functools import lru_cache

from caravan_engine.commands import Command
from caravan_engine.events import CAPTURE_RULES, REFUSAL_RULES
from caravan_engine.level import Level
from caravan_rules.runner.bearings.moment import EVERYTHING, Bearing

from .bearings import bearings
from .result import Result

Clue = tuple[str, object]
"""A rule, with one case of it or `ANY_CASE`."""

ANY_CASE = "any case"
KNOCK_ON = 0.7  # the weight of an enemy's difference that may only follow from an earlier one

_ENTRY_CAUSES = ("member", "stacked", "alert", "front")
_FIELDS = {
    **dict.fromkeys(("status", "capture", "capture.cause"), "ending"),
    **dict.fromkeys(("capture.figures", "capture.by"), "report"),
    "figures.*": "figures",
    "enemies.*": "tray",
}


def cleared(result: Result) -> Set[Clue]:
    """What bore on a reply that was right."""
    _, so_far = _game_of(result)
    return so_far[-1 if result.passed else result.step]


def implicated(result: Result) -> Mapping[Clue, float]:
    """What bears on the fields that differ, each with a weight of at most 1."""
    steps, _ = _game_of(result)
    found: dict[Clue, float] = {}
    for enemy, field, weight in reversed(list(_symptoms(result))):
        for bearing in steps[result.step]:
            is_about_it = enemy is None or bearing.enemy in (None, enemy)
            if is_about_it and field in bearing.fields.split():
                found |= dict.fromkeys(_clues(bearing), weight)
    return found | {(rule, "the reply itself"): 1 for rule in _named_by_the_reply(result)}


def _symptoms(result: Result) -> Iterator[tuple[str | None, str, float]]:
    """The first field that differs, then each other enemy's first: whose, which, and its weight."""
    if not isinstance((result.got or {}).get("state"), dict):
        yield from ((None, field, 1) for field in EVERYTHING.split())
        return
    seen: set[str | None] = set()
    for difference in result.differences:
        group = difference.group
        enemy = difference.path[2] if group.startswith("enemies.*.") else None
        if not seen or (enemy is not None and enemy not in seen):
            field = _FIELDS.get(group, group.removeprefix("enemies.*."))
            yield enemy, field, KNOCK_ON if seen else 1
            seen.add(enemy)
        if group == "refused":  # after which nothing else can be expected to agree
            return


def _named_by_the_reply(result: Result) -> Iterator[str]:
    """A wrong reason or ending tells which rule the implementation did apply."""
    first = result.differences[0]
    if first.field == "refused" and isinstance(first.got, str):
        yield from (rule for reason, rule in REFUSAL_RULES.items() if reason == first.got)
        if first.expected:
            yield "turn.refusal_order"
    if first.expected in _ENTRY_CAUSES and first.got in _ENTRY_CAUSES:
        yield "takedown.precedence"
    for difference in result.differences if first.field == "status" else ():
        if difference.field == "capture" and isinstance(difference.got, dict):
            cause = difference.got.get("cause")
            yield from (rule for known, rule in CAPTURE_RULES.items() if known == cause)
    if first.got == "won":
        yield "caravan.win"


def _clues(bearing: Bearing) -> Iterator[Clue]:
    return ((bearing.rule, case) for case in (ANY_CASE, *bearing.cases))


_Game = tuple[Sequence[Sequence[Bearing]], Sequence[Set[Clue]]]


def _game_of(result: Result) -> _Game:
    fixture = result.fixture
    return _game(fixture.level, tuple((step.command, step.is_preview) for step in fixture.steps))


@lru_cache(maxsize=2048)
def _game(level: Level, requests: tuple[tuple[Command, bool], ...]) -> _Game:
    """Each reply's bearings; and the clues before the first reply, the second, and so on."""
    steps = list(bearings(level, requests))
    so_far: list[frozenset[Clue]] = [frozenset()]
    for step in steps:
        so_far.append(so_far[-1].union(*map(_clues, step)))
    return steps, so_far

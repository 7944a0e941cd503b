"""An alternative's effect as JSON."""

from collections.abc import Sequence
from typing import TypedDict

from caravan_engine.state import Star

from .alternative import Alternative
from .level_changes import LevelChange, LevelFigures, StoredResult
from .scenario_changes import ScenarioChange, best_example, by_rule


class AlternativeJson(TypedDict):
    name: str
    summary: str
    rules: list[str]


class StoredJson(TypedDict):
    result: StoredResult
    command: int
    stars: list[Star]


class LevelJson(TypedDict):
    level: str
    file: str
    before: int | None
    after: int | None
    complete: bool  # if not, a budget ran out, and a null may stand for "unknown"
    stars_before: list[Star] | None
    stars_after: list[Star] | None
    solution_before: StoredJson | None
    solution_after: StoredJson | None


class EffectJson(AlternativeJson):
    scenarios: list[str]
    by_rule: dict[str, list[str]]
    example: str | None
    levels: list[LevelJson]


def alternative_json(alternative: Alternative) -> AlternativeJson:
    return {
        "name": alternative.name,
        "summary": alternative.summary,
        "rules": list(alternative.rules),
    }


def effect_json(
    alternative: Alternative, scenarios: Sequence[ScenarioChange], levels: Sequence[LevelChange]
) -> EffectJson:
    example = best_example(alternative, scenarios)
    return {
        **alternative_json(alternative),
        "scenarios": [change.fixture.id for change in scenarios],
        "by_rule": by_rule(alternative, scenarios),
        "example": example.fixture.id if example else None,
        "levels": [_level(change) for change in levels],
    }


def _level(change: LevelChange) -> LevelJson:
    before, after = change.before.best, change.after.best
    return {
        "level": change.file.level.id,
        "file": change.file.file,
        "before": before.turns if before else None,
        "after": after.turns if after else None,
        "complete": change.is_known,
        "stars_before": list(before.stars) if before else None,
        "stars_after": list(after.stars) if after else None,
        "solution_before": _stored(change.before),
        "solution_after": _stored(change.after),
    }


def _stored(figures: LevelFigures) -> StoredJson | None:
    if (stored := figures.stored) is None:
        return None
    return {"result": stored.result, "command": stored.command, "stars": list(stored.stars)}

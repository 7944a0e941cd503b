"""The rules that had a hand in one differing reply."""

from collections.abc import Mapping

from caravan_engine.events import REFUSAL_RULES, Acted, Alerted, Event, Heard, TookDown
from caravan_rules.adapter.recording import outcomes

from .result import Result

_FIELD_RULES: Mapping[str, tuple[str, ...]] = {
    "refused": ("turn.refusal_order",),
    "status": ("caravan.win", "sight.capture", "turn.contact"),
    "capture.cause": ("takedown.precedence",),
    "capture.figures": ("turn.capture_report",),
    "capture.by": ("turn.capture_report",),
    "tray": ("takedown.tray", "takedown.no_state"),
    "turn": ("turn.order",),
    "coins": ("board.toll_price", "caravan.collecting"),
    "stones": ("distraction.throw", "caravan.collecting"),
    "items": ("caravan.collecting",),
    "stars": ("stars.par", "stars.bonus"),
    "enemies.*.phase": ("enemies.phase",),
    "enemies.*.next_facing": ("enemies.rotating",),
    "enemies.*.chain": ("sight.chain",),
    "enemies.*.node": ("distance.way", "distance.tie"),
    "enemies.*.facing": ("distance.way", "distance.tie"),
}


def rules_involved(result: Result) -> list[str]:
    """Those of the step's events that touch the differing field, then those that set the field."""
    rules: list[str] = []
    first = result.differences[0] if result.differences else None
    if result.step:
        steps = result.fixture.steps[: result.step]
        outcome = outcomes(result.fixture.level, (step.request for step in steps))[-1]
        enemy = first.path[2] if first and first.group.startswith("enemies.*") else None
        about_it = [event for event in outcome.events if enemy and _enemy_of(event) == enemy]
        events = about_it or [event for event in outcome.events if not isinstance(event, Acted)]
        rules += [event.rule for event in reversed(events)]
        rules += ["undo.preview"] * steps[-1].is_preview
    reasons = (result.expected["refused"], (result.got or {}).get("refused"))
    rules += [rule for reason, rule in REFUSAL_RULES.items() if reason in reasons]
    rules += _FIELD_RULES.get(first.group, ()) if first else ()
    return list(dict.fromkeys(rules))


def _enemy_of(event: Event) -> str | None:
    if isinstance(event, Acted):
        return event.before.who.id
    return event.enemy.who.id if isinstance(event, Heard | Alerted | TookDown) else None

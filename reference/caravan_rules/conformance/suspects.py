"""Which rule an implementation most likely has wrong. One fault fails many fixtures."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt

from .evidence import rules_involved
from .runner import Result


def rank_suspects(results: Sequence[Result]) -> list[str]:
    """Rule ids, the likeliest first. Passing results count too: they clear their rules."""
    failures = [result for result in results if result.differences]
    fixtures = Counter(rule for result in results for rule in result.fixture.rules)
    failed = Counter(rule for result in failures for rule in result.fixture.rules)
    involved = Counter(rule for result in failures for rule in rules_involved(result))

    def score(rule: str) -> float:
        overlap = failed[rule] / sqrt(max(fixtures[rule], 1) * len(failures))
        return overlap + 0.3 * involved[rule] / len(failures)

    return sorted(failed | involved, key=score, reverse=True)

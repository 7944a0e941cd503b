"""Which rule an implementation most likely has wrong. One fault fails many fixtures.

A rule is suspect if one case of it bears on the differing field in most of the failures, and on few
replies that were right. It is more so if the failing scenarios are tagged with it.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import sqrt

from .clues import Clue, cleared, implicated
from .result import Result

DOUBT = 2  # passes that every clue is given for free, so that one rare coincidence proves little
BESIDE_THE_POINT = 0.5  # the weight of a tag whose rule has no known bearing on the difference


def rank_suspects(results: Sequence[Result]) -> list[str]:
    """Rule ids, the likeliest first. Passing results count too: they clear their rules."""
    # A scenario isolates its rule, which a long game does not.
    scenarios = [result for result in results if result.fixture.origin == "scenario"]
    if any(result.differences for result in scenarios):
        results = scenarios
    failures = sum(bool(result.differences) for result in results)
    if not failures:
        return []

    against: dict[Clue, float] = defaultdict(float)
    tagged: dict[str, float] = defaultdict(float)
    blamed = [implicated(result) if result.differences else {} for result in results]
    for result, clues in zip(results, blamed, strict=True):
        for clue, weight in clues.items():
            against[clue] += weight
        bearing = {rule for rule, _ in clues}
        for rule in result.fixture.rules if result.differences else ():
            tagged[rule] += 1 if rule in bearing else BESIDE_THE_POINT
    suspected = set(against)
    passes: Counter[Clue] = Counter()
    for result, clues in zip(results, blamed, strict=True):
        passes.update((suspected & cleared(result)).difference(clues))

    score: dict[str, float] = defaultdict(float)
    for clue, weight in against.items():
        explained, reliable = weight / failures, weight / (weight + passes[clue] + DOUBT)
        score[clue[0]] = max(score[clue[0]], explained**2 * sqrt(reliable))
    for rule, weight in tagged.items():
        score[rule] += sqrt(weight / failures)
    return sorted(score, key=lambda rule: (-score[rule], rule))

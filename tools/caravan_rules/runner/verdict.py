"""A run's results, held against the known failures."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from caravan_rules.formats.fixtures import Fixture
from caravan_rules.formats.spec import rules

from .suite import Result
from .suspects import rank_suspects

BROKE_DOWN = "no usable reply"
ERROR_REPLY = "an error for a reply"


@dataclass(frozen=True)
class Verdict:
    results: Sequence[Result]
    not_run: Sequence[Fixture] = ()
    stopped: str | None = None  # why some were not run
    known: Mapping[str, str] = field(default_factory=dict)  # ids, and where each is listed
    stale: Mapping[str, str] = field(default_factory=dict)  # listed ids that name no fixture

    def is_excused(self, result: Result) -> bool:
        """A listed fixture may differ. No list excuses a crash or a time-out."""
        return bool(result.differences) and result.fixture.id in self.known

    @cached_property
    def failures(self) -> list[Result]:
        return [r for r in self.results if not r.passed and not self.is_excused(r)]

    @cached_property
    def unexpected_passes(self) -> list[str]:
        return [r.fixture.id for r in self.results if r.passed and r.fixture.id in self.known]

    @cached_property
    def counts(self) -> dict[str, int]:
        """`failed` holds all that fails the run, the list's own faults included."""
        return {
            "passed": sum(r.passed for r in self.results) - len(self.unexpected_passes),
            "failed": len(self.failures) + len(self.unexpected_passes) + len(self.stale),
            "known": sum(map(self.is_excused, self.results)),
            "not_run": len(self.not_run),
        }

    @property
    def is_success(self) -> bool:
        return not self.counts["failed"] and not self.not_run

    @cached_property
    def by_rule(self) -> dict[str, Counter[str]]:
        """For each rule, in the spec's order, its fixtures that passed, failed or are known to."""
        tally: dict[str, Counter[str]] = defaultdict(Counter)
        for result in self.results:
            mark = "passed" if result.passed else "known" if self.is_excused(result) else "failed"
            for rule in result.fixture.rules:
                tally[rule][mark] += 1
        return {rule: tally[rule] for rule in (*rules(), *tally) if rule in tally}

    @cached_property
    def suspects(self) -> list[str]:
        if not self.failures:
            return []
        if len(self.results) == 1 and self.results[0].fixture.origin == "finding":
            return list(self.results[0].fixture.rules)
        return rank_suspects([r for r in self.results if not self.is_excused(r)])

    @cached_property
    def groups(self) -> dict[str, list[Result]]:
        """Failures by their first differing field. What best shows a suspect comes first."""
        rank = {rule: place for place, rule in enumerate(self.suspects)}

        def telling(result: Result) -> tuple[bool, int, int, int]:
            best = min(
                (rank.get(rule, len(rank)) for rule in result.fixture.rules), default=len(rank)
            )
            return result.fixture.origin != "scenario", best, len(result.fixture.rules), result.step

        grouped: dict[str, list[Result]] = defaultdict(list)
        for result in sorted(self.failures, key=telling):
            grouped[group_of(result)].append(result)
        return dict(sorted(grouped.items(), key=lambda group: group[0] != BROKE_DOWN))


def group_of(result: Result) -> str:
    if not result.differences:
        return BROKE_DOWN
    is_error = result.got is not None and "error" in result.got and "state" not in result.got
    return ERROR_REPLY if is_error else result.differences[0].group

"""What the two searches of an implementation share: their budget, and what they find."""

import hashlib
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from caravan_engine.commands import Undo
from caravan_engine.events import ACTION_RULES
from caravan_engine.level import Level
from caravan_rules.adapter.recording import record
from caravan_rules.formats.fixtures import fixture_text
from caravan_rules.formats.levels.filled import JsonObject
from caravan_rules.runner.ablation import mechanics_at_work
from caravan_rules.runner.evidence import rules_involved
from caravan_rules.runner.suite import Ask, Result, run_fixture


@dataclass
class Search:
    """A search's means and its tally so far, which survives an interruption."""

    ask: Ask
    max_seconds: float
    progress: Callable[[str], None] = lambda status: None
    passed: int = 0  # states for the walk, games for the fuzz
    replies: int = 0
    finding: Result | None = None
    ran_out_of: str | None = None
    _started: float = field(default_factory=time.monotonic)

    def seconds_left(self) -> float:
        return self.max_seconds - (time.monotonic() - self._started)

    def is_out_of_time(self) -> bool:
        if self.seconds_left() < 0:
            self.ran_out_of = f"{self.max_seconds:g} seconds"
        return self.ran_out_of is not None

    def attempt(self, level: Level, requests: Sequence[JsonObject]) -> Result:
        """Play a game from its load. If it fails, the result's fixture ends at the failure."""
        fixture = record(level, requests, id="finding", origin="finding", name="")
        result = run_fixture(fixture, self.ask)
        if result.passed:
            return result
        return replace(result, fixture=replace(fixture, steps=fixture.steps[: result.step]))


def labelled(finding: Result, method: str, name: str) -> Result:
    """With the rules involved, and an id that only the same game would get."""
    digest = hashlib.sha256(fixture_text(finding.fixture).encode()).hexdigest()[:8]
    explaining, mattering = mechanics_at_work(finding)
    last = [step.command for step in finding.fixture.steps[-1:]]
    asked = [ACTION_RULES[type(command)] for command in last if not isinstance(command, Undo)]
    rules = tuple(dict.fromkeys([*explaining, *rules_involved(finding), *mattering, *asked]))
    fixture = replace(finding.fixture, id=f"{method}-{digest}", name=name, rules=rules)
    return replace(finding, fixture=fixture)

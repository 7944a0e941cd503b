"""Playing fixtures against an implementation."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from caravan_engine.observation import Reply
from caravan_rules.adapter.recording import record
from caravan_rules.formats.fixtures import Fixture
from caravan_rules.formats.levels.filled import filled
from caravan_rules.formats.levels.level_file import level_from_data
from caravan_rules.formats.replies import Answer
from caravan_rules.formats.requests import Request
from caravan_rules.runner.transport.client import Breakdown

from .compare import Difference, differences

Ask = Callable[[Request], Answer]

BREAKDOWNS_IN_A_ROW = 2  # after so many, see whether the adapter can play at all
MOST_TIMEOUTS = 10


@dataclass(frozen=True)
class Result:
    fixture: Fixture
    step: int = 0  # of the failure: 0 is the load, 1 the first of the fixture's steps
    differences: tuple[Difference, ...] = ()
    got: Mapping[str, object] | None = None
    breakdown: Breakdown | None = None

    @property
    def passed(self) -> bool:
        return not self.differences and self.breakdown is None

    @property
    def is_mute(self) -> bool:
        """Whether the adapter failed before it saw the fixture."""
        return self.breakdown is not None and self.breakdown.in_greeting

    @property
    def expected(self) -> Reply:
        return self.fixture.steps[self.step - 1].reply if self.step else self.fixture.start


class GaveUp(Exception):
    """The rest of the fixtures are not worth running; the message says why."""


def run_fixture(
    fixture: Fixture,
    ask: Ask,
    ignored: tuple[str, ...] = (),
    check_in_step: Callable[[], None] = lambda: None,
) -> Result:
    """Play up to the first reply that differs."""
    load = {"op": "load", "level": filled(fixture.level)}
    exchanges = [(load, fixture.start), *((step.request, step.reply) for step in fixture.steps)]
    for step, (request, expected) in enumerate(exchanges):
        try:
            got = ask(request)
            if found := differences(expected, got, ignored):
                check_in_step()
                return Result(fixture, step, tuple(found), got)
        except Breakdown as breakdown:
            return Result(fixture, step, breakdown=breakdown)
    return Result(fixture)


def run_suite(fixtures: Iterable[Fixture], ask: Ask) -> Iterator[Result]:
    """A result for each fixture, until the adapter proves hopeless and `GaveUp` is raised.

    A port that only lacks a mechanic may crash on many fixtures in a row, so crashes alone end no
    run: the adapter must also fail the simplest game there is.
    """
    in_a_row = timeouts = 0
    for index, fixture in enumerate(fixtures):
        result = run_fixture(fixture, ask)
        yield result
        if result.breakdown is None:
            in_a_row = 0
            continue
        in_a_row += 1
        timeouts += result.breakdown.timed_out
        if result.is_mute and (index == 0 or in_a_row > 1):
            raise GaveUp("the adapter does not answer `hello`")
        if timeouts == MOST_TIMEOUTS:
            raise GaveUp(f"the adapter timed out {MOST_TIMEOUTS} times")
        if in_a_row == BREAKDOWNS_IN_A_ROW and run_fixture(_simplest_game(), ask).breakdown:
            raise GaveUp("the adapter breaks down even on one move along an empty corridor")
        in_a_row %= BREAKDOWNS_IN_A_ROW


def _simplest_game() -> Fixture:
    level = level_from_data({"id": "corridor", "map": "+  a   b   c\n1  S - . - E"})
    move = {"op": "move", "figure": "leader", "to": "b1"}
    return record(level, [move], id="corridor", origin="generated", name="One move")

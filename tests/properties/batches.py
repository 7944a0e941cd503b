"""The games that the suite plays: for each theme, a batch that Hypothesis draws from a seed."""

from dataclasses import dataclass
from random import randrange

from hypothesis import Phase, given, seed, settings

from tests.properties.strategies import THEMES, plans

GAMES_IN_A_BATCH = 80


@dataclass(frozen=True)
class Batch:
    theme: str
    seed: int

    def check(self, test, shrink=False):
        """Runs a test on each plan. Every call draws the same plans, up to the first failure."""
        phases = [Phase.generate, Phase.shrink] if shrink else [Phase.generate]
        run = settings(
            max_examples=GAMES_IN_A_BATCH,
            phases=phases,
            database=None,
            derandomize=False,
            report_multiple_bugs=False,
            print_blob=False,
        )

        @seed(self.seed)
        @run
        @given(plans(THEMES[self.theme]))
        def check_plan(plan):
            test(plan)

        check_plan()

    def plans(self):
        drawn = []
        self.check(drawn.append)
        return drawn


def batches(number=0):
    """A round of them. Under Hypothesis's `explore` profile, each run has seeds of its own."""
    first = 0 if settings.default.derandomize else randrange(2**32)
    return [Batch(theme, first + number) for theme in THEMES]

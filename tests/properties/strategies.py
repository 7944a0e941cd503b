"""Levels and games for Hypothesis, from the generator that `conform --fuzz` uses."""

from itertools import islice
from random import Random

from hypothesis import strategies as st

from caravan_rules.runner.search.generate import random_level
from caravan_rules.runner.search.probes import random_game
from caravan_rules.runner.search.states import positions

# The first kind shrinks well and favours edge cases; the second keeps the generator's own odds.
randoms = st.randoms(use_true_random=False) | st.integers(0, 2**32).map(Random)
levels = randoms.map(random_level)


@st.composite
def games(draw, length=40):
    level = draw(levels)
    return level, random_game(draw(randoms), level, length)


def _soon_meets_a_chaser_on_alert(level):
    endings = (position.history.state.ending for position in islice(positions(level), 25))
    return any(getattr(ending, "cause", None) == "alert" for ending in endings)


# The rarest capture is out of reach on most levels, so some with a short way to it are mixed in.
levels_with_a_chase = st.deferred(
    lambda: st.sampled_from(
        list(filter(_soon_meets_a_chaser_on_alert, (random_level(Random(n)) for n in range(300))))
    )
)

from itertools import count
from random import Random
from types import SimpleNamespace

import pytest

from caravan_rules.solver import budget
from caravan_rules.solver.search import enemies, keys
from caravan_rules.solver.solve import Budget, OutOfBudget, measure, solve, survey
from tests.solver.levels import field
from tests.support import drawn

FIVE_STATES = "+ a b c d e f\n1 S-.-.-.-.-E"


@pytest.fixture
def clock(monkeypatch):
    """A clock that moves on a second whenever it is read."""
    monkeypatch.setattr(budget, "time", SimpleNamespace(monotonic=count().__next__))


@pytest.mark.parametrize("search", [solve, survey, measure])
def test_the_budget_of_states_is_exact(search):
    assert search(drawn(FIVE_STATES), budget=Budget(states=5))
    with pytest.raises(OutOfBudget, match="the budget of 4 states ran out"):
        search(drawn(FIVE_STATES), budget=Budget(states=4))


def test_time_can_run_out_between_two_questions_to_the_engine(clock, monkeypatch):
    # The first state alone has a hundred enemies hear a stone on each of 999 nodes.
    heard = []
    monkeypatch.setattr(enemies, "hear", lambda *asked: heard.append(asked))
    level = field(Random(0), 40, 25, 100, inventory={"stones": 1}, rules={"throw_range": 9999})
    with pytest.raises(OutOfBudget, match="the budget of 2000 seconds ran out"):
        survey(level, budget=Budget(seconds=2000))
    assert 0 < len(heard) < 2000


def test_a_small_budget_ends_the_search_among_the_turns_of_one_state(monkeypatch):
    heard, hear = [], enemies.hear
    monkeypatch.setattr(enemies, "hear", lambda *asked: heard.append(asked) or hear(*asked))
    rules = {"throw_range": 9999, "noise_radius": 9999}
    level = field(Random(0), 12, 12, 20, inventory={"stones": 1}, rules=rules)
    with pytest.raises(OutOfBudget, match="the budget of 10 states ran out"):
        survey(level, budget=Budget(states=10))
    assert len({sound for *_, sound in heard}) < 143 / 3


def test_wide_states_run_out_of_memory_before_they_run_out_of_states(monkeypatch):
    monkeypatch.setattr(budget, "BYTES_AT_LEAST", 0)
    with pytest.raises(OutOfBudget, match="the 5 MB that go with the budget of 50,000 states"):
        survey(field(Random(0), 40, 25, 100, figures=16), budget=Budget(states=50_000))


def test_a_machine_without_the_memory_gives_no_answer(monkeypatch):
    def refuse(*_):
        raise MemoryError

    monkeypatch.setattr(keys.Visited, "add", refuse)
    with pytest.raises(OutOfBudget, match="the machine's memory ran out"):
        survey(drawn(FIVE_STATES))


def test_progress_is_reported(clock):
    lines = []
    measure(drawn(FIVE_STATES), budget=Budget(seconds=1e9), progress=lines.append)
    assert lines[0].startswith("searching: 1 state,")
    assert any(line.startswith("finding dead ends: 5 states,") for line in lines)

"""The benchmarks' own workings. Nothing here is timed."""

from math import inf

import pytest
from click.testing import CliRunner

from caravan_rules import load_level
from caravan_rules.solver.solve import Budget, OutOfBudget, survey
from tests.benchmarks import growth, speed
from tests.benchmarks.family import Family
from tests.benchmarks.trial import Trial


@pytest.mark.parametrize("path", speed.LEVELS, ids=lambda path: path.stem)
def test_a_benchmark_level_has_over_200_000_states(path):
    with pytest.raises(OutOfBudget, match="the budget of 200,000 states ran"):
        survey(load_level(path), budget=Budget(states=200_000))


def test_the_benchmark_takes_any_level_and_rewrites_only_its_figures(tmp_path, monkeypatch):
    level, page = tmp_path / "two.yaml", tmp_path / "page.md"
    level.write_text("map: |\n  + a b c\n  1 S-.-E\n")
    page.write_text("before\n<!-- figures -->\nstale\n<!-- end of figures -->\nafter\n")
    monkeypatch.setattr(speed, "PAGE", page)
    monkeypatch.setattr(speed, "trial", lambda search, level, **_: Trial(search(level), 1, 64))
    assert CliRunner().invoke(speed.main, [str(level), "--write"]).exit_code == 0
    text = page.read_text(encoding="utf-8")
    assert "| two | 2 | 2 | 2 | 1× | 1.00 s, 32 B |" in text
    assert (text[:7], "stale" in text, text[-6:]) == ("before\n", False, "after\n")


def test_missed_targets_are_named():
    assert speed.misses([("a", 10**6, 50, 100), ("tiny", 10, 1, 9999)]) == []
    assert speed.misses([("a", 10**6, 29, 101)]) == [
        "a is under 30×",
        "the median is under 50×",
        "a takes over 100 bytes a state",
    ]


def test_every_enemy_of_a_family_is_takeable():
    family = Family(0, 3)
    for variant in ({}, {"stones": 1}, {"members": 1}):
        assert survey(family.level(3, **variant)).takeable == ("e1", "e2", "e3")


def test_a_board_that_is_too_large_counts_as_the_largest():
    boards = [[(1, 0), (7, 0)], [(3, 0), (inf, inf)], [(2, 0), (5, 0)]]
    assert growth.spread(boards, 0) == [(1, 2, 3), (5, 7, inf)]

"""Each misreading fails a scenario about its rule, and the report suspects that rule."""

import pytest

from caravan_rules.formats.spec import rules
from caravan_rules.runner.suspects import rank_suspects
from tests.strength.misread_port import results_with, scenario_fixtures
from tests.strength.patches import misreadings, parse, patched_sources

MISREADINGS = misreadings()


@pytest.mark.parametrize("misreading", MISREADINGS, ids=str)
def test_a_misreading_is_caught_and_named(misreading):
    results = results_with(misreading.edits, scenario_fixtures())
    failed = {rule for result in results if not result.passed for rule in result.fixture.rules}
    assert misreading.rule in failed
    assert misreading.rule in rank_suspects(results)[:3]


def test_the_copy_passes_everything_when_it_is_not_patched():
    results = results_with((), scenario_fixtures())
    assert results
    assert [result.fixture.id for result in results if not result.passed] == []
    assert rank_suspects(results) == []


def test_every_rule_of_play_is_misread_and_no_misreading_is_repeated():
    assert {m.rule for m in MISREADINGS} == {r.id for r in rules().values() if r.kind == "play"}
    assert len({m.edits for m in MISREADINGS}) == len(MISREADINGS)


@pytest.mark.parametrize("old", ["no engine has this text", "return None"])
def test_a_patch_must_apply_exactly_once(old):
    with pytest.raises(ValueError, match="not once"):
        patched_sources([(old, "pass")])


@pytest.mark.parametrize("body", ["", "- old", "+ new", "- old\n+ new\nstray"])
def test_a_misreading_must_be_whole(body):
    with pytest.raises(ValueError, match="an edit is"):
        parse(f"board.edge: something\n{body}")

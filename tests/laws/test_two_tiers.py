"""Engines that obey the game's manual pass its laws, and those that contradict it do not.

Each engine is a patch in `engines/`, filed under the rule that it overrules or contradicts.
"""

from pathlib import Path

import pytest

from caravan_laws import LAWS, MANUAL_LAWS
from caravan_rules.formats.spec import rules
from tests.laws.driver import broken, engine, scenario_scripts, seeded_script
from tests.strength.patches import parse


def engines(name):
    text = Path(__file__).with_name("engines").joinpath(f"{name}.txt").read_text("utf-8")
    return [parse(block) for block in text.split("\n\n")]


OBEYING, CONTRADICTING = engines("obeying"), engines("contradicting")


def games_for(patch):
    """Every scenario, those of the patch's rule first, and then seeded games."""
    yield from sorted(scenario_scripts(), key=lambda script: patch.rule not in script.rules)
    yield from map(seeded_script, range(200))


def test_there_are_many_engines_of_each_sort():
    assert len(OBEYING) >= 25 and {rules()[e.rule].source for e in OBEYING} == {"decided"}
    assert len(CONTRADICTING) >= 25 and {rules()[e.rule].source for e in CONTRADICTING} == {"given"}


@pytest.mark.parametrize("patch", OBEYING, ids=str)
def test_an_engine_that_obeys_the_manual_breaks_only_laws_of_ours(patch):
    """It plays the scenarios of the rule that it overrules, and its own share of the rest."""
    ask, share = engine(patch.edits), OBEYING.index(patch)
    assert next(broken(games_for(patch), ask, LAWS), None), "it does not differ from our rules"
    games = [script for script in scenario_scripts() if patch.rule in script.rules][:12]
    games += [*scenario_scripts()[share :: len(OBEYING)], seeded_script(share)]
    assert list(broken(games, ask, MANUAL_LAWS)) == []


@pytest.mark.parametrize("patch", CONTRADICTING, ids=str)
def test_an_engine_that_contradicts_the_manual_breaks_a_manual_law_of_that_rule(patch):
    laws = [law for law in MANUAL_LAWS if law.rule == patch.rule]
    assert next(broken(games_for(patch), engine(patch.edits), laws), None)

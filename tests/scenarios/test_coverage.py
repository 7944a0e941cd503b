"""Every rule is shown by something that runs."""

import ast

from caravan_rules.formats.spec import rules
from tests.scenarios.support import SCENARIOS
from tests.support import ROOT


def rules_of(kind):
    return {rule.id for rule in rules().values() if rule.kind == kind}


def test_every_rule_of_play_is_the_main_rule_of_a_scenario():
    assert {s.rules[0] for s in SCENARIOS if s.subject == "play"} == rules_of("play")


def test_every_rule_of_design_has_a_scenario():
    shown = {rule for s in SCENARIOS if s.subject == "design" for rule in s.rules}
    assert shown == rules_of("design")


def test_every_rule_of_presentation_has_a_test_that_shows_it():
    trees = (ast.parse(path.read_bytes()) for path in (ROOT / "tests").rglob("test_*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    marks = (call for call in calls if ast.unparse(call.func) == "pytest.mark.shows")
    shown = {ast.literal_eval(rule) for mark in marks for rule in mark.args}
    assert shown == rules_of("presentation")


def test_every_scenario_says_why():
    assert [scenario.id for scenario in SCENARIOS if not scenario.why] == []

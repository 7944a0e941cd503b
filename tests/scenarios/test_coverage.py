"""Every rule is shown by something that runs, and no scenario is lost or hollow."""

import ast

import pytest

from caravan_rules.formats.fixtures import read_fixtures
from caravan_rules.formats.spec import rules
from tests.scenarios.catalogue import (
    DESIGN_FEATURES,
    PLAY_FEATURES,
    RECORDED,
    cases,
    scenarios_at,
    scenarios_in,
)
from tests.scenarios.flaws import flaws
from tests.support import ROOT


def rules_of(kind):
    return {rule.id for rule in rules().values() if rule.kind == kind}


def test_every_rule_of_play_is_the_main_rule_of_a_scenario():
    assert {case.rules[0] for case in cases()} == rules_of("play")


def test_every_rule_of_play_has_a_fixture():
    assert {rule for f in read_fixtures([RECORDED]) for rule in f.rules} == rules_of("play")


def test_every_rule_of_design_has_a_scenario():
    assert {rule for case in cases(DESIGN_FEATURES) for rule in case.rules} == rules_of("design")


def test_every_rule_of_presentation_has_a_test_that_shows_it():
    trees = (ast.parse(path.read_bytes()) for path in (ROOT / "tests").rglob("test_*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    marks = (call for call in calls if ast.unparse(call.func) == "pytest.mark.shows")
    shown = {ast.literal_eval(rule) for mark in marks for rule in mark.args}
    assert shown == rules_of("presentation")


def test_every_scenario_of_play_says_why():
    assert [case.id for case in cases() if not case.why] == []


@pytest.mark.parametrize("path", PLAY_FEATURES + DESIGN_FEATURES, ids=lambda path: path.stem)
def test_a_feature_has_no_flaw(path):
    assert scenarios_at(path)
    assert flaws(scenarios_at(path), "play" if path in PLAY_FEATURES else "design") == []


SOUND = '''
Feature: Sound
  @takedown.side
  Scenario: Plain
    Then it holds

  @takedown.front
  Scenario Outline: Row <row>
    Given the board:
      """
      r<v> - s<s>
      S - <glyph>
      """
    Then it is so

    Examples:
      | row | glyph |
      | 1   | E     |
      | 2   | H     |
'''


def test_arrows_are_not_taken_for_placeholders():
    assert flaws(scenarios_in(SOUND), "play") == []


@pytest.mark.parametrize(
    ("old", "new", "flaw"),
    [
        ("Plain", "Row <row>", "row-row: the name is repeated"),
        ("Plain", "Row 1", "row-1: the name is repeated"),
        ("| 2 ", "| 1 ", "row-1: the name is repeated"),
        ("@takedown.side", "@takedown.back", "Plain: @takedown.back is no rule of play"),
        ("@takedown.side", "@design.par", "Plain: @design.par is no rule of play"),
        ("Examples:", "@slow\nExamples:", "Row <row>: @slow is no rule of play"),
        ("@takedown.side", "", "Plain: it needs 1 to 3 tags"),
        ("Then it holds", "When it holds", "Plain: it does not end on a Then"),
        ("it holds", "it holds <what>", "Plain: <what> is no column"),
        ("S - <glyph>", "<glyph> - <glyhp>", "Row <row>: <glyhp> is no column"),
        ("S - <glyph>", "S - E", "Row <row>: the column glyph is not used"),
        ("S - <glyph>", "s< - <glyph>", "Row <row>: a < shares a line with a placeholder"),
    ],
)
def test_a_flaw_is_found(old, new, flaw):
    found = flaws(scenarios_in(SOUND.replace(old, new)), "play")
    assert any(line.startswith(flaw) for line in found), found

"""The steps of features/design/, worded as its README words them."""

from dataclasses import dataclass, field
from pathlib import Path

import pytest
import pytest_bdd
from pytest_bdd import parsers

from caravan_rules.checker.acts import act_findings, opened_levels
from caravan_rules.checker.design_rules import MAX_TAKEABLE
from caravan_rules.checker.level_check import RULE_NAMES, check_level
from caravan_rules.formats.documents.tree import from_data
from caravan_rules.formats.levels.campaign import Act, Campaign
from caravan_rules.formats.levels.level_file import level_from_tree
from caravan_rules.solver.solve import Budget
from tests.support import drawn

VOCABULARY = {"given": [], "when": [], "then": []}


def _definer(kind):
    def define(wording):
        VOCABULARY[kind].append(wording)
        return pytest_bdd.step(parsers.parse(wording.replace("{number}", "{number:d}")), kind)

    return define


given, when, then = map(_definer, VOCABULARY)


@dataclass
class Desk:
    """What a scenario has set up, and what the check made of it."""

    fields: dict = field(default_factory=dict)
    limit: int = MAX_TAKEABLE
    acts: list = field(default_factory=list)
    relics: set = field(default_factory=set)
    wins: list = field(default_factory=list)
    findings: list | None = None
    stars: dict | None = None
    last: object = None

    def campaign(self):
        acts = (Act(f"Act {n}", *act, line=n) for n, act in enumerate(self.acts, 1))
        campaign = Campaign("campaign.yaml", "Campaign", tuple(acts), None)
        return campaign, {path: self._level(path.name) for path in campaign.paths}

    def _level(self, name):
        glyph, bonus = ("R", "relic") if name in self.relics else (".", "no_takedown")
        return drawn(f"+  a    b    c\n1  {glyph} -- S -- E", id=name, bonus=bonus)

    def of(self, rule):
        assert rule in RULE_NAMES
        return [finding for finding in self.findings if finding.rule == rule]

    def expect(self, rule, severity, words):
        (self.last,) = self.of(rule)
        assert self.last.severity == severity
        assert words in self.last.message


@pytest.fixture
def desk():
    return Desk()


def _paths(ids):
    return tuple(map(Path, ids.split(", ")))


@given("the board:")
def board(desk, docstring):
    desk.fields["map"] = docstring


@given("the par is {number}")
def par(desk, number):
    desk.fields["par"] = number


@given("the bonus goal is {goal}")
def bonus(desk, goal):
    desk.fields["bonus"] = goal


@given("the level teaches {mechanic}")
def teaches(desk, mechanic):
    desk.fields.setdefault("teaches", []).append(mechanic)


@given("the caravan starts with {number} coin")
def coins(desk, number):
    desk.fields["inventory"] = {"coins": number}


@given("waiting is forbidden")
def no_waiting(desk):
    desk.fields["rules"] = {"wait": False}


@given('the stored solution is "{commands}"')
def stored(desk, commands):
    desk.fields["solution"] = commands


@given("the limit on takeable enemies is {number}")
def limit(desk, number):
    desk.limit = number


@given('an act of the levels "{ids}", with relics in "{relics}"')
def act(desk, ids, relics):
    desk.acts.append([_paths(ids), ()])
    desk.relics.update(relics.split(", "))


@given('that act hides "{ids}"')
def hides(desk, ids):
    desk.acts[-1][1] = _paths(ids)


@when("the level is checked")
def level_checked(desk):
    source = level_from_tree(from_data(desk.fields, "level"), "level")
    report = check_level(source, desk.limit, Budget())
    assert not report.unknown
    desk.findings, desk.stars = report.findings, report.stars


@when("the campaign is checked")
def campaign_checked(desk):
    desk.findings = list(act_findings(*desk.campaign()))


@when('the player wins {level} with the stars "{stars}"')
def wins(desk, level, stars):
    desk.wins.append((level, stars.split(", ")))


@then('{rule} is an error that says "{words}"')
def is_error(desk, rule, words):
    desk.expect(rule, "error", words)


@then('{rule} is a warning that says "{words}"')
def is_warning(desk, rule, words):
    desk.expect(rule, "warning", words)


@then("{rule} is not reported")
def is_absent(desk, rule):
    assert desk.of(rule) == []


@then('its evidence is the commands "{commands}"')
def evidence(desk, commands):
    assert desk.last.evidence["replay"] == commands


@then("it cites {spec}")
def cites(desk, spec):
    assert desk.last.spec == spec


@then("the star {star} takes {number} turns")
def star_takes(desk, star, number):
    assert len(desk.stars[star]) == number


@then('the open hidden levels are "{ids}"')
def are_open(desk, ids):
    assert ", ".join(opened_levels(*desk.campaign(), desk.wins)) == ids


@then("no hidden level is open")
def none_open(desk):
    assert opened_levels(*desk.campaign(), desk.wins) == ()

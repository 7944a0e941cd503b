"""Runs the design scenarios, and holds their vocabulary page to their steps."""

import re

import pytest
from pytest_bdd import scenarios

from caravan_rules.checker.level_check import RULE_NAMES
from caravan_rules.formats.resources import FEATURES
from tests.checker.steps import *  # noqa: F403
from tests.checker.steps import VOCABULARY

DESIGN = FEATURES / "design"

scenarios(str(DESIGN))


@pytest.mark.parametrize("kind", VOCABULARY)
def test_the_page_lists_exactly_the_steps_that_are_defined(kind):
    page = (DESIGN / "README.md").read_text(encoding="utf-8")
    section = page.partition(f"\n## {kind.title()}\n")[2].partition("\n## ")[0]
    assert re.findall(r"^\| `(.*?)` \|", section, re.MULTILINE) == VOCABULARY[kind]


def test_every_finding_is_shown_in_a_scenario():
    text = "".join(path.read_text(encoding="utf-8") for path in DESIGN.glob("*.feature"))
    assert set(re.findall(r"(\w+) is (?:an error|a warning) that", text)) == set(RULE_NAMES)

"""The vocabulary page, the step definitions and the features speak one language."""

import re

import pytest

from caravan_rules.formats.resources import FEATURES
from tests.scenarios import steps_given, steps_then, steps_when  # noqa: F401
from tests.scenarios.catalogue import cases, cases_of, scenarios_in
from tests.scenarios.phrases import BLANKS, VOCABULARY, Phrase

PAGE = (FEATURES / "README.md").read_text(encoding="utf-8")


def first_column(heading):
    section = PAGE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    cells = re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)
    return sorted(wording for cell in cells for wording in re.findall(r"`(.*?)`", cell))


def readings(kind, text):
    return [phrase.name for phrase in VOCABULARY[kind] if phrase.is_matching(text)]


@pytest.mark.parametrize("kind", VOCABULARY)
def test_the_page_lists_exactly_the_steps_that_are_defined(kind):
    assert first_column(kind.title()) == sorted(phrase.name for phrase in VOCABULARY[kind])


def test_the_page_explains_every_blank():
    assert first_column("Blanks") == sorted(BLANKS)


def test_the_example_on_the_page_is_a_scenario_that_runs():
    (example,) = scenarios_in(re.search(r"```gherkin\n(.*?)```", PAGE, re.DOTALL)[1])
    (case,) = cases_of(example)
    assert (case.name, case.rules, case.steps) in [(c.name, c.rules, c.steps) for c in cases()]


def test_every_line_has_one_reading_and_every_step_is_used():
    lines = {(kind, text) for case in cases() for kind, text, _ in case.steps}
    found = {line: readings(*line) for line in lines}
    assert {line: names for line, names in found.items() if len(names) != 1} == {}
    defined = {phrase.name for phrases in VOCABULARY.values() for phrase in phrases}
    assert defined == {name for (name,) in found.values()}


@pytest.mark.parametrize(
    ("blank", "text", "value"),
    [
        ("NODES", "b1", ["b1"]),
        ("NODES", "b1, c1 and d1", ["b1", "c1", "d1"]),
        ("NODES", r'"salt and pepper", "a, b" and "\"x\""', ["salt and pepper", "a, b", '"x"']),
        ("ENEMIES", "the rotating sentry and sentry-2", ["rotating", "sentry-2"]),
        ("ENEMIES", '"the sentry" and the "old guard"', ["the sentry", "old guard"]),
        ("ITEMS", "the key red at b1", [{"kind": "key", "node": "b1", "door": "red"}]),
        ("ITEMS", 'the coin at "at"', [{"kind": "coin", "node": "at", "door": None}]),
    ],
)  # fmt: skip
def test_blanks_are_read_as_the_page_says(blank, text, value):
    assert Phrase(blank).parse_arguments(text) == {blank.lower(): value}

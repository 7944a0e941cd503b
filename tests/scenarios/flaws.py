"""What makes a feature file say less than it seems to. pytest-bdd lets all of it pass."""

import re
from collections import Counter

from caravan_rules.formats.spec import rules
from tests.scenarios.catalogue import cases_of, slug

MOST_TAGS = 3
_PLACEHOLDER = re.compile(r"<(?![v\d]*[srpc]?v*>)(\w[\w ]*)>")  # `r<v>` and `s<s>` are enemies


def flaws(scenarios, kind):
    """Each flaw of one feature's scenarios, whose tags must name rules of this kind."""
    written = Counter(slug(scenario.name) for scenario in scenarios)
    played = Counter(slug(case.name) for scenario in scenarios for case in cases_of(scenario))
    found = [f"{name}: the name is repeated" for name, n in (written | played).items() if n > 1]
    for scenario in scenarios:
        own = [*_tag_flaws(scenario, kind), *_outline_flaws(scenario)]
        if not scenario.steps or scenario.steps[-1][0] != "then":
            own.append("it does not end on a Then")
        found += [f"{scenario.name}: {flaw}" for flaw in dict.fromkeys(own)]
    return found


def _tag_flaws(scenario, kind):
    for case in cases_of(scenario):
        if not 1 <= len(case.rules) <= MOST_TAGS:
            yield f"it needs 1 to {MOST_TAGS} tags"
        for tag in case.rules:
            if tag not in rules() or rules()[tag].kind != kind:
                yield f"@{tag} is no rule of {kind}"


def _outline_flaws(scenario):
    lines = [line for _, *parts in scenario.steps for part in parts for line in part.split("\n")]
    used = {name for line in [scenario.name, *lines] for name in _PLACEHOLDER.findall(line)}
    for values, _ in scenario.rows or [({}, ())]:
        for name in sorted(used - values.keys()):
            yield f"<{name}> is no column"
        for name in sorted(values.keys() - used):
            yield f"the column {name} is not used"
    for line in lines:
        if _PLACEHOLDER.search(line) and "<" in _PLACEHOLDER.sub("", line):
            yield "a < shares a line with a placeholder, which can stop it being filled in"

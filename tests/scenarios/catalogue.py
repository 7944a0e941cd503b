"""What the feature files say, read with Gherkin's own parser.

pytest-bdd runs the scenarios, but it forgets the order of tags and drops a scenario whose name is
repeated, so it cannot be asked what was written.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache

from gherkin import Parser

from caravan_rules.formats.resources import FEATURES, FIXTURES

RECORDED = FIXTURES / "scenarios"
PLAY_FEATURES = sorted([*FEATURES.glob("*.feature"), *FEATURES.glob("edge-cases/*.feature")])
DESIGN_FEATURES = sorted(FEATURES.glob("design/*.feature"))


@dataclass(frozen=True)
class Scenario:
    """A scenario or an outline as written, with what it inherits from its feature and its rule."""

    file: str  # without `.feature`
    feature: str
    name: str
    why: str
    rules: tuple[str, ...]
    steps: tuple[tuple[str, str, str], ...]  # given, when or then; the text; the doc string
    rows: tuple[tuple[dict[str, str], tuple[str, ...]], ...]  # an outline's values and their tags


@dataclass(frozen=True)
class Case:
    """A scenario, or one row of an outline: one game, and one fixture."""

    id: str
    feature: str
    name: str
    why: str
    rules: tuple[str, ...]
    steps: tuple[tuple[str, str, str], ...]

    @property
    def path(self):
        return RECORDED / f"{self.id}.json"


def scenarios_in(text, file="feature"):
    feature = Parser().parse(text)["feature"]
    return list(_scenarios(file, [feature], []))


def _scenarios(file, parents, background):
    for child in parents[-1]["children"]:
        if "background" in child:
            background = background + child["background"]["steps"]
        elif "rule" in child:
            yield from _scenarios(file, [*parents, child["rule"]], background)
        else:
            scenario = child["scenario"]
            explained = [scenario, *reversed(parents[1:])]
            yield Scenario(
                file=file,
                feature=parents[0]["name"],
                name=scenario["name"],
                why=" ".join(next(filter(None, (e["description"].split() for e in explained)), [])),
                rules=_tags(scenario, *reversed(parents)),
                steps=tuple(_steps(background + scenario["steps"])),
                rows=tuple(row for table in scenario["examples"] for row in _rows(table)),
            )


def _tags(*holders):
    return tuple(dict.fromkeys(tag["name"][1:] for holder in holders for tag in holder["tags"]))


def _steps(steps):
    kind = None
    for step in steps:
        kind = {"Context": "given", "Action": "when", "Outcome": "then"}.get(
            step["keywordType"], kind
        )
        yield kind, step["text"], step.get("docString", {}).get("content", "")


def _rows(table):
    for row in table["tableBody"]:
        cells = zip(table["tableHeader"]["cells"], row["cells"], strict=True)
        yield {head["value"]: cell["value"] for head, cell in cells}, _tags(table)


def filled_in(text, values):
    return re.sub(r"<([^<>]+)>", lambda blank: values.get(blank[1], blank[0]), text)


def slug(name):
    plain = unicodedata.normalize("NFKD", name.lower()).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", plain.replace("'", "")))


def cases_of(scenario):
    for values, tags in scenario.rows or [({}, ())]:
        name = filled_in(scenario.name, values)
        tags = tuple(dict.fromkeys(tags + scenario.rules))
        pinned = [filled_in(tag[3:], values) for tag in tags if tag.startswith("id:")]
        yield Case(
            id=f"{scenario.file}/{slug(pinned[0] if pinned else name)}",
            feature=scenario.feature,
            name=name,
            why=scenario.why,
            rules=tuple(tag for tag in tags if not tag.startswith("id:")),
            steps=tuple(tuple(filled_in(part, values) for part in step) for step in scenario.steps),
        )


@cache
def scenarios_at(path):
    return scenarios_in(path.read_text(encoding="utf-8"), path.stem)


@cache
def cases_at(path):
    return [case for scenario in scenarios_at(path) for case in cases_of(scenario)]


def cases(paths=PLAY_FEATURES):
    return [case for path in paths for case in cases_at(path)]

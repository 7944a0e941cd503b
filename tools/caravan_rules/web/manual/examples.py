"""Scenarios as the manual shows them: their lines, and a picture for each step."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from gherkin import Compiler, Parser
from gherkin.errors import ParserError

from caravan_engine.commands import Command, Move, Throw, Undo
from caravan_engine.observation import Reply
from caravan_rules.formats.documents.errors import InputError, input_error
from caravan_rules.formats.documents.files import read_text
from caravan_rules.formats.documents.text import listed
from caravan_rules.formats.fixtures import Fixture, read_fixtures
from caravan_rules.formats.levels.level_file import level_from_data, parse_level
from caravan_rules.formats.resources import FEATURES, FIXTURES
from caravan_rules.render.svg import board_svg
from caravan_rules.render.svg.board import capture_words
from caravan_rules.web.pages import slug


@dataclass(frozen=True)
class Picture:
    src: str
    width: str
    height: str
    alt: str
    caption: str


@dataclass
class Gallery:
    """The pictures' files. Each is named for its content, so that a repeat costs nothing."""

    files: dict[str, str] = field(default_factory=dict)

    def hang(self, svg: str, caption: str = "") -> Picture:
        name = f"boards/{hashlib.sha256(svg.encode()).hexdigest()[:12]}.svg"
        self.files[name] = svg
        root = ElementTree.fromstring(svg.partition("</desc>")[0] + "</desc></svg>")
        alt = root.findtext("{*}desc", "")
        return Picture(name, root.attrib["width"], root.attrib["height"], alt, caption)


@dataclass(frozen=True)
class ExampleLine:
    keyword: str
    text: str
    doc: str | None
    first: int  # the first and last picture that it speaks of
    last: int


@dataclass(frozen=True)
class Example:
    id: str
    feature: str
    name: str
    why: str
    rules: tuple[str, ...]
    lines: list[ExampleLine]
    pictures: list[Picture]


def recorded_example(fixture: Fixture, gallery: Gallery) -> Example:
    """From the fixture's own replies: the engine plays no part."""
    lines, played = [], 0
    for line in fixture.words:
        first = min(played + 1, line.steps)
        lines.append(ExampleLine(line.keyword.strip(), line.text, line.doc, first, line.steps))
        played = line.steps
    if not lines:
        deeds = enumerate((_deed(step.command) for step in fixture.steps), 1)
        lines = [ExampleLine(f"{number}.", deed, None, number, number) for number, deed in deeds]
    pictures = [gallery.hang(*frame) for frame in _frames(fixture)]
    name = fixture.id.replace("/", "--")
    return Example(
        slug(name), fixture.feature, fixture.name, fixture.why, fixture.rules, lines, pictures
    )


def _frames(fixture: Fixture) -> Iterator[tuple[str, str]]:
    level, state = fixture.level, fixture.start["state"]
    yield board_svg(level, state, title="The start"), ""
    for step in fixture.steps:
        command, reply = step.command, step.reply
        caption = _result(fixture, reply)
        if step.is_preview:
            svg = board_svg(level, state, title="Preview", preview=(command, reply))
            yield svg, f"Preview: {_deed(command)}. {caption}"
            continue
        trail = []
        if isinstance(command, Move | Throw) and not reply["refused"]:
            trail.append((state["figures"][command.figure], command))
        state = reply["state"]
        title = "Refused" if reply["refused"] else _deed(command)
        yield board_svg(level, state, title=title, trail=trail), caption


def _deed(command: Command) -> str:
    if isinstance(command, Move):
        return f"{command.figure} to {command.to}"
    if isinstance(command, Throw):
        return f"{command.figure} throws at {command.at}"
    return "undo" if isinstance(command, Undo) else "wait"


def _result(fixture: Fixture, reply: Reply) -> str:
    if reply["refused"]:
        return f"Refused as {reply['refused']}."
    if stars := reply["state"]["stars"]:
        return f"Won. Stars: {listed(stars)}."
    return capture_words(reply["state"])


def _read_feature(path: Path) -> tuple[Any, Any]:
    """Gherkin's tree of a feature, and its scenarios with each outline's rows written out."""
    try:
        document: Any = Parser().parse(read_text(path))
    except ParserError as error:
        raise input_error(path, None, " ".join(str(error).split())) from None
    feature = document.get("feature", {"name": "", "children": []})
    return feature, Compiler().compile(document | {"uri": path.name})


def play_examples(gallery: Gallery) -> list[Example]:
    """In the order of their features, whose authors put the plainest case first."""
    features = map(_read_feature, sorted(FEATURES.glob("*.feature")))
    names = ((feature["name"], case["name"]) for feature, cases in features for case in cases)
    order = {name: index for index, name in enumerate(names)}
    fixtures = read_fixtures([FIXTURES / "scenarios"])
    fixtures.sort(key=lambda fixture: order.get((fixture.feature, fixture.name), len(order)))
    return [recorded_example(fixture, gallery) for fixture in fixtures]


def design_examples(gallery: Gallery) -> Iterator[Example]:
    """The scenarios about whole levels have no fixtures, so they are read from their features."""
    for path in sorted(FEATURES.glob("design/*.feature")):
        feature, cases = _read_feature(path)
        whys = dict(_whys(feature, ""))
        for number, case in enumerate(cases, 1):
            lines = list(_design_lines(case["steps"]))
            boards = [_board_of(line.doc) for line in lines if line.doc]
            yield Example(
                id=f"design-{slug(path.stem)}-{number}",
                feature=feature["name"],
                name=case["name"],
                why=whys[case["astNodeIds"][0]],
                rules=tuple(tag["name"][1:] for tag in reversed(case["tags"])),
                lines=lines,
                pictures=[gallery.hang(board) for board in boards if board],
            )


def _whys(parent: Any, inherited: str) -> Iterator[tuple[str, str]]:
    """For each scenario's id, its own sentence of explanation or else its rule's."""
    for child in parent["children"]:
        if rule := child.get("rule"):
            yield from _whys(rule, rule["description"])
        elif scenario := child.get("scenario"):
            yield scenario["id"], " ".join((scenario["description"] or inherited).split())


def _design_lines(steps: Any) -> Iterator[ExampleLine]:
    keywords = {"Context": "Given", "Action": "When", "Outcome": "Then"}
    before = None
    for step in steps:
        keyword = "And" if step["type"] == before else keywords.get(step["type"], "And")
        before = step["type"]
        argument = step.get("argument", {})
        rows = argument.get("dataTable", {}).get("rows", ())
        table = "\n".join(" | ".join(cell["value"] for cell in row["cells"]) for row in rows)
        doc = argument.get("docString", {}).get("content") or table or None
        yield ExampleLine(keyword, step["text"], doc, -1, -1)


def _board_of(doc: str) -> str | None:
    """The picture of a doc string that is a map or a level."""
    try:
        is_map = doc.lstrip().startswith("+")
        level = level_from_data({"map": doc}) if is_map else parse_level(doc).level
    except InputError:
        return None
    return board_svg(level, title="As drawn")

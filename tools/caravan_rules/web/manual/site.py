"""The living manual, as the text of each of its files."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from caravan_rules.formats.fixtures import read_fixtures
from caravan_rules.formats.levels.campaign import read_campaign
from caravan_rules.formats.levels.level_file import LevelFile, read_level
from caravan_rules.formats.resources import FIXTURES, ROOT, SAMPLE_CAMPAIGN, SCHEMAS
from caravan_rules.formats.spec import page_names, page_text, rules
from caravan_rules.render.svg.board import board_svg
from caravan_rules.version import RULES_VERSION
from caravan_rules.web.legend import legend
from caravan_rules.web.pages import markdown, render, slug, static
from caravan_rules.web.rulebook import chapter

from .examples import Example, Gallery, Picture, design_examples, play_examples, recorded_example

_STATIC = ("base.css", "manual.css", "manual.js", "icon.svg")
_GUIDES = {
    "features/README.md": "vocabulary",
    "features/design/README.md": "design-vocabulary",
    "docs/levels.md": "writing-levels",
}


@dataclass(frozen=True)
class Sample:
    page: str
    file: LevelFile
    is_hidden: bool
    picture: Picture
    solutions: list[Example]


def build_manual() -> dict[str, str]:
    gallery = Gallery()
    examples = [*play_examples(gallery), *design_examples(gallery)]
    shown = {rule: _examples_of(rule, examples) for rule in rules()}
    addresses = {f"spec/{name}.md": name for name in page_names()} | _GUIDES
    addresses["spec/README.md"] = "index"

    def link(path: str, anchor: str) -> str | None:
        return f"{addresses[path]}.html{'#' * bool(anchor)}{anchor}" if path in addresses else None

    chapters = [chapter(name, link) for name in page_names()]
    texts = {c.name: (c.title, c.opening) for c in chapters if not c.rules}
    for path, name in _GUIDES.items():
        heading, _, body = (ROOT / path).read_text(encoding="utf-8").partition("\n")
        texts[name] = heading.lstrip("# "), markdown(body, path.rpartition("/")[0], link)
    signs, acts = legend(gallery), dict(_acts(gallery))
    samples = [sample for levels in acts.values() for sample in levels]
    schemas = {p.name: p.read_text(encoding="utf-8") for p in sorted(SCHEMAS.glob("*.json"))}

    titles = {name: title for name, (title, _) in texts.items()}
    menu = {
        "Start": {"index": "Overview", "legend": "Legend", "act": "Sample act"},
        "Rules": {c.name: c.title for c in chapters if c.rules}
        | {"questions": titles.pop("questions"), "coverage": "Rules and scenarios"},
        "For designers": {name: titles.pop(name) for name in _GUIDES.values()},
        "Formats": titles | {"schemas": "Schemas"},
    }
    common = {"menu": menu, "rules": rules(), "shown": shown, "signs": signs, "acts": acts}
    common |= {"chapters": chapters, "version": RULES_VERSION}
    site = {name: static(name) for name in _STATIC}

    def page(name: str, template: str, **values: object) -> None:
        site[f"{name}.html"] = render(f"manual/{template}.html", page=name, **common, **values)

    opening = markdown(page_text("README").partition("\n")[2], "spec", link)
    cover = max(samples, key=lambda sample: len(sample.file.level.items))
    page("index", "overview", text=opening, scenarios=len(examples), sample=cover)
    page("schemas", "schemas", schemas=schemas)
    for name in ("legend", "act", "coverage"):
        page(name, name)
    for one in chapters:
        if one.rules:
            page(one.name, "chapter", chapter=one)
    for name, (title, text) in texts.items():
        page(name, "text", title=title, text=text)
    for sample in samples:
        page(sample.page, "sample", sample=sample)

    prose = texts | {c.name: (c.title, c.opening) for c in chapters}
    entries = [*_rule_entries(examples), *_prose_entries(prose)]
    entries += [("legend", s.name, "legend.html", s.text) for g in signs.values() for s in g]
    entries += [("level", s.picture.caption, f"{s.page}.html", s.file.level.id) for s in samples]
    site["search-index.js"] = f"const SEARCH_INDEX = {json.dumps(entries)};\n"
    return site | {f"schemas/{name}": text for name, text in schemas.items()} | gallery.files


def _examples_of(rule: str, examples: list[Example]) -> list[Example]:
    """Those that are mainly about this rule come first, from the feature that has most."""
    tagged = [example for example in examples if rule in example.rules]
    weight = Counter(example.feature for example in tagged if example.rules[0] == rule)
    return sorted(tagged, key=lambda example: (example.rules[0] != rule, -weight[example.feature]))


def _acts(gallery: Gallery) -> Iterator[tuple[str, list[Sample]]]:
    solutions = read_fixtures(sorted(FIXTURES.glob("solutions/**/*.json")))
    for act in read_campaign(SAMPLE_CAMPAIGN).acts:
        samples = []
        for path in (*act.levels, *act.hidden):
            file = read_level(path)
            level, title = file.level, file.title or f"Level {file.level.id}"
            picture = gallery.hang(board_svg(level, title=title), title)
            games = [recorded_example(f, gallery) for f in solutions if f.level.id == level.id]
            samples.append(
                Sample(f"level-{slug(level.id)}", file, path in act.hidden, picture, games)
            )
        yield act.title, samples


Entry = tuple[str, str, str, str]
"""What the search finds: a kind, a title, an address, and the words to look in."""


def _rule_entries(examples: list[Example]) -> Iterator[Entry]:
    for rule in rules().values():
        yield "rule", rule.title, f"{rule.page}.html#{rule.id}", f"{rule.id}: {rule.plain_text}"
    for example in examples:
        if rule_id := next((tag for tag in example.rules if tag in rules()), None):
            address = f"{rules()[rule_id].page}.html#{rule_id}--{example.id}"
            steps = " ".join(f"{line.keyword} {line.text}" for line in example.lines)
            yield "scenario", example.name, address, f"{example.why} {steps}"


def _prose_entries(pages: dict[str, tuple[str, Markup]]) -> Iterator[Entry]:
    for name, (title, html) in pages.items():
        opening, *sections = re.split(r'<h2 id="([^"]*)">(.*?)</h2>', str(html))
        yield "page", title, f"{name}.html", Markup(opening).striptags()
        for anchor, heading, body in zip(*[iter(sections)] * 3, strict=True):
            words = f"{title}: {Markup(heading).striptags()}"
            yield "page", words, f"{name}.html#{anchor}", Markup(body).striptags()

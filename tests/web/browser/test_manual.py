"""The manual, opened from disk."""

import json
import re
from dataclasses import replace
from html.parser import HTMLParser
from urllib.parse import urldefrag

import pytest
from playwright.sync_api import expect

from caravan_engine.observation import reply
from caravan_engine.turn import start
from caravan_rules.formats.documents.folder import write_folder
from caravan_rules.formats.fixtures import Line, read_fixtures
from caravan_rules.formats.resources import FIXTURES, SCHEMAS, sample_levels
from caravan_rules.formats.spec import page_names, rules
from caravan_rules.web.manual import site as manual
from caravan_rules.web.manual.examples import recorded_example
from tests.render.boards import ODD, crowded, ids
from tests.support import caravan


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site") / "the manual"
    assert json.loads(caravan("docs", folder, "--json").stdout)["index"] == str(
        folder / "index.html"
    )
    return folder


class Outline(HTMLParser):
    """A page's ids, and all that it refers to."""

    def __init__(self, path):
        super().__init__()
        self.ids, self.links = [], []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.ids += [value for name, value in attributes if name == "id"]
        self.links += [value for name, value in attributes if name in ("href", "src")]


@pytest.fixture(scope="module")
def outlines(site):
    return {path.name: Outline(path) for path in site.glob("*.html")}


def test_no_link_is_dead_and_no_file_is_left_unlinked(site, outlines):
    index = (site / "search-index.js").read_text().partition(" = ")[2].rstrip(";\n")
    links = {("search", entry[2]) for entry in json.loads(index)}
    links |= {(name, link) for name, outline in outlines.items() for link in outline.links}
    files = {path.relative_to(site).as_posix() for path in site.rglob("[!.]*.*")}
    reached = set()
    for source, link in links:
        file, anchor = urldefrag(link)
        reached.add(file or source)
        assert not anchor or anchor in outlines[file or source].ids, (source, link)
    assert reached == files
    assert [name for name, page in outlines.items() if len({*page.ids}) < len(page.ids)] == []


def test_every_rule_scenario_page_schema_and_level_is_there(site, outlines):
    assert all(rule.id in outlines[f"{rule.page}.html"].ids for rule in rules().values())
    listed = set(outlines["coverage.html"].links)
    for fixture in read_fixtures([FIXTURES / "scenarios"]):
        for rule in fixture.rules:
            assert f"{rules()[rule].page}.html#{rule}--{fixture.id.replace('/', '--')}" in listed
    for rule in rules().values():
        if rule.kind != "presentation":
            assert any(link.startswith(f"{rule.page}.html#{rule.id}--") for link in listed), rule.id
    pages = [*page_names(), "legend", "vocabulary", *(f"level-{name}" for name in sample_levels())]
    assert {f"{name}.html" for name in pages} <= outlines.keys()
    assert all((site / "schemas" / path.name).is_file() for path in SCHEMAS.iterdir())


def test_stepping_through_a_scenario(site, page):
    anchor = "takedown.side--sentry-front--a-sentry-is-taken-down-from-behind"
    page.goto(f"{(site / 'takedown.html').as_uri()}#{anchor}")
    expect(page.locator("[id='takedown.side'] .mark").first).to_have_text("given")
    example = page.locator(":target")
    board, now = example.locator("img:visible"), example.locator("[aria-current]")

    def seated():
        expect(board).to_have_js_property("complete", True)
        assert board.evaluate("image => image.naturalWidth")
        return ids((site / board.get_attribute("src")).read_text(encoding="utf-8"), "seated")

    expect(now).to_contain_text(["the board:"])
    assert seated() == []
    example.get_by_role("button", name="Next").click()
    expect(now).to_contain_text(["the leader moves to b1", "the tray holds the sentry"])
    assert seated() == ["sentry"]
    page.keyboard.press("ArrowLeft")
    expect(example.locator("output")).to_have_text("Start")


def test_search(site, page):
    page.goto((site / "index.html").as_uri())
    page.keyboard.press("/")
    page.keyboard.type("<img src=x> zebra")
    expect(page.locator("#results")).to_have_text("Nothing matches “<img src=x> zebra”.")
    page.get_by_role("searchbox").fill("BROKEN ring")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("display.html#display.ring$"))
    page.get_by_role("searchbox").fill("chaser is taken down from the side")
    page.locator("#results a").first.click()
    expect(page.locator(":target img").first).to_be_visible()


def test_a_solution_is_behind_a_spoiler(site, page):
    page.goto((site / "level-1-1.html").as_uri())
    spoiler = page.locator(".spoiler").first
    expect(spoiler.locator(".gherkin")).to_be_hidden()
    spoiler.locator("summary").click()
    spoiler.locator(".gherkin li").last.click()
    expect(spoiler.locator(".caption")).to_contain_text("Won.")


def test_on_a_phone_the_menu_opens_and_no_page_is_too_wide(site, phone):
    for name in ("index", "alert", "design", "coverage", "vocabulary", "level", "level-1-1", "act"):
        phone.goto((site / f"{name}.html").as_uri())
        assert phone.evaluate("document.documentElement.scrollWidth") == 375, name
    phone.get_by_role("button", name="Menu").tap()
    phone.get_by_role("link", name="Legend").tap()
    expect(phone.locator("h1")).to_have_text("Legend")


def test_a_scenarios_words_stay_text(page, tmp_path, monkeypatch):
    level, odd = crowded(names=ODD), " ".join(ODD[:6])
    fixture = replace(
        read_fixtures([next((FIXTURES / "scenarios").rglob("*.json"))])[0],
        **{
            "name": odd,
            "why": odd,
            "rules": ("board.graph",),
            "words": (Line("Given", odd, odd, 0),),
        },
        **{"level": level, "start": reply(level, start(level)), "steps": ()},
    )
    monkeypatch.setattr(manual, "play_examples", lambda g: [recorded_example(fixture, g)])
    monkeypatch.setattr(manual, "design_examples", lambda g: [])
    files = {name: text.encode() for name, text in manual.build_manual().items()}
    write_folder(tmp_path, files, ".made")
    page.goto((tmp_path / "board.html").as_uri())
    expect(page.locator(".example").locator("summary, .why, span, pre")).to_have_text([odd] * 4)
    page.get_by_role("searchbox").fill("onerror")
    expect(page.locator("#results b")).to_have_text(odd)
    expect(page.locator("body script, [onerror]")).to_have_count(0)

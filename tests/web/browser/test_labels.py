"""No label overlaps another, by the boxes that the browser gives them."""

from itertools import combinations

import pytest

from caravan_rules.formats.commands import parse_command
from caravan_rules.formats.levels.level_file import read_level
from caravan_rules.formats.resources import sample_levels
from caravan_rules.game import Game
from caravan_rules.render.svg import board_svg
from tests.render.boards import ODD, POSITIONS, crowded
from tests.support import drawn

BOXES = """svg => [svg, ...svg.querySelectorAll('text')].map(element => {
    const {left, top, right, bottom} = element.getBoundingClientRect();
    return {words: element.textContent.slice(0, 40), left, top, right, bottom};
})"""


def faults(page, svg):
    page.set_content(svg)
    whole, *texts = page.locator("svg").evaluate(BOXES)
    assert len(texts) > 3

    def meet(a, b):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        return across > 0 and min(a["bottom"], b["bottom"]) > max(a["top"], b["top"])

    def sticks_out(a):
        is_before = a["left"] < whole["left"] or a["top"] < whole["top"]
        return is_before or a["right"] > whole["right"] or a["bottom"] > whole["bottom"]

    pairs = [(a["words"], b["words"]) for a, b in combinations(texts, 2) if meet(a, b)]
    return pairs + [text["words"] for text in texts if sticks_out(text)]


@pytest.mark.parametrize("names", [(), ODD], ids=["short", "odd"])
def test_thirty_crowded_nodes_however_they_are_placed(page, names):
    for positions in POSITIONS:
        level = crowded(positions, names=names)
        throw = {"op": "throw", "figure": level.caravan[0].id, "at": level.nodes[1].id}
        for game in (Game(level), Game(level).play(throw)):
            assert faults(page, board_svg(level, game.state)) == [], positions


def test_the_sample_levels_as_they_are_solved(page):
    for name, path in sample_levels().items():
        file = read_level(path)
        for turns in range(0, len(file.solution) + 1, 6):
            state = Game(file.level).play(*file.solution[:turns]).state
            assert faults(page, board_svg(file.level, state, title=file.title)) == [], name


def test_a_foretold_capture_keeps_off_the_labels(page):
    level = drawn("+  a     b    c     d\n1  @& -- . -- c< -- E")
    game = Game(level).play("wait")
    after = {"refused": None, "state": game.play("member:b1").state}
    svg = board_svg(level, game.state, preview=(parse_command(level, "member:b1"), after))
    assert "Captured!" in svg and faults(page, svg) == []


def test_an_overlap_would_be_noticed(page):
    clash = '<text x="50" y="50">one</text><text x="55" y="55">two</text></svg>'
    assert ("one", "two") in faults(page, board_svg(crowded()).replace("</svg>", clash))

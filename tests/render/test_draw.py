"""`caravan draw`, and the picture that opens the README."""

import json
from random import Random
from xml.etree import ElementTree

import pytest

from caravan_engine.commands import Move, Wait
from caravan_rules.formats.commands import parse_command
from caravan_rules.formats.levels.level_file import read_level
from caravan_rules.formats.resources import find_level
from caravan_rules.game import Game
from caravan_rules.render.svg import board_svg, solution_svg
from tests.render.boards import ids, parts
from tests.solver.levels import field
from tests.support import ROOT, caravan

LEVEL = "title: 隊商 & co\nmap: |\n  +  a    b     c\n  1  S -- s> -- E\n"


@pytest.fixture
def level(tmp_path):
    (path := tmp_path / "gate.yaml").write_text(LEVEL, encoding="utf-8")
    return path


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "utf-16"])
def test_standard_output_is_the_same_picture_in_any_encoding(level, encoding):
    done = caravan("draw", level, "b1", env={"PYTHONIOENCODING": encoding}, encoding="latin-1")
    root = ElementTree.fromstring(done.stdout.encode("latin-1"))
    assert (root.findtext("{*}title"), ids(root, "seated")) == ("隊商 & co", ["sentry"])


def test_a_file_and_json_and_no_numpy(level):
    out = level.with_name("new") / "gate.svg"
    done = caravan(
        "draw",
        level,
        "b1",
        "undo",
        "wait",
        "-o",
        out,
        "--json",
        env={"PYTHONPROFILEIMPORTTIME": "1"},
    )
    answer = json.loads(done.stdout)
    assert (answer["file"], answer["commands"]) == (str(out), [{"op": "wait"}])
    assert out.read_text() == answer["svg"] + "\n"
    assert "yaml" in done.stderr and "numpy" not in done.stderr


@pytest.mark.parametrize(
    ("stored", "given", "turns"),
    [("", [], 2), ("solution: wait wait b1 c1", [], 4), ("solution: b1 c1", ["wait"], 3)],
)
def test_a_solution_is_the_stored_one_or_else_the_shortest(level, stored, given, turns):
    level.write_text(LEVEL + stored, encoding="utf-8")
    assert len(parts(caravan("draw", level, *given, "--solution").stdout, "turn")) == turns


@pytest.mark.parametrize(
    ("text", "arguments", "status", "message"),
    [
        (LEVEL, ["c1"], 2, "command 1: 'c1': Refused: no edge leads there."),
        (LEVEL + "solution: b1", ["--solution"], 2, ":5: the stored solution does not win"),
        (
            LEVEL + "solution: b1 zz",
            ["--solution"],
            2,
            ":5: the stored solution fails at command 2",
        ),
        (LEVEL.replace("s>", "s<"), ["--solution"], 1, "has no solution"),
        (LEVEL, ["--solution", "--max-states", "1"], 3, "unknown"),
        (LEVEL, ["--solution", "--goal", "relic"], 1, "has no solution for relic."),
        (LEVEL, ["--goal", "relic"], 2, "--goal needs --solution"),
        (LEVEL, ["--stats", "b1"], 2, "takes no COMMAND"),
        (LEVEL, ["--stats", "--max-states", "1"], 3, "unknown"),
    ],
)
def test_a_failure_says_why_and_leaves_the_file(level, text, arguments, status, message):
    level.write_text(text, encoding="utf-8")
    (out := level.with_suffix(".svg")).write_text("as it was")
    done = caravan("draw", level, *arguments, "-o", out)
    assert (done.returncode, out.read_text()) == (status, "as it was")
    assert message in done.stderr


def test_a_goal_draws_a_shortest_solution_that_meets_it_in_place_of_the_stored_one(level):
    level.write_text(LEVEL + "  2  R\nedges: a1 - a2\nsolution: b1 c1", encoding="utf-8")
    assert len(parts(caravan("draw", level, "--solution", "--goal", "relic").stdout, "turn")) == 4


def test_stats_are_painted_on_the_board(level):
    board = "map: |\n  + a    b    c    d\n  1 S -- . -- E -- .\n    |    v\n  2 .    .\n"
    level.write_text(board)
    svg = caravan("draw", level, "--stats").stdout
    marked = [ids(svg, name) for name in ("unreached", "off-way", "dead-end")]
    assert marked == [["d1"], ["a2", "b2"], ["b2"]]
    assert "earliest dead end: b1 b2" in svg
    level.write_text(board.replace("-- E", "<- E"))
    assert "earliest dead end: the start" in caravan("draw", level, "--stats").stdout


@pytest.mark.parametrize(("nodes", "waits", "boards"), [(2, 120, 100), (300, 0, 8000 // 599)])
def test_a_long_solution_has_a_limited_number_of_boards_and_the_whole_way(nodes, waits, boards):
    level = field(Random(0), nodes, 1, enemies=0)
    actions = [Wait()] * waits + [Move("f0", node.id) for node in level.nodes[1:]]
    svg = solution_svg(level, actions)
    assert len(parts(svg, "turn")) == boards
    assert f">{len(actions)}</text>" in svg
    assert f"From turn {boards + 1} on, follow the numbers" in svg


def test_the_level_is_not_drawn_over(level):
    assert caravan("draw", level, "-o", level).returncode == 2
    assert level.read_text(encoding="utf-8") == LEVEL


def test_the_readmes_picture(recorded):
    """A sample level just before its solution's first takedown, with that move previewed."""
    file = read_level(find_level("1-6"))
    game = Game(file.level)
    for word in file.solution:
        if game.play(word).state["tray"]:
            break
        game = game.play(word)
    preview = parse_command(file.level, word), {"refused": None, "state": game.play(word).state}
    svg = board_svg(file.level, game.state, title=file.title, preview=preview)
    assert parts(svg, "hand")
    recorded(ROOT / "docs" / "board.svg", svg + "\n")

"""Any positions, or none, give a board that can be read."""

from itertools import combinations

import pytest

from caravan_rules.formats.levels.level_file import level_from_data
from caravan_rules.render.svg import board_svg
from caravan_rules.render.svg.layout import lay_out
from caravan_rules.render.svg.plan import PITCH, RADIUS, plan_of
from tests.render.boards import POSITIONS, crowded, parts, words
from tests.support import drawn


def graph(size, pairs):
    nodes = [{"id": f"n{i}", "tags": ["start", "exit"] * (i == 0)} for i in range(size)]
    return level_from_data({"nodes": nodes, "edges": [f"n{a} - n{b}" for a, b in pairs]})


SHAPES = {
    **{name: lambda name=name: crowded(name) for name in POSITIONS},
    "one node": lambda: graph(1, []),
    "no edges": lambda: graph(30, []),
    "corridor": lambda: graph(30, [(i, i + 1) for i in range(29)]),
    "hub": lambda: graph(30, [(0, i) for i in range(1, 30)]),
    "complete": lambda: graph(9, combinations(range(9), 2)),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_nodes_are_apart_named_and_on_a_board_of_sensible_size(shape):
    level = SHAPES[shape]()
    plan = plan_of(level)
    assert all(abs(a - b) > 0.95 * PITCH for a, b in combinations(plan.centre.values(), 2))
    for centre in plan.centre.values():
        assert RADIUS < centre.real < plan.size.real - RADIUS
        assert RADIUS < centre.imag < plan.size.imag - RADIUS
    assert max(plan.size.real, plan.size.imag) < 20 * PITCH
    assert {*level.node} <= {words(label)[0] for label in parts(board_svg(level), "label")}


def test_a_drawn_map_keeps_its_shape():
    level = drawn("+  a    b    c\n1  S ------- E\n   |\n2  . -- .")
    assert lay_out(level) == {"a1": 0, "c1": 2, "a2": 1j, "b2": 1 + 1j}


def test_nodes_without_a_position_fill_the_gaps_among_the_rest():
    assert lay_out(crowded("partial")) == lay_out(crowded("grid"))


def test_a_layout_puts_neighbours_near_each_other_and_is_the_same_each_time():
    level = crowded("missing")
    places = lay_out(level)
    assert max(abs(places[edge.source] - places[edge.target]) for edge in level.edges) < 2
    assert lay_out(level) == places


def test_a_road_bows_round_a_node_in_its_way():
    plan = plan_of(drawn("+  a    b    c\n1  S -- . -- E", edges=["a1 - c1"]))
    assert min(abs(p - plan.centre["b1"]) for p in plan.road["a1", "c1"].points(8)) > RADIUS + 10


@pytest.mark.parametrize(("positions", "size"), [("missing", 300), ("coincident", 1000)])
def test_a_large_level_is_drawn_whole(positions, size):
    level = crowded(positions, size)
    assert len(parts(board_svg(level), "node")) == size
    assert len({*plan_of(level).centre.values()}) == size


@pytest.mark.parametrize(("count", "bends"), [(9, True), (36, False)])
def test_edges_bend_round_nodes_unless_there_are_too_many_to_keep_clear(count, bends):
    side = int(count**0.5)
    nodes = [{"id": f"n{i}", "at": [i % side, i // side]} for i in range(count)]
    nodes[0]["tags"] = ["start", "exit"]
    edges = [f"n{a} - n{b}" for a, b in combinations(range(count), 2)]
    roads = plan_of(level_from_data({"nodes": nodes, "edges": edges})).road.values()
    assert any("Q" in road.path for road in roads) == bends

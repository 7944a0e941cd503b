"""Which mechanics a failing game turns on, found by playing it again without each."""

from collections.abc import Iterator
from dataclasses import replace

from caravan_engine.level import Level, Tag
from caravan_rules.adapter.recording import record

from .compare import differences
from .result import Result


def _variants(level: Level) -> Iterator[tuple[list[str], Level]]:
    def untagged(tag: Tag) -> Level:
        nodes = (replace(n, tags=tuple(t for t in n.tags if t != tag)) for n in level.nodes)
        return replace(level, nodes=tuple(nodes))

    nodes, edges = level.nodes, level.edges
    yield ["distance.tie"], replace(level, nodes=nodes[::-1])
    yield ["sight.blocker", "sight.on_blocker"], untagged("blocker")
    yield ["sight.hidden", "board.hide"], untagged("hide")
    yield ["board.toll"], replace(level, nodes=tuple(replace(n, toll=0) for n in nodes))
    yield ["board.one_way"], replace(level, edges=tuple(replace(e, one_way=False) for e in edges))
    yield ["board.door"], replace(level, edges=tuple(replace(e, door=None) for e in edges))


def mechanics_at_work(failure: Result) -> tuple[list[str], list[str]]:
    """The rules without which the engine replies as the port did; and those that only matter."""
    requests = [step.request for step in failure.fixture.steps[: failure.step]]
    explaining: list[str] = []
    mattering: list[str] = []
    for rules, level in _variants(failure.fixture.level):
        game = record(level, requests, id="", origin="", name="")
        reply = game.steps[-1].reply if game.steps else game.start
        if failure.got is not None and not differences(reply, failure.got):
            explaining += rules
        elif differences(failure.expected, reply):
            mattering += rules
    return explaining, mattering

"""The rules that bear on a chain, and on the sight check."""

from collections.abc import Iterator

from caravan_engine.board import is_hiding_spot, is_open, is_with_the_arrow
from caravan_engine.caravan import exposed
from caravan_engine.commands import Wait
from caravan_engine.events import Acted, Alerted
from caravan_engine.level import Chaser, NodeId
from caravan_engine.sight import chain, spotted
from caravan_engine.state import Active, Distracted

from .moment import Bearing, Moment, cases_of
from .terrain import Use, at_door

SEEN = "ending mode"


def of_sight(moment: Moment) -> Iterator[Bearing]:
    in_the_open = exposed(moment.level, moment.after.caravan)
    for enemy in moment.after.enemies:
        for rule, case in _along_the_line(moment, enemy):
            yield Bearing(rule, "chain", (case,), enemy.who.id)
        if spotted(moment.board, enemy, in_the_open):
            yield Bearing("turn.sight_check", SEEN, (moment.outcome, "in view afterwards"))
    if moment.is_turn:
        stood = exposed(moment.level, moment.before.caravan)
        if any(spotted(moment.board, enemy, stood) for enemy in moment.before.enemies):
            yield Bearing("turn.order", SEEN, ("in view beforehand",))
        for enemy in [acted.before for acted in moment.happened(Acted)] or moment.after.enemies:
            yield from _check(moment, enemy)
    for event in moment.happened(Alerted):
        who = event.enemy.who.id
        (was,) = (enemy for enemy in moment.before.enemies if enemy.who.id == who)
        yield Bearing("alert.trigger", "ending mode timer sound", cases_of(was), who)
        yield Bearing("alert.timer", "mode timer", (moment.level.rules.chase_turns, type(was)), who)
        yield Bearing("turn.enemy_phase", "node timer", ("on a sighting",), who)
        if len(moment.after.enemies) > 1:
            yield Bearing("alert.trigger", "mode", ("the others",))


def _line(moment: Moment, enemy: Active) -> Iterator[tuple[NodeId, NodeId]]:
    """The edges that the enemy looks along, whatever cuts its chain short."""
    here = enemy.node
    there: NodeId | None = enemy.facing
    while there is not None:
        yield here, there
        here, there = there, moment.level.beyond.get((here, there))


def _along_the_line(moment: Moment, enemy: Active) -> Iterator[Use]:
    level, sight = moment.level, enemy.who.sight
    line, seen = list(_line(moment, enemy)), chain(moment.board, enemy)
    yield "sight.chain", (len(line) > 1, len(line) < sight)
    yield "sight.chain", ("playing", moment.outcome is None)
    yield "sight.range", sight
    yield "sight.range", ("cut", len(line) > sight)
    if isinstance(enemy, Distracted):
        yield "distraction.sees", ("past the sound", enemy.sound in seen[:-1])
    if "blocker" in level.node[enemy.node].tags:
        yield "sight.on_blocker", "an enemy"
    others = {
        "a figure": moment.after.caravan.nodes,
        "an enemy": [other.node for other in moment.after.enemies],
        "an item": [item.node for item in level.items],
    }
    for here, there in line[: min(sight, len(seen) + 1)]:
        yield from at_door(moment.board, level.neighbours[here][there], "sight.door")
        if not is_with_the_arrow(level, here, there):
            yield "board.one_way_sight", None
        if "blocker" in level.node[there].tags:
            yield "sight.blocker", None
            yield "sight.on_blocker", "ahead"
        things = [*level.node[there].tags, *(name for name in others if there in others[name])]
        yield from (("sight.through", (thing, there in seen[:-1])) for thing in things)
        yield from (("sight.through", thing) for thing in things)


def _check(moment: Moment, enemy: Active) -> Iterator[Bearing]:
    level, figures = moment.level, moment.after.caravan.nodes
    watched = chain(moment.board, enemy)
    seen = [node for node in watched if node in figures]
    cases = (*cases_of(enemy), ("the leader", figures[0] in seen))
    yield from _near_misses(moment, enemy, watched)
    if any(is_hiding_spot(level, node) for node in seen):
        yield Bearing("sight.hidden", f"{SEEN} report timer", cases)
    if all(is_hiding_spot(level, node) for node in seen):
        return
    is_chaser = isinstance(enemy.who, Chaser)
    if moment.outcome == "sight":
        yield Bearing("sight.capture", f"{SEEN} report timer", cases)
    if is_chaser:
        yield Bearing("alert.trigger", SEEN, (moment.outcome,))
    yield Bearing("turn.sight_check", f"{SEEN} node facing phase timer", cases)
    if any(is_hiding_spot(level, node) for node in figures):
        yield Bearing("sight.hidden", SEEN, ("another figure hides",))
    for rule, case in _along_the_line(moment, enemy):
        if rule in ("board.one_way_sight", "sight.door"):
            yield Bearing(rule, SEEN, (("a figure", case),))
    if len(seen) > 1:
        yield Bearing("sight.through", f"{SEEN} report", ("two figures",))
    if any(other.node in watched[: watched.index(seen[-1])] for other in moment.after.enemies):
        yield Bearing("sight.through", f"{SEEN} report", ("past an enemy",))
    if isinstance(enemy, Distracted):
        yield Bearing("distraction.sees", SEEN, cases)
    if moment.command == Wait():
        yield Bearing("turn.wait", SEEN, ("in view",))


def _near_misses(moment: Moment, enemy: Active, watched: tuple[NodeId, ...]) -> Iterator[Bearing]:
    """What keeps a figure off the chain."""
    level, figures = moment.level, set(moment.after.caravan.nodes)
    line = list(_line(moment, enemy))
    if aside := figures - {there for _, there in line}:
        is_near = not aside.isdisjoint(level.neighbours[enemy.node])
        yield Bearing("sight.chain", SEEN, (("beside it", is_near),))
        if is_near and isinstance(enemy.who, Chaser):
            yield Bearing("alert.trigger", SEEN, ("beside it",))
    if not any(there in figures for _, there in line[len(watched) :]):
        return
    here, there = line[len(watched)]
    if len(watched) == enemy.who.sight:
        yield Bearing("sight.range", SEEN, (("just beyond", there in figures),))
    elif not is_open(moment.board, here, there):
        yield Bearing("sight.door", SEEN, ("a figure",))
    else:
        yield Bearing(
            "sight.on_blocker" if there in figures else "sight.blocker", SEEN, ("a figure",)
        )

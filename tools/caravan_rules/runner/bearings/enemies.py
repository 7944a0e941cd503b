"""The rules that bear on where an enemy stands and looks, and on its mode."""

from collections.abc import Iterator, Set

from caravan_engine.caravan import exposed
from caravan_engine.commands import Throw
from caravan_engine.distance import BY_ENEMY, BY_SOUND
from caravan_engine.enemies import on_post
from caravan_engine.events import Acted, Heard
from caravan_engine.level import Chaser, NodeId, Patrol, Rotating
from caravan_engine.state import Active, Alert, Distracted, Returning, Routine
from caravan_rules.formats.levels.filled import kind_of

from .moment import ENEMY, PLACE, Bearing, Moment, cases_of
from .terrain import Use, chosen, heard_across, stepped_across, walked_across


def of_enemies(moment: Moment) -> Iterator[Bearing]:
    for enemy in moment.after.enemies:
        yield from _whose(enemy, _shown(moment, enemy))
    if isinstance(moment.command, Throw) and moment.is_turn:
        for enemy in moment.before.enemies:
            yield from _whose(enemy, _hearing(moment, enemy, moment.command.at))
    for acted in moment.happened(Acted):
        yield from _whose(acted.before, _acting(moment, acted))
        if acted.after.node in (figures := moment.after.caravan.nodes):
            cases = (*cases_of(acted.after), ("the leader", figures[0] == acted.after.node))
            yield Bearing("turn.contact", "ending report tray", cases)
            yield Bearing("turn.enemy_phase", f"ending report {ENEMY}", ("with a contact",))
            if not acted.after.who.sight:
                yield Bearing("sight.range", "ending", ("a blind touch",))


def _whose(enemy: Active, found: Iterator[Bearing]) -> Iterator[Bearing]:
    return (b._replace(cases=(*b.cases, *cases_of(enemy)), enemy=enemy.who.id) for b in found)


def _on(fields: str, uses: Iterator[Use]) -> Iterator[Bearing]:
    return (Bearing(rule, fields, (case,)) for rule, case in uses)


def _shown(moment: Moment, enemy: Active) -> Iterator[Bearing]:
    is_rotating = isinstance(enemy.who, Rotating)
    yield Bearing("enemies.rotating" if is_rotating else "enemies.kinds", "next_facing")
    if moment.command is None:
        yield Bearing("enemies.kinds", ENEMY)
        yield Bearing(f"enemies.{kind_of(enemy.who)}", ENEMY)
    yield Bearing("enemies.phase", "phase", ((isinstance(enemy, Routine), enemy.phase > 0),))


def _hearing(moment: Moment, enemy: Active, sound: NodeId) -> Iterator[Bearing]:
    board, rules = moment.board, moment.level.rules
    heard = [event.enemy for event in moment.happened(Heard) if event.enemy.who == enemy.who]
    fields = "mode sound timer" if isinstance(enemy, Distracted) else "mode sound"
    cases = ("heard", bool(heard)), ("radius", rules.noise_radius), ("on it", enemy.node == sound)
    yield Bearing("distraction.hearing", "mode sound timer facing", cases)
    yield Bearing("distance.sound", fields)
    yield from _on(fields, heard_across(board, enemy.node, sound))
    if isinstance(enemy.who, Chaser):
        yield Bearing("alert.deaf", ENEMY)
    if not enemy.who.sight:
        yield Bearing("sight.range", fields, ("a blind ear",))
    if isinstance(enemy, Distracted):
        yield Bearing("distraction.replace", ENEMY, cases)
    if heard:
        yield Bearing("distraction.pull", ENEMY)
        yield Bearing("distraction.timer", "mode timer", (("turns", rules.distraction_turns),))
        yield Bearing("distraction.sees", "ending", (("turned", heard[0].facing != enemy.facing),))
        yield Bearing("turn.enemy_phase", "node timer", ("on a sound",))
        yield from _on("facing", chosen(board, BY_SOUND, enemy.node, {sound}))


def _acting(moment: Moment, acted: Acted) -> Iterator[Bearing]:
    before, after, board = acted.before, acted.after, moment.board
    stepped = ("stepped", before.node != after.node)
    arrived = ("on the sound", isinstance(before, Distracted) and before.node == before.sound)
    is_timed = acted.rule in ("distraction.step", "alert.chase")
    yield Bearing(acted.rule, PLACE if is_timed else ENEMY, (stepped, type(after), arrived))
    if type(before) is not type(after):
        yield Bearing("turn.enemy_phase", ENEMY, (("then", type(after)),))
    others = (e for e in (*moment.before.enemies, *moment.after.enemies) if e.who != before.who)
    if any(other.node in (before.node, after.node) for other in others):
        yield Bearing("turn.enemy_phase", PLACE, ("in company",))
    if isinstance(before.who, Rotating | Patrol):
        yield Bearing("enemies.phase", f"phase {PLACE}", (("phase", before.phase > 0),))
    match before, after:
        case Routine(who=Patrol()), _:
            yield from _on(PLACE, stepped_across(board, before.node, before.facing))
            if board.level.neighbours[before.node][before.facing].door:
                yield Bearing("enemies.patrol_door", ENEMY, (stepped,))
        case Distracted(), Distracted(sound=sound):
            yield Bearing("distraction.timer", "mode timer", (("left", after.timer > 0),))
            yield Bearing("distraction.pull", PLACE, (stepped,))
            yield from _on("node", stepped_across(board, before.node, before.facing))
            yield from _on(PLACE, heard_across(board, before.node, sound))
            yield from _on("node", chosen(board, BY_SOUND, before.node, {sound}))
            yield from _on("facing", chosen(board, BY_SOUND, after.node, {sound}))
        case Alert(), Alert():
            yield from _chasing(moment, before, after)
        case Distracted() | Alert() | Returning(), _:
            post = {on_post(before.who, before.phase).node}
            cases = ("then", type(after)), ("sets off", not isinstance(before, Returning))
            yield Bearing("enemies.head_home", ENEMY, cases)
            if isinstance(before.who, Chaser):
                yield Bearing("enemies.chaser", ENEMY, ("after a chase",))
            if isinstance(before, Returning):
                yield from _walk(moment, "node mode", before.node, post)
            yield from _walk(moment, "facing", after.node, post)


def _chasing(moment: Moment, before: Alert, after: Alert) -> Iterator[Bearing]:
    figures = moment.after.caravan.nodes
    goal = exposed(moment.level, moment.after.caravan)
    yield Bearing("alert.timer", "mode timer", (("left", after.timer > 0),))
    some_hide = len(goal) < len(set(figures))
    yield Bearing("alert.chase", PLACE, (("members", len(figures) > 1), ("hidden", some_hide)))
    if some_hide:
        yield Bearing("board.hide", f"ending {PLACE}", ("a hidden figure",))
    if before.node != after.node:
        yield Bearing("alert.facing", "facing", (("on a figure", after.node in goal),))
    if any("blocker" in moment.level.node[node].tags for node in goal):
        yield Bearing("sight.on_blocker", PLACE, ("chased",))
    yield from _walk(moment, "node", before.node, goal)
    yield from _walk(moment, "facing", after.node, goal)


def _walk(moment: Moment, fields: str, here: NodeId, goal: Set[NodeId]) -> Iterator[Bearing]:
    yield from _on(fields, walked_across(moment.board, here, goal))
    yield from _on(fields, chosen(moment.board, BY_ENEMY, here, goal))

"""The rules that bear on the caravan's own part of a reply."""

from collections.abc import Iterator

from ...engine.board import board_of, is_hiding_spot, is_with_the_arrow
from ...engine.caravan import node_of
from ...engine.commands import Move, Throw, Undo, Wait
from ...engine.enemies import on_post
from ...engine.events import CAPTURE_RULES, REFUSAL_RULES, Collected, TookDown
from ...engine.level import NodeId, Patrol, Rotating
from ...engine.state import Active, Distracted
from .moment import ENEMY, EVERYTHING, STOCK, Bearing, Moment, cases_of
from .terrain import at_door, heard_across


def of_command(moment: Moment) -> Iterator[Bearing]:
    level, command = moment.level, moment.command
    yield from _any_request(moment)
    yield from _standing(moment)
    yield from _ending(moment)
    if moment.before.ending:
        return
    match command:
        case Wait():
            yield Bearing("turn.wait", f"refused turn ending {ENEMY}", (level.rules.wait,))
        case Move(who, there) | Throw(who, there) if (
            who in level.figure_index and there in level.node
        ):
            here = node_of(level, moment.before.caravan, who)
            yield from (_move if isinstance(command, Move) else _throw)(moment, here, there)


def _any_request(moment: Moment) -> Iterator[Bearing]:
    if moment.command is None:
        yield Bearing("caravan.figures", "figures", (len(moment.level.caravan) > 1,))
    if moment.command is None or moment.is_turn:
        yield Bearing("turn.order", f"turn ending {STOCK} {ENEMY}")
    if moment.refused:
        yield Bearing(REFUSAL_RULES[moment.refused], "refused", (moment.refused,))
        yield Bearing("turn.refusal", EVERYTHING.removeprefix("refused"), (moment.refused,))
    if isinstance(moment.command, Undo):
        yield Bearing("undo.turn", EVERYTHING, (type(moment.before.ending),))
        yield Bearing("undo.depth", "refused turn", (moment.refused, type(moment.before.ending)))
    if moment.is_preview:
        yield Bearing("undo.preview", EVERYTHING, ("itself",))
    if moment.follows:
        yield Bearing(moment.follows, EVERYTHING, ("the request after it",))


def _standing(moment: Moment) -> Iterator[Bearing]:
    """What is under the figures, whoever moved."""
    level, caravan = moment.level, moment.after.caravan
    lying = {item.node for i, item in enumerate(level.items) if i not in caravan.collected}
    if lying & {*caravan.nodes, *(enemy.node for enemy in moment.after.enemies)}:
        yield Bearing("caravan.collecting", STOCK, ("left lying",))
    if len(caravan.collected) > 1:
        yield Bearing("caravan.items", "items", ("a list",))
    if any(level.node[node].toll for node in (*moment.before.caravan.nodes,)):
        yield Bearing("board.toll_price", "coins refused", ("standing",))
    if any("exit" in level.node[node].tags for node in caravan.nodes):
        yield Bearing("caravan.win", "ending figures", (moment.outcome, (len(caravan.nodes) > 1,)))
        if any(figure.exit for figure in level.caravan):
            yield Bearing("caravan.exit", "ending", (moment.outcome,))
    if down := len(level.enemies) - len(moment.after.enemies):
        yield Bearing("takedown.tray", "tray ending")
        yield Bearing("takedown.no_state", "tray", (down > 1,))


def _ending(moment: Moment) -> Iterator[Bearing]:
    level, outcome = moment.level, moment.outcome
    if outcome:
        cases = outcome, outcome == "won"
        yield Bearing("turn.ending", f"turn ending next_facing {ENEMY}", cases)
    if outcome and outcome != "won":
        yield Bearing("turn.capture_report", "report", (outcome,))
    yield Bearing("stars.finish", "stars", (outcome == "won",))
    if outcome == "won":
        over_par = None if level.par is None else min(max(moment.after.turn - level.par, -1), 1)
        yield Bearing("stars.three", "stars", ((level.par is None, level.bonus is None),))
        yield Bearing("stars.par", "stars", (over_par, (level.par is None,)))
        yield Bearing("stars.bonus", "stars", (level.bonus is None, (not level.enemies,)))
        if level.bonus:
            yield Bearing(f"stars.{level.bonus}", "stars")


def _throw(moment: Moment, here: NodeId, there: NodeId) -> Iterator[Bearing]:
    level = moment.level
    cases = moment.refused, level.rules.throw_range, (here == there,), *level.node[there].tags
    yield Bearing("distraction.throw", f"refused turn {STOCK}", cases)
    yield Bearing("takedown.stone", "tray")
    for rule, case in heard_across(moment.board, here, there):
        yield Bearing(rule, "refused", (case,))


def _move(moment: Moment, here: NodeId, there: NodeId) -> Iterator[Bearing]:
    level, before = moment.level, moment.before
    yield Bearing("board.edge", "refused figures", (moment.refused, (here == there,)))
    if len(level.caravan) > 1:
        yield Bearing("caravan.one_moves", f"figures turn {ENEMY}")
    if there in before.caravan.nodes or len(set(before.caravan.nodes)) < len(level.caravan):
        yield Bearing("caravan.sharing", "refused figures", (there in before.caravan.nodes,))
    if (edge := level.neighbours[here].get(there)) is None:
        return
    for rule, case in at_door(board_of(level, before.caravan), edge, "board.door"):
        yield Bearing(rule, "refused", (case,))
    if edge.one_way:
        yield Bearing("board.one_way", "refused", (is_with_the_arrow(level, here, there),))
    if "blocker" in level.node[there].tags:
        yield Bearing("board.blocker", "refused")
    if price := level.node[there].toll:
        yield Bearing("board.toll", "refused coins", ((before.caravan.coins >= price,),))
        yield Bearing("board.toll_price", "refused coins", (price > 1,))
    occupants = [enemy for enemy in before.enemies if enemy.node == there]
    if items := [item for item in level.items if item.node == there]:
        is_new = bool(moment.happened(Collected))
        yield Bearing("caravan.items", STOCK, (is_new, *(item.kind for item in items)))
        yield Bearing("caravan.collecting", STOCK, (len(items) > 1,))
        for case, holds in (("toll", price), ("enemy", occupants), ("end", moment.outcome)):
            if holds:
                yield Bearing("turn.move", f"refused stars {STOCK}", (case,))
        if is_new and any(item.door for item in items):
            yield Bearing("turn.move", f"ending chain {ENEMY}", ("key",))
    if occupants and moment.refused:
        yield Bearing("turn.refusal", "refused")
    elif occupants:
        yield from _entry(moment, here, occupants)


def _entry(moment: Moment, here: NodeId, occupants: list[Active]) -> Iterator[Bearing]:
    enemy, fields = occupants[0], "ending tray"
    cases = (*cases_of(enemy), ("in front", enemy.facing == here))
    yield Bearing("turn.refusal", "refused", (moment.outcome,))
    if len(moment.level.caravan) > 1:
        yield Bearing("caravan.figures", fields, ("who leads",))
    if not enemy.who.sight:
        yield Bearing("sight.range", fields, ("a blind front",))
    if "exit" in moment.level.node[enemy.node].tags:
        yield Bearing("turn.move", f"{fields} stars", ("an enemy on the exit",))
        yield Bearing("takedown.failed", "ending", ((moment.outcome == "won",),))
    if took_down := moment.happened(TookDown):
        yield Bearing(took_down[0].rule, f"{fields} figures", cases)
        yield Bearing("takedown.no_chain_reaction", ENEMY)
        yield Bearing("turn.order", ENEMY, ("a takedown",))
    else:
        rule = next(rule for cause, rule in CAPTURE_RULES.items() if cause == moment.outcome)
        yield Bearing(rule, fields, cases)
        yield Bearing("takedown.failed", f"figures stars {STOCK} {ENEMY}")
        if isinstance(enemy, Distracted):
            yield Bearing("takedown.stone", fields)
    is_turned = enemy.facing != on_post(enemy.who, 0).facing
    if is_turned or isinstance(enemy.who, Rotating | Patrol):
        yield Bearing("takedown.facing", fields, cases)
    if is_hiding_spot(moment.level, here):
        yield Bearing("takedown.from_hiding", fields, ((moment.outcome,),))

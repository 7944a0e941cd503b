"""The rules that bear on the caravan's own part of a reply."""

from collections.abc import Iterator

from caravan_engine.board import board_of
from caravan_engine.caravan import node_of
from caravan_engine.commands import Move, Throw, Undo, Wait
from caravan_engine.events import REFUSAL_RULES, Collected
from caravan_engine.level import NodeId

from .moment import ENEMY, EVERYTHING, STOCK, Bearing, Moment
from .takedown import of_entry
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
            cases = ("allowed", level.rules.wait), moment.outcome
            yield Bearing("turn.wait", f"refused turn ending {ENEMY}", cases)
        case Move(who, there) | Throw(who, there):
            if who in level.figure_index and there in level.node:
                here = node_of(level, moment.before.caravan, who)
                yield from (_move if isinstance(command, Move) else _throw)(moment, here, there)


def _any_request(moment: Moment) -> Iterator[Bearing]:
    if moment.command is None:
        yield Bearing("caravan.figures", "figures", (("members", len(moment.level.caravan) > 1),))
    if moment.command is None or moment.is_turn:
        stirred = type(moment.command), moment.before.enemies != moment.after.enemies
        yield Bearing("turn.order", f"turn ending {STOCK} {ENEMY}", (moment.outcome, stirred))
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
    if caravan.collected and len(level.caravan) > 1:
        yield Bearing("caravan.sharing", f"refused {STOCK}", ("belongings",))
    if len(caravan.collected) > 1:
        yield Bearing("caravan.items", "items", ("a list",))
    if any(level.node[node].toll for node in moment.before.caravan.nodes):
        yield Bearing("board.toll_price", "coins refused", ("standing",))
    if any("exit" in level.node[node].tags for node in caravan.nodes):
        cases = moment.outcome, ("members", len(caravan.nodes) > 1)
        yield Bearing("caravan.win", "ending figures", cases)
        if any(figure.exit for figure in level.caravan):
            yield Bearing("caravan.exit", "ending", (moment.outcome,))
    if down := len(level.enemies) - len(moment.after.enemies):
        yield Bearing("takedown.tray", "tray ending")
        yield Bearing("takedown.no_state", "tray", (("several", down > 1),))


def _ending(moment: Moment) -> Iterator[Bearing]:
    level, outcome = moment.level, moment.outcome
    if outcome:
        cut_short = "" if outcome == "contact" else f"ending next_facing {ENEMY}"
        yield Bearing("turn.ending", f"turn {cut_short}", (outcome, ("won", outcome == "won")))
    if outcome and outcome != "won":
        cases = outcome, ("members", len(level.caravan) > 1), ("enemies", len(level.enemies) > 1)
        yield Bearing("turn.capture_report", "report", cases)
    yield Bearing("stars.finish", "stars", (("won", outcome == "won"),))
    if outcome == "won":
        over_par = None if level.par is None else min(max(moment.after.turn - level.par, -1), 1)
        yield Bearing(
            "stars.three", "stars", (("on offer", level.par is None, level.bonus is None),)
        )
        yield Bearing("stars.par", "stars", (("over", over_par), ("no par", level.par is None)))
        lacks = ("no goal", level.bonus is None), ("no enemy", not level.enemies)
        yield Bearing("stars.bonus", "stars", lacks)
        if level.bonus:
            yield Bearing(f"stars.{level.bonus}", "stars")


def _throw(moment: Moment, here: NodeId, there: NodeId) -> Iterator[Bearing]:
    level = moment.level
    cases = moment.refused, ("range", level.rules.throw_range), ("own node", here == there)
    yield Bearing("distraction.throw", f"refused turn {STOCK}", (*cases, *level.node[there].tags))
    yield Bearing("takedown.stone", "tray")
    if any(item.node == there for item in level.items):
        yield Bearing("caravan.collecting", STOCK, ("under a stone",))
    for rule, case in heard_across(moment.board, here, there):
        yield Bearing(rule, "refused", (case,))


def _move(moment: Moment, here: NodeId, there: NodeId) -> Iterator[Bearing]:
    level, before = moment.level, moment.before
    yield Bearing("board.edge", "refused figures", (moment.refused, ("own node", here == there)))
    if len(level.caravan) > 1:
        yield Bearing("caravan.one_moves", f"figures turn {ENEMY}")
    joins = there != here and there in before.caravan.nodes
    if joins or before.caravan.nodes.count(here) > 1:
        yield Bearing("caravan.sharing", "refused figures", (("joins", joins),))
    if (edge := level.neighbours[here].get(there)) is None:
        return
    for rule, case in at_door(board_of(level, before.caravan), edge, "board.door"):
        yield Bearing(rule, "refused items", (case,))
    if edge.one_way:
        yield Bearing("board.one_way", "refused", (moment.refused,))
    if "blocker" in level.node[there].tags:
        yield Bearing("board.blocker", "refused")
    if price := level.node[there].toll:
        yield Bearing("board.toll", "refused coins", (moment.refused,))
        yield Bearing("board.toll_price", "refused coins", (("dear", price > 1),))
    occupants = [enemy for enemy in before.enemies if enemy.node == there]
    if items := [item for item in level.items if item.node == there]:
        is_new = bool(moment.happened(Collected))
        yield Bearing("caravan.items", STOCK, (("new", is_new), *(item.kind for item in items)))
        yield Bearing("caravan.collecting", STOCK, (("several", len(items) > 1),))
        for case, holds in (("toll", price), ("enemy", occupants), ("end", moment.outcome)):
            if holds:
                yield Bearing("turn.move", f"refused stars {STOCK}", (case,))
        if is_new and any(item.door for item in items):
            yield Bearing("turn.move", f"ending chain {ENEMY}", ("key",))
    if occupants and moment.refused:
        yield Bearing("turn.refusal", "refused")
    elif occupants:
        yield from of_entry(moment, here, occupants[0])
    elif any(enemy.node in level.neighbours[there] for enemy in before.enemies):
        yield Bearing("takedown.side", "tray", ("only passing",))

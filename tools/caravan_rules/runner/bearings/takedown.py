"""The rules that bear on a figure's walking onto an enemy."""

from collections.abc import Iterator

from caravan_engine.board import is_hiding_spot
from caravan_engine.enemies import on_post
from caravan_engine.events import Ended, TookDown
from caravan_engine.level import NodeId, Patrol, Rotating
from caravan_engine.state import Active, Distracted

from .moment import ENEMY, STOCK, Bearing, Moment, cases_of


def of_entry(moment: Moment, here: NodeId, enemy: Active) -> Iterator[Bearing]:
    """`enemy` is the first of those on the node entered."""
    fields = "ending tray"
    cases = (*cases_of(enemy), ("in front", enemy.facing == here))
    yield Bearing("turn.refusal", "refused", (moment.outcome,))
    if len(moment.level.caravan) > 1:
        yield Bearing("caravan.figures", fields, ("who leads",))
    if not enemy.who.sight:
        yield Bearing("sight.range", fields, ("a blind front",))
    if "exit" in moment.level.node[enemy.node].tags:
        yield Bearing("turn.move", f"{fields} stars", ("an enemy on the exit",))
        yield Bearing("takedown.failed", "ending", ("on the exit",))
    if took_down := moment.happened(TookDown):
        yield Bearing(took_down[0].rule, f"{fields} figures", cases)
        yield Bearing("takedown.no_chain_reaction", ENEMY)
        yield Bearing("turn.order", ENEMY, ("a takedown",))
    else:
        yield Bearing(moment.happened(Ended)[0].rule, fields, cases)
        yield Bearing("takedown.failed", f"figures stars {STOCK} {ENEMY}")
        if isinstance(enemy, Distracted):
            yield Bearing("takedown.stone", fields)
    is_turned = enemy.facing != on_post(enemy.who, 0).facing
    if is_turned or isinstance(enemy.who, Rotating | Patrol):
        yield Bearing("takedown.facing", fields, cases)
    if is_hiding_spot(moment.level, here):
        yield Bearing("takedown.from_hiding", fields, (moment.outcome,))

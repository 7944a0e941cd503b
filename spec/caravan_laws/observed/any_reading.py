"""What is certain on any reading of the game's manual. The manual's laws are built from these.

The manual does not say when sight is checked, how far it reaches, what being seen leads to, or
whether a move into danger is allowed. So these cases leave out whatever would turn on that.
"""

from collections.abc import Callable
from itertools import islice

from .commands import Move, moves
from .state import Enemy, State
from .step import Step
from .turns import Act, Turn, turns


def watched_nodes(step: Step) -> set[str]:
    """Every node on which some engine might notice a figure during a move or a wait."""
    board, terrain, nodes = step.board, step.after.terrain, set[str]()
    for enemy in (*step.before.enemies.values(), *step.after.enemies.values()):
        view = terrain.view(enemy.node, enemy.facing)
        blocker = board.blockers.intersection(
            board.ahead(enemy.node, enemy.facing)[: len(view) + 1]
        )
        beside = (n for n in board.neighbours.get(enemy.node, ()) if terrain.is_open(enemy.node, n))
        nodes.update([enemy.node], enemy.chain, view, blocker, beside)
    return nodes


def is_anyone_exposed(step: Step) -> bool:
    stood_on = {*step.before.unhidden.values(), *step.after.unhidden.values()}
    return step.op == "throw" or not stood_on.isdisjoint(watched_nodes(step))


def is_anyone_noticed(turn: Turn) -> bool:
    """There was a capture, or an enemy went on alert."""
    is_alarm = any(act.after.mode == "alert" != act.before.mode for act in turn.acts)
    return is_alarm or turn.after.status == "captured" != turn.before.status


def stands_in(turn: Turn, nodes_of: Callable[[State, Enemy], list[str]]) -> bool:
    """Whether a figure ends the turn on one of the nodes that `nodes_of` gives for an enemy."""
    figures = set(turn.after.figures.values())
    enemies = (*turn.before.enemies.values(), *turn.after.enemies.values())
    return any(not figures.isdisjoint(nodes_of(turn.after, enemy)) for enemy in enemies)


def must_be_allowed(move: Move) -> bool:
    """The edge can be walked, and no rule that an engine might add stands in the way."""
    board, door = move.board, move.board.door(move.origin, move.target)
    is_alone = len(board.figures) == 1
    return (
        move.before.terrain.can_walk(move.origin, move.target)
        and (door is None or (is_alone and _has_one_edge(move, door)))
        and not (move.price or move.target in board.blockers or move.origin in board.exits)
        and not move.meets_another_figure
        and (move.figure == board.undisputed_leader or _has_moved_before(move))
    )


def _has_one_edge(move: Move, door: str) -> bool:
    return sum(edge["door"] == door for edge in move.board.level["edges"]) == 1


def _has_moved_before(move: Move) -> bool:
    turns_taken = move.step.earlier_turns()
    return any(turn.op == "move" and turn.figure == move.figure for turn in turns_taken)


def gets_there(move: Move) -> bool:
    """A captured figure may be shown anywhere, and a move into danger may be refused."""
    is_caught = move.after.status == "captured"
    return move.has_arrived or is_caught or _is_near_an_enemy(move)


def _is_near_an_enemy(move: Move) -> bool:
    """Whether any figure would be where an enemy could see or reach it by the end of the turn."""
    board, terrain = move.board, move.before.terrain
    stood_on = {*(move.before.figures | {move.figure: move.target}).values()}
    for enemy in move.before.enemies.values():
        for node in (enemy.node, *board.neighbours.get(enemy.node, ())):
            views = (terrain.view(node, facing) for facing in board.neighbours.get(node, ()))
            if node in stood_on or any(stood_on.intersection(view) for view in views):
                return True
    return False


def has_long_been_still(act: Act) -> bool:
    """It has not changed while the leader made more moves than any pause would last."""
    count, enemy = 2 * len(act.before.routine.poses) + 4, act.after
    leader = act.board.undisputed_leader
    moves_made = (t for t in act.turn.step.earlier_turns() if t.op == "move" and t.figure == leader)
    for seen, turn in enumerate(islice(moves_made, count), start=1):
        earlier = turn.before.enemies.get(enemy.id)
        if earlier is None or earlier.situation != enemy.situation:
            return False
        if seen == count:
            return True
    return False


def may_have_gone_round(act: Act) -> bool:
    """It may have taken two steps, or been put straight back on its post."""
    start, end, terrain = act.before.node, act.after.node, act.turn.after.terrain
    between = act.board.neighbours.get(start, ())
    is_back = act.before.mode != "routine" == act.after.mode
    return is_back or any(terrain.can_walk(start, n) and terrain.can_walk(n, end) for n in between)


def _is_entry(move: Move) -> bool:
    """An engine may test for the win first, and so let a move onto a guarded exit win."""
    return (
        bool(move.enemies_met)
        and move.before.terrain.can_walk(move.origin, move.target)
        and (move.has_arrived or must_be_allowed(move))
        and not (move.after.status == "won" and move.target in move.board.exits)
    )


entries = moves.where(_is_entry)
lone_entries_by_the_leader = entries.where(
    lambda move: len(move.enemies_met) == 1 and move.figure == move.board.undisputed_leader
)
arrivals = moves.where(lambda move: move.has_arrived and move.after.status != "captured")

# Each enemy before and after a turn, however far the turn got.
enemy_turns = turns.each(lambda turn: turn.acts)
enemy_steps = enemy_turns.where(lambda act: act.has_stepped)
undisturbed = enemy_turns.where(
    lambda act: (
        not act.turn.step.stone_was_thrown and act.before.mode == "routine" == act.after.mode
    )
)

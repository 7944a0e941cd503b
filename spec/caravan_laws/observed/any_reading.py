"""What is certain on any reading of the game's manual. The manual's laws are built from these.

The manual does not say when sight is checked, how far it reaches, what being seen leads to, or
whether a move into danger is allowed. So these cases leave out whatever would turn on that.
"""

from collections.abc import Callable, Sequence
from itertools import islice

from .commands import Move, moves
from .state import Enemy, State
from .step import Step
from .turns import Act, Turn, turns

_LONGEST_PAUSE = 6  # moves. An enemy that is still for longer is taken never to move


def _watched_nodes(step: Step, enemies: Sequence[Enemy]) -> set[str]:
    """Every node on which some engine might notice a figure during a move or a wait."""
    board, terrain, nodes = step.board, step.after.terrain, set[str]()
    for enemy in enemies:
        ahead = terrain.before_shut_door(*enemy.pose)
        up_to_a_blocker = ahead[: len(terrain.view(*enemy.pose)) + 1]
        beside = (n for n in board.neighbours.get(enemy.node, ()) if terrain.is_open(enemy.node, n))
        nodes.update([enemy.node], enemy.chain, up_to_a_blocker, beside)
    return nodes


def is_anyone_exposed(step: Step, to: Sequence[Enemy] = ()) -> bool:
    """Whether a figure was in the open where these enemies, or else any, might notice it.

    A throw can turn an enemy any way, so after one that is anywhere.
    """
    enemies = to or (*step.before.enemies.values(), *step.after.enemies.values())
    stood_on = {*step.before.figures.values(), *step.after.figures.values()}
    if step.command["op"] == "move":
        stood_on.add(step.command["to"])
    stood_on -= step.board.hiding_spots
    return bool(stood_on if step.op == "throw" else stood_on & _watched_nodes(step, enemies))


def is_anyone_noticed(turn: Turn) -> bool:
    """There was a capture, or an enemy went on alert with no stone to account for it."""
    is_alarm = any(act.after.mode == "alert" != act.before.mode for act in turn.acts)
    return (is_alarm and not turn.stone) or turn.after.status == "captured" != turn.before.status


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
        and (door is None or _holds_the_key(move, door) or _was_walked_before(move))
        and (not move.price or (is_alone and move.price <= move.before.coins and is_new(move)))
        and not (move.target in board.blockers or move.origin in board.exits)
        and not move.meets_another_figure
        and (move.figure == board.undisputed_leader or _has_moved_before(move))
    )


def is_new(move: Move) -> bool:
    """No figure has yet stood on the target."""
    return all(move.target not in s.kept.figures.values() for s in move.step.earlier_steps())


def _holds_the_key(move: Move, door: str) -> bool:
    """This figure found it, and it fits no other edge. That figures share keys is ours."""
    board = move.board
    its_turns = (turn for turn in move.step.earlier_turns() if turn.figure == move.figure)
    found = (board.keys.get(index) for turn in its_turns for index in turn.collected)
    return door in board.single_doors and (len(board.figures) == 1 or door in found)


def _was_walked_before(move: Move) -> bool:
    """Some figure has crossed this edge, so its door has been opened, and that is for good."""
    return any(
        {turn.before.node_of(figure), turn.after.node_of(figure)} == {move.origin, move.target}
        for turn in move.step.earlier_turns()
        for figure in move.board.figures
    )


def _has_moved_before(move: Move) -> bool:
    turns_taken = move.step.earlier_turns()
    return any(turn.op == "move" and turn.figure == move.figure for turn in turns_taken)


def gets_there(move: Move) -> bool:
    """A captured figure may be shown anywhere, and a move into danger may be refused."""
    is_caught = move.after.status == "captured"
    return move.has_arrived or is_caught or _is_near_an_enemy(move)


def _is_near_an_enemy(move: Move) -> bool:
    """Whether any figure would be where an enemy could see or reach it by the end of the turn."""
    board = move.board
    stood_on = {*(move.before.figures | {move.figure: move.target}).values()}
    for enemy in move.before.enemies.values():
        for node in (enemy.node, *board.neighbours.get(enemy.node, ())):
            lines = (board.ahead(node, facing) for facing in board.neighbours.get(node, ()))
            if node in stood_on or any(stood_on.intersection(line) for line in lines):
                return True
    return False


def is_stuck(act: Act, turns_taken: int = _LONGEST_PAUSE) -> bool:
    """It has been still for so many of the leader's moves, with nothing to hold it up."""
    leader, terrain = act.board.undisputed_leader, act.turn.after.terrain
    plain = (t for t in act.turn.step.earlier_turns() if t.op == "move" and t.figure == leader)
    still = 0
    for turn in islice(plain, turns_taken):
        enemy = turn.before.enemies.get(act.after.id)
        if not enemy or enemy.pose != act.after.pose or enemy.mode != act.after.mode:
            break
        is_watching = not {enemy.facing, *enemy.chain}.isdisjoint(turn.after.figures.values())
        still += turn.before.terrain is terrain and not (is_watching or is_barred(turn, enemy))
    return still == turns_taken


def has_ever_stirred(act: Act) -> bool:
    """An engine may have an enemy stop for good at the end of its headings or route."""
    earlier = (turn.before.enemies.get(act.after.id) for turn in act.turn.step.earlier_turns())
    return any(enemy and enemy.pose != act.after.pose for enemy in earlier)


def is_barred(step: Step, enemy: Enemy) -> bool:
    """An engine may have it stop or turn back at a blocker, another enemy or a door.

    A door is surely open only if its key has been collected and fits no other edge.
    """
    board, door = step.board, step.board.door(*enemy.pose)
    if door and (door not in board.single_doors or step.before.terrain.is_shut(*enemy.pose)):
        return True
    others = (*step.before.enemies_on(enemy.facing), *step.after.enemies_on(enemy.facing))
    return enemy.facing in board.blockers or any(other.id != enemy.id for other in others)


def may_have_gone_round(act: Act) -> bool:
    """It may have taken two steps, or been put straight back on its post."""
    start, end, terrain = act.before.node, act.after.node, act.turn.after.terrain
    between = act.board.neighbours.get(start, ())
    is_back = act.before.mode in ("distracted", "alert") and act.after.mode == "routine"
    return is_back or any(terrain.can_walk(start, n) and terrain.can_walk(n, end) for n in between)


def _is_undisturbed(act: Act) -> bool:
    """Any enemy may give chase, and a chase of no turns is over before a reply can show it."""
    step = act.turn.step
    if step.stone_was_thrown or not act.before.mode == "routine" == act.after.mode:
        return False
    return act.board.settings["chase_turns"] > 0 or not is_anyone_exposed(step, [act.before])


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
undisturbed = enemy_turns.where(_is_undisturbed)

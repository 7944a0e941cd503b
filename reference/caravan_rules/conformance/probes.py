"""What to ask of an implementation: refused commands, and whole random games."""

from collections.abc import Iterable
from itertools import count
from random import Random

from ..engine.board import board_of
from ..engine.caravan import refusal
from ..engine.commands import Action, Command, Move, Throw, Undo, Wait
from ..engine.level import FigureId, Level, NodeId
from ..engine.state import Capture, State
from ..engine.undo import History, legal_commands, new_game, play
from ..formats.commands import command_to_json
from ..formats.filled import JsonObject
from .generate import Dice
from .recording import preview_of


def _unused(stem: str, taken: Iterable[str]) -> str:
    names = set(taken)
    return next(name for n in count() if (name := stem + "?" * n) not in names)


def every_action(level: Level) -> list[Action]:
    """Legal or not, for every figure and node and for one of each that the level lacks."""
    figures = [*level.figure_index, FigureId(_unused("nobody", level.figure_index))]
    nodes = [*level.node, NodeId(_unused("nowhere", level.node))]
    aimed = [kind(figure, node) for kind in (Move, Throw) for figure in figures for node in nodes]
    return [*aimed, Wait()]


def refused_actions(level: Level, state: State) -> list[Action]:
    """One action for each reason that can arise here, as a move, a throw and a wait."""
    board = board_of(level, state.caravan)
    found: dict[tuple[type, str | None], Action] = {}
    for action in every_action(level):
        reason = "game_over" if state.ending else refusal(board, state.caravan, action)
        found.setdefault((type(action), reason), action)
    return [action for (_, reason), action in found.items() if reason]


def random_game(rng: Random, level: Level, length: int) -> list[JsonObject]:
    """Requests that mostly stay alive and go deep, with refusals, previews and undo mixed in."""
    dice, history, requests = Dice(rng), new_game(level), list[JsonObject]()
    actions = every_action(level)
    while len(requests) < length:
        command = _choose(dice, level, history, actions)
        if dice.chance(8) and not isinstance(command, Undo):
            requests.append(preview_of(command))
        else:
            requests.append(command_to_json(command))
            history = play(level, history, command).history
    return requests


def _choose(dice: Dice, level: Level, history: History, actions: list[Action]) -> Command:
    if dice.chance(5):
        return dice.pick(actions)
    if dice.chance(5):
        index = dice.below(len(level.caravan))
        around = list(level.neighbours[history.state.caravan.nodes[index]])
        nearby: list[Action] = [Wait(), *(Move(level.caravan[index].id, node) for node in around)]
        return dice.pick(nearby)
    legal = [command for command in legal_commands(level, history) if command != Undo()]
    if not legal or dice.chance(7):
        return Undo()
    walks = [command for command in legal if not isinstance(command, Throw)]
    for _ in range(2):  # a second try keeps most games going, and lets some captures through
        command = dice.pick(walks if walks and not dice.chance(20) else legal)
        if not isinstance(play(level, history, command).history.state.ending, Capture):
            break
    return command

"""The steps that give commands."""

from caravan_engine.commands import Move, Preview, Throw, Undo, Wait
from caravan_engine.level import FigureId, NodeId
from caravan_rules.scenarios.phrases import Phrases
from caravan_rules.scenarios.playthrough import Playthrough

when = Phrases("When", "play")


@when("FIGURE moves to NODE")
def move(game: Playthrough, figure: FigureId, node: NodeId) -> None:
    game.send(Move(figure, node))


@when("FIGURE moves along NODES")
def moves(game: Playthrough, figure: FigureId, nodes: list[NodeId]) -> None:
    for node in nodes:
        game.send(Move(figure, node))


@when("FIGURE throws a stone at NODE")
def throw(game: Playthrough, figure: FigureId, node: NodeId) -> None:
    game.send(Throw(figure, node))


@when("the caravan waits NUMBER turn(s)")
@when("the caravan waits")
def wait(game: Playthrough, turns: int = 1) -> None:
    for _ in range(turns):
        game.send(Wait())


@when("the player undoes NUMBER turn(s)")
@when("the player undoes a turn")
def undo(game: Playthrough, turns: int = 1) -> None:
    for _ in range(turns):
        game.send(Undo())


@when("the player previews FIGURE moving to NODE")
def preview_move(game: Playthrough, figure: FigureId, node: NodeId) -> None:
    game.send(Preview(Move(figure, node)))


@when("the player previews FIGURE throwing a stone at NODE")
def preview_throw(game: Playthrough, figure: FigureId, node: NodeId) -> None:
    game.send(Preview(Throw(figure, node)))


@when("the player previews a wait")
def preview_wait(game: Playthrough) -> None:
    game.send(Preview(Wait()))

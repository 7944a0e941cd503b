"""The steps that give commands."""

from tests.scenarios.phrases import when

WAIT, UNDO = {"op": "wait"}, {"op": "undo"}


def _move(figure, node):
    return {"op": "move", "figure": figure, "to": node}


def _throw(figure, node):
    return {"op": "throw", "figure": figure, "at": node}


def _preview(command):
    return {"op": "preview", "command": command}


@when("FIGURE moves to NODE")
def move(playthrough, figure, node):
    playthrough.send(_move(figure, node))


@when("FIGURE moves along NODES")
def moves(playthrough, figure, nodes):
    for node in nodes:
        playthrough.send(_move(figure, node))


@when("FIGURE throws a stone at NODE")
def throw(playthrough, figure, node):
    playthrough.send(_throw(figure, node))


@when("the caravan waits")
@when("the caravan waits NUMBER turn(s)")
def wait(playthrough, number=1):
    for _ in range(number):
        playthrough.send(WAIT)


@when("the player undoes a turn")
@when("the player undoes NUMBER turn(s)")
def undo(playthrough, number=1):
    for _ in range(number):
        playthrough.send(UNDO)


@when("the player previews FIGURE moving to NODE")
def preview_move(playthrough, figure, node):
    playthrough.send(_preview(_move(figure, node)))


@when("the player previews FIGURE throwing a stone at NODE")
def preview_throw(playthrough, figure, node):
    playthrough.send(_preview(_throw(figure, node)))


@when("the player previews a wait")
def preview_wait(playthrough):
    playthrough.send(_preview(WAIT))

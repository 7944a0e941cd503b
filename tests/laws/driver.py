"""Plays games on an engine in this process, and judges them by the laws."""

import json
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from caravan_laws import Board, Game
from caravan_rules.formats.fixtures import read_fixtures
from caravan_rules.formats.levels.filled import filled
from caravan_rules.formats.levels.level_file import level_from_wire
from caravan_rules.runner.search.generate import random_level
from tests.strength.misread_port import _patched_adapter


@dataclass(frozen=True)
class Script:
    """A level and its first requests, after which the engine's own states steer the game."""

    id: str
    board: Board
    requests: tuple
    steered: int  # how many more requests
    rules: tuple = ()
    replies: tuple = ()  # those of the reference, to `requests`

    def play(self, ask):
        rng = Random(self.id)
        is_calm = rng.random() < 0.4  # no throws and few undos, so that routines run their course
        request = state = None
        for index in range(len(self.requests) + self.steered):
            if index < len(self.requests):
                request = self.requests[index]
            else:
                request = _next_request(self.board, state, request, rng, is_calm)
            reply = ask(request)
            yield request, reply
            if request["op"] != "preview":
                state = reply["state"]


def load(board):
    return {"op": "load", "level": board.level}


@cache
def fixture_scripts():
    """Those on levels of a usual size, since the few huge ones would take most of the time."""
    scripts = []
    for fixture in read_fixtures():
        if len(fixture.level.nodes) > 30 or len(fixture.level.enemies) > 10:
            continue
        board = Board(filled(fixture.level))
        requests = (load(board), *(step.request for step in fixture.steps))
        replies = (fixture.start, *(step.reply for step in fixture.steps))
        rules = fixture.rules if fixture.origin == "scenario" else ()
        scripts.append(Script(fixture.id, board, requests, 8, rules, replies))
    return scripts


@cache
def scenario_scripts():
    return [script for script in fixture_scripts() if script.rules]


@cache
def seeded_script(seed):
    level = random_level(Random(seed))
    leader = replace(level.caravan[0], id="leader")
    members = [figure for figure in level.caravan[1:] if figure.id != "leader"]
    board = Board(filled(replace(level, caravan=(leader, *members))))
    return Script(f"seed {seed}", board, (load(board),), 40)


def _next_request(board, state, last, rng, is_calm):
    if last["op"] == "preview" and rng.random() < 0.8:
        return last["command"]
    command = _next_command(board, state, rng, is_calm)
    is_preview = command["op"] != "undo" and rng.random() < 0.1
    return {"op": "preview", "command": command} if is_preview else command


def _next_command(board, state, rng, is_calm):
    if rng.random() < (0.9 if state["status"] != "playing" else 0 if is_calm else 0.05):
        return {"op": "undo"}
    figure = rng.choice([board.leader, *board.figures])
    near = board.neighbours[state["figures"][figure]] or list(board.nodes)
    roll = rng.random()
    if roll < 0.05:
        return {"op": "move", "figure": figure, "to": rng.choice(list(board.nodes))}
    if roll < (0.5 if is_calm else 0.15):
        return {"op": "wait"}
    if roll < 0.3 and state["stones"]:
        hop = rng.choice(near)
        return {"op": "throw", "figure": figure, "at": rng.choice([hop, *board.neighbours[hop]])}
    guarded = [enemy["node"] for enemy in state["enemies"].values() if enemy["node"] in near]
    return {"op": "move", "figure": figure, "to": rng.choice(near + guarded)}


@cache
def _level(text):
    return level_from_wire(json.loads(text))


def engine(edits=()):
    """The `answer` of the reference adapter with these edits. It reads each level only once."""
    adapter = _patched_adapter(edits)
    adapter.level_from_wire = lambda data: _level(json.dumps(data))
    return adapter.Session().answer


def judge(script, ask, laws):
    """Yields (law, verdict, index of the request) for a game and then for its twins."""
    game = Game(script.board, laws)
    for index, (request, reply) in enumerate(script.play(ask)):
        yield from ((*item, index) for item in game.judge(request, reply).items())
    for twin in game.judge_twins(ask):
        yield from ((*item, twin.index) for item in twin.verdicts.items())


def broken(scripts, ask, laws):
    """Yields (law, the script's id, index of the request) each time that a law breaks."""
    for script in scripts:
        for law, verdict, index in judge(script, ask, laws):
            if verdict == "broken":
                yield law, script.id, index

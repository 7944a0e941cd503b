"""The steps that set up a level."""

from dataclasses import replace

from caravan_engine.level import Chaser, Patrol, Rotating, Sentry
from caravan_rules.formats.levels.level_file import level_from_data, parse_level
from tests.scenarios.phrases import given

# Most scenarios share this level id, so a port that remembers anything by it is found out.
LEVEL_ID = "scenario"
USUAL_SIGHT = 2


def _set_rule(playthrough, **setting):
    playthrough.change_level(rules=replace(playthrough.level.rules, **setting))


def _changed(entries, name, **fields):
    assert name in [entry.id for entry in entries], f"the level has nobody called {name}"
    return tuple(replace(entry, **fields) if entry.id == name else entry for entry in entries)


@given("the board:")
def board(playthrough, docstring):
    playthrough.set_level(level_from_data({"map": docstring}, LEVEL_ID))


@given("the level:")
def whole_level(playthrough, docstring):
    playthrough.set_level(parse_level(docstring, LEVEL_ID).level)


@given("ENEMY is a KIND on NODE facing NEIGHBOUR")
def added_enemy(playthrough, enemy, kind, node, neighbour):
    added = {
        "sentry": Sentry(enemy, USUAL_SIGHT, node, neighbour),
        "rotating": Rotating(enemy, USUAL_SIGHT, node, (neighbour,)),
        "patrol": Patrol(enemy, USUAL_SIGHT, (node, neighbour)),
        "chaser": Chaser(enemy, USUAL_SIGHT, node, neighbour),
    }[kind]
    playthrough.change_level(enemies=(*playthrough.level.enemies, added))


@given("ENEMY has sight NUMBER")
def sight(playthrough, enemy, number):
    playthrough.change_level(enemies=_changed(playthrough.level.enemies, enemy, sight=number))


@given("FIGURE has its own exit on NODE")
def own_exit(playthrough, figure, node):
    playthrough.change_level(caravan=_changed(playthrough.level.caravan, figure, exit=node))


@given("the caravan starts with NUMBER coin(s)")
def starting_coins(playthrough, number):
    playthrough.change_level(coins=number)


@given("the caravan starts with NUMBER stone(s)")
def starting_stones(playthrough, number):
    playthrough.change_level(stones=number)


@given("waiting is forbidden")
def no_waiting(playthrough):
    _set_rule(playthrough, wait=False)


@given("the throw range is NUMBER")
def throw_range(playthrough, number):
    _set_rule(playthrough, throw_range=number)


@given("the noise radius is NUMBER")
def noise_radius(playthrough, number):
    _set_rule(playthrough, noise_radius=number)


@given("a distraction lasts NUMBER turn(s)")
def distraction_turns(playthrough, number):
    _set_rule(playthrough, distraction_turns=number)


@given("a chase lasts NUMBER turn(s)")
def chase_turns(playthrough, number):
    _set_rule(playthrough, chase_turns=number)


@given("the par is NUMBER")
def par(playthrough, number):
    playthrough.change_level(par=number)


@given("the bonus goal is GOAL")
def bonus(playthrough, goal):
    playthrough.change_level(bonus=goal)


@given("the node order starts with NODES")
def node_order(playthrough, nodes):
    level = playthrough.level
    order = dict.fromkeys([*nodes, *level.node])
    playthrough.change_level(nodes=tuple(level.node[node] for node in order))

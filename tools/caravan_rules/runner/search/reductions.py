"""Smaller games that might show the same fault. Some are malformed; the shrinker skips those."""

from collections.abc import Iterator
from copy import deepcopy
from itertools import groupby, pairwise

from caravan_engine.observation import Observation
from caravan_rules.formats.fixtures import Fixture
from caravan_rules.formats.levels.filled import JsonObject, filled

Game = tuple[JsonObject, list[JsonObject]]
"""A filled level, and requests."""

_ENDS = (("from", "to"), ("to", "from"))
_NODE_FIELDS = {"from", "to", "at", "node", "facing", "start", "exit"}
_FEW = 8


def _game(fixture: Fixture) -> Game:
    return filled(fixture.level), [step.request for step in fixture.steps]


def fewer_commands(fixture: Fixture) -> Iterator[Game]:
    level, requests = _game(fixture)
    if requests:
        yield level, _without_detours(fixture)
    span = len(requests) // 2
    while span:
        for start in range(0, len(requests) - span, span if span > 2 else 1):
            yield level, requests[:start] + requests[start + span :]
        span = span - 1 if span < 4 else span // 2


def _without_detours(fixture: Fixture) -> list[JsonObject]:
    """The last request, after only the turns that stand at that point."""
    kept: list[JsonObject] = []
    for step in fixture.steps[:-1]:
        if not step.is_preview and not step.reply["refused"]:
            kept = kept[:-1] if step.request["op"] == "undo" else [*kept, step.request]
    last = fixture.steps[-1]
    return [*kept, last.request]


def later_starts(fixture: Fixture) -> Iterator[Game]:
    """Levels that begin where the game stood after its first commands, as nearly as one can."""
    level, requests = _game(fixture)
    for played in range(len(requests) - 1, 0, -1):
        yield _starting_at(level, fixture.reply_after(played)["state"]), requests[played:]


def _starting_at(level: JsonObject, state: Observation) -> JsonObject:
    level = deepcopy(level)
    for figure in level["caravan"]:
        figure["start"] = state["figures"][figure["id"]]
    for node in level["nodes"]:
        is_start = node["id"] in state["figures"].values()
        node["tags"] = [tag for tag in node["tags"] if tag != "start"] + ["start"] * is_start
    opened = {level["items"][index]["door"] for index in state["items"]}
    for edge in level["edges"]:
        edge["door"] = None if edge["door"] in opened else edge["door"]
    level["items"] = [item for i, item in enumerate(level["items"]) if i not in state["items"]]
    level["inventory"] = {"coins": state["coins"], "stones": state["stones"]}
    level["par"] = level["par"] and max(level["par"] - state["turn"], 0)
    level["enemies"] = [enemy for enemy in level["enemies"] if enemy["id"] in state["enemies"]]
    for enemy in level["enemies"]:
        now = state["enemies"][enemy["id"]]
        for cycle in enemy.keys() & {"route", "headings"}:
            enemy[cycle] = enemy[cycle][now["phase"] :] + enemy[cycle][: now["phase"]]
        if "facing" in enemy:
            enemy |= {"node": now["node"], "facing": now["facing"]}
    return _tidied(level)


def simpler_levels(fixture: Fixture) -> Iterator[Game]:
    level, requests = _game(fixture)
    for section in ("enemies", "caravan", "nodes", "items", "edges", "lines"):
        for index in range(len(level[section])):
            smaller = deepcopy(level)
            del smaller[section][index]
            yield _tidied(smaller), requests
    for smaller in _plainer_fields(level):
        yield _tidied(smaller), requests


def closer_together(fixture: Fixture) -> Iterator[Game]:
    """An edge drawn shut or a timer cut by one. Either may save a command, too."""
    level, requests = _game(fixture)
    games = [
        _merged(level, requests, edge[a], edge[b]) for edge in level["edges"] for a, b in _ENDS
    ]
    for timer in ("distraction_turns", "chase_turns"):
        games.append(
            (level | {"rules": level["rules"] | {timer: level["rules"][timer] - 1}}, requests)
        )
    for smaller, asked in games:
        yield smaller, asked
        for index in range(len(asked) - 1 if len(asked) <= _FEW else 0):
            yield smaller, asked[:index] + asked[index + 1 :]


def _merged(level: JsonObject, requests: list[JsonObject], gone: str, kept: str) -> Game:
    """The game with `kept` in every role that its neighbour `gone` had."""

    def moved(entry: JsonObject) -> JsonObject:
        entry = entry | {key: kept for key in entry.keys() & _NODE_FIELDS if entry[key] == gone}
        entry |= {key: run(entry[key]) for key in entry.keys() & {"route", "headings"}}
        return entry | {key: moved(entry[key]) for key in entry.keys() & {"command"}}

    def run(nodes: list[str]) -> list[str]:
        return [node for node, _ in groupby(kept if node == gone else node for node in nodes)]

    level = deepcopy(level)
    for section in ("items", "caravan", "enemies", "edges"):
        level[section] = list(map(moved, level[section]))
    by_ends = {frozenset((edge["from"], edge["to"])): edge for edge in level["edges"]}
    level["edges"] = [edge for ends, edge in by_ends.items() if len(ends) == 2]
    level["lines"] = list(map(run, level["lines"]))
    level["nodes"] = [node for node in level["nodes"] if node["id"] != gone]
    for node in level["nodes"]:
        node["tags"] += [
            t for t in ("start", "exit") for f in level["caravan"] if f[t] == node["id"]
        ]
    for route in (enemy["route"] for enemy in level["enemies"] if "route" in enemy):
        route[:] = route[:-1] if route[0] == route[-1] else route
    return _tidied(level), list(map(moved, requests))


def _plainer_fields(level: JsonObject) -> Iterator[JsonObject]:
    def changed(section: str, index: int, entry: JsonObject) -> JsonObject:
        return deepcopy(
            level | {section: [*level[section][:index], entry, *level[section][index + 1 :]]}
        )

    yield from (deepcopy(level | {field: None}) for field in ("par", "bonus"))
    for stock, number in level["inventory"].items():
        for fewer in range(number):
            yield deepcopy(level | {"inventory": level["inventory"] | {stock: fewer}})
    for index, enemy in enumerate(level["enemies"]):
        yield from (changed("enemies", index, plainer) for plainer in _plainer_enemies(enemy))
    for index, node in enumerate(level["nodes"]):
        for tag in node["tags"]:
            tags = [other for other in node["tags"] if other != tag]
            yield changed(
                "nodes", index, node | {"tags": tags, "toll": node["toll"] * ("toll" in tags)}
            )
    for index, edge in enumerate(level["edges"]):
        yield from (changed("edges", index, edge | f) for f in ({"door": None}, {"one_way": False}))
    for index, figure in enumerate(level["caravan"]):
        yield changed("caravan", index, figure | {"exit": None})


def _plainer_enemies(enemy: JsonObject) -> Iterator[JsonObject]:
    sentry = {"id": enemy["id"], "kind": "sentry", "sight": enemy["sight"]}
    if route := enemy.get("route"):
        yield sentry | {"node": route[0], "facing": route[1]}
        yield enemy | {"route": route[:2]}
    if headings := enemy.get("headings"):
        yield sentry | {"node": enemy["node"], "facing": headings[0]}
        for index in range(len(headings)):
            yield enemy | {"headings": headings[:index] + headings[index + 1 :]}


def _tidied(level: JsonObject) -> JsonObject:
    """Drop or mend what refers to something that has gone."""
    nodes = {node["id"]: node for node in level["nodes"]}
    level["edges"] = [e for e in level["edges"] if e["from"] in nodes and e["to"] in nodes]
    joined = {(e[a], e[b]) for e in level["edges"] for a, b in _ENDS}
    doors = {None, *(edge["door"] for edge in level["edges"])}
    level["items"] = [i for i in level["items"] if i["node"] in nodes and i["door"] in doors]
    level["lines"] = [run for line in level["lines"] for run in _joined_runs(line, joined)]
    for enemy in level["enemies"]:
        if "facing" in enemy and (enemy["node"], enemy["facing"]) not in joined:
            enemy["facing"] = next((n for n in nodes if (enemy["node"], n) in joined), None)
    for figure in level["caravan"]:
        figure["exit"] = figure["exit"] if figure["exit"] in nodes else None
    if nodes and not any("exit" in node["tags"] for node in nodes.values()):
        start = next((n for n in nodes.values() if "start" in n["tags"]), level["nodes"][0])
        start["tags"].append("exit")
    return level


def _joined_runs(line: list[str], joined: set[tuple[str, str]]) -> Iterator[list[str]]:
    for is_joined, group in groupby(pairwise(line), joined.__contains__):
        steps = list(group)
        if is_joined and len(steps) > 1:
            yield [steps[0][0], *(node for _, node in steps)]

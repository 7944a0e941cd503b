"""A game as a Gherkin scenario, in the step vocabulary of features/README.md."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from textwrap import indent

from caravan_engine.commands import Action, Move, Throw
from caravan_engine.events import Acted, Alerted, Did, Ended, Heard, TookDown
from caravan_engine.game import PlayedTurn
from caravan_engine.level import Level
from caravan_engine.observation import Observation, observe
from caravan_engine.turn import start
from caravan_rules.formats.documents.errors import InputError
from caravan_rules.formats.documents.readable_json import readable_json
from caravan_rules.formats.documents.text import counted, listed, printable
from caravan_rules.formats.levels.filled import filled
from caravan_rules.formats.levels.level_file import DEFAULT_RULES, level_from_data, parse_level
from caravan_rules.render.text_board import map_lines
from caravan_rules.render.text_grid import grid_of

_SETTINGS: dict[str, Callable[[int], str]] = {
    "wait": lambda _: "waiting is forbidden",
    "throw_range": lambda n: f"the throw range is {n}",
    "noise_radius": lambda n: f"the noise radius is {n}",
    "distraction_turns": lambda n: f"a distraction lasts {_many(n, 'turn')}",
    "chase_turns": lambda n: f"a chase lasts {_many(n, 'turn')}",
}
_TELLING = (Ended, TookDown, Alerted, Heard)  # the events whose rules make the best tags


def draft_scenario(
    level: Level, turns: Sequence[PlayedTurn], source: str = "", title: str | None = None
) -> str:
    """`source` is the level file's text, which is quoted if a bare map cannot hold the level."""
    name = printable(title or f"Level {level.id}")
    steps = [("Given", text) for text in _givens(level, source)]
    before = observe(level, start(level))
    for number, turn in enumerate(turns, 1):
        state = observe(level, turn.after)
        steps.append(("When", _action(turn.action)))
        if number < len(turns):
            steps += [("Then", text) for text in _changes(level, before, state)]
            before = state
    last = observe(level, turns[-1].after if turns else start(level))
    steps += [("Then", text) for text in _outcome(level, last)]
    lines = [
        f"  {'And' if index and steps[index - 1][0] == keyword else keyword} {text}"
        for index, (keyword, text) in enumerate(steps)
    ]
    head = [
        "# A draft: each Then says what the engine did. Hold it to the rules, and trim the rest.",
        " ".join(f"@{rule}" for rule in _rules(turns)),
        f"Scenario: {name}, after {counted(len(turns), 'turn')}",
    ]
    return "\n".join([*head, *lines]) + "\n"


def _rules(turns: Sequence[PlayedTurn]) -> list[str]:
    events = [event for turn in reversed(turns) for event in turn.events]
    events.sort(key=lambda e: (not isinstance(e, _TELLING), isinstance(e, Did | Acted)))
    rules: list[str] = list(dict.fromkeys(event.rule for event in events))
    return rules[:3] or ["caravan.figures"]


def _givens(level: Level, source: str) -> Iterator[str]:
    board = _as_map(level)
    quoted = (
        (board or _as_source(level, source) or _as_json(level))
        .strip("\n")
        .replace('"""', r"\"\"\"")
    )
    yield f"the {'board' if board else 'level'}:\n" + indent(f'"""\n{quoted}\n"""', "    ")
    if board:
        for number, noun in ((level.coins, "coin"), (level.stones, "stone")):
            if number:
                yield f"the caravan starts with {_many(number, noun)}"
        for setting, value in asdict(level.rules).items():
            if value != getattr(DEFAULT_RULES, setting):
                yield _SETTINGS[setting](value)
        if level.par is not None:
            yield f"the par is {level.par}"
        if level.bonus:
            yield f"the bonus goal is {level.bonus}"


def _as_map(level: Level) -> str | None:
    """The level's map, if reading that gives the level back, but for what other steps set."""
    if (grid := grid_of(level)) is None:
        return None
    plain = replace(level, coins=0, stones=0, rules=DEFAULT_RULES, par=None, bonus=None, teaches=())
    state = observe(level, start(level))
    if len(level.caravan) == 1:
        state["figures"] = {}
    board = "\n".join(map_lines(level, grid, state))
    if not _is_quotable(board):
        return None
    try:
        return board if replace(level_from_data({"map": board}), id=level.id) == plain else None
    except InputError:
        return None


def _as_source(level: Level, source: str) -> str | None:
    """The file's text, if it can be quoted and is that of this level."""
    try:
        is_same = replace(parse_level(source).level, id=level.id) == level
    except InputError:
        return None
    return source if is_same and _is_quotable(source) else None


def _as_json(level: Level) -> str:
    """In ASCII and without `\\"`, so that it can always be quoted."""
    text = readable_json(filled(level), ascii_only=True)
    return re.sub(r"\\.", lambda escape: escape[0].replace('"', "u0022"), text)


def _is_quotable(text: str) -> bool:
    """Whether a doc string gives the text back.

    Editors and parsers take U+2028 and its like for line ends, and Gherkin unescapes three quotes.
    """
    return text.replace("\n", "").isprintable() and r"\"\"\"" not in text


def _action(action: Action) -> str:
    if isinstance(action, Move):
        return f"{_who(action.figure)} moves to {_id(action.to)}"
    if isinstance(action, Throw):
        return f"{_who(action.figure)} throws a stone at {_id(action.at)}"
    return "the caravan waits"


def _changes(level: Level, before: Observation, state: Observation) -> Iterator[str]:
    """What is worth saying in mid-game: a takedown, a find, an enemy's change of mode."""
    known = set(_lasting(level, before))
    yield from (fact for fact in _lasting(level, state) if fact not in known)
    for enemy, seen in state["enemies"].items():
        if seen["mode"] != before["enemies"][enemy]["mode"]:
            yield _mode(enemy, state)


def _lasting(level: Level, state: Observation) -> Iterator[str]:
    if state["tray"]:
        yield f"the tray holds {_all(state['tray'])}"
    if items := [level.items[index] for index in state["items"]]:
        names = (
            f"the {i.kind}{f' {_id(i.door)}' if i.door else ''} at {_id(i.node)}" for i in items
        )
        yield f"the caravan has collected {listed(names)}"


def _mode(enemy: str, state: Observation) -> str:
    seen = state["enemies"][enemy]
    modes = {
        "routine": "in routine",
        "returning": "returning",
        "alert": f"on alert with timer {seen['timer']}",
        "distracted": f"distracted by {_id(seen['sound'] or '')} with timer {seen['timer']}",
    }
    return f"{_who(enemy)} is {modes[seen['mode']]}"


def _outcome(level: Level, state: Observation) -> Iterator[str]:
    if capture := state["capture"]:
        caught = f"{_all(capture['figures'])} {'are' if capture['figures'][1:] else 'is'}"
        yield f"{caught} captured by {_all(capture['by'])}, with cause {capture['cause']}"
    elif state["status"] == "won":
        yield from ("the level is won", f"the stars are {listed(state['stars'])}")
    else:
        yield "the game goes on"
    yield from (f"{_who(figure)} is on {_id(node)}" for figure, node in state["figures"].items())
    yield from _lasting(level, state)
    for first, now, noun in (
        (level.coins, state["coins"], "coin"),
        (level.stones, state["stones"], "stone"),
    ):
        if first or now:
            yield f"the caravan has {_many(now, noun)}"
    for enemy, seen in state["enemies"].items():
        yield f"{_who(enemy)} stands on {_id(seen['node'])} facing {_id(seen['facing'])}"
        if seen["mode"] != "routine":
            yield _mode(enemy, state)


def _many(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _id(name: str) -> str:
    is_bare = re.fullmatch(r"[\w.-]+", name) and name not in ("the", "and", "nothing", "no")
    return name if is_bare else json.dumps(name, ensure_ascii=not name.isprintable())


def _who(name: str) -> str:
    return f"the {name}" if name.isalpha() and _id(name) == name else _id(name)


def _all(names: Iterable[str]) -> str:
    return listed(map(_who, names))

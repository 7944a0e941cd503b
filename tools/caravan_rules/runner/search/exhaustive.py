"""Comparing an implementation with the engine in every reachable state of a level."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from caravan_engine.commands import Action, Command, Preview, Refusal, Undo
from caravan_engine.game import History, played_turns
from caravan_engine.level import Level
from caravan_engine.observation import Reply, observe
from caravan_engine.state import Caravan
from caravan_rules.formats.commands import request_to_json
from caravan_rules.runner.compare import differences
from caravan_rules.runner.suite import Result
from caravan_rules.runner.transport.client import Breakdown

from .probes import refused_actions
from .reductions import Game, fewer_requests
from .search import Search, game_of, recorded
from .states import Position, positions

_MOST_RECENT = 2_000  # requests kept for repeating a fault
_CACHED = 4_096
UNREPEATABLE = (
    "This game passed when played afresh: the fault depends on earlier requests, or on chance."
)

_Trial = tuple[Command | Preview, History, Refusal | None]
"""A request, and the game and the refusal that its reply must show."""


def walk(search: Search, level: Level, max_states: int) -> None:
    """States are visited nearest first, so the first difference has the shortest game.

    The implementation is led from one to the next by undo and replay, never by a new load.
    """
    if not (loaded := search.attempt(Game(level, ()))).passed:
        search.finding = loaded
        return
    walker = None
    for position in positions(level):
        walker = walker or _Walker(search, level, position.history)
        if search.passed >= max_states:
            search.ran_out_of = f"{max_states:,} states"
        if not walker.visit(position):
            return
        search.passed += 1
        search.progress(f"{search.passed:,} states agree, at turn {position.history.state.turn}")


class _Walker:
    def __init__(self, search: Search, level: Level, start: History) -> None:
        self.search, self.level = search, level
        self.here = start  # where the implementation stands
        self.recent: list[Command | Preview] = []  # a game that repeats the walk's last stretch
        self.observation = lru_cache(_CACHED)(lambda history: observe(level, history.state))
        self.refusals: dict[tuple[Caravan, bool], dict[Action, Refusal]] = {}

    def visit(self, position: Position) -> bool:
        """False if the walk is over, for a difference or for its budget."""
        if len(self.recent) > _MOST_RECENT:
            self.recent = list(_actions(self.here))
        trials = (*_route(self.here, position.history), *self.trials(position))
        return all(not self.search.is_out_of_time() and self.agrees(*trial) for trial in trials)

    def trials(self, position: Position) -> Iterator[_Trial]:
        """Each legal action played, undone and previewed; then each refusal."""
        history, state = position.history, position.history.state
        for action, successor in position.successors.items():
            yield action, successor, None
            yield Undo(), history, None
            yield Preview(action), successor, None
        if (key := (state.caravan, state.ending is None)) not in self.refusals:
            self.refusals[key] = refused_actions(self.level, state)
        for action, reason in self.refusals[key].items():
            yield action, history, reason
        if history.previous is None:
            yield Undo(), history, "nothing_to_undo"

    def agrees(self, request: Command | Preview, due: History, refused: Refusal | None) -> bool:
        self.recent.append(request)
        expected: Reply = {"refused": refused, "state": self.observation(due)}
        try:
            got = self.search.ask(request_to_json(request))
        except Breakdown as breakdown:
            self.report(replace(self.direct_game(request), breakdown=breakdown))
            return False
        self.search.replies += 1
        if found := differences(expected, got):
            self.report(replace(self.direct_game(request), differences=tuple(found), got=got))
            return False
        if not isinstance(request, Preview):
            self.here = due
        return True

    def direct_game(self, request: Command | Preview) -> Result:
        game = Game(self.level, (*_actions(self.here), request))
        return Result(replace(recorded(game), why=UNREPEATABLE), len(game.requests))

    def report(self, seen: Result) -> None:
        """Try the direct way to the failing request; then, for a fault that earlier requests
        planted (a leaky undo, say), the way that the walk took."""
        search = self.search
        if not (direct := search.attempt(game_of(seen))).passed:
            search.finding = direct
        elif not (walked := search.attempt(Game(self.level, tuple(self.recent)))).passed:
            search.shrink(walked, [fewer_requests])
        else:
            search.finding = seen


def _actions(history: History) -> list[Action]:
    return [turn.action for turn in played_turns(history)]


def _route(here: History, there: History) -> list[_Trial]:
    """Undo back to the last turn that two games share, then play on to the second."""
    back: list[_Trial] = []
    onward: list[_Trial] = []
    while here is not there:
        if there.previous and there.action and there.state.turn >= here.state.turn:
            onward.append((there.action, there, None))
            there = there.previous
        elif here.previous:
            here = here.previous
            back.append((Undo(), here, None))
    return back + onward[::-1]

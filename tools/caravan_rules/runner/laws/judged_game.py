"""Playing one game, and holding each reply to the laws."""

from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from caravan_engine.observation import Reply
from caravan_laws import LAWS, MANUAL_LAWS, Board, Game, Law
from caravan_rules.formats.fixtures import Fixture, Step
from caravan_rules.formats.levels.filled import filled
from caravan_rules.formats.levels.unfilled import unfilled
from caravan_rules.formats.replies import Answer, WrongShape, stripped
from caravan_rules.formats.requests import GameRequest, LoadRequest
from caravan_rules.runner.result import Ask, Result
from caravan_rules.runner.transport.client import Breakdown

from .judgement import Judgement, Tier

LAWS_OF: dict[Tier, tuple[Law, ...]] = {"all": LAWS, "given": MANUAL_LAWS}


class Transcript:
    """What was asked since the last `load`, and the replies without their ignored fields."""

    def __init__(self, fixture: Fixture, ask: Ask, tier: Tier, ignored: tuple[str, ...]) -> None:
        self._fixture, self._ask, self._ignored = fixture, ask, ignored
        self._has_own_words = tier == "given"
        self.load = LoadRequest(op="load", level=filled(fixture.level))
        self.start = self.standing = fixture.start  # `standing` passes over previews
        self.steps: list[Step] = []
        self.answer: Answer | None = None  # the last, as it came

    def ask(self, request: LoadRequest | GameRequest) -> Reply:
        """A request is noted even if it raises `Breakdown` or `WrongShape`."""
        if request["op"] == "load":
            self.load, self.steps = request, []
            self.start = self.standing = self._reply(request)
            return self.start
        self.steps.append(Step(request, self.standing))
        reply = self._reply(request)
        self.steps[-1] = Step(request, reply)
        if request["op"] != "preview":
            self.standing = reply
        return reply

    def _reply(self, request: LoadRequest | GameRequest) -> Reply:
        self.answer = self._ask(request)
        return cast(Reply, stripped(self.answer, self._ignored, self._has_own_words))

    def as_fixture(self) -> Fixture:
        level, steps = unfilled(self.load["level"]), tuple(self.steps)
        return replace(self._fixture, level=level, start=self.start, steps=steps, words=())


class JudgedGame:
    """A game on a fixture's level. A result holds the implementation's replies, and not ours."""

    def __init__(self, fixture: Fixture, ask: Ask, tier: Tier, ignored: tuple[str, ...]) -> None:
        self.transcript = Transcript(fixture, ask, tier, ignored)
        self.board = Board(self.transcript.load["level"])
        self._game, self._judgement = Game(self.board, LAWS_OF[tier]), Judgement()

    def play(self, requests: Iterable[GameRequest]) -> Result:
        """Loads the level, and plays up to the first failure."""
        remaining = iter(requests)
        request: LoadRequest | GameRequest | None = self.transcript.load
        try:
            while request:
                self._judgement.add(self._game.judge(request, self.transcript.ask(request)))
                if self._judgement.broken:
                    return replace(self._result(), got=self.transcript.answer)
                request = next(remaining, None)
        except (Breakdown, WrongShape) as trouble:
            return self._cut_short(trouble)
        return self._result()

    def with_twins(self, played: Result) -> Result:
        """Plays again on altered levels, for the laws that compare two games."""
        if not (played.passed or self._judgement.broken):
            return played
        try:
            for twin in self._game.judge_twins(self.transcript.ask):
                self._judgement.add(twin.verdicts)
                if "broken" in twin.verdicts.values() and played.passed:
                    self._judgement.twin = twin
                    return replace(played, step=twin.index, got=twin.reply)
        except (Breakdown, WrongShape) as trouble:
            if played.passed:
                return self._cut_short(trouble)
        return played

    def _cut_short(self, trouble: Breakdown | WrongShape) -> Result:
        if isinstance(trouble, Breakdown):
            return replace(self._result(), breakdown=trouble)
        self._judgement.wrong_shape = str(trouble)
        return replace(self._result(), got=self.transcript.answer)

    def _result(self) -> Result:
        fixture = self.transcript.as_fixture()
        return Result(fixture, len(fixture.steps), judgement=self._judgement)

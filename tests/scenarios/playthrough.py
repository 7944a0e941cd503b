"""One scenario's game, played through the protocol so that it can be kept as a fixture."""

from dataclasses import replace

from caravan_rules.adapter.session import Session
from caravan_rules.formats.fixtures import Fixture, Line, Step
from caravan_rules.formats.levels.filled import filled
from caravan_rules.formats.levels.level_file import level_from_wire


class Playthrough:
    def __init__(self):
        self.title = None
        self.level = None
        self.words = []
        self.steps = []
        self._session = Session()
        self._start = None
        self._unmentioned_refusal = None

    def set_level(self, level):
        assert self.level is None, "the scenario has a level already"
        self.level = level

    def change_level(self, **fields):
        assert self._start is None, "the level cannot change once the game has begun"
        self.level = level_from_wire(filled(replace(self.level, **fields)))

    @property
    def start(self):
        if self._start is None:
            assert self.level, "a scenario starts with `Given the board:` or `Given the level:`"
            self._start = self._ask({"op": "load", "level": filled(self.level)})
        return self._start

    @property
    def state(self):
        """What the last reply shows, which after a preview is not the game itself."""
        return (self.steps[-1].reply if self.steps else self.start)["state"]

    def enemy(self, name):
        assert name in self.state["enemies"], f"no enemy called {name} is on the board"
        return self.state["enemies"][name]

    def earlier_states(self):
        """The states that the game itself has been in before the last request, oldest first."""
        played = [step.reply for step in self.steps[:-1] if not step.is_preview]
        return [reply["state"] for reply in (self.start, *played)]

    def send(self, request):
        assert self.start
        self._check_refusal_was_meant()
        self.steps.append(Step(request, self._ask(request)))
        self._unmentioned_refusal = self.steps[-1].reply["refused"]

    def take_refusal(self):
        reason, self._unmentioned_refusal = self._unmentioned_refusal, None
        return reason

    def note(self, step):
        self.words.append(Line(step.keyword.strip(), step.name, step.docstring, len(self.steps)))

    def fixture(self, case):
        self._check_refusal_was_meant()
        return Fixture(
            id=case.id,
            origin="scenario",
            name=case.name,
            feature=case.feature,
            why=case.why,
            rules=case.rules,
            words=tuple(self.words),
            level=self.level,
            start=self.start,
            steps=tuple(self.steps),
        )

    def _ask(self, request):
        reply = self._session.answer(request)
        assert "error" not in reply, reply["error"]
        return reply

    def _check_refusal_was_meant(self):
        """Otherwise a mistyped move would leave a scenario passing and showing nothing."""
        reason = self._unmentioned_refusal
        assert not reason, f"a command was refused as {reason}, and no Then step says so"

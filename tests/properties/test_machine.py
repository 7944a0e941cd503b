"""Commands, refusals, previews and undo in any order, through the adapter protocol."""

from collections import Counter
from typing import get_args

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from caravan_engine.commands import Refusal
from caravan_engine.state import Cause
from caravan_rules import Game
from caravan_rules.adapter.session import Session
from caravan_rules.formats.commands import command_to_json, parse_command
from caravan_rules.formats.levels.filled import filled
from caravan_rules.runner.search.probes import every_action
from tests.properties.strategies import levels, levels_with_a_chase
from tests.properties.turn_invariants import check_hiding, check_turn

UNDO = {"op": "undo"}
reached = Counter()
choices = st.integers(0, 10_000)

MUST_REACH = {
    *get_args(Cause),
    *get_args(Refusal),
    *("routine", "distracted", "returning", "alert mode", "won", "takedown"),
    *("sentry", "rotating", "patrol", "chaser", "key", "coin", "stone", "relic"),
    *("on the grid", "off the grid"),
}


class Play(RuleBasedStateMachine):
    """The model is `self.states`, a stack of the observations seen so far."""

    @initialize(level=levels | levels_with_a_chase)
    def load(self, level):
        self.level, self.session, self.game = filled(level), Session(), Game(level)
        self.actions = [command_to_json(action) for action in every_action(level)]
        self.states = [self.session.answer({"op": "load", "level": self.level})["state"]]
        check_hiding(self.level, self.states[0])
        reached.update(enemy["kind"] for enemy in self.level["enemies"])
        reached["on the grid" if level.nodes[0].at else "off the grid"] += 1

    def preview(self, command):
        return self.session.answer({"op": "preview", "command": command})

    def legal(self):
        words = self.game.legal_commands()
        return [command_to_json(parse_command(self.game.level, word)) for word in words]

    def send(self, command):
        before, foretold = self.states[-1], self.preview(command)
        reply = self.session.answer(command)
        assert reply == foretold, "a preview equals the turn"
        if reply["refused"]:
            assert reply["state"] == before, "a refusal changes nothing"
            reached[reply["refused"]] += 1
            return
        check_turn(self.level, before, command, reply["state"])
        self.states.append(reply["state"])
        self.game = self.game.play(command)
        self.note(before, reply["state"])

    def note(self, before, state):
        reached[state["capture"]["cause"] if state["capture"] else state["status"]] += 1
        reached["takedown"] += state["tray"] != before["tray"]
        reached.update(self.level["items"][index]["kind"] for index in state["items"])
        modes = (enemy["mode"] for enemy in state["enemies"].values())
        reached.update(mode.replace("alert", "alert mode") for mode in modes)

    @rule(picks=st.lists(choices, min_size=3, max_size=8))
    def play_on(self, picks):
        for pick in picks:
            if actions := [command for command in self.legal() if command != UNDO]:
                self.send(actions[pick % len(actions)])
            else:
                self.undo()

    @rule()
    def walk_onto_each_enemy(self):
        occupied = {enemy["node"] for enemy in self.states[-1]["enemies"].values()}
        for move in self.moves():
            if move["to"] in occupied:
                self.send(move)
                self.undo()

    @rule()
    def provoke_a_chaser_and_walk_onto_it(self, depth=2):
        """Random play hardly ever does this, so look a little way ahead for the chance."""
        if any(enemy["mode"] == "alert" for enemy in self.states[-1]["enemies"].values()):
            self.walk_onto_each_enemy()
        elif depth and any(enemy["kind"] == "chaser" for enemy in self.level["enemies"]):
            for move in self.moves():
                self.send(move)
                self.provoke_a_chaser_and_walk_onto_it(depth - 1)
                self.undo()

    def moves(self):
        return [command for command in self.legal() if command["op"] == "move"]

    @rule(pick=choices)
    def try_anything(self, pick):
        self.send(self.actions[pick % len(self.actions)])

    @rule(pick=choices)
    def previewing_changes_nothing(self, pick):
        self.preview(self.actions[pick % len(self.actions)])
        look = self.session.answer({"op": "move", "figure": "", "to": ""})
        assert look["refused"] and look["state"] == self.states[-1]

    @rule()
    def listed_commands_are_exactly_those_accepted(self):
        reasons = [self.preview(action)["refused"] for action in self.actions]
        accepted = [a for a, reason in zip(self.actions, reasons, strict=True) if not reason]
        accepted += [UNDO] * (len(self.states) > 1)
        assert sorted(map(str, self.legal())) == sorted(map(str, accepted))
        for reason in dict.fromkeys(filter(None, reasons)):
            self.send(self.actions[reasons.index(reason)])

    @rule()
    def undo(self):
        reply = self.session.answer(UNDO)
        if len(self.states) > 1:
            self.states.pop()
            self.game = self.game.undo()
            assert reply["refused"] is None
        else:
            assert reply["refused"] == "nothing_to_undo"
            reached["nothing_to_undo"] += 1
        assert reply["state"] == self.states[-1] == self.game.state, "undo restores exactly"


def test_the_invariants_hold_in_games_that_reach_every_cause_mode_and_refusal():
    reached.clear()
    run_state_machine_as_test(Play, settings=settings(max_examples=300, stateful_step_count=25))
    print("reached:", dict(reached.most_common()))
    assert {name for name in MUST_REACH if not reached[name]} == set()

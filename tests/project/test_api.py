"""The public Python API, which every later release must keep."""

import copy
import pickle
from importlib.resources import files
from xml.etree import ElementTree

import pytest

import caravan_rules
from caravan_rules import Campaign, Game, InputError, Refused
from caravan_rules.formats.resources import SAMPLE_CAMPAIGN
from tests.support import drawn

LEVEL = drawn("+  a   b    c\n1  S - s> - E", inventory={"stones": 1})


def test_the_public_names():
    names = ["RULES_VERSION", "Campaign", "Game", "InputError", "Level", "Refused", "__version__"]
    names += ["load_level"]
    assert caravan_rules.__all__ == names
    assert {name for name in vars(Game) if not name.startswith("_")} == {
        *("level", "status", "state", "notes", "play", "undo", "preview", "legal_commands")
    }
    assert files("caravan_rules").joinpath("py.typed").is_file()


def test_a_game_never_changes():
    game = Game(LEVEL)
    game.state["tray"].append("tampered")
    won = game.play("b1", {"op": "move", "figure": "leader", "to": "c1"})
    assert (game.status, game.state["tray"]) == ("playing", [])
    assert (won.status, won.state["tray"]) == ("won", ["sentry"])
    assert won.undo().undo().state == game.state


def test_legal_commands_are_typed_words():
    assert Game(LEVEL).legal_commands() == ["b1", "throw@b1", "throw@c1", "wait"]
    assert Game(LEVEL).play("b1", "c1").legal_commands() == ["undo"]


def test_a_refusal_raises_from_play_and_is_told_by_preview():
    with pytest.raises(Refused) as refusal:
        Game(LEVEL).play("c1")
    assert refusal.value.reason == Game(LEVEL).preview("c1").refused == "not_adjacent"
    assert [note.rule for note in Game(LEVEL).preview("b1").notes] == ["turn.move", "takedown.side"]


def test_errors_survive_being_sent_between_processes():
    with pytest.raises(InputError) as error:
        Game(LEVEL).play("b9")
    assert "did you mean 'b1'" in str(pickle.loads(pickle.dumps(error.value)))
    assert pickle.loads(pickle.dumps(Refused("one_way"))).reason == "one_way"


def test_a_campaign_opens_its_hidden_level_with_both_relics():
    campaign, first = Campaign(SAMPLE_CAMPAIGN), ("1-6", ["finish", "bonus"])
    assert campaign.opened_levels([first, ("1-10", ["finish", "par"])]) == ()
    assert campaign.opened_levels([first, ("1-10", ["finish", "bonus"])]) == ("1-13",)


def test_a_notebook_gets_a_picture():
    assert ElementTree.fromstring(Game(LEVEL)._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize("source", ["1-1", {"map": "+  a   b\n1  S - E"}, None])
def test_a_game_of_something_that_is_no_level_says_what_to_do(source):
    with pytest.raises(TypeError, match="load_level"):
        Game(source)


@pytest.mark.parametrize(
    "twin", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_long_game_can_be_copied_and_pickled(twin):
    game = Game(LEVEL).play(*["wait"] * 3000, "b1", "c1", "undo")
    other = twin(game)
    assert (other.state, other.notes, other.level) == (game.state, game.notes, game.level)
    assert other.play(*["undo"] * 3001).state == Game(LEVEL).state

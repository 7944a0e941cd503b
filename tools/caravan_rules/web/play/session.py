"""A game as the playable page knows it: a level file, and the words of the turns so far.

Every request plays those words afresh, so the server remembers nothing.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from caravan_engine.commands import Command, Move, Throw, Wait
from caravan_engine.game import Outcome, PlayedTurn, legal_commands, play, played_turns
from caravan_engine.observation import observe, reply
from caravan_rules.formats.commands import typed
from caravan_rules.formats.documents.errors import InputError
from caravan_rules.formats.documents.text import counted, printable, quoted
from caravan_rules.formats.levels.filled import JsonObject, kind_of
from caravan_rules.formats.levels.level_file import LevelFile
from caravan_rules.formats.typed_game import play_words
from caravan_rules.render.narration import narrate
from caravan_rules.render.svg.board import bare_svg, overlay_svg
from caravan_rules.render.svg.panels import stars_on_offer, stock
from caravan_rules.render.svg.plan import PITCH, plan_of
from caravan_rules.solver.solve import Budget, OutOfBudget, solve
from caravan_rules.web.pages import render

HINT_BUDGET = Budget(states=500_000, seconds=8)


@dataclass
class Session:
    file: LevelFile
    last: Outcome
    dropped: str | None = None  # why the rest of the words could not be played

    @property
    def turns(self) -> list[PlayedTurn]:
        return played_turns(self.last.history)

    def give(self, command: Command) -> None:
        self.last = play(self.file.level, self.last.history, command)


def resume(file: LevelFile, words: Sequence[str]) -> Session:
    """The game after these words, or after as many as still apply to the level."""
    game = play_words(file.level, words)
    if game.stopped_by is None:
        return Session(file, game.last)
    if isinstance(game.stopped_by, InputError):
        why = "It means nothing on this level."
    else:
        why = narrate(Outcome(game.stopped_by, game.last.history, ()))[0].text
    word, rest = quoted(words[game.played]), len(words) - game.played - 1
    also = f", nor the {counted(rest, 'command')} after it" if rest else ""
    return Session(
        file, game.last, f"Command {game.played + 1}, {word}, cannot be played{also}. {why}"
    )


def view(session: Session, figure: str | None) -> JsonObject:
    """All that the page shows, and the word that each node stands for when it is chosen."""
    level, history = session.file.level, session.last.history
    state, plan = observe(level, history.state), plan_of(level)
    chosen = next((one for one in level.figure_index if one == figure), level.caravan[0].id)
    legal = set(legal_commands(level, history))

    def offer(command: Command) -> JsonObject:
        return {"word": typed(level, command), "legal": command in legal}

    nodes = [
        {
            "id": node,
            "x": plan.centre[node].real,
            "y": plan.centre[node].imag,
            "near": state["figures"][chosen] in level.neighbours[node],
            "move": offer(Move(chosen, node)),
            "throw": offer(Throw(chosen, node)),
        }
        for node in level.node
    ]
    downed = [(enemy.id, kind_of(enemy)) for enemy in level.enemies if enemy.id in state["tray"]]
    return {
        "title": printable(session.file.title or f"Level {level.id}"),
        "words": [typed(level, turn.action) for turn in session.turns],
        "dropped": session.dropped,
        "status": state["status"],
        "refused": session.last.refused,
        "notes": [asdict(note) for note in narrate(session.last)],
        "board": bare_svg(level, state),
        "size": {"width": plan.size.real, "height": plan.size.imag, "pitch": PITCH},
        "nodes": nodes,
        "figure": chosen,
        "figures": [{"id": who, "node": node} for who, node in state["figures"].items()],
        "wait": Wait() in legal,
        "ledger": (
            render(
                "ledger.html",
                level=level,
                state=state,
                stars=stars_on_offer(level),
                stock=stock(level, state),
                downed=downed,
            )
        ),
    }


def preview(session: Session, command: Command) -> JsonObject:
    level, history = session.file.level, session.last.history
    outcome = play(level, history, command)
    shown = reply(level, outcome.history.state, outcome.refused)
    return {
        "status": shown["state"]["status"],
        "refused": outcome.refused,
        "notes": [asdict(note) for note in narrate(outcome)],
        "overlay": overlay_svg(level, observe(level, history.state), command, shown),
    }


def hint(session: Session, budget: Budget = HINT_BUDGET) -> JsonObject:
    """The first turn of a shortest win from here."""
    level, history = session.file.level, session.last.history
    try:
        way = solve(level, start=history.state, budget=budget)
    except OutOfBudget as error:
        return {"text": f"Hint unknown, since {error}. `caravan solve` searches further."}
    if way is None:
        advice = "Undo, and try another way." if session.turns else "The level has no solution."
        return {"text": f"There is no win from here. {advice}"}
    if not way:
        return {"text": "The level is won already."}
    first = narrate(play(level, history, way[0]))[0].text
    return {
        "text": f"Hint: {first} That wins in {counted(len(way), 'turn')}.",
        "word": typed(level, way[0]),
        "figure": None if isinstance(way[0], Wait) else way[0].figure,
        "throw": isinstance(way[0], Throw),
    }

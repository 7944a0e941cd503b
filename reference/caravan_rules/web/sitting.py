"""A game as the playable page knows it: a level file, and the words of the turns so far.

Every request plays those words afresh, so the server remembers nothing.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field

from ..analysis.solver import Budget, OutOfBudget, solve
from ..engine.commands import Action, Command, Move, Throw, Undo, Wait
from ..engine.undo import Outcome, legal_commands, new_game, play
from ..formats.commands import parse_command, typed
from ..formats.errors import InputError
from ..formats.filled import JsonObject, kind_of
from ..formats.level_file import LevelFile
from ..formats.observation import observe, reply
from ..formats.text import counted, printable, quoted
from ..views.narration import narrate
from ..views.svg.board import bare_svg, overlay_svg
from ..views.svg.panels import stars_on_offer, stock
from ..views.svg.plan import PITCH, plan_of
from .pages import render

HINT_BUDGET = Budget(states=500_000, seconds=8)


@dataclass
class Sitting:
    file: LevelFile
    last: Outcome
    turns: list[tuple[Action, Outcome]] = field(default_factory=list)
    dropped: str | None = None  # why the rest of the words could not be played

    def give(self, command: Command) -> None:
        self.last = play(self.file.level, self.last.history, command)
        if self.last.refused:
            return
        if isinstance(command, Undo):
            self.turns.pop()
        else:
            self.turns.append((command, self.last))


def resume(file: LevelFile, words: Sequence[str]) -> Sitting:
    """The game after these words, or after as many as still apply to the level."""
    sitting = Sitting(file, Outcome(None, new_game(file.level), ()))
    for index, word in enumerate(words):
        before = sitting.last
        try:
            sitting.give(parse_command(file.level, word))
            why = narrate(sitting.last)[0].text if sitting.last.refused else None
        except InputError:
            why = "It means nothing on this level."
        if why:
            rest = len(words) - index - 1
            also = f", nor the {counted(rest, 'command')} after it" if rest else ""
            sitting.last = before
            sitting.dropped = f"Command {index + 1}, {quoted(word)}, cannot be played{also}. {why}"
            break
    return sitting


def view(sitting: Sitting, figure: str | None) -> JsonObject:
    """All that the page shows, and the word that each node stands for when it is chosen."""
    level, history = sitting.file.level, sitting.last.history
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
        "title": printable(sitting.file.title or f"Level {level.id}"),
        "words": [typed(level, action) for action, _ in sitting.turns],
        "dropped": sitting.dropped,
        "status": state["status"],
        "refused": sitting.last.refused,
        "notes": [asdict(note) for note in narrate(sitting.last)],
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


def preview(sitting: Sitting, command: Command) -> JsonObject:
    level, history = sitting.file.level, sitting.last.history
    outcome = play(level, history, command)
    shown = reply(level, outcome.history.state, outcome.refused)
    return {
        "status": shown["state"]["status"],
        "refused": outcome.refused,
        "notes": [asdict(note) for note in narrate(outcome)],
        "overlay": overlay_svg(level, observe(level, history.state), command, shown),
    }


def hint(sitting: Sitting, budget: Budget = HINT_BUDGET) -> JsonObject:
    """The first turn of a shortest win from here."""
    level, history = sitting.file.level, sitting.last.history
    try:
        way = solve(level, start=history.state, budget=budget)
    except OutOfBudget as error:
        return {"text": f"Hint unknown, since {error}. `caravan solve` searches further."}
    if way is None:
        advice = "Undo, and try another way." if sitting.turns else "The level has no solution."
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

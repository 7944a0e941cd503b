"""A level's stored solution must still win, so that a change shows which levels it breaks."""

from collections.abc import Iterator

from ..engine.events import CAPTURE_RULES, REFUSAL_RULES
from ..engine.state import Capture
from ..engine.undo import new_game, play
from ..formats.commands import parse_command
from ..formats.errors import InputError
from ..formats.text import counted, listed
from .findings import Breach
from .study import Study


def solution(study: Study) -> Iterator[Breach]:
    """The first command that goes wrong. A capture that the next command undoes is no fault."""
    level, words = study.level, study.source.solution or ()

    def breach(number: int, reason: str, what: str, spec: str) -> Breach:
        word = words[number - 1]
        message = f"the stored solution fails at command {number} of {len(words)}, {word}: {what}"
        evidence = {"number": number, "command": word, "reason": reason}
        return Breach(study.source.line_of("solution", number - 1), message, spec, evidence)

    history = new_game(level)
    for number, word in enumerate(words, 1):
        try:
            outcome = play(level, history, parse_command(level, word))
        except InputError as error:
            what = f"it is no command on this level ({error.faults[0].hint or 'retype it'})"
            yield breach(number, "unreadable", what, "design.stored_solution")
            return
        if outcome.refused and isinstance(history.state.ending, Capture):
            played = number - 1
            break
        if refused := outcome.refused:
            what = "the level is already won" if history.state.ending else f"refused as {refused}"
            yield breach(number, refused, what, REFUSAL_RULES[refused])
            return
        history = outcome.history
    else:
        played = len(words)

    ending = history.state.ending
    if isinstance(ending, Capture):
        what = f"{listed(ending.by)} caught {listed(ending.figures)}, with cause {ending.cause}"
        yield breach(played, "captured", what, CAPTURE_RULES[ending.cause])
    elif words and ending is None:
        what = f"it ends there, and after {counted(history.state.turn, 'turn')} there is no win"
        yield breach(played, "unfinished", what, "caravan.win")

from typing import get_args

import click

from ..analysis.search.mechanics import used_in_turn
from ..analysis.solver import GOALS, Budget, OutOfBudget, Solution, solve
from ..engine.commands import Undo
from ..engine.level import Level, Mechanic
from ..engine.state import Capture, State
from ..engine.turn import Turn
from ..engine.undo import new_game, play
from ..formats.commands import command_to_json, parse_commands, typed, typed_line
from ..formats.errors import input_error
from ..formats.text import counted, quoted
from ..game import load_level
from ..views.narration import narrate
from .budget import budget_options, unknown
from .output import Exit, Progress, emit_json, json_option, say, warn


@click.command("solve")
@click.argument("source", metavar="LEVEL")
@click.argument("words", metavar="[COMMAND]...", nargs=-1)
@click.option(
    "--goal",
    type=click.Choice(list(GOALS)),
    default="finish",
    help="A bonus goal that the win must meet; `finish`, the default, is any win.",
)
@click.option("--avoid", type=click.Choice(get_args(Mechanic)), help="A mechanic not to use.")
@budget_options
@json_option
def command(
    source: str,
    words: tuple[str, ...],
    goal: str,
    avoid: Mechanic | None,
    budget: Budget,
    as_json: bool,
) -> None:
    """Find a shortest solution, and print it as `caravan replay` takes it.

    After COMMANDs, it is the shortest way on from there: a hint. Those commands count towards
    --goal and --avoid, unless they were undone.

    Exit status: 0 solved, 1 there is no solution, 3 unknown, since a budget ran out.

    \b
    Examples:
      caravan solve 1-1
      caravan solve 1-1 --avoid takedown
      caravan solve my-level.yaml --goal relic --json
      caravan solve my-level.yaml b1 throw@d1
    """
    level = load_level(source)
    state, used = _position(level, words)
    terms = "".join(
        [
            f" for {goal}" if GOALS[goal] else "",
            f" avoiding {avoid}" if avoid else "",
            f" after turn {state.turn}" if state.turn else "",
        ]
    )
    solution, reason = None, None
    if isinstance(state.ending, Capture):
        result, reason = "unsolvable", "the caravan has been captured"
    elif avoid in used:
        result, reason = "unsolvable", f"turn {used[avoid]} has used that mechanic"
    else:
        try:
            with Progress() as progress:
                solution = solve(
                    level,
                    goal=GOALS[goal],
                    avoid=avoid,
                    start=state,
                    budget=budget,
                    progress=progress,
                )
        except OutOfBudget as error:
            result, reason = "unknown", str(error)
        else:
            result = "unsolvable" if solution is None else "solved"
            if solution is None and state.ending:
                reason = "the level has been won without it"

    if as_json:
        emit_json(
            {
                "result": result,
                "turns": None if solution is None else len(solution),
                "commands": [command_to_json(action) for action in solution or ()],
                "typed": typed_line(level, solution or ()),
                "reason": reason,
            }
        )
    elif solution is not None:
        _show(level, solution, terms)
    elif result == "unknown":
        say(unknown(level, f"{reason}"))
    else:
        say(f"Level {level.id} has no solution{terms}" + (f": {reason}." if reason else "."))
    if solution is None:
        raise SystemExit(Exit.OUT_OF_BUDGET if result == "unknown" else Exit.NO)


def _position(level: Level, words: tuple[str, ...]) -> tuple[State, dict[Mechanic, int]]:
    """The state after the given commands, and the turn in which each mechanic was first used."""
    history = new_game(level)
    used: dict[Mechanic, int] = {}
    for number, given in enumerate(parse_commands(level, words), 1):
        outcome = play(level, history, given)
        if outcome.refused:
            why = " ".join(note.text for note in narrate(outcome))
            raise input_error(f"command {number}", None, f"{quoted(typed(level, given))}: {why}")
        before, history = history.state, outcome.history
        turn = history.state.turn
        if isinstance(given, Undo):
            used = {mechanic: first for mechanic, first in used.items() if first <= turn}
        else:
            played = Turn(history.state, outcome.events)
            used = dict.fromkeys(used_in_turn(level, before, given, played), turn) | used
    return history.state, used


def _show(level: Level, solution: Solution, terms: str) -> None:
    """Standard output gets the commands alone, so that it can be handed to `replay`."""
    if solution:
        warn(f"Level {level.id}, shortest solution{terms}: {counted(len(solution), 'turn')}")
        say(typed_line(level, solution))
    else:
        warn(f"Level {level.id} is already won.")

from pathlib import Path

import click

from caravan_engine.commands import Action
from caravan_engine.game import History, played_turns
from caravan_engine.level import Level
from caravan_engine.observation import observe, status_of
from caravan_engine.state import State
from caravan_rules.formats.commands import command_to_json, parse_commands
from caravan_rules.formats.documents.errors import InputError, input_error
from caravan_rules.formats.documents.files import write_whole
from caravan_rules.formats.levels.level_file import LevelFile, read_level
from caravan_rules.formats.resources import find_level
from caravan_rules.render.svg import board_svg, solution_svg
from caravan_rules.solver.solve import Budget, OutOfBudget, solve

from .budget import budget_options, unknown
from .output import Exit, Progress, emit_json, json_option, say_lines, warn
from .position import position_after


@click.command("draw")
@click.argument("source", metavar="LEVEL")
@click.argument("words", metavar="[COMMAND]...", nargs=-1)
@click.option("--solution", "whole", is_flag=True, help="Draw a whole solution, turn by turn.")
@click.option("-o", "--output", metavar="FILE", help="Write to FILE, not to standard output.")
@budget_options
@json_option
def command(
    source: str,
    words: tuple[str, ...],
    whole: bool,
    output: str | None,
    budget: Budget,
    as_json: bool,
) -> None:
    """Draw a level as SVG: its start, the position after COMMANDs, or a whole solution.

    The solution is the one stored in the level, or else a shortest one. After COMMANDs, it is
    those and then the shortest way on.

    Exit status: 0 drawn, 1 there is no solution, 2 a command is refused, 3 a budget ran out.

    \b
    Examples:
      caravan draw 1-1 -o gate.svg
      caravan draw my-level.yaml b1 throw@d1 wait > position.svg
      caravan draw 1-1 --solution -o solution.svg
    """
    path = find_level(source)
    target = None if output in (None, "-") else Path(output)
    if target and target.is_file() and target.samefile(path):
        raise input_error(target, None, "this is the level itself", "give -o another name")
    file = read_level(path)
    level = file.level
    history = position_after(level, parse_commands(level, words))
    if whole:
        if file.solution and not words:
            history = _stored(file)
        else:
            history = position_after(level, _way_on(level, history.state, budget, as_json), history)
    state, actions = observe(level, history.state), [turn.action for turn in played_turns(history)]
    picture = (
        solution_svg(level, actions, file.title)
        if whole
        else board_svg(level, state, title=file.title)
    )
    # Character references make the same picture in whatever encoding the console has.
    picture = picture.encode("ascii", "xmlcharrefreplace").decode()
    if target:
        write_whole(target, picture + "\n")
    if as_json:
        commands = [command_to_json(action) for action in actions]
        emit_json({"svg": picture, "file": target and output, "commands": commands, "state": state})
    elif not target:
        say_lines(picture)


def _stored(file: LevelFile) -> History:
    try:
        history = position_after(file.level, parse_commands(file.level, file.solution or ()))
        if status_of(history.state) == "won":
            return history
        why = "the stored solution does not win"
    except InputError as error:
        why = f"the stored solution fails at {error.faults[0]}"
    raise input_error(file.file, file.line_of("solution"), why, "`caravan solve` finds another")


def _way_on(level: Level, state: State, budget: Budget, as_json: bool) -> list[Action]:
    try:
        with Progress() as progress:
            solution = solve(level, start=state, budget=budget, progress=progress)
        if solution is not None:
            return list(solution)
        where = f" after turn {state.turn}" if state.turn else ""
        status, why = Exit.NO, f"Level {level.id} has no solution{where}."
    except OutOfBudget as error:
        status, why = Exit.OUT_OF_BUDGET, unknown(level, str(error))
    warn(why)
    if as_json:
        emit_json({"svg": None, "reason": why})
    raise SystemExit(status)

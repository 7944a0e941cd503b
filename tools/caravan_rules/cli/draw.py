from dataclasses import replace
from pathlib import Path
from typing import NoReturn

import click

from caravan_engine.game import History, played_turns
from caravan_engine.level import Bonus, Level
from caravan_engine.observation import observe, status_of
from caravan_engine.state import State
from caravan_rules.formats.commands import command_to_json, parse_commands
from caravan_rules.formats.documents.errors import InputError, input_error
from caravan_rules.formats.documents.files import write_whole
from caravan_rules.formats.levels.level_file import LevelFile, read_level
from caravan_rules.formats.resources import find_level
from caravan_rules.render.svg import board_svg, solution_svg
from caravan_rules.render.svg.measures import measures_svg
from caravan_rules.render.svg.storyboard import most_boards
from caravan_rules.solver.results import nodes_outside
from caravan_rules.solver.solve import GOALS, Budget, OutOfBudget, Solution, measure, solve

from .budget import budget_options, unknown
from .output import Exit, Progress, emit_json, json_option, say_lines, warn
from .position import position_after


@click.command("draw")
@click.argument("source", metavar="LEVEL")
@click.argument("words", metavar="[COMMAND]...", nargs=-1)
@click.option("--solution", "whole", is_flag=True, help="Draw a whole solution, turn by turn.")
@click.option(
    "--goal",
    type=click.Choice(list(GOALS)),
    help="With --solution, draw a shortest one that meets this bonus goal; `finish` is any win.",
)
@click.option(
    "--stats",
    is_flag=True,
    help="Mark the nodes never reached, those on no shortest way, and the earliest dead ends.",
)
@click.option("-o", "--output", metavar="FILE", help="Write to FILE, not to standard output.")
@budget_options
@json_option
def command(
    source: str,
    words: tuple[str, ...],
    whole: bool,
    goal: str | None,
    stats: bool,
    output: str | None,
    budget: Budget,
    as_json: bool,
) -> None:
    """Draw a level as SVG: its start, the position after COMMANDs, a solution, or its stats.

    The solution is the one stored in the level, or else a shortest one. With --goal it is always a
    shortest one. After COMMANDs, it is those and then the shortest way on.

    Exit status: 0 drawn, 1 there is no solution, 2 a command is refused, 3 a budget ran out.

    \b
    Examples:
      caravan draw 1-1 -o gate.svg
      caravan draw my-level.yaml b1 throw@d1 wait > position.svg
      caravan draw 1-1 --solution -o solution.svg
      caravan draw 1-6 --solution --goal relic -o relic.svg
      caravan draw 1-8 --stats -o stats.svg
    """
    if goal and not whole:
        raise click.UsageError("--goal needs --solution.")
    if stats and (whole or words):
        raise click.UsageError("--stats draws the start, so it takes no COMMAND and no --solution.")
    target = None if output in (None, "-") else Path(output)
    file = read_level(find_level(source))
    level = file.level
    history = position_after(level, parse_commands(level, words))
    if whole:
        if file.solution and not words and not goal:
            history = _stored(file)
        else:
            way = _way_on(level, history.state, GOALS[goal or "finish"], budget, as_json)
            history = position_after(level, way, history)
    state, actions = observe(level, history.state), [turn.action for turn in played_turns(history)]
    if stats:
        picture = _measured(file, budget, as_json)
    elif whole:
        picture = solution_svg(level, actions, file.title)
        if len(actions) > (most := most_boards(level)):
            warn(f"Only {most} of the {len(actions):,} turns get a board; the way is drawn whole.")
    else:
        picture = board_svg(level, state, title=file.title)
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


def _way_on(
    level: Level, state: State, goal: Bonus | None, budget: Budget, as_json: bool
) -> Solution:
    try:
        with Progress() as progress:
            solution = solve(level, goal=goal, start=state, budget=budget, progress=progress)
    except OutOfBudget as spent:
        _give_up(Exit.OUT_OF_BUDGET, unknown(level, str(spent)), as_json)
    if solution is None:
        terms = (f" for {goal}" if goal else "") + (
            f" after turn {state.turn}" if state.turn else ""
        )
        _give_up(Exit.NO, f"Level {level.id} has no solution{terms}.", as_json)
    return solution


def _measured(file: LevelFile, budget: Budget, as_json: bool) -> str:
    level = file.level
    without_par = replace(level, par=None)  # which spares working out the chance of a random win
    try:
        with Progress() as progress:
            found = measure(without_par, budget=budget, progress=progress)
    except OutOfBudget as spent:
        _give_up(Exit.OUT_OF_BUDGET, unknown(level, str(spent)), as_json)
    if found.on_shortest_ways is None or found.dead_ends is None:
        _give_up(Exit.OUT_OF_BUDGET, unknown(level, next(iter(found.unknown.values()))), as_json)
    unreached = nodes_outside(level, found.survey.reached)
    off_way = nodes_outside(level, found.on_shortest_ways.union(unreached))
    return measures_svg(level, unreached, off_way, found.dead_ends.ways, file.title)


def _give_up(status: Exit, why: str, as_json: bool) -> NoReturn:
    warn(why)
    if as_json:
        emit_json({"svg": None, "reason": why})
    raise SystemExit(status)

from dataclasses import asdict
from textwrap import indent

import click

from caravan_engine.commands import Undo
from caravan_engine.game import new_game, replay
from caravan_engine.observation import observe
from caravan_rules.formats.commands import command_to_json, parse_commands, typed
from caravan_rules.game import load_level
from caravan_rules.render.narration import narrate
from caravan_rules.render.text_board import board_text

from .output import Exit, emit_json, json_option, say, say_lines


@click.command("replay")
@click.argument("source", metavar="LEVEL")
@click.argument("words", metavar="[COMMAND]...", nargs=-1)
@json_option
def command(source: str, words: tuple[str, ...], as_json: bool) -> None:
    """Play commands turn by turn, saying what happens and by which rule.

    \b
    Commands:
      b2             the leader moves to b2
      cook:b2        the figure `cook` moves to b2
      throw@c3       the leader throws a stone at c3 (or cook:throw@c3)
      wait, undo

    A refused command changes nothing and the replay goes on, but its exit status is then 1.

    \b
    Examples:
      caravan replay 1-1
      caravan replay my-level.yaml b1 throw@d1 wait undo --json
    """
    level = load_level(source)
    commands = parse_commands(level, words)
    history = new_game(level)
    steps = []
    if not as_json:
        say(f"Level {level.id}", bold=True)
        say_lines(indent(board_text(level), "  "))
    for played, outcome in zip(commands, replay(level, commands, history), strict=True):
        history, notes = outcome.history, narrate(outcome)
        step = {"command": command_to_json(played), "refused": outcome.refused}
        steps.append(step | {"notes": [asdict(note) for note in notes]})
        if not as_json:
            is_turn = not outcome.refused and not isinstance(played, Undo)
            heading = f"{'Turn' if is_turn else 'At turn'} {history.state.turn}"
            say()
            say(f"{heading}: {typed(level, played)}", bold=True)
            for note in notes:
                say(f"  {note.text} [{note.rule}]", "red" if outcome.refused else None)
            if not outcome.refused:
                say_lines("\n" + indent(board_text(level, observe(level, history.state)), "  "))
    if as_json:
        emit_json({"state": observe(level, history.state), "steps": steps})
    if any(step["refused"] for step in steps):
        raise SystemExit(Exit.NO)

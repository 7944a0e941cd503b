"""The entry point: finds the subcommand, and turns bad input into a message and status 2."""

import io
import os
import signal
import sys
from importlib import import_module
from typing import NoReturn

import click

from caravan_rules.formats.documents.errors import InputError
from caravan_rules.formats.documents.text import suggestion
from caravan_rules.version import RULES_VERSION, __version__

from .output import Exit, emit_json, warn

COMMANDS = (
    *("conform", "export", "adapter"),
    *("check", "solve", "stats", "replay", "expand", "draw", "play", "docs"),
)


class Subcommands(click.Group):
    """Imports `cli/NAME.py` only when it is asked for, so that each command starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            ctx.fail(f"There is no command {cmd_name!r}: {suggestion(cmd_name, COMMANDS)}")
        module = cmd_name.replace("-", "_")
        command: click.Command = import_module(f"{__package__}.{module}").command
        return command

    def invoke(self, ctx: click.Context) -> None:
        wants_json = "--json" in ctx.args[: ctx.args.index("--") if "--" in ctx.args else None]
        try:
            try:
                super().invoke(ctx)
            except InputError as error:
                _report(error, wants_json)
                ctx.exit(Exit.BAD_INPUT)
            finally:
                sys.stdout.flush()
        except KeyboardInterrupt:
            warn("interrupted")
            ctx.exit(Exit.INTERRUPTED)
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exit complains
            ctx.exit(Exit.CLOSED_PIPE)
        except OSError as error:
            warn(f"{error.filename or 'caravan'}: {error.strerror or error}")
            ctx.exit(Exit.BAD_INPUT)


def _report(error: InputError, wants_json: bool) -> None:
    for fault in error.faults:
        warn(str(fault))
    if wants_json:
        emit_json({"errors": [fault.to_json() for fault in error.faults]})


@click.group(cls=Subcommands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message=f"caravan %(version)s (rules version {RULES_VERSION})")
def caravan() -> None:
    """The executable specification of Caravan, a turn-based stealth puzzle.

    \b
    Examples:
      caravan conform -- node adapter.js    check a port against the fixtures
      caravan check levels/                 hold levels to the design rules
      caravan play 1-1                      play a sample level in the browser

    Exit status: 0 all is well, 1 the answer is no, 2 bad input, 3 a budget ran out.
    """


def _interrupt(signum: int, frame: object) -> NoReturn:
    raise KeyboardInterrupt


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):  # so that child processes are cleaned up
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, _interrupt)
    caravan(prog_name="caravan")

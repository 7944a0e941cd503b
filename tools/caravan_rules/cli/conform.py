from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from caravan_rules.formats.documents.errors import InputError
from caravan_rules.formats.documents.files import writing_whole
from caravan_rules.runner.transport.client import DEFAULT_TIMEOUT, START_FACTOR, Adapter
from caravan_rules.runner.transport.connection import listen

from .conform_runs import Reports, run_fixtures, run_search
from .output import json_option
from .seconds import Seconds

_PATH = click.Path(path_type=Path)
_SECONDS = Seconds(10**6)
_ONLY_WITH = {
    **dict.fromkeys(
        ("rules", "features", "names", "paths", "known_failures", "write_known_failures"),
        ("suite",),
    ),
    **dict.fromkeys(("max_seconds", "findings"), ("exhaustive", "fuzz")),
    "max_states": ("exhaustive",),
    "seed": ("fuzz",),
    "fuzz": ("fuzz",),
}


@click.command("conform", context_settings={"allow_interspersed_args": False})
@click.argument("adapter_command", metavar="-- CMD...", nargs=-1)
@click.option(
    "--rule",
    "rules",
    multiple=True,
    metavar="ID",
    help="Only fixtures about this rule or page: takedown.front, takedown, 'sight.*'.",
)
@click.option(
    "--feature",
    "features",
    multiple=True,
    metavar="NAME",
    help="Only this feature's fixtures: sentry-front, generated.",
)
@click.option(
    "--name",
    "names",
    multiple=True,
    metavar="TEXT",
    help="Only fixtures with this in their id or name.",
)
@click.option(
    "--fixtures",
    "paths",
    multiple=True,
    type=_PATH,
    help="Run this file or folder in place of the built-in fixtures.",
)
@click.option(
    "--known-failures",
    type=_PATH,
    metavar="FILE",
    help="Expect the listed fixtures to fail, and no others.",
)
@click.option(
    "--write-known-failures",
    type=_PATH,
    metavar="FILE",
    help="Bring that list up to date with this run.",
)
@click.option("--exhaustive", metavar="LEVEL", help="Compare every reachable state of a level.")
@click.option("--fuzz", type=click.IntRange(1), metavar="N", help="Compare N random games.")
@click.option("--seed", type=int, default=0, show_default=True, metavar="S", help="For --fuzz.")
@click.option(
    "--max-states",
    type=click.IntRange(1),
    default=500_000,
    metavar="N",
    help="The budget of --exhaustive.  [default: 500000]",
)
@click.option(
    "--max-seconds",
    type=_SECONDS,
    default=600,
    metavar="S",
    help="The budget of --exhaustive and --fuzz.  [default: 600]",
)
@click.option(
    "--findings",
    type=_PATH,
    default="findings",
    show_default=True,
    metavar="DIR",
    help="Where those two save a difference.",
)
@click.option(
    "--timeout",
    type=_SECONDS,
    default=DEFAULT_TIMEOUT,
    metavar="S",
    help=f"Seconds for a reply; {START_FACTOR} times that to start.  "
    f"[default: {DEFAULT_TIMEOUT:g}]",
)
@click.option(
    "--listen",
    "port",
    type=click.IntRange(0, 65535),
    metavar="PORT",
    help="Speak over TCP on 127.0.0.1; 0 takes a free port. CMD, if any, gets CARAVAN_PORT.",
)
@click.option("--all", "show_all", is_flag=True, help="Show every failure, not one of each kind.")
@click.option("--junit", type=_PATH, metavar="FILE", help="Write a JUnit XML report.")
@click.option("--report", type=_PATH, metavar="FILE", help="Write the JSON report.")
@click.option("--trace", type=_PATH, metavar="FILE", help="Write every line of the exchange.")
@json_option
def command(adapter_command: tuple[str, ...], **given: Any) -> None:
    """Check an implementation, and say which rule it breaks.

    CMD starts its adapter (spec/protocol.md).

    \b
    Examples:
      caravan conform -- node adapter.js
      caravan conform --rule takedown.front -- dotnet Adapter.dll
      caravan conform --known-failures known.yaml --junit report.xml -- ./adapter
      caravan conform --exhaustive 1-1 -- ./adapter
      caravan conform --fuzz 500 --seed 1 -- ./adapter
    """
    mode = "exhaustive" if given["exhaustive"] is not None else "fuzz" if given["fuzz"] else "suite"
    _refuse_stray_options(mode)
    reports = Reports(given["as_json"], given["show_all"], given["junit"], given["report"])
    with ExitStack() as stack:
        trace = stack.enter_context(writing_whole(given["trace"])) if given["trace"] else None
        listener = None if given["port"] is None else stack.enter_context(listen(given["port"]))
        options = {name: given[name] for name, modes in _ONLY_WITH.items() if mode in modes}
        try:
            with Adapter(adapter_command, given["timeout"], trace, listener) as adapter:
                if mode == "suite":
                    status = run_fixtures(adapter, reports, **options)
                else:
                    status = run_search(adapter, reports, given["exhaustive"], **options)
        except (InputError, SystemExit):
            stack.close()  # keep the trace, which is most wanted now
            raise
    raise SystemExit(status)


def _refuse_stray_options(mode: str) -> None:
    context = click.get_current_context()
    for option in context.command.params:
        modes = _ONLY_WITH.get(option.name or "", (mode,))
        source = context.get_parameter_source(option.name or "")
        if source is click.core.ParameterSource.COMMANDLINE and mode not in modes:
            wanted = " or ".join(f"--{name}" for name in modes)
            why = f"needs {wanted}" if mode == "suite" else f"does not go with --{mode}"
            raise click.UsageError(f"{option.opts[0]} {why}.")

"""The kinds of run that `caravan conform` makes, and their reports."""

import shlex
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import click

from caravan_rules.formats import known_failures as known_list
from caravan_rules.formats.documents.errors import InputError
from caravan_rules.formats.documents.files import write_whole
from caravan_rules.formats.documents.readable_json import readable_json
from caravan_rules.formats.documents.text import counted, printable
from caravan_rules.formats.fixtures import Fixture, fixture_text, read_fixtures
from caravan_rules.formats.levels.filled import JsonObject
from caravan_rules.formats.resources import FIXTURES
from caravan_rules.game import load_level
from caravan_rules.runner.reports.data import json_report, junit_report
from caravan_rules.runner.reports.text import failure_report, rule_table, summary
from caravan_rules.runner.search.exhaustive import walk
from caravan_rules.runner.search.fuzz import fuzz as play_random_games
from caravan_rules.runner.search.search import Search, labelled
from caravan_rules.runner.selection import select
from caravan_rules.runner.suite import GaveUp, Result, run_suite
from caravan_rules.runner.transport.client import Adapter
from caravan_rules.runner.verdict import Verdict

from .output import Exit, Progress, emit_json, say, say_lines, warn

_INTERRUPTED = "interrupted"


@dataclass(frozen=True)
class Reports:
    as_json: bool
    show_all: bool
    junit: Path | None
    report: Path | None

    def publish(self, adapter: Adapter, verdict: Verdict, extra: JsonObject, closing: str) -> None:
        """The screen and each file get their report even if another cannot."""
        data = json_report(verdict, adapter) | extra
        try:
            if self.junit:
                write_whole(self.junit, junit_report(verdict, data.get("complete"), closing))
            if self.report:
                write_whole(self.report, readable_json(data, ascii_only=True) + "\n")
        except InputError as error:
            warn(str(error))
            raise SystemExit(Exit.BAD_INPUT) from None
        finally:
            if self.as_json:
                emit_json(data)
            else:
                self._print(adapter, verdict, closing, extra)

    def _print(self, adapter: Adapter, verdict: Verdict, closing: str, extra: JsonObject) -> None:
        if greeting := adapter.greeting:
            name = f"{greeting.get('name', 'unnamed')} {greeting.get('version', '')}"
            say(f"Adapter: {name}".strip(), bold=True)
        if adapter.output.noise:
            say(
                f"Ignored {counted(adapter.output.noise_count, 'line')} of its output, from:",
                "yellow",
            )
            for line in adapter.output.noise:
                say(f"  | {line}")
        if not extra:  # a search has no tally by rule
            for text, colour in rule_table(verdict, shutil.get_terminal_size().columns):
                say(text, colour)
        for text, colour in failure_report(verdict, self.show_all):
            say_lines(text, colour)
        is_well = verdict.is_success and extra.get("complete", True)
        say_lines("\n" + closing, "green" if is_well else "red", bold=True)


def run_fixtures(
    adapter: Adapter,
    reports: Reports,
    rules: Sequence[str],
    features: Sequence[str],
    names: Sequence[str],
    paths: Sequence[Path],
    known_failures: Path | None,
    write_known_failures: Path | None,
) -> Exit:
    if known_failures and write_known_failures and known_failures != write_known_failures:
        raise click.UsageError("--known-failures and --write-known-failures name two files.")
    fixtures = read_fixtures(paths or [FIXTURES])
    chosen = select(fixtures, rules, features, names)
    list_file = write_known_failures or known_failures
    listed: dict[str, int] = {}
    if list_file and (list_file.exists() or not write_known_failures):
        listed = known_list.read_known_failures(list_file)

    results: list[Result] = []
    stopped = None
    try:
        with Progress() as progress:
            for result in run_suite(chosen, adapter.ask):
                results.append(result)
                progress(f"{len(results)} of {len(chosen)} fixtures")
    except GaveUp as reason:
        stopped = str(reason)
    except InputError as error:  # the adapter could not be started again
        if not results:
            raise
        stopped = str(error)
    except KeyboardInterrupt:
        stopped = _INTERRUPTED

    ids = {fixture.id for fixture in fixtures}
    if write_known_failures and not stopped:
        untouched = (listed.keys() & ids) - {r.fixture.id for r in results if not r.breakdown}
        failing = untouched | {r.fixture.id for r in results if r.differences}
        known_list.write_known_failures(write_known_failures, sorted(failing), listed)
        listed = known_list.read_known_failures(write_known_failures)
    known = {name: f"{list_file}:{line}" for name, line in listed.items()}
    stale = {name: where for name, where in known.items() if name not in ids}
    verdict = Verdict(results, chosen[len(results) :], stopped, known, stale)
    reports.publish(adapter, verdict, {}, summary(verdict))
    if stopped == _INTERRUPTED:
        return Exit.INTERRUPTED
    return Exit.OK if verdict.is_success else Exit.NO


def run_search(
    adapter: Adapter,
    reports: Reports,
    source: str | None,
    max_seconds: float,
    findings: Path,
    max_states: int = 0,
    fuzz: int = 0,
    seed: int = 0,
) -> Exit:
    """The exhaustive walk of the level `source`, or without one the fuzz."""
    level = None if source is None else load_level(source)
    is_interrupted = False
    with Progress() as progress:
        search = Search(adapter.ask, max_seconds, progress)
        try:
            if level:
                walk(search, level, max_states)
            else:
                play_random_games(search, fuzz, seed)
        except KeyboardInterrupt:  # a difference that was being shrunk is still worth having
            is_interrupted = True

    replies = counted(search.replies, "reply", "replies")
    agreed = f"{counted(search.passed, 'state' if level else 'game')} agreed ({replies})"
    extra: JsonObject = {"passed": search.passed, "replies": search.replies, "finding": None}
    extra["complete"] = not (search.finding or search.ran_out_of or is_interrupted)
    results, status, closing = [], Exit.OK, f"All {agreed}."
    if search.finding and search.finding.is_mute:
        results, status, closing = [search.finding], Exit.NO, "Nothing could be compared."
    elif search.finding:
        method, name = "fuzz", f"Game {search.passed + 1} of --fuzz --seed {seed}, shrunk"
        if level:
            method, name = "exhaustive", f"The shortest game on level {level.id} that differs"
        results, status = [labelled(search.finding, method, name)], Exit.NO
        closing = f"A difference, after {agreed}."
        if path := _save(results[0].fixture, findings):
            extra["finding"] = path
            again = shlex.join(["caravan", "conform", "--fixtures", path, "--", *adapter.command])
            closing += f" To run it again:\n  {printable(again)}"
    elif not extra["complete"]:
        why = _INTERRUPTED if is_interrupted else f"the budget of {search.ran_out_of} ran out"
        status, closing = Exit.OUT_OF_BUDGET, f"Unknown: {why} after {agreed}."
    reports.publish(adapter, Verdict(results), extra, closing)
    return Exit.INTERRUPTED if is_interrupted else status


def _save(finding: Fixture, folder: Path) -> str | None:
    """Failing to save a finding must not keep it from being shown."""
    try:
        write_whole(path := folder / f"{finding.id}.json", fixture_text(finding))
    except InputError as error:
        warn(str(error))
        return None
    return str(path)

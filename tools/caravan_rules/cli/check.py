import os
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict

import click

from caravan_rules.checker.acts import act_findings, takeable_limits
from caravan_rules.checker.design_rules import MAX_TAKEABLE
from caravan_rules.checker.findings import Finding, Report
from caravan_rules.checker.workers import check_levels
from caravan_rules.formats.commands import command_to_json, typed_line
from caravan_rules.formats.documents.errors import Fault
from caravan_rules.formats.documents.text import counted, listed
from caravan_rules.formats.levels.collection import Collection
from caravan_rules.solver.solve import Budget

from .budget import budget_options
from .output import Exit, Progress, emit_json, json_option, say, warn

MOST_JOBS_BY_DEFAULT = 4  # each may fill its budget of states
_COLOURS = {
    "ok": "green",
    "failed": "red",
    "error": "red",
    "unknown": "yellow",
    "warning": "yellow",
}


@click.command("check")
@click.argument("names", metavar="PATH...", nargs=-1, required=True)
@click.option("--strict", is_flag=True, help="Fail on a warning too.")
@click.option(
    "--max-takeable",
    type=click.IntRange(min=0),
    metavar="N",
    help=f"Allow N takeable enemies a level.  [default: the campaign's, or {MAX_TAKEABLE}]",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, 61),  # the most that Windows allows
    metavar="N",
    help=f"Check N levels at once.  [default: one a core, up to {MOST_JOBS_BY_DEFAULT}]",
)
@budget_options
@json_option
def command(
    names: tuple[str, ...],
    strict: bool,
    max_takeable: int | None,
    jobs: int | None,
    budget: Budget,
    as_json: bool,
) -> None:
    """Hold levels and campaigns to the design rules.

    A PATH is a level file, a campaign, a folder of them, or a sample level's id. The budget of
    states is for each search, and that of seconds for each level.

    The exit status is the first that applies: 2 if a file cannot be read, 1 if a rule is broken,
    3 if a budget left one undecided, else 0.

    \b
    Examples:
      caravan check 1-1
      caravan check levels/ --strict
      caravan check campaign.yaml --max-takeable 6 --json
    """
    collection = Collection(names)
    for fault in collection.faults:
        warn(str(fault))
    levels = [
        (s, n if max_takeable is None else max_takeable) for s, n in takeable_limits(collection)
    ]
    jobs = jobs or min(os.cpu_count() or 1, MOST_JOBS_BY_DEFAULT)
    reports: list[Report] = []
    with Progress() as progress, closing(check_levels(levels, budget, jobs, progress)) as results:
        for report in results:
            reports.append(report)
            if not as_json:
                progress.clear()
                _show_level(report)
    of_acts = [f for c in collection.campaigns for f in act_findings(c, collection.levels_of(c))]
    findings = [finding for report in reports for finding in report.findings] + of_acts

    if as_json:
        emit_json(_json(reports, findings, collection.faults))
    else:
        for finding in of_acts:
            _show_finding(finding)
        say(_summary(collection, reports, findings), bold=True)
    if collection.faults:
        raise SystemExit(Exit.BAD_INPUT)
    if any(strict or finding.severity == "error" for finding in findings):
        raise SystemExit(Exit.NO)
    if any(report.unknown for report in reports):
        raise SystemExit(Exit.OUT_OF_BUDGET)


def _show_level(report: Report) -> None:
    level, title = report.source.level, report.source.title
    name = f"{level.id} ({title})" if title else level.id
    say(f"{name}: {report.status}", _COLOURS[report.status], bold=True)
    for finding in report.findings:
        _show_finding(finding)
    for reason in dict.fromkeys(report.unknown.values()):
        rules = listed(rule for rule, why in report.unknown.items() if why == reason)
        say(f"{report.source.file}: unknown: {rules}: {reason}", _COLOURS["unknown"])
    if report.status != "failed":
        labels = {"finish": "finish", "par": f"par {level.par}", "bonus": f"bonus {level.bonus}"}
        for star, solution in report.stars.items():
            turns = counted(len(solution), "turn")
            say(f"  {labels[star]:<19} {turns:>9}  {typed_line(level, solution)}")
    say()


def _show_finding(finding: Finding) -> None:
    rules = ", ".join(filter(None, [finding.rule, finding.spec]))
    text = f"{finding.file}:{finding.line}: {finding.severity}: {finding.message} [{rules}]"
    say(text, _COLOURS[finding.severity])
    if commands := finding.evidence.get("replay"):
        say(f"  replay: {commands}")


def _summary(collection: Collection, reports: Sequence[Report], findings: Sequence[Finding]) -> str:
    checked = [counted(len(reports), "level")]
    if collection.campaigns:
        checked.append(counted(len(collection.campaigns), "campaign"))
    severities = [finding.severity for finding in findings]
    counts = [counted(severities.count(severity), severity) for severity in ("error", "warning")]
    if undecided := sum(bool(report.unknown) for report in reports):
        counts.append(f"{counted(undecided, 'level')} not fully checked")
    if unread := {fault.file for fault in collection.faults}:
        counts.append(f"{counted(len(unread), 'path')} not read")
    return f"Checked {listed(checked)}: {', '.join(counts)}."


def _json(
    reports: Sequence[Report], findings: Sequence[Finding], faults: Sequence[Fault]
) -> object:
    return {
        "findings": [asdict(finding) for finding in findings],
        "unknown": [
            {"rule": rule, "level": r.source.level.id, "file": r.source.file, "message": reason}
            for r in reports
            for rule, reason in r.unknown.items()
        ],
        "errors": [fault.to_json() for fault in faults],
        "levels": [_level_json(report) for report in reports],
    }


def _level_json(report: Report) -> object:
    source = report.source
    stars = {
        star: {
            "turns": len(solution),
            "commands": [command_to_json(action) for action in solution],
            "replay": typed_line(source.level, solution),
        }
        for star, solution in report.stars.items()
    }
    head = {"level": source.level.id, "file": source.file, "title": source.title}
    return head | {"status": report.status, "stars": stars}

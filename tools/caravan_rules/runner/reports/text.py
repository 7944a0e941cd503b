"""A run's report for a person."""

from collections.abc import Iterator, Sequence
from textwrap import fill, indent

from caravan_rules.adapter.recording import outcomes
from caravan_rules.formats.commands import typed
from caravan_rules.formats.documents.text import counted, printable
from caravan_rules.formats.fixtures import Fixture, Step
from caravan_rules.formats.spec import rules
from caravan_rules.render.narration import narrate
from caravan_rules.render.text_board import board_text
from caravan_rules.runner.compare import shown
from caravan_rules.runner.suite import Result
from caravan_rules.runner.verdict import BROKE_DOWN, ERROR_REPLY, Verdict, group_of

Paragraph = tuple[str, str | None]
"""Text, and a colour for it."""

_GROUPS_SHOWN = 4
_NAMES_SHOWN = 4
_SUSPECTS_SHOWN = 5
_COMMANDS_SHOWN = 30


def rule_table(verdict: Verdict, columns: int) -> Iterator[Paragraph]:
    """Each rule with its fixtures passed and run. Those with failures come last."""
    rows: dict[str, list[str]] = {"ok": [], "known": [], "FAIL": []}
    for rule, tally in verdict.by_rule.items():
        mark = "FAIL" if tally["failed"] else "known" if tally["known"] else "ok"
        rows[mark].append(f"{mark:<5} {printable(rule):<27}{tally['passed']:>3}/{tally.total():<3}")
    across = max(1, columns // 40)
    for cells, colour in zip(rows.values(), (None, "yellow", "red"), strict=True):
        for start in range(0, len(cells), across):
            yield "".join(cells[start : start + across]).rstrip(), colour


def failure_report(verdict: Verdict, show_all: bool) -> Iterator[Paragraph]:
    for place, (group, results) in enumerate(verdict.groups.items()):
        what = (
            f"got {group}" if group in (BROKE_DOWN, ERROR_REPLY) else f"first differed in {group}"
        )
        yield f"\n== {counted(len(results), 'fixture')} {what}", "red"
        detailed = len(results) if show_all else int(place < _GROUPS_SHOWN)
        for result in results[:detailed]:
            yield "\n" + failure_text(result, verdict.suspects), None
        if rest := [printable(result.fixture.id) for result in results[detailed:]]:
            more = [f"and {len(rest) - _NAMES_SHOWN} more (--all shows each)"] * (
                len(rest) > _NAMES_SHOWN
            )
            lines = indent("\n".join(rest[:_NAMES_SHOWN] + more), "    ")
            yield "\n  Likewise:\n" * bool(detailed) + lines, None
    if verdict.suspects:
        yield "\nRules to suspect, the likeliest first:", "red"
        for place, rule in enumerate(verdict.suspects[:_SUSPECTS_SHOWN], 1):
            known = rules().get(rule)
            about = f": {known.title} (spec/{known.page}.md)" if known else ""
            yield f"  {place}. {printable(rule)}{about}", None
    for name in verdict.unexpected_passes:
        yield printable(f"{verdict.known[name]}: {name} passes now: remove it from the list"), "red"
    for name, where in verdict.stale.items():
        yield printable(f"{where}: {name} is stale: no fixture has that id"), "red"
    if verdict.stopped:
        yield f"\nGave up: {verdict.stopped}.", "red"


def summary(verdict: Verdict) -> str:
    counts = verdict.counts
    extra = {"known to fail": counts["known"], "not run": counts["not_run"]}
    parts = [f"{counts['passed']} passed", f"{counts['failed']} failed"]
    return ", ".join(parts + [f"{number} {word}" for word, number in extra.items() if number])


def failure_text(result: Result, suspects: Sequence[str]) -> str:
    """The scenario, the board, the command, what differs, and the text of the rule."""
    fixture = result.fixture
    title = printable(": ".join(filter(None, (fixture.feature, fixture.name))))
    sections = ["\n".join([title, *_words(result)])]
    if fixture.origin == "finding" and fixture.why:
        sections.append(printable(fixture.why))
    before = fixture.reply_after(max(result.step - 1, 0))["state"]
    sections.append(
        f"The board at turn {before['turn']}:\n" + indent(board_text(fixture.level, before), "  ")
    )
    if not fixture.words:
        sections[-1] += "\n  " + ", ".join(
            f"{k} {shown(v)}" for k, v in vars(fixture.level.rules).items()
        )
    sections += ["\n".join(_command(result)), "\n".join(_outcome(result))]
    ranked = [rule for rule in (*suspects, *fixture.rules) if rule in fixture.rules]
    for rule in list(dict.fromkeys(filter(None, map(rules().get, ranked))))[:2]:
        sections.append(f"Rule {rule.id}: {rule.title}\n" + indent(_wrapped(rule.plain_text), "  "))
    return f"FAILED {printable(fixture.id)}\n" + indent("\n\n".join(sections), "  ")


def _wrapped(text: str) -> str:
    """Paragraphs to fit a terminal; tables and lists stay as they are."""
    blocks = text.split("\n\n")
    return "\n\n".join(block if block[0] in "|1-" else fill(block, 76) for block in blocks)


def _words(result: Result) -> Iterator[str]:
    """The scenario's lines, with a mark on the one that plays the failing step."""
    words = result.fixture.words
    failing = next((line for line in words if line.steps >= result.step), None)
    for line in words:
        yield printable(f"{'>' if line is failing else ' '} {line.keyword} {line.text}")


def _spelt(fixture: Fixture, step: Step) -> str:
    word = typed(fixture.level, step.command)
    return f"(preview {word})" if step.is_preview else word


def _command(result: Result) -> Iterator[str]:
    fixture = result.fixture
    if not result.step:
        yield "Command: " + ("hello" if result.is_mute else "load")
        return
    *earlier, step = fixture.steps[: result.step]
    if earlier:
        words = [_spelt(fixture, played) for played in earlier[-_COMMANDS_SHOWN:]]
        yield "After:   " + "... " * (len(earlier) > _COMMANDS_SHOWN) + " ".join(words)
    yield f"Command: {shown(step.request)}"
    outcome = outcomes(fixture.level, (played.request for played in (*earlier, step)))[-1]
    for index, note in enumerate(narrate(outcome)):
        yield printable(f"{'' if index else 'Spec:':<9}{note.text} [{note.rule}]")


def _outcome(result: Result) -> Iterator[str]:
    if breakdown := result.breakdown:
        yield printable(f"Trouble: {breakdown}")
        if breakdown.stderr:
            yield "Its last standard error:\n" + indent(breakdown.stderr, "  | ")
        return
    if group_of(result) == ERROR_REPLY:
        yield f"The adapter replied {shown(result.got)}"
        return
    first, *others = result.differences
    yield printable(f"Differs: {first.field}")
    yield f"  expected {shown(first.expected)}"
    yield f"  got      {shown(first.got)}"
    if others:
        fields = ", ".join(other.field for other in others[:6]) + ", ..." * (len(others) > 6)
        yield printable(f"  also in  {fields}")

"""One failure, for a person: the scenario, the board, the command, what differs, and the rule."""

from collections.abc import Iterator, Sequence
from textwrap import fill, indent

from caravan_engine.commands import Preview
from caravan_engine.game import new_game
from caravan_engine.level import Level
from caravan_engine.observation import Observation, observe
from caravan_rules.adapter.recording import outcomes
from caravan_rules.formats.commands import request_from_json, typed
from caravan_rules.formats.documents.text import counted, printable
from caravan_rules.formats.fixtures import EarlierGame
from caravan_rules.formats.levels.unfilled import unfilled
from caravan_rules.formats.replies import FIELDS
from caravan_rules.formats.requests import GameRequest
from caravan_rules.formats.spec import rules
from caravan_rules.render.narration import narrate
from caravan_rules.render.text_board import board_text
from caravan_rules.runner.compare import MISSING, shown
from caravan_rules.runner.result import Result
from caravan_rules.runner.verdict import PASSES_ALONE, Verdict, group_of

_COMMANDS_SHOWN = 30
_NOTES_SHOWN = 20
_GAMES_SHOWN = 3
_BOARD_LINES, _COLUMNS = 60, 200


def failure_text(result: Result, verdict: Verdict) -> str:
    fixture, ignored = result.fixture, verdict.left_out.fields
    can_accuse = result.can_accuse(ignored)
    title = printable(": ".join(filter(None, (fixture.feature, fixture.name))))
    sections = ["\n".join([title, *_words(result)])]
    if fixture.why and not fixture.words:
        sections.append(fill(printable(fixture.why), 76))
    before = fixture.reply_after(max(result.step - 1, 0))["state"]
    sections.append(f"The board at turn {before['turn']}:\n" + _board(fixture.level, before))
    if not fixture.words:
        settings = vars(fixture.level.rules).items()
        sections[-1] += "\n  " + ", ".join(f"{name} {shown(value)}" for name, value in settings)
    sections += ["\n".join(_command(result, can_accuse)), "\n".join(_outcome(result, ignored))]
    if group_of(result) == PASSES_ALONE:
        sections += _spoilers(fixture.earlier)
    ranked = [r for r in (*verdict.suspects, *fixture.rules) if r in fixture.rules and can_accuse]
    for rule in list(dict.fromkeys(filter(None, map(rules().get, ranked))))[:2]:
        sections.append(f"Rule {rule.id}: {rule.title}\n" + indent(_wrapped(rule.plain_text), "  "))
    return f"FAILED {printable(fixture.id)}\n" + indent("\n\n".join(sections), "  ")


def _wrapped(text: str) -> str:
    """Paragraphs to fit a terminal; tables and lists stay as they are."""
    blocks = text.split("\n\n")
    return "\n\n".join(block if block[0] in "|1-" else fill(block, 76) for block in blocks)


def _cut(line: str, columns: int = _COLUMNS) -> str:
    return line if len(line) <= columns else line[: columns - 3] + "..."


def _board(level: Level, state: Observation) -> str:
    lines = board_text(level, state).split("\n")
    if len(lines) > _BOARD_LINES:
        lines[_BOARD_LINES:] = [f"... and {counted(len(lines) - _BOARD_LINES, 'more line')}"]
    return indent("\n".join(map(_cut, lines)), "  ")


def _words(result: Result) -> Iterator[str]:
    """The scenario's lines, with a mark on the one that plays the failing step."""
    words = result.fixture.words
    failing = next((line for line in words if line.steps >= result.step), None)
    for line in words:
        yield printable(f"{'>' if line is failing else ' '} {line.keyword} {line.text}")


def _spelt(level: Level, requests: Sequence[GameRequest]) -> str:
    """The last few, as one would type them."""
    words = [
        f"(preview {typed(level, r.command)})" if isinstance(r, Preview) else typed(level, r)
        for r in map(request_from_json, requests[-_COMMANDS_SHOWN:])
    ]
    if len(requests) > _COMMANDS_SHOWN:
        words.insert(0, f"({len(requests) - _COMMANDS_SHOWN:,} more) ...")
    return " ".join(_cut(word, 70) for word in words)


def _command(result: Result, with_rules: bool) -> Iterator[str]:
    level = result.fixture.level
    requests = [step.request for step in result.fixture.steps[: result.step]]
    if not requests:
        yield "Command: " + ("hello" if result.is_mute else "load")
        return
    if requests[:-1]:
        yield "After:   " + _spelt(level, requests[:-1])
    yield f"Command: {shown(requests[-1])}"
    notes = list(narrate(outcomes(level, requests)[-1])) if with_rules else []
    for index, note in enumerate(notes[:_NOTES_SHOWN]):
        yield printable(f"{'' if index else 'Spec:':<9}{_cut(note.text)} [{note.rule}]")
    if notes[_NOTES_SHOWN:]:
        yield f"{'':<9}... and {len(notes) - _NOTES_SHOWN} more"


def _outcome(result: Result, ignored: tuple[str, ...]) -> Iterator[str]:
    if result.breakdown or result.is_error_reply:
        what = f"Trouble: {result.breakdown}"
        yield printable(what) if result.breakdown else f"The adapter replied {shown(result.got)}"
        if result.stderr:
            yield "Its last standard error:\n" + indent(result.stderr, "  | ")
        return
    first, *others = result.differences
    yield printable(f"Differs: {_cut(first.field)}")
    yield f"  expected {shown(first.expected)}"
    yield f"  got      {shown(first.got)}"
    if others:
        fields = ", ".join(_cut(other.field, 70) for other in others[:6])
        yield printable(f"  also in  {fields}" + ", ..." * (len(others) > 6))
    if fault := result.wrong_shape(ignored):
        yield printable(f"The reply has the wrong shape, so it accuses no rule: {_cut(fault)}")
        missing = (d.group for d in result.differences if d.got is MISSING and d.group in FIELDS)
        if field := next(missing, None):
            yield f'If the port does not keep this field, run with --ignore "{field}".'


def _spoilers(games: Sequence[EarlierGame]) -> Iterator[str]:
    if not games:
        yield "It passes in a fresh process, so it fails because of an earlier game, or by chance."
        return
    which = "this earlier game" if len(games) == 1 else f"{len(games):,} earlier games"
    yield f"It passes in a fresh process, and fails there after {which}: state survives `load`."
    for game in games[:_GAMES_SHOWN]:
        level = unfilled(game.level)
        yield "\n".join(
            [
                printable(f"Earlier: {game.fixture_id or 'a game on level ' + _cut(level.id)}"),
                _board(level, observe(level, new_game(level).state)),
                f"Played:  {_spelt(level, game.requests) or 'only its load'}",
            ]
        )

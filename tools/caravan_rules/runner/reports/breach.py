"""A failure in a run by laws. Every board shows the implementation's own state, and none ours."""

import json
from collections.abc import Iterator
from textwrap import fill
from typing import cast

from caravan_engine.level import Level
from caravan_engine.observation import Reply
from caravan_rules.formats.documents.text import printable
from caravan_rules.formats.levels.unfilled import unfilled
from caravan_rules.runner.compare import differences, shown
from caravan_rules.runner.result import Result

from .pieces import board, command_lines, cut, settings_line, trouble

_NOT_ON_THE_BOARD = ("turn", "status", "capture", "stars")
_DIFFERENCES_SHOWN = 6


def breach_sections(failure: Result, ignored: tuple[str, ...]) -> Iterator[str]:
    result = failure.shrunk or failure
    fixture, level, judgement = result.fixture, result.fixture.level, result.judgement
    if result.step:
        before = _board(level, fixture.reply_after(result.step - 1))
        yield f"The board before the command:\n{before}\n{settings_line(level)}"
    else:
        yield f"The level:\n{board(level)}\n{settings_line(level)}"
    yield "\n".join(command_lines(result))
    if result.breakdown or result.is_error_reply or not judgement:
        yield "\n".join(trouble(result))
    elif judgement.wrong_shape:
        fault = cut(judgement.wrong_shape)
        yield printable(f"The reply has the wrong shape, so it accuses no rule: {fault}")
    else:
        yield _reply("The reply", level, result.expected)
        if twin := judgement.twin:
            other = cast(Reply, twin.reply)
            yield _reply("On an altered twin of the level", unfilled(twin.level), other)
            yield "\n".join(
                printable(f"{cut(d.field)}: {shown(d.expected)}, but on the twin {shown(d.got)}")
                for d in differences(result.expected, other, ignored)[:_DIFFERENCES_SHOWN]
            )
        yield "\n".join(
            f"Broken:  {law.sentence} [{law.rule}{', a law of the manual' * law.is_manual}]"
            for law in judgement.broken
        )


def _reply(title: str, level: Level, reply: Reply) -> str:
    fields = {"refused": reply.get("refused"), **reply["state"]}
    told = [
        f"{name} {shown(fields[name])}"
        for name in ("refused", *_NOT_ON_THE_BOARD)
        if fields.get(name)
    ]
    return printable(f"{title}: {', '.join(told)}") + "\n" + _board(level, reply)


def _board(level: Level, reply: Reply) -> str:
    try:
        return board(level, reply["state"])
    except KeyError:  # a field that the picture needs is ignored
        state = printable(cut(json.dumps(reply["state"], ensure_ascii=False), 2_000))
        lines = fill(f"That was the start. The state is {state}", 100, subsequent_indent="  ")
        return f"{board(level)}\n  {lines}"

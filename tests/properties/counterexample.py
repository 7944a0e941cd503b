"""A game that breaks a rule, made small and put into words."""

from textwrap import indent

from caravan_engine import Preview, Undo
from caravan_rules.formats.commands import request_from_json, typed
from caravan_rules.formats.spec import rules
from caravan_rules.render.text_board import board_text
from caravan_rules.web.play.draft import action_step, given_steps, outcome_steps
from tests.properties.judging import broken_laws, played, verdicts_on


class RuleBroken(AssertionError):
    def __init__(self, plan):
        self.plan = plan


def laws_broken(rule, exchanges, ask, has_twins):
    for verdicts in verdicts_on(exchanges, ask, has_twins):
        if laws := [law for law in broken_laws(verdicts) if law.rule == rule]:
            return laws
    return []


def breaks(rule, plan, ask):
    return bool(laws_broken(rule, played(plan, ask), ask, plan.has_twins))


def shrunk(rule, batch, ask):
    """The plan to which Hypothesis shrinks the batch's first game that breaks the rule."""

    def keeps_the_rule(plan):
        if breaks(rule, plan, ask):
            raise RuleBroken(plan)

    try:
        batch.check(keeps_the_rule, shrink=True)
    except RuleBroken as failure:
        return failure.plan
    return None


def shortest_game(rule, plan, ask):
    """Without the requests that do not matter, which most of the player's previews are."""

    def replayed(requests):
        return [(request, ask(request)) for request in requests]

    def still_breaks(requests):
        return laws_broken(rule, replayed(requests), ask, plan.has_twins)

    requests = [request for request, _ in played(plan, ask)]
    while len(requests) > 1 and still_breaks(requests[:-1]):
        requests.pop()
    if still_breaks(really := [*requests[:-1], requests[-1].get("command", requests[-1])]):
        requests = really
    for index in reversed(range(1, len(requests))):
        if still_breaks(fewer := requests[:index] + requests[index + 1 :]):
            requests = fewer
    return replayed(requests), still_breaks(requests)


def report(rule, plan, ask):
    level, stated = plan.level, rules()[rule]
    exchanges, laws = shortest_game(rule, plan, ask)
    steps = [(request_from_json(request), reply) for request, reply in exchanges[1:]]
    commands = " ".join(_word(level, request) for request, _ in steps) or "none"
    paragraphs = [
        f"The engine breaks {rule} ({stated.source}): {stated.title}",
        indent(stated.plain_text, "  "),
        "\n".join(f"The law that broke: {law.sentence}" for law in laws),
        indent(board_text(level), "  "),
        f"Commands: {commands}\nAfter them the engine has:",
        indent(board_text(level, exchanges[-1][1]["state"]), "  "),
        _scenario(rule, level, steps, exchanges[-1][1]["state"]),
    ]
    return "\n\n".join(paragraphs)


def _word(level, request):
    if isinstance(request, Preview):
        return f"(preview {typed(level, request.command)})"
    return typed(level, request)


def _scenario(rule, level, steps, last):
    lines = [f"Given {text}" for text in given_steps(level)]
    for request, reply in steps:
        lines.append(f"When {_when(request)}")
        if reply["refused"]:
            lines.append(f"Then the command is refused as {reply['refused']}")
    lines += [f"Then {text}" for text in outcome_steps(level, last)]
    keywords = [line.partition(" ")[0] for line in lines]
    body = (
        f"  {line.replace(keyword, 'And', 1) if keyword == before else line}"
        for line, keyword, before in zip(lines, keywords, ["", *keywords], strict=False)
    )
    heading = "# To paste. Each Then says what the engine did: correct it from the rule."
    return "\n".join([heading, f"@{rule}", f"Scenario: {rules()[rule].title}", *body])


def _when(request):
    if isinstance(request, Undo):
        return "the player undoes a turn"
    if not isinstance(request, Preview):
        return action_step(request)
    step = action_step(request.command).replace("the caravan waits", "a wait")
    return "the player previews " + step.replace(" moves ", " moving ").replace(
        " throws ", " throwing "
    )

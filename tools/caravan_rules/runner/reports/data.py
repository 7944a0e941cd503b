"""A run's report for a machine: JSON, and JUnit XML."""

from xml.etree import ElementTree

from caravan_rules.formats.documents.text import printable
from caravan_rules.formats.levels.filled import JsonObject
from caravan_rules.runner.compare import MISSING, shown
from caravan_rules.runner.suite import Result
from caravan_rules.runner.transport.client import Adapter
from caravan_rules.runner.verdict import Verdict, group_of
from caravan_rules.version import RULES_VERSION

from .text import failure_text


def json_report(verdict: Verdict, adapter: Adapter) -> JsonObject:
    return {
        **verdict.counts,
        "rules_version": RULES_VERSION,
        "adapter": adapter.greeting and {k: adapter.greeting.get(k) for k in ("name", "version")},
        "suspects": verdict.suspects,
        "groups": {group: [r.fixture.id for r in rs] for group, rs in verdict.groups.items()},
        "failures": [_failure(result) for result in verdict.failures],
        "unexpected_passes": verdict.unexpected_passes,
        "stale": list(verdict.stale),
        "gave_up": verdict.stopped,
        "noise": adapter.output.noise,
        "rules": {
            rule: {mark: tally[mark] for mark in ("passed", "failed", "known")}
            for rule, tally in verdict.by_rule.items()
        },
    }


def _failure(result: Result) -> JsonObject:
    fixture = result.fixture
    found: JsonObject = {"fixture": fixture.id, "name": fixture.name, "rules": list(fixture.rules)}
    found["step"] = result.step
    found["request"] = fixture.steps[result.step - 1].request if result.step else {"op": "load"}
    found["message"] = _message(result)
    if result.breakdown:
        return found | {"stderr": result.breakdown.stderr}
    first = result.differences[0]
    values = {"expected": first.expected, "got": first.got}
    return found | {"field": first.field} | {k: v for k, v in values.items() if v is not MISSING}


def _message(result: Result) -> str:
    if result.breakdown:
        return str(result.breakdown)
    first = result.differences[0]
    if group_of(result) != first.group:
        return f"the adapter replied {shown(result.got)}"
    return f"{first.field}: expected {shown(first.expected)}, got {shown(first.got)}"


def junit_report(verdict: Verdict, is_complete: bool | None, closing: str) -> bytes:
    """A case for each fixture. A search that finds nothing is one case: complete, or an error."""
    suite = ElementTree.Element("testsuite", name="caravan conform")

    def case(name: str, tag: str = "", message: str = "", text: str = "") -> None:
        folder, _, leaf = printable(name).rpartition("/")
        element = ElementTree.SubElement(
            suite, "testcase", classname=folder or "caravan", name=leaf
        )
        if tag:
            detail = ElementTree.SubElement(element, tag, message=printable(message))
            detail.text = "\n".join(map(printable, text.split("\n")))

    for result in verdict.results:
        name = result.fixture.id
        if name in verdict.unexpected_passes:
            case(name, "failure", "passes, but is listed as a known failure")
        elif result.passed:
            case(name)
        elif verdict.is_excused(result):
            case(name, "skipped", "a known failure")
        else:
            text = failure_text(result, verdict.suspects)
            case(name, "error" if result.breakdown else "failure", _message(result), text)
    for name in verdict.stale:
        case(name, "failure", "is listed as a known failure, but no fixture has that id")
    for fixture in verdict.not_run:
        case(fixture.id, "error", f"not run: {verdict.stopped}")
    if is_complete is not None and not verdict.results:
        case("search", "" if is_complete else "error", closing)
    suite.set("tests", str(len(suite)))
    for attribute, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        suite.set(attribute, str(len(suite.findall(f"testcase/{tag}"))))
    root = ElementTree.Element("testsuites", suite.attrib)
    root.append(suite)
    ElementTree.indent(root)
    document: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return document + b"\n"

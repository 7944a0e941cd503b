"""The mutation run's bookkeeping. The run itself is too long for every change."""

import ast

from tests.strength.mutants import changed_line, engine_functions, listed_survivors
from tests.strength.mutation import complaints


def test_every_survivor_is_of_a_function_that_the_engine_has():
    named = {entry.partition(": ")[0] for entry in listed_survivors()}
    assert named
    assert named <= engine_functions()


def test_a_survivor_too_many_and_one_too_few_are_both_complaints():
    assert complaints(["a", "b"], ["b", "a"]) == []
    assert complaints(["a", "a"], ["a", "b"]) == ["not listed: a", "listed, but not found: b"]


def test_a_mutant_is_described_by_its_changed_line():
    original, changed, cut = (
        ast.parse(f"def f(): {body}").body[0] for body in ("x = 1; y = 2", "x = 1; y = 3", "x = 1")
    )
    assert changed_line(original, changed) == "y = 3"
    assert changed_line(original, cut) == "without y = 2"

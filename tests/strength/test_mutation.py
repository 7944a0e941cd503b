"""The mutation run's bookkeeping. The run itself is too long for every change."""

import ast

from tests.strength.mutation import ENGINE, complaints, described, functions_in, listed


def test_every_survivor_is_of_a_function_that_the_engine_has():
    named = {entry.partition(": ")[0] for entry in listed()}
    assert named
    assert named <= functions_in(ENGINE).keys()


def test_a_survivor_too_many_and_one_too_few_are_both_complaints():
    assert complaints(["a", "b"], ["b", "a"]) == []
    assert complaints(["a", "a"], ["a", "b"]) == ["not listed: a", "listed, but not found: b"]


def test_a_mutant_is_described_by_its_changed_line():
    versions = {"orig": "x = 1; y = 2", "1": "x = 1; y = 3", "2": "x = 1"}
    mutated = {
        f"alert.x_chase__mutmut_{version}": ast.parse(f"def f{version}(): {body}").body[0]
        for version, body in versions.items()
    }
    name = "caravan_engine.alert.x_chase__mutmut_"
    assert described(name + "1", mutated) == "alert.chase: y = 3"
    assert described(name + "2", mutated) == "alert.chase: without y = 2"

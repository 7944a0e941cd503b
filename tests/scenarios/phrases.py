"""A step's wording, written as the vocabulary page writes it, and how its blanks are read."""

import json
import re

import pytest_bdd
from pytest_bdd.parsers import StepParser

_ID = r'"(?:[^"\\]|\\.)*"|[^\s,"]+'
_WHO = rf"the rotating sentry|(?:the )?(?:{_ID})"
_ITEM = rf"(?:the )?(coin|stone|relic|key)(?: ({_ID}))? at ({_ID})"


def _id(text):
    return json.loads(text) if text.startswith('"') else text


def _who(text):
    return "rotating" if text == "the rotating sentry" else _id(text.removeprefix("the "))


def _item(text):
    kind, door, node = re.fullmatch(_ITEM, text).groups()
    return {"kind": kind, "node": _id(node), "door": door and _id(door)}


def _list_of(pattern, read):
    def read_all(text):
        return [read(found[1]) for found in re.finditer(rf"({pattern})(?:, | and |$)", text)]

    return rf"(?:{pattern})(?:(?:, | and )(?:{pattern}))*", read_all


BLANKS = {
    "NODE": (_ID, _id),
    "NEIGHBOUR": (_ID, _id),
    "NODES": _list_of(_ID, _id),
    "FIGURE": (_WHO, _who),
    "FIGURES": _list_of(_WHO, _who),
    "ENEMY": (_WHO, _who),
    "ENEMIES": _list_of(_WHO, _who),
    "ITEMS": _list_of(_ITEM, _item),
    "STARS": _list_of("finish|par|bonus", str),
    "KIND": ("sentry|rotating sentry|patrol|chaser", lambda text: text.split()[0]),
    "GOAL": ("[a-z_]+", str),
    "REASON": ("[a-z_]+", str),
    "CAUSE": ("[a-z_]+", str),
    "NUMBER": ("[0-9]+", int),
}


class Phrase(StepParser):
    """`FIGURE moves to NODE`: each blank is an argument of the step, named in lower case."""

    def __init__(self, name):
        super().__init__(name)
        pattern = name.replace("(s)", "s?").replace("is/are", "(?:is|are)")
        self.regex = re.compile(
            re.sub(r"[A-Z]+", lambda blank: f"(?P<{blank[0]}>{BLANKS[blank[0]][0]})", pattern)
        )

    def is_matching(self, name):
        return bool(self.regex.fullmatch(name))

    def parse_arguments(self, name):
        blanks = self.regex.fullmatch(name).groupdict()
        return {blank.lower(): BLANKS[blank][1](text) for blank, text in blanks.items()}


VOCABULARY = {"given": [], "when": [], "then": []}


def _definer(kind):
    def define(wording):
        VOCABULARY[kind].append(phrase := Phrase(wording))
        return pytest_bdd.step(phrase, kind)

    return define


given, when, then = map(_definer, VOCABULARY)

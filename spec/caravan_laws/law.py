"""What a law is, and how one is tied to the cases that it speaks of."""

import inspect
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, Never, TypeVar

from .observed.fields import MissingField

T = TypeVar("T")
U = TypeVar("U")

Claims = Iterator[bool]
"""What a law yields: one truth value for each thing that it asserts, none if it does not apply."""

Verdict = Literal["held", "broken", "unjudged"]


@dataclass(frozen=True, eq=False)
class Law:
    rule: str
    is_manual: bool  # it assumes nothing that this project decided
    predicate: Callable[[Never], Claims]

    @property
    def name(self) -> str:
        return self.predicate.__name__

    @property
    def sentence(self) -> str:
        return self.name.replace("_", " ").capitalize() + "."

    @property
    def source(self) -> str:
        return inspect.getsource(self.predicate)

    def __repr__(self) -> str:
        return f"{self.rule}: {self.name}"


Verdicts = dict[Law, Verdict]
"""The laws that applied to one step. One that needed a field which was left out is unjudged."""


class Cases(Generic[T]):
    """A sort of case, such as a move or an enemy's act, and the laws about it.

    The sorts form a tree, so a step is shown only to the laws of the cases that it contains.
    """

    def __init__(self) -> None:
        self._laws: list[tuple[Law, Callable[[T], Claims]]] = []
        self._branches: list[Callable[[Sequence[T], Container[Law], Verdicts], None]] = []
        self._laws_of_branches: list[Callable[[], Iterator[Law]]] = []

    def law(self, rule: str) -> Callable[[Callable[[T], Claims]], Law]:
        """Makes a function a law of this rule, which may rest on anything in the spec."""
        return lambda predicate: self._add(rule, False, predicate)

    def manual_law(self, rule: str) -> Callable[[Callable[[T], Claims]], Law]:
        """Makes a function a law that holds for every engine which obeys the game's manual."""
        return lambda predicate: self._add(rule, True, predicate)

    def _add(self, rule: str, is_manual: bool, predicate: Callable[[T], Claims]) -> Law:
        law = Law(rule, is_manual, predicate)
        self._laws.append((law, predicate))
        return law

    def where(self, test: Callable[[T], object]) -> "Cases[T]":
        """The cases that pass a test."""
        return self._branch(lambda cases: list(filter(test, cases)))

    def each(self, parts: Callable[[T], Iterable[U]]) -> "Cases[U]":
        """The cases that each of these contains."""
        return self._branch(lambda cases: [part for case in cases for part in parts(case)])

    def _branch(self, select: Callable[[Sequence[T]], Sequence[U]]) -> "Cases[U]":
        branch: Cases[U] = Cases()

        def judge(cases: Sequence[T], laws: Container[Law], verdicts: Verdicts) -> None:
            try:
                selected = select(cases)
            except MissingField:
                verdicts.update((law, "unjudged") for law in branch.laws() if law in laws)
            else:
                if selected:
                    branch.judge(selected, laws, verdicts)

        self._branches.append(judge)
        self._laws_of_branches.append(branch.laws)
        return branch

    def laws(self) -> Iterator[Law]:
        yield from (law for law, _ in self._laws)
        for laws_of_branch in self._laws_of_branches:
            yield from laws_of_branch()

    def judge(self, cases: Sequence[T], laws: Container[Law], verdicts: Verdicts) -> None:
        """Adds to `verdicts` what those of `laws` that belong here say of these cases."""
        for law, predicate in self._laws:
            if law in laws:
                for case in cases:
                    try:
                        for claim in predicate(case):
                            if not claim:
                                verdicts[law] = "broken"
                            elif law not in verdicts:
                                verdicts[law] = "held"
                    except MissingField:
                        verdicts.setdefault(law, "unjudged")
        for judge_branch in self._branches:
            judge_branch(cases, laws, verdicts)

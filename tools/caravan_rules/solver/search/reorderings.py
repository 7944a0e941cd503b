"""Counting the shortest solutions that differ by more than which figure moves when.

Write a solution as one word: the first figure's actions, a full stop, the second figure's, a full
stop, and so on, leaving out the waits. Two solutions are reorderings of each other exactly when
their words are equal. There can be far too many words to list, so a set of words is kept as a trie
in which equal subtrees are shared.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from caravan_rules.solver.budget import Meter

from .tables import Ints, Numbering

_STOP = -1  # every other letter is the number of an action


def count_distinct(
    steps_back: Iterable[tuple[Ints, Ints, Ints]],
    figure_of: Sequence[int | None],
    figures: int,
    meter: Meter,
) -> int:
    """`steps_back` is from `StateGraph.shortest_ways`. `figure_of` is by action; None is a wait."""
    meter.doing = "comparing solutions"
    tries = _Tries(meter)
    no_actions = tries.add([])
    for _ in range(figures):
        no_actions = tries.add([(_STOP, no_actions)])
    words_from = {0: no_actions}
    for step in steps_back:
        parts: dict[int, set[int]] = defaultdict(set)
        for source, action, target in zip(*(column.tolist() for column in step), strict=True):
            words, figure = words_from[target], figure_of[action]
            if figure is not None:
                words = tries.build(_Insert(words, figure, action))
            parts[source].add(words)
        words_from = {state: tries.build(frozenset(found)) for state, found in parts.items()}
    return tries.sizes[words_from[0]]


class _Insert(NamedTuple):
    """The words of a trie, each with a letter put in right after so many full stops."""

    trie: int
    stops: int
    letter: int


_Recipe = _Insert | frozenset[int]  # a set of tries stands for their union


class _Tries:
    """A trie is the number of its branches: pairs of a first letter and the trie of the rest."""

    def __init__(self, meter: Meter) -> None:
        self.sizes: list[int] = []  # how many words each trie holds
        self._meter = meter
        self._tries: Numbering[tuple[tuple[int, int], ...]] = Numbering(
            meter, lambda branches: 200 + 100 * len(branches)
        )
        self._built: dict[_Recipe, int] = {}

    def add(self, branches: Iterable[tuple[int, int]]) -> int:
        ordered = tuple(sorted(branches))
        if (trie := self._tries[ordered]) == len(self.sizes):
            self.sizes.append(sum(self.sizes[rest] for _, rest in ordered) or 1)
        return trie

    def build(self, wanted: _Recipe) -> int:
        """With a stack of its own, since a word may be thousands of letters long."""
        built, stack = self._built, [wanted]
        while stack:
            if (recipe := stack.pop()) in built:
                continue
            self._meter.tick()
            if isinstance(recipe, frozenset) and len(recipe) == 1:
                (trie,) = recipe
            elif isinstance(recipe, _Insert) and recipe.stops == 0:
                trie = self.add([(recipe.letter, recipe.trie)])
            else:
                branches = self._branches(recipe)
                if missing := [rest for rest in branches.values() if rest not in built]:
                    stack += [recipe, *missing]
                    continue
                trie = self.add((letter, built[rest]) for letter, rest in branches.items())
            self._meter.hold(150 + 50 * len(recipe))
            built[recipe] = trie
        return built[wanted]

    def _branches(self, recipe: _Recipe) -> dict[int, _Recipe]:
        """For each first letter of the result, the recipe for what follows it."""
        if isinstance(recipe, _Insert):
            return {
                first: _Insert(rest, recipe.stops - (first == _STOP), recipe.letter)
                for first, rest in self._tries.by_number[recipe.trie]
            }
        rests: dict[int, set[int]] = defaultdict(set)
        for trie in recipe:
            for first, rest in self._tries.by_number[trie]:
                rests[first].add(rest)
        return {first: frozenset(tries) for first, tries in rests.items()}

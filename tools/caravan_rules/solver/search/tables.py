"""Tables that are filled an entry at a time, in Python, and read an array at a time, in NumPy."""

from array import array
from collections.abc import Callable, Hashable, Iterable
from typing import Generic, Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

from caravan_rules.solver.budget import Meter

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
T = TypeVar("T", bound=Hashable)

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)


def scatter(keys: Ints, size: int) -> Ints:
    """Fibonacci hashing: a place for each key in a table whose size is a power of two."""
    places = keys.view(np.uint64) * _GOLDEN
    places >>= np.uint64(65 - size.bit_length())
    return places.view(np.int64)


def runs(starts: Ints, lengths: Ints) -> Ints:
    """`range(start, start + length)` for each pair, one after the other."""
    shifts = np.repeat(starts - (lengths.cumsum() - lengths), lengths)
    shifts += np.arange(len(shifts))
    return shifts


class Column:
    """Integers that grow at the end, in place. While a view is held, they cannot."""

    def __init__(self, values: Iterable[int] = (), kind: Literal["i", "q"] = "q") -> None:
        self.items = array(kind, values)
        self.append = self.items.append

    def __len__(self) -> int:
        return len(self.items)

    def __getitem__(self, indexes: Ints) -> Ints:
        return self.view().take(indexes)

    def view(self) -> Ints:
        return np.frombuffer(self.items, self.items.typecode)

    def extend(self, values: Ints) -> None:
        self.items.frombytes(values.astype(self.items.typecode, copy=False).tobytes())


class Numbering(dict[T, int], Generic[T]):
    """Gives each thing a number when it is first looked up; `things` leads back."""

    def __init__(self, meter: Meter, size: Callable[[T], int]) -> None:
        self.things: list[T] = []
        self._meter = meter
        self._size = size

    def __missing__(self, thing: T) -> int:
        self._meter.hold(self._size(thing))
        number = self[thing] = len(self.things)
        self.things.append(thing)
        return number


class Memo(dict[int, int]):
    """A function of two numbers, asked once for each pair and applied to whole arrays.

    The dict has every answer. Before it stands a cache that NumPy can read, in which a newcomer
    simply takes the place of whatever was there.
    """

    def __init__(self, meter: Meter, function: Callable[[int, int], int]) -> None:
        self._meter = meter
        self._function = function
        self._clear_cache(1 << 12)

    def _clear_cache(self, size: int) -> None:
        self._keys: Ints = np.full(size, -1, np.int64)
        self._values: Ints = np.empty(size, np.int64)

    def __missing__(self, key: int) -> int:
        self._meter.tick()
        self._meter.hold(250)
        value = self[key] = self._function(key >> 32, key & 0xFFFFFFFF)
        return value

    def __call__(self, first: Ints, second: Ints | int) -> Ints:
        if len(self) * 3 > len(self._keys):
            self._clear_cache(1 << (len(self) * 4).bit_length())
        pairs = first << 32 | second
        keys = pairs.ravel()
        places = scatter(keys, len(self._keys))
        values = self._values.take(places)
        missed = np.flatnonzero(self._keys.take(places) != keys)
        if len(missed):
            keys, places = keys[missed], places[missed]
            values[missed] = np.fromiter(map(self.__getitem__, keys.tolist()), np.int64)
            self._keys[places] = keys
            kept = self._keys[places] == keys  # of two that want one place, either may get it
            self._values[places[kept]] = values[missed[kept]]
        return values.reshape(pairs.shape)


class Sets(Generic[T]):
    """Numbers the sets that the columns of an array stand for."""

    def __init__(self, meter: Meter, members: Callable[[int, int], Iterable[T]]) -> None:
        """`members(row, value)` is what one entry of a column adds to its set."""
        numbers: Numbering[frozenset[T]] = Numbering(meter, lambda found: 300 + 60 * len(found))
        self._empty = numbers[frozenset()]
        self.things = things = numbers.things
        self._add = Memo(
            meter,
            lambda known, entry: numbers[things[known].union(members(*divmod(entry, 1 << 16)))],
        )

    def __call__(self, rows: Ints) -> Ints:
        sets = np.full(rows.shape[1], self._empty, np.int64)
        for row, values in enumerate(rows):
            sets = self._add(sets, values + (row << 16))
        return sets

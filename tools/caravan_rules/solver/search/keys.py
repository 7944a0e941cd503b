"""Packing a state into a key of a few machine words, and the set of visited keys."""

from collections import defaultdict
from collections.abc import Hashable

import numpy as np

from caravan_rules.solver.budget import Meter

from .tables import Column, Ints, hash_slots

WORD = 63  # bits; a word is never negative
_FREE = np.iinfo(np.int32).max
_MULTIPLIER = 0x2545F4914F6CDD1D


class KeyLayout:
    """Assigns the bits of a key to the parts of a state: the inventory, each figure, each enemy.

    How many values a part will take is not known in advance. When it needs another bit it gets the
    next unused one, so its bits need not be adjacent. That bit is 0 in all earlier keys, so they
    remain valid.
    """

    def __init__(self) -> None:
        self._codes: defaultdict[Hashable, list[int]] = defaultdict(list)
        self._bits = 0

    @property
    def words(self) -> int:
        return max(1, -(-self._bits // WORD))

    def new_code(self, part: Hashable) -> int:
        """The bits for one more value of this part. The first value has none."""
        codes = self._codes[part]
        if len(codes).bit_count() == 1:
            code = 1 << self._bits
            self._bits += 1
        elif codes:
            highest = 1 << len(codes).bit_length() - 1
            code = codes[highest] | codes[len(codes) - highest]
        else:
            code = 0
        codes.append(code)
        return code


class Codes:
    """The bits that each entry of a table puts into a key."""

    def __init__(self) -> None:
        self._words = [Column()]

    def append(self, code: int) -> None:
        while code >> WORD * len(self._words):
            self._words.append(Column(bytes(8 * len(self._words[0]))))
        for word in self._words:
            word.append(code & (1 << WORD) - 1)
            code >>= WORD

    def add_to(self, keys: Ints, entries: Ints) -> None:
        """`keys` has a row for each word, `entries` one for each part."""
        for key, word in zip(keys, self._words, strict=False):
            for row in entries:
                key += word[row]


class Visited:
    """Numbers keys in the order in which they first come: a hash table with open addressing."""

    def __init__(self, meter: Meter) -> None:
        self._meter = meter
        self._words = [Column()]
        self._slots = np.empty(0, np.int32)

    def __len__(self) -> int:
        return len(self._words[0])

    def clear(self) -> None:
        self._meter.hold(-8 * len(self._words) * len(self) - 4 * len(self._slots))
        self._words = [Column()]
        self._slots = np.empty(0, np.int32)

    def add(self, keys: Ints) -> tuple[Ints, Ints]:
        """Each key's number, and the indexes at which new keys first stand."""
        known, offered = len(self), keys.shape[1]
        while len(self._words) < len(keys):
            self._meter.hold(8 * known)
            self._words.append(Column(bytes(8 * known)))
        if 2 * (known + offered) > len(self._slots):
            self._grow(1 << max(16, (2 * (known + offered)).bit_length()))

        # Append them all for now, so that one comparison finds both old keys and repeated new ones.
        for word, row in zip(self._words, keys, strict=True):
            word.extend(row)
        numbers, slots = self._probe(keys, known)
        new = np.flatnonzero(numbers == np.arange(known, known + offered))
        self._meter.hold(8 * len(keys) * len(new))
        for word, row in zip(self._words, keys, strict=True):
            del word.items[known:]
            word.extend(row[new])
        self._slots[slots[new]] = np.arange(known, known + len(new))
        return self._slots.take(slots).astype(np.int64), new

    def _probe(self, keys: Ints, first: int) -> tuple[Ints, Ints]:
        """Probe until each key finds an equal key or a free slot. The earliest key wins a slot."""
        mixed = keys[-1]
        for row in keys[-2::-1]:  # a last word of zeros changes nothing, so keys can widen
            mixed = (mixed ^ mixed >> 29) * _MULTIPLIER + row
        slots = tried = hash_slots(mixed, len(self._slots))
        numbers = np.empty_like(slots)
        waiting = np.arange(len(slots))
        stride = 0
        while len(waiting):
            found = self._slots.take(tried).astype(np.int64)
            free = np.flatnonzero(found == _FREE)
            wanted = tried[free]
            np.minimum.at(self._slots, wanted, (first + waiting[free]).astype(np.int32))
            found[free] = self._slots[wanted]
            numbers[waiting] = found
            differs = np.zeros(len(waiting), bool)
            for word, row in zip(self._words, keys, strict=True):
                differs |= word[found] != row
            again = np.flatnonzero(differs)
            stride += 1
            waiting, keys = waiting[again], keys.take(again, axis=1)
            slots[waiting] = tried = (tried[again] + stride) & (len(self._slots) - 1)
        return numbers, slots

    def _grow(self, size: int) -> None:
        self._meter.hold(4 * (size - len(self._slots)))
        del self._slots  # first, so that the two never stand side by side
        self._slots = np.full(size, _FREE, np.int32)
        for first in range(0, len(self), 1 << 16):
            self._meter.tick()
            keys = np.array([word.view()[first : first + (1 << 16)] for word in self._words])
            self._probe(keys, first)

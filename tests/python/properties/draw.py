"""The random parts of a case. All come from a list of choices, in which 0 is the simplest."""

import math
import random

import numpy as np

from tests.python.properties import dtypes
from tests.python.properties.case import Array

# Vectors, warps, blocks, tiles and the planners' thresholds are multiples of these.
EDGES = tuple(sorted([2**bits for bits in range(3, 23)] + [3 * 2**bits for bits in range(3, 21)]))
_NOISE = np.random.RandomState(0).randint(0, 2**31, 1_000_003)
# A NaN in every floating dtype.
_POISON = 0xFF


class Draw:
    """Draws from `seed`, or repeats `choices`. `scale` multiplies the number of elements."""

    def __init__(self, seed, scale=1, choices=None):
        self._random = random.Random(seed).random
        self._repeated = None if choices is None else iter(choices)
        self.choices = []
        share = self.below(1000)
        tier = (share >= 860) + (share >= 980) + (share >= 998)
        self.elements = (400, 5_000, 70_000, 400_000)[tier] * scale

    def below(self, count):
        if self._repeated is None:
            choice = int(self._random() * count)
        else:
            choice = min(next(self._repeated, 0), count - 1)
        self.choices.append(choice)
        return choice

    def between(self, low, high):
        return low + self.below(high - low + 1)

    def pick(self, options):
        return options[self.below(len(options))]

    def one_in(self, count):
        return self.below(count) == count - 1

    def flag(self):
        return self.one_in(2)

    def dtype(self, options=dtypes.NUMBERS):
        """The tuned dtypes come up most."""
        return self.pick(options[:3] if options[0] == "f32" and not self.flag() else options)

    def shuffled(self, items):
        items = list(items)
        return [items.pop(self.below(len(items))) for _ in range(len(items))]

    def axis(self, rank):
        """It may count from the end."""
        return self.below(rank) - rank * self.one_in(4)

    def size(self, most, fills=False):
        """Small, anything, or near an edge: with `fills`, near one of the last that fit."""
        kind = self.below(8)
        edges = [edge for edge in EDGES if edge <= most]
        if not edges or kind < (1 if fills else 5):
            return self.between(1, max(1, min(most, 9)))
        if kind == 5:
            return self.between(1, most)
        return self.pick(edges[-4:] if fills else edges) + self.pick((0, 0, 0, 1, -1, 2, -4, 8))

    def shape(self, least_rank=0, most_rank=5, empty=True, elements=None):
        rank = self.between(least_rank, most_rank)
        if most_rank == 5 and self.one_in(50):
            rank = self.between(6, 11)
        shape, room = [1] * rank, elements or self.elements
        for turn, axis in enumerate(self.shuffled(range(rank))):
            shape[axis] = self.size(room if rank < 6 else min(room, 3), fills=turn == rank - 1)
            room = max(1, room // shape[axis])
        if empty and rank and self.one_in(50):
            shape[self.below(rank)] = 0
        return tuple(shape)

    def broadcastable(self, shape):
        if not self.one_in(3):
            return tuple(shape)
        kept = shape[self.below(len(shape) + 1) :] if self.flag() else shape
        return tuple(1 if self.one_in(3) else size for size in kept)

    def integers(self, shape, low, high):
        """From [low, high)."""
        count, start = math.prod(shape), self.below(_NOISE.size // 2)
        noise = _NOISE[start : start + count]
        if noise.size < count:
            noise = np.resize(_NOISE, count)
        return (noise % max(high - low, 1) + low).reshape(shape)

    def values(self, shape, dtype, reach=16, special=False):
        """Quarters or whole numbers, so that sums are exact in any order."""
        if dtype == "bool":
            return self.integers(shape, 0, 2)
        values = self.integers(shape, 0 if dtype == "u8" else -reach, reach + 1)
        if dtype not in dtypes.FLOATS:
            return values
        values = np.array(values / 4)
        for _ in range(self.between(1, 3) if special and values.size and self.one_in(4) else 0):
            values.flat[self.below(values.size)] = self.pick((np.inf, -np.inf, np.nan))
        return values

    def _strides(self, shape, may_overlap):
        kind = self.below(8)
        order = list(range(len(shape)))
        if kind in (3, 6, 7):
            order = self.shuffled(order)
        elif kind == 4 and len(shape) > 2:
            order.append(order.pop(1))
        strides, step = [0] * len(shape), self.between(1, 3) if kind > 4 and self.one_in(3) else 1
        for axis in reversed(order):
            strides[axis] = step
            if kind > 4 and may_overlap and self.one_in(5):
                strides[axis] = self.below(3)
                continue
            step *= max(shape[axis], 1)
            if kind > 4 and self.one_in(3):
                step += self.pick((1, 3, 8, -step % 8))
        return tuple(strides)

    def empty(self, shape, dtype, may_overlap=False):
        """Poisoned memory in any layout, which may end with the last element."""
        strides = self._strides(shape, may_overlap)
        offset = self.between(1, 16) if self.one_in(3) else 0
        count = max(1, offset + _extent(shape, strides) + self.pick((0, 0, 9)))
        stored = np.dtype(dtypes.STORED[dtype])
        memory = np.full(count * stored.itemsize, _POISON, np.uint8).view(stored)
        return Array(memory, dtype, tuple(shape), strides, offset)

    def holding(self, values, dtype, may_overlap=False):
        """Where its elements overlap, they hold one of the values that fell there."""
        array = self.empty(np.shape(values), dtype, may_overlap)
        array.write(values)
        return array

    def tensor(self, shape, dtype, beside=None, may_overlap=True, **domain):
        """At times it shares the memory of `beside`, and so changes that one's values."""
        values = self.values(shape, dtype, **domain)
        array = self.view_of(beside, shape, dtype) if beside and self.one_in(6) else None
        if array is None:
            return self.holding(values, dtype, may_overlap)
        array.write(values)
        return array

    def view_of(self, other, shape, dtype):
        """One in the same memory, if it fits: the same, shifted, interleaved or unrelated."""
        is_alike = tuple(shape) == other.shape and self.flag()
        strides = other.strides if is_alike else self._strides(shape, may_overlap=False)
        room = other.memory.size - _extent(shape, strides)
        if dtype != other.dtype or room < 0:
            return None
        offset = min(room, other.offset + self.below(3)) if self.flag() else self.below(room + 1)
        return Array(other.memory, dtype, tuple(shape), strides, offset)


def _extent(shape, strides):
    if 0 in shape:
        return 0
    return 1 + sum((size - 1) * stride for size, stride in zip(shape, strides, strict=True))

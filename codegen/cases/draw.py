"""The values of a case's tensors. tests/harness/draw.cpp and notation.cpp give the same ones."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import count, cycle, islice

from codegen import dtypes
from codegen.cases.model import Tensor

_MASK = 2**64 - 1


def tensor_values(tensor: Tensor, dtype: str, seed: int) -> list[complex]:
    """In row-major order, and not yet rounded to `dtype`."""
    written = tensor.data or tensor.special
    source = cycle(written) if written else _drawn(tensor, dtype, seed)
    values: list[complex] = list(islice(source, math.prod(tensor.shape)))
    if tensor.distinct is not None:
        values = _made_distinct(values, tensor, tensor.distinct)
    if values and tensor.sprinkle is not None:
        values[len(values) // 3] = tensor.sprinkle
    return values


def _made_distinct(values: list[complex], tensor: Tensor, axis: int) -> list[complex]:
    """Each line starts at its drawn value, and steps round the range without coming back."""
    low, high = map(int, tensor.range or ())
    width = high - low
    step = next(step for step in count(width * 5 // 8) if math.gcd(step, width) == 1)
    inner = math.prod(tensor.shape[axis + 1 :])

    def value_at(position: int) -> int:
        along = position // inner % tensor.shape[axis]
        start = math.floor(values[position - along * inner].real)
        return low + (start - low + along * step) % width

    return [value_at(position) for position in range(len(values))]


def _drawn(tensor: Tensor, dtype: str, seed: int) -> Iterator[complex]:
    low, high = tensor.range or usual_range(dtype)
    values = (low + (high - low) * fraction for fraction in _fractions(seed))
    for value in values:
        if dtype in dtypes.COMPLEX:
            yield complex(value, next(values))
        elif dtype in dtypes.FLOATING:
            yield value
        else:
            avoids_zero = tensor.range is None and dtype in dtypes.INTEGER
            yield math.floor(value) or (9 if avoids_zero else 0)


def usual_range(dtype: str) -> tuple[int, int]:
    if dtype in ("bool", "u8"):
        return (0, 2) if dtype == "bool" else (0, 9)
    return (-9, 9) if dtype in dtypes.INTEGER else (-4, 4)


def _fractions(state: int) -> Iterator[float]:
    """SplitMix64, scaled to [0, 1)."""
    while True:
        state = (state + 0x9E3779B97F4A7C15) & _MASK
        bits = ((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
        yield ((bits ^ (bits >> 31)) >> 11) / 2**53

"""Seeded calls of an operator: its test cases with other data, sizes and attributes."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import prod

from codegen import dtypes
from codegen.cases.model import VARYING, Call, Case, Suite, Tensor, Value, Word
from codegen.cases.model import replace_tensors as replaced
from codegen.cases.model import tensors_in as tensors
from codegen.cases.recording import accepted_keys
from codegen.catalog import Argument, Kind, load_catalog

_BASES = 6
_MOST_ELEMENTS = 200_000
_INTEGERS = range(-(2**63), 2**63)
_AXES = ("axis", "dim", "axis1", "axis2", "dim1", "dim2", "start_axis", "stop_axis")
# These say how many processes there are, which is one.
_OF_THE_GROUP = ("ring_id", "rank", "nranks")


@dataclass(frozen=True)
class Variation:
    call: Call
    dtype: str
    may_be_invalid: bool = False
    """Whether it was spoilt on purpose, in a way that Paddle may not notice."""


def variations(suite: Suite, rng: random.Random) -> Iterator[Variation]:
    """The first is of a valid call, if the suite has one."""
    accepted = accepted_keys(suite)
    valid = [
        Case(its, case.call)
        for case in suite.cases
        if (its := tuple(dtype for dtype in case.dtypes if case.key(dtype) in accepted))
    ]
    for case in valid:
        yield Variation(case.call, _usual(case))
    plain = [case for case in valid if all(_is_plain(each) for each in tensors(case.call))]
    if not plain:
        return
    every = dtypes.union(dtypes.REAL, *(case.dtypes for case in valid))
    varier = _Varier(suite, valid, rng)
    for base in [plain[0], *rng.sample(plain[1:], min(_BASES, len(plain) - 1))]:
        has_fractions = any(t.dtype == VARYING and t.has_fractions for t in tensors(base.call))
        for dtype in every if base is plain[0] else rng.sample(every, 3):
            if dtype in dtypes.FLOATING or not has_fractions:
                yield Variation(base.call, dtype)
        for call, may_be_invalid in varier.changes(base.call, is_thorough=base is plain[0]):
            dtype = _usual(base) if may_be_invalid else rng.choice([_usual(base), *base.dtypes])
            yield Variation(call, dtype, may_be_invalid)


def _usual(case: Case) -> str:
    return "f32" if "f32" in case.dtypes else case.dtypes[-1]


def _is_plain(tensor: Tensor) -> bool:
    has_own_values = tensor.special is not None or tensor.sprinkle is not None
    return not has_own_values and tensor.stride is None and 0 not in tensor.shape


class _Varier:
    def __init__(self, suite: Suite, valid: Sequence[Case], rng: random.Random) -> None:
        self._signature = suite.signature
        self._is_pointwise = load_catalog().family(suite.name) == "pointwise"
        self._valid = valid
        self._rng = rng

    def changes(self, call: Call, is_thorough: bool) -> Iterator[tuple[Call, bool]]:
        """One at a time, each with whether it may make the call invalid."""
        yield from ((each, False) for each in self._resized(call))
        yield from self._reshaped(call)
        for argument in self._signature.arguments:
            others = list(self._other_values(argument, call))
            for value, may_be_invalid in others if is_thorough else self._some(others, 1):
                yield {**call, argument.name: value}, may_be_invalid

    def _some(self, items: list[tuple[Value, bool]], count: int) -> list[tuple[Value, bool]]:
        return self._rng.sample(items, min(count, len(items)))

    def _resized(self, call: Call) -> Iterator[Call]:
        """Equal sizes stay equal. They only grow, so that indices stay in range, or vanish."""
        given = tensors(call)
        tied = {n for each in given if each.data or each.distinct is not None for n in each.shape}
        free = sorted({size for each in given for size in each.shape} - {0, 1} - tied)
        if not free:
            return
        attributes = (call.get(each.name) for each in self._signature.arguments)
        named = {n for value in attributes if isinstance(value, tuple) for n in value}
        grown = [size for size in free if size not in named] or free
        tables = [
            {self._rng.choice(grown): self._rng.choice((37, 130, 1025))},
            {size: size * self._rng.randint(2, 5) for size in grown},
            {self._rng.choice(free): 0},
        ]
        for table in tables:
            shapes = [tuple(table.get(size, size) for size in each.shape) for each in given]
            is_grown = all(table[size] > size or not table[size] for size in table)
            if is_grown and max(map(prod, shapes)) <= _MOST_ELEMENTS:
                yield _with_shapes(call, dict(enumerate(shapes)))

    def _reshaped(self, call: Call) -> Iterator[tuple[Call, bool]]:
        """No dimensions, broadcasting, and tensors that do not fit the others."""
        given = tensors(call)
        free = [at for at, each in enumerate(given) if not each.data and each.distinct is None]
        if not free:
            return
        first = given[free[0]].shape
        alike = [at for at in free if given[at].shape == first]
        yield _with_shapes(call, dict.fromkeys(alike, ())), len(alike) < len(given)
        if len(alike) > 1 and first:
            thinned = tuple(self._rng.choice((1, size)) for size in first[1:])
            yield _with_shapes(call, {self._rng.choice(alike): thinned}), not self._is_pointwise
        at = self._rng.choice(free)
        shape = given[at].shape
        yield _with_shapes(call, {at: (*shape, 2)}), True
        if shape and len(given) > 1:
            yield _with_shapes(call, {at: (*shape[:-1], shape[-1] + 1)}), True
        if len(given) > 1 and given[at].dtype == VARYING:
            yield replaced(call, lambda n, t: replace(t, dtype="f64") if n == at else t), True

    def _other_values(self, argument: Argument, call: Call) -> Iterator[tuple[Value, bool]]:
        now = call.get(argument.name, argument.default)
        kind = argument.type.kind
        if argument.name in _OF_THE_GROUP:
            return
        if kind is Kind.TENSOR:
            yield from [(None, True)] * (argument.type.is_optional and now is not None)
        elif isinstance(now, tuple):
            yield from self._other_lists(now)
        elif kind is Kind.BOOLEAN or isinstance(now, bool):
            yield not now, False
        elif argument.name in _AXES and isinstance(now, int):
            rank = max((len(each.shape) for each in tensors(call)), default=0)
            others = (axis for axis in range(-rank - 2, rank + 2) if axis != now)
            is_alone = len(tensors(call)) == 1
            yield from ((axis, not (is_alone and -rank <= axis < rank)) for axis in others)
        elif kind is Kind.FLOATING or isinstance(now, float):
            assert isinstance(now, int | float)
            yield round(now * self._rng.uniform(0.5, 0.95), 9) if now else 0.25, False
        elif isinstance(now, int):
            yield from ((n, True) for n in (now + 1, now - 1, -now - 1) if n in _INTEGERS)
        elif kind is Kind.STRING:
            seen = {case.call.get(argument.name, argument.default) for case in self._valid}
            yield from ((other, True) for other in [*sorted(map(str, seen - {now})), "unheard"])
        elif kind is Kind.DTYPE:
            yield from ((Word(name), False) for name in ("f16", "f64", "i32"))

    def _other_lists(self, now: tuple[Value, ...]) -> Iterator[tuple[Value, bool]]:
        if not now:
            return
        at = self._rng.randrange(len(now))
        if isinstance(item := now[at], int) and item + 1 in _INTEGERS:
            yield (*now[:at], item + 1, *now[at + 1 :]), True
        if now[::-1] != now:
            yield now[::-1], True
        yield now[:-1], True


def _with_shapes(call: Call, shapes: dict[int, tuple[int, ...]]) -> Call:
    return replaced(call, lambda at, each: replace(each, shape=shapes.get(at, each.shape)))

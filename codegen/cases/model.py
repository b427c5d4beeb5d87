"""Test cases as records, and as text in the notation of tests/harness/notation.h."""

from __future__ import annotations

import json
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import count

from codegen.catalog import Signature
from codegen.dtypes import DTypes

VARYING = "T"
"""Stands for each of a case's dtypes in turn."""
COMPUTE = "compute"
"""Stands for the dtype in which `VARYING` is computed: f32, unless that is f64."""

Number = bool | int | float


@dataclass(frozen=True)
class Tensor:
    """A tensor to be made. Its values are seeded unless `data` or `special` gives them."""

    shape: tuple[int, ...]
    dtype: str = VARYING
    stride: tuple[int, ...] | None = None
    range: tuple[Number, ...] | None = None
    data: tuple[Number, ...] | None = None
    special: tuple[Number, ...] | None = None
    sprinkle: float | None = None
    distinct: int | None = None
    """An axis along which no value repeats."""

    @cached_property
    def text(self) -> str:
        names = ("stride", "range", "data", "special", "sprinkle", "distinct")
        details = [f"{n}: {_text(value)}" for n in names if (value := getattr(self, n)) is not None]
        shape = _text(self.shape)
        return f"!{self.dtype} " + (
            f"{{shape: {shape}, {', '.join(details)}}}" if details else shape
        )

    @property
    def has_fractions(self) -> bool:
        written = (*(self.data or ()), *(self.special or ()), self.sprinkle)
        return any(isinstance(value, float) for value in written)


@dataclass(frozen=True)
class Word:
    """A dtype or a memory format."""

    name: str


Value = None | Number | str | Word | Tensor | tuple["Value", ...]
Call = Mapping[str, Value]
"""Arguments, by the names that the signature gives them."""


@dataclass(frozen=True)
class Case:
    dtypes: DTypes
    call: Call
    expect: tuple[Tensor, ...] | None = None
    """An example's results. The dtype of one that has `VARYING` is not compared."""

    @cached_property
    def text(self) -> str:
        return ", ".join(f"{name}: {_text(value)}" for name, value in self.call.items())

    @property
    def expect_text(self) -> str:
        return _text(self.expect).replace(f"!{VARYING} ", "")

    def key(self, dtype: str) -> int:
        """Identifies the case in a recording, and is the seed of its first tensor."""
        return zlib.crc32(f"{dtype}: {self.text}".encode())


class Values(Enum):
    """As in tests/harness/operator_tests.h."""

    ELEMENTWISE = "elementwise"
    ACCUMULATED = "accumulated"
    SCANNED = "scanned"
    MULTIPLIED = "multiplied"
    COPIED = "copied"
    RANDOM = "random"
    VIEWED = "viewed"
    UNSPECIFIED = "unspecified"


@dataclass(frozen=True)
class Suite:
    """The cases of one bound signature, which also serve the names derived from it."""

    entry: str
    name: str
    signature: Signature
    forms: tuple[str, ...]
    values: Values
    cases: tuple[Case, ...]

    @property
    def has_reference(self) -> bool:
        return self.signature.namespace in ("aten", "phi")

    @property
    def needs_recording(self) -> bool:
        return self.has_reference and all(case.expect is None for case in self.cases)

    @property
    def recorded_runs(self) -> list[tuple[Case, str]]:
        cases = (case for case in self.cases if case.expect is None)
        return [(case, dtype) for case in cases for dtype in case.dtypes]


def resolved(name: str, dtype: str) -> str:
    """What a tensor's dtype is in the run of a case in `dtype`."""
    return {VARYING: dtype, COMPUTE: "f64" if dtype == "f64" else "f32"}.get(name, name)


def dense_strides(
    shape: Sequence[int], fastest_first: Iterable[int] | None = None
) -> tuple[int, ...]:
    """Row-major unless the order of the axes is given."""
    strides = [0] * len(shape)
    step = 1
    for axis in fastest_first or reversed(range(len(shape))):
        strides[axis] = step
        step *= max(shape[axis], 1)
    return tuple(strides)


def leaves(value: Value) -> list[Value]:
    if not isinstance(value, tuple):
        return [value]
    found: list[Value] = []
    for item in value:
        if isinstance(item, tuple):
            found += leaves(item)
        else:
            found.append(item)
    return found


def tensors_in(call: Call) -> list[Tensor]:
    return [leaf for leaf in leaves(tuple(call.values())) if isinstance(leaf, Tensor)]


def replace_tensors(call: Call, replace: Callable[[int, Tensor], Value]) -> Call:
    """`replace` also gets each tensor's position among the call's tensors."""
    positions = count()

    def visit(value: Value) -> Value:
        if isinstance(value, tuple):
            return tuple(visit(item) for item in value)
        return replace(next(positions), value) if isinstance(value, Tensor) else value

    return {name: visit(value) for name, value in call.items()}


def _text(value: Value) -> str:
    if type(value) in (int, float):
        return repr(value)
    if isinstance(value, tuple):
        return f"[{', '.join(map(_text, value))}]"
    if isinstance(value, Tensor):
        return value.text
    return value.name if isinstance(value, Word) else json.dumps(value, ensure_ascii=False)

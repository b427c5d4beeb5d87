"""The calls of a run, with their tensors."""

from __future__ import annotations

import functools
import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import torch

from codegen import dtypes
from codegen.cases.draw import tensor_values, usual_range
from codegen.cases.model import Suite, Tensor, Values, Word, resolved
from tools.phi.call import DTYPES, SHORT_NAMES, Call
from tools.phi.conformance.variations import Variation, variations
from tools.phi.family import Family, family_of

_SHARE_WITH_LAYOUTS = 0.4


@dataclass(frozen=True)
class Trial:
    call: Call
    values: Values
    may_be_invalid: bool = False


def trials(suite: Suite, seed: int, sample: int | None) -> list[Trial]:
    """The same for one seed, whatever else is run."""
    rng = random.Random(f"{seed} {suite.name}")
    op = suite.signature.base
    written = [
        Trial(Call(suite.signature, arguments), suite.values)
        for name, arguments in _written_cases(family_of(op), seed)
        if name == op
    ]
    every: list[Variation | Trial] = [*variations(suite, rng), *written]
    if sample and len(every) > sample:
        every = [every[0], *rng.sample(every[1:], sample - 1)]
    torch.manual_seed(rng.getrandbits(32))
    return [each if isinstance(each, Trial) else _made(suite, each, rng) for each in every]


@functools.cache
def _written_cases(family: Family, seed: int) -> list[tuple[str, Any]]:
    torch.manual_seed(seed)
    return [case for dtype in dtypes.FLOATING for case in _cases_in(family, dtype)]


def _cases_in(family: Family, tested: str) -> Iterator[tuple[str, Any]]:
    def make(*shape: Any, low: Any = None, high: Any = None, dtype: Any = None) -> torch.Tensor:
        name = SHORT_NAMES[dtype] if dtype else tested
        usual = usual_range(name)
        bounds = (usual[0] if low is None else low, usual[1] if high is None else high)
        sizes = shape[0] if shape and not isinstance(shape[0], int) else shape
        return _drawn(Tensor(tuple(sizes), range=bounds), name)

    yield from family.cases(make)


def _made(suite: Suite, variation: Variation, rng: random.Random) -> Trial:
    op = suite.signature.base
    has_layouts = op not in family_of(op).reads_storage and rng.random() < _SHARE_WITH_LAYOUTS

    def build(value: Any) -> Any:
        if isinstance(value, Word):
            return DTYPES[resolved(value.name, variation.dtype)]
        if not isinstance(value, Tensor):
            return value
        tensor = _tensor(value, resolved(value.dtype, variation.dtype), rng)
        return _laid_out(tensor, rng) if has_layouts and value.stride is None else tensor

    call = Call(suite.signature, variation.call).mapping(build)
    may_have_no_view = has_layouts and op.startswith("view_")
    return Trial(call, suite.values, variation.may_be_invalid or may_have_no_view)


def _tensor(tensor: Tensor, dtype: str, rng: random.Random) -> torch.Tensor:
    if tensor.data or tensor.special or tensor.sprinkle or tensor.distinct is not None:
        listed = tensor_values(tensor, dtype, rng.getrandbits(32))
        wide = "c128" if dtype in dtypes.COMPLEX else "f64" if dtype in dtypes.FLOATING else "i64"
        values = torch.tensor(listed, dtype=DTYPES[wide]).to(DTYPES[dtype]).reshape(tensor.shape)
    else:
        values = _drawn(tensor, dtype)
    if tensor.stride is None or 0 in tensor.stride or not values.numel():
        return values
    extent = 1 + sum((n - 1) * step for n, step in zip(tensor.shape, tensor.stride, strict=True))
    return values.new_zeros(extent).as_strided(tensor.shape, tensor.stride).copy_(values)


def _drawn(tensor: Tensor, dtype: str) -> torch.Tensor:
    low, high = tensor.range or usual_range(dtype)
    real, imaginary = low + (high - low) * torch.rand((2, *tensor.shape), dtype=torch.float64)
    if dtype in dtypes.COMPLEX:
        return torch.complex(real, imaginary).to(DTYPES[dtype])
    if dtype not in dtypes.FLOATING:
        real = real.floor().long()
        if tensor.range is None and dtype != "bool":
            real[real == 0] = 9
    return real.to(DTYPES[dtype], copy=True)


def _laid_out(tensor: torch.Tensor, rng: random.Random) -> torch.Tensor:
    """The same elements, with the axes in another order, and perhaps with gaps."""
    order = rng.sample(range(tensor.dim()), tensor.dim())
    step, margin = rng.choice((1, 1, 2)), rng.choice((0, 1))
    strides, extent = [0] * tensor.dim(), step
    for axis in order:
        strides[axis] = extent
        extent *= max(tensor.shape[axis], 1) + margin
    return tensor.new_zeros(extent + margin).as_strided(tensor.shape, strides, margin).copy_(tensor)

"""Paddle's factories."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from typing import Any

import torch

from tools.phi.call import Call
from tools.phi.family import Difference, Family, Make, refuse


def is_undefined_cast(value: complex, dtype: torch.dtype) -> bool:
    """Whether C++ leaves open what a float becomes in an integer dtype."""
    if not isinstance(value, float) or dtype.is_floating_point or dtype.is_complex:
        return False
    if dtype == torch.bool:
        return False
    limits = torch.iinfo(dtype)
    return not limits.min - 1 < value < limits.max + 1


def _fills_undefined(call: Call) -> bool:
    dtype = call.x.dtype if call.op == "fill" else call.dtype
    values = call["values"] if call.op == "assign_value_" else [call.value]
    numbers = (each.flatten().tolist() if torch.is_tensor(each) else [each] for each in values)
    return any(is_undefined_cast(number, dtype) for each in numbers for number in each)


def _reallocates(call: Call) -> bool:
    return (list(call.output.shape), call.output.dtype) != (call.shape, call.dtype)


def _batch_shape(call: Call) -> list[int]:
    shape = list(call.shape)
    shape[call.output_dim_idx] = call.input.shape[call.input_dim_idx]
    return shape


def _is_empty_batch(call: Call) -> bool:
    has_axes = 0 <= call.input_dim_idx < call.input.dim() and 0 <= call.output_dim_idx < len(
        call.shape
    )
    return has_axes and 0 in _batch_shape(call)


def _matrix_shape(call: Call) -> list[int]:
    return [call[argument.name] for argument in call.signature.arguments[:2]]


def _cases(make: Make) -> Iterator[tuple[str, Mapping[str, Any]]]:
    for rows in (0, 1, 2, 5):
        for columns in (0, 1, 3, 6):
            for offset in (-6, -4, -1, 0, 1, 2, 7):
                rest = {"offset": offset, "dtype": torch.int64}
                yield "tril_indices", {"rows": rows, "cols": columns, **rest}
                yield "triu_indices", {"row": rows, "col": columns, **rest}
    yield "tril_indices", {"rows": 1500, "cols": 1200, "offset": 7, "dtype": torch.int32}
    yield "triu_indices", {"row": 3, "col": 400_000, "offset": 1, "dtype": torch.int32}


FAMILY = Family(
    differences=(
        Difference("full_|assign_value_", "output is never allocated anew", _reallocates, refuse),
        Difference(
            "assign_value_",
            "there must be one value for each element",
            lambda call: len(call["values"]) != math.prod(call.shape),
            refuse,
        ),
        Difference(
            "full|full_|fill|full_with_tensor|assign_value_",
            "what a float out of an integer dtype's range becomes depends on the processor",
            _fills_undefined,
        ),
        Difference(
            "full_batch_size_like",
            "a result without elements has its own shape; Paddle gives it that of input",
            _is_empty_batch,
            lambda call: torch.empty(_batch_shape(call), dtype=call.dtype),
        ),
        Difference(
            "full_like|full_batch_size_like",
            "an integer dtype refuses NaN and the infinities",
            lambda call: (
                is_undefined_cast(call.value, call.dtype or call.x.dtype)
                and not math.isfinite(call.value)
                and (call.op != "full_like" or call.x.numel() > 0)
            ),
            refuse,
        ),
        Difference(
            "linspace|logspace",
            "Paddle cannot cast i8",
            lambda call: any(each.dtype == torch.int8 for each in call.tensors),
        ),
        Difference(
            "linspace",
            "number must be an integer; Paddle takes a float for 0",
            lambda call: call.number.dtype not in (torch.int32, torch.int64),
        ),
        Difference(
            "tril_indices|triu_indices",
            "a negative size is refused, and a matrix without elements has no indices",
            lambda call: min(_matrix_shape(call)) <= 0,
            lambda call: torch.empty(2, torch.empty(_matrix_shape(call)).numel(), dtype=call.dtype),
        ),
    ),
    tied_to_dtype=("full_like", "full_batch_size_like"),
    cases=_cases,
)

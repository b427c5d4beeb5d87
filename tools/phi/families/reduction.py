"""Paddle's reductions, counts and metrics."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import torch

from tools.phi.call import Call
from tools.phi.family import Difference, Family, refuse

_COUNT_DTYPES = {7: torch.int32, 9: torch.int64}


def _position_arguments(call: Call) -> list[Any]:
    return [call.x, None if call.flatten else call.axis, call.keepdims, call.dtype]


def _extreme(x: torch.Tensor, axis: int, keep: bool, flatten: bool, name: str) -> list[Any]:
    """The values and their first positions."""
    torch.atleast_1d(x).size(axis)  # Paddle checks the axis even where it is unused.
    if flatten:
        shape = [1] * x.dim() * keep
        return [each.reshape(shape) for each in getattr(x.flatten(), name)(0)]
    return list(getattr(torch.atleast_1d(x), name)(axis, keep))


def _with_index(name: str) -> Callable[[Call], list[Any]]:
    return lambda call: _extreme(call.x, call.dim, call.keepdim, call.flatten, name)


def _position_of_nan(call: Call) -> torch.Tensor:
    if call.dtype not in _COUNT_DTYPES.values():
        raise ValueError("not a dtype of indices")
    found = _extreme(call.x, call.axis, call.keepdims, call.flatten, call.op.removeprefix("arg"))
    positions: torch.Tensor = found[1].to(call.dtype)
    return positions


def _reduces_nothing(call: Call) -> bool:
    axes = call.axis if isinstance(call.axis, list) else [] if call.flatten else [call.axis]
    rank = call.x.dim()
    sizes = [call.x.shape[axis] for axis in axes if rank and -rank <= axis < rank]
    return 0 in (sizes or call.x.shape)


def _sum_rounded_once(call: Call) -> torch.Tensor:
    wide = call.replacing(x=call.x.to(call.dtype).double(), dtype=torch.float64)
    total: torch.Tensor = wide.run_paddle()[0].to(call.dtype)
    return total


def _logsumexp(call: Call) -> torch.Tensor:
    axes = [] if call.reduce_all else call.axis
    return torch.logsumexp(call.x, axes or list(range(call.x.dim())) or 0, call.keepdim)


def _has_inexact_root(call: Call) -> bool:
    is_general = abs(call.porder) not in (0, 1, 2, math.inf)
    return is_general and call.x.dtype == torch.float64 and call.x.numel() > 0


def _p_norm(call: Call) -> torch.Tensor:
    call.run_paddle()  # It checks the arguments.
    axis = None if call.asvector else call.axis
    norm: torch.Tensor = torch.linalg.vector_norm(call.x, call.porder, axis, call.keepdim)
    return norm


def _allclose(call: Call) -> torch.Tensor:
    if call.x.shape != call.y.shape or call.x.dtype != call.y.dtype:
        raise ValueError("the tensors differ in shape or dtype")
    x, y = call.x.double(), call.y.double()
    distance = (x - y).abs()
    are_near = distance.isfinite() & (distance <= call.atol + call.rtol * y.abs())
    verdict: torch.Tensor = (are_near | (x == y) | (x.isnan() & y.isnan() & call.equal_nan)).all()
    return verdict


def _int_bincount(call: Call) -> torch.Tensor:
    if call.x.dtype not in _COUNT_DTYPES.values() or call.dtype not in _COUNT_DTYPES:
        raise ValueError("only i32 and i64")
    if call.low >= call.high:
        raise ValueError("an empty range")
    inside = call.x[(call.x >= call.low) & (call.x < call.high)].long() - call.low
    return torch.bincount(inside, minlength=call.high - call.low).to(_COUNT_DTYPES[call.dtype])


def _empty_histogram(call: Call) -> torch.Tensor:
    if call.bins < 1 or not -math.inf < call.min <= call.max < math.inf:
        raise ValueError("no bins, or no range")
    if call.density:
        return torch.full([call.bins], math.nan)
    return torch.zeros(call.bins, dtype=torch.int64 if call.weight is None else torch.float32)


def _has_inf(call: Call) -> bool:
    return any(each.isinf().any() for each in call.tensors)


def _is_uncounted(call: Call) -> bool:
    weights = call.ins_tag_weight
    return call.slide_steps == 0 and weights is not None and weights.flatten()[:1].eq(0).any()


FAMILY = Family(
    stand_ins={
        "max_with_index": _with_index("max"),
        "min_with_index": _with_index("min"),
        "int_bincount": _int_bincount,
    },
    arguments={
        "argmax": _position_arguments,
        "argmin": _position_arguments,
        "allclose": lambda c: [c.x, c.y, float(c.rtol), float(c.atol), c.equal_nan],
        "logsumexp": lambda call: [call.x, [] if call.reduce_all else call.axis, call.keepdim],
    },
    wide_results={"histogram": [0], "accuracy": [0]},
    tied_to_dtype=("bincount",),
    differences=(
        Difference(
            "amax|amin|argmax|argmin",
            "Along an empty axis, Paddle returns uninitialised memory",
            _reduces_nothing,
            refuse,
        ),
        Difference(
            "argmax|argmin",
            "NaN beats every number, as in max and min; Paddle's CPU passes over it",
            lambda call: call.x.isnan().any(),
            _position_of_nan,
        ),
        Difference(
            "logsumexp", "Paddle gives NaN where the result is infinite", _has_inf, _logsumexp
        ),
        Difference(
            "sum",
            "A sum in a half dtype is rounded once; Paddle's CPU rounds each partial sum",
            lambda call: call.dtype in (torch.float16, torch.bfloat16),
            _sum_rounded_once,
        ),
        Difference(
            "sum",
            "Elements are cast to dtype, then summed; for halves Paddle casts the sum",
            lambda call: call.x.itemsize == 2 and call.x.is_floating_point() and call.dtype,
            lambda call: call.replacing(x=call.x.to(call.dtype)).run_paddle(),
        ),
        Difference(
            "sum",
            "Paddle's sum of an empty tensor may ignore dtype",
            lambda call: call.x.numel() == 0 and call.dtype,
            lambda call: call.replacing(x=call.x.to(call.dtype)).run_paddle(),
        ),
        Difference("allclose", "Paddle finds every number close to infinity", _has_inf, _allclose),
        Difference(
            "p_norm",
            "Along an axis of a 0-dim tensor, Paddle gives 0 or crashes",
            lambda call: call.x.dim() == 0,
            lambda call: call.replacing(x=call.x.reshape(1), keepdim=False).run_paddle(),
        ),
        Difference(
            "p_norm",
            "Paddle takes the root of an f64 sum with an exponent rounded to f32",
            _has_inexact_root,
            _p_norm,
        ),
        Difference(
            "reduce_as",
            "Paddle sums the wrong elements for a target of more axes than x",
            lambda call: call.target.dim() > call.x.dim(),
            refuse,
        ),
        Difference(
            "partial_sum",
            "Paddle reads out of bounds from a negative start_index",
            lambda call: call.start_index < 0,
            refuse,
        ),
        Difference(
            "histogram",
            "Paddle's histogram of nothing has the input's dtype",
            lambda call: call.input.numel() == 0,
            _empty_histogram,
        ),
        Difference(
            "histogram",
            "Data whose own range is not finite falls into no bin; to refuse it needs a host read",
            lambda call: call.min == call.max and not call.input.isfinite().all(),
        ),
        Difference(
            "accuracy",
            "A negative label is a miss, as on Paddle's GPU; for no samples Paddle sets no counts",
            lambda call: call.label.numel() == 0 or (call.label < 0).any(),
        ),
        Difference("auc", "Paddle leaves the area unset for an uncounted batch", _is_uncounted),
    ),
)

"""Sorts and what is built on them. Of equal elements Paddle picks any, and libops by position."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
import torch

from tools.phi.call import Call
from tools.phi.family import Difference, Family, Make


def _stable_order(x: torch.Tensor, axis: int, descending: bool = False) -> torch.Tensor:
    return x.sort(dim=axis, descending=descending, stable=True).indices


def _has_ties(x: torch.Tensor, axis: int) -> bool:
    ordered = x.sort(dim=axis).values.movedim(axis, 0)
    return x.ndim > 0 and bool(((ordered[1:] == ordered[:-1]) | ordered[:-1].isnan()).any())


def _topk(call: Call, results: list[Any]) -> list[Any]:
    if (
        call.x.ndim == 0
        or call.x.numel() == 0
        or (call.sorted and not _has_ties(call.x, call.axis))
    ):
        return results
    indices = _stable_order(call.x, call.axis, call.largest).narrow(call.axis, 0, call.k)
    return [call.x.gather(call.axis, indices), indices]


def _kthvalue(call: Call, results: list[Any]) -> list[Any]:
    if not _has_ties(call.x, call.axis):
        return results
    indices = _stable_order(call.x, call.axis).narrow(call.axis, call.k - 1, 1)
    return [results[0], indices.reshape(results[1].shape)]


def _mode(call: Call, results: list[Any]) -> list[Any]:
    if not _has_ties(call.x, call.axis):
        return results
    lines = call.x.movedim(call.axis, -1)
    values = results[0].reshape(*lines.shape[:-1], 1)
    last = ((lines == values) * torch.arange(lines.shape[-1])).amax(-1)
    places = torch.where(values[..., 0].isnan(), 0, last)
    return [results[0], places.reshape(results[1].shape)]


def _median(call: Call, results: list[Any]) -> list[Any]:
    """Beside a NaN, Paddle's `median` also leaves some of its places unset."""
    x = call.x
    if x.numel() <= 1:
        return results
    axes = sorted(axis % x.ndim for axis in call.axis) or list(range(x.ndim))
    lines = x.movedim(axes, list(range(-len(axes), 0)))
    lines = lines.reshape(-1, math.prod(x.shape[axis] for axis in axes))
    if not _has_ties(lines, 1) and not (call.op == "median" and x.isnan().any()):
        return results
    places = []
    for line in lines:
        order, count = _stable_order(line, 0).tolist(), int((~line.isnan()).sum())
        if call.op == "median" and count < len(line):
            pair = [order[count]] * 2
        else:
            pair = [order[(count - 1) // 2], order[count // 2]] if count else [-1, -1]
        places.append(pair if call.mode == "avg" else pair[:1])
    return [results[0], torch.tensor(places).reshape(results[1].shape)]


def _searchsorted(call: Call) -> torch.Tensor:
    (places,) = call.run_paddle()
    lines = call.sorted_sequence.double().unsqueeze(-2 if call.values.ndim else 0)
    values = call.values.double()[..., None]
    before = (lines <= values if call.right else lines < values) | values.isnan()
    return before.sum(-1).reshape(places.shape).to(places.dtype)


def _unique(call: Call) -> list[Any]:
    """By comparing slices one with another, so that each NaN is distinct."""
    if call.dtype not in (torch.int32, torch.int64):
        raise ValueError("dtype must be i32 or i64")
    x, axis = (call.x, call.axis[0]) if call.axis else (call.x.flatten(), 0)
    slices = x.transpose(axis, 0)
    rows = slices.reshape(len(slices), math.prod(slices.shape[1:])).double().numpy()
    order = np.arange(len(rows))
    if call.op == "unique":
        order = np.lexsort([order, *rows.T[::-1]])
    starts = np.ones(len(rows), dtype=bool)
    starts[1:] = (rows[order[1:]] != rows[order[:-1]]).any(axis=1)
    inverse = np.empty_like(order)
    inverse[order] = starts.cumsum() - 1
    wanted = [(call.return_inverse, inverse), (call.return_counts, np.bincount(inverse))]
    if call.op == "unique":
        wanted.insert(0, (call.return_index, order[starts]))
    others = [torch.tensor(each, dtype=call.dtype) if asked else None for asked, each in wanted]
    return [x.index_select(axis, torch.tensor(order[starts])), *others]


def _without_unasked(call: Call, results: list[Any]) -> list[Any]:
    asked = [True, call.return_inverse, call.return_counts]
    if call.op == "unique":
        asked.insert(1, call.return_index)
        if call.return_index and call.axis and len(results[1]) < call.x.shape[call.axis[0]]:
            results[1] = _unique(call)[1]
    return [each if is_asked else None for each, is_asked in zip(results, asked, strict=True)]


def _cases(make: Make) -> Iterator[tuple[str, dict[str, Any]]]:
    for right in (False, True):
        lines = make(2, 3, 40).sort().values
        values = torch.cat([make(2, 3, 9), lines[..., ::7]], -1)
        yield "searchsorted", {"sorted_sequence": lines, "values": values, "right": right}
    few = make(9, 2, 3, low=0, high=2, dtype=torch.int64).to(make(1).dtype)
    flags = {"return_inverse": True, "return_counts": True, "dtype": torch.int64}
    for axis in ([], [0], [1], [-1]):
        yield "unique", {"x": few, "return_index": True, "axis": axis, **flags}
        yield "unique_consecutive", {"x": few, "axis": axis, **flags}
    yield "mode", {"x": few, "axis": 0}


FAMILY = Family(
    arguments={"argsort": lambda call: [call.x, call.axis, call.descending, True]},
    amendments={
        "topk": _topk,
        "kthvalue": _kthvalue,
        "mode": _mode,
        "median": _median,
        "nanmedian": _median,
        "unique": _without_unasked,
        "unique_consecutive": _without_unasked,
    },
    differences=(
        Difference(
            "topk|(nan)?median",
            "integers give 0 for an empty axis; Paddle casts NaN",
            lambda call: call.x.numel() == 0 and not call.x.is_floating_point(),
            lambda call: [torch.zeros_like(each) for each in call.run_paddle()],
        ),
        Difference(
            "searchsorted",
            "infinities have their place in the order; Paddle puts even -inf last",
            lambda call: call.values.isinf().any() or call.sorted_sequence.isnan().any(),
            _searchsorted,
        ),
        Difference(
            "unique(_consecutive)?",
            "each NaN is distinct, and an axis may be empty; Paddle gives unset memory or crashes",
            lambda call: call.x.isnan().any() or (call.axis and call.x.numel() == 0),
            _unique,
        ),
    ),
    cases=_cases,
)

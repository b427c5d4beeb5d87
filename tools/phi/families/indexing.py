"""Gathers and scatters: those without a CPU kernel, and where Paddle reads out of bounds."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

import torch

from tools.phi.call import Call
from tools.phi.family import Difference, Family, Make, refuse

_INDICES = (torch.int32, torch.int64)


def _expect(condition: object) -> None:
    if not condition:
        raise ValueError("the arguments do not fit one another")


def _add_rows(table: torch.Tensor, index: torch.Tensor, rows: torch.Tensor) -> torch.Tensor:
    _expect(index.dtype in _INDICES and (index >= 0).all())
    _expect(table.dtype != torch.complex32)
    return table.index_put((index.long(),), rows, accumulate=True)


def _embedding_grad_dense(call: Call) -> torch.Tensor:
    _expect(call.weight.ndim == 2 and call.weight.dtype == call.out_grad.dtype)
    rows = call.out_grad.reshape(*call.x.shape, call.weight.shape[1])
    is_used = (call.x != call.padding_idx) | (call.x == -1)
    return _add_rows(torch.zeros_like(call.weight), call.x[is_used], rows[is_used])


def _embedding_grad_add_to(call: Call) -> torch.Tensor:
    table, index = call["main_grad_"], call.token_indices
    _expect(table.ndim == 2)
    return _add_rows(
        table, index, call.out_grad.to(table.dtype).reshape(*index.shape, table.shape[1])
    )


def _restrict_nonzero(call: Call) -> torch.Tensor:
    found = call.condition.nonzero()
    _expect(call.condition.ndim > 0 and len(found) <= call.total_true_num)
    return torch.cat(
        [found, found.new_full((call.total_true_num - len(found), found.shape[1]), -1)]
    )


def _from_the_front(call: Call) -> list[Any]:
    _expect(call.axis >= -call.arr.ndim)
    forward = call.replacing(axis=call.axis + call.arr.ndim)
    _expect(not _overruns_along_axis(forward))
    return forward.run_paddle()


def _overruns_along_axis(call: Call) -> bool:
    table, index = call.arr.shape, call.indices.shape
    if call.axis >= len(table):
        return True
    if 0 in index:
        return False
    if len(table) != len(index) or table[call.axis] == 0:
        return True
    if call.op == "put_along_axis" and call.values.ndim > 0:
        values = call.values.shape
        if len(values) != len(index) or any(v < i for v, i in zip(values, index, strict=True)):
            return True
    return any(index[d] > table[d] for d in range(len(table)) if d != call.axis % len(table))


def _picks_from_nothing(call: Call) -> bool:
    if call.index.numel() == 0 or call.x.ndim == 0:
        return False
    if call.op in ("gather_nd", "scatter_nd_add"):
        return call.index.ndim > 0 and 0 in call.x.shape[: call.index.shape[-1]]
    axis = {"scatter": 0, "index_sample": -1}.get(call.op)
    return bool(call.x.shape[int(call.axis if axis is None else axis) % call.x.ndim] == 0)


def _puts_out_of_range(call: Call) -> bool:
    axis = 0
    for index in call.indices:
        if index.dtype == torch.bool:
            if index.shape != call.x.shape[axis : axis + index.ndim]:
                return True
            axis += index.ndim
        elif axis < call.x.ndim:
            if ((index < -call.x.shape[axis]) | (index >= call.x.shape[axis])).any():
                return True
            axis += 1
    return False


def _leaves_the_tensor(call: Call) -> bool:
    """For the operators that are given strides, and trust them."""
    count, width = len(call.index), call.x.itemsize
    steps = call["index_stride" if call.op.endswith("get") else "index_strides"][:count]
    if call.index_dims[count : count + 1] != [-1] or any(
        n % width for n in [*steps, call.slice_offset]
    ):
        return True
    if call.op.endswith("tensor") and call.value.numel() > math.prod(call.input_dims):
        return True
    sizes = [*call.input_dims, *call.index_dims[:count]]
    strides = [*call.input_strides, *(step // width for step in steps)]
    last = call.slice_offset // width + sum(
        (n - 1) * s for n, s in zip(sizes, strides, strict=False)
    )
    picks = zip(call.index, call.index_dims, strict=False)
    return (0 not in sizes and last >= call.x.numel()) or any(
        ((index < -size) | (index >= size)).any() for index, size in picks
    )


def _cases(make: Make) -> Iterator[tuple[str, dict[str, Any]]]:
    def indices(size: int, *shape: int) -> torch.Tensor:
        return make(*shape, low=-size, high=size, dtype=torch.int64)

    for reduce in ("assign", "add", "mul", "mean", "amax", "amin"):
        for include_self in (True, False):
            options = {"axis": 1, "reduce": reduce, "include_self": include_self}
            tensors = {
                "arr": make(3, 5, 2),
                "indices": indices(5, 3, 4, 2),
                "values": make(3, 4, 2),
            }
            yield "put_along_axis", tensors | options
    yield "take_along_axis", {"arr": make(3, 5), "indices": indices(5, 3, 7), "axis": -1}
    x = make(4, 5, 6)
    width = x.itemsize
    # x[1:, i, j] with i and j of the shape [2, 3], as Paddle's own indexing describes it.
    strided = {
        "x": x,
        "index": [indices(5, 2, 3), indices(6, 2, 3)],
        "input_dims": [3, 2, 3],
        "input_strides": [30, 0, 0],
        "index_dims": [5, 6, -1, 1, 2, 3, -1, 6, 3, 1],
        "slice_offset": 30 * width,
    }
    yield "index_elementwise_get", strided | {"index_stride": [6 * width, width]}
    strided["index_strides"] = [6 * width, width]
    yield "index_elementwise_put", strided | {"value": 3}
    yield "index_elementwise_put_with_tensor", strided | {"value": make(3, 1, 1)}


_UNCHECKED = "Paddle reads or writes out of bounds; libops refuses the call"

FAMILY = Family(
    stand_ins={
        "embedding_grad_dense": _embedding_grad_dense,
        "embedding_grad_add_to": _embedding_grad_add_to,
        "restrict_nonzero": _restrict_nonzero,
    },
    differences=(
        Difference(
            "(take|put)_along_axis",
            "a negative axis counts from the end; Paddle's kernel uses it as it is",
            lambda call: call.axis < 0,
            _from_the_front,
        ),
        Difference("(take|put)_along_axis", _UNCHECKED, _overruns_along_axis, refuse),
        Difference(
            "gather(_nd)?|scatter(_nd_add)?|index_(select|add|sample)",
            "an index into an axis of size 0 is an error; Paddle gives zeros or unset memory",
            _picks_from_nothing,
            refuse,
        ),
        Difference(
            "embedding(_with_scaled_gradient)?",
            _UNCHECKED,
            lambda call: call.padding_idx == -1 and (call.x == -1).any(),
            refuse,
        ),
        Difference("index_put", _UNCHECKED, _puts_out_of_range, refuse),
        Difference("index_elementwise_.*", _UNCHECKED, _leaves_the_tensor, refuse),
        Difference(
            "index_elementwise_put.*",
            "empty indices change nothing; Paddle raises",
            lambda call: all(each.dtype == torch.int64 and not each.numel() for each in call.index),
            lambda call: call.x,
        ),
    ),
    mixes_precisions=("embedding_grad_add_to",),
    tied_to_dtype=(
        "index_elementwise_get",
        "index_elementwise_put",
        "index_elementwise_put_with_tensor",
    ),
    cases=_cases,
)

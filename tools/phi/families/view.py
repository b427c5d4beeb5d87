"""Paddle's views. Their kernels check little, so many differences are reads out of bounds."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import torch

from tools.phi.call import Call
from tools.phi.family import Difference, Family, Make, refuse


def _leaves_storage(call: Call) -> bool:
    source = call.source if call.op == "set" else call.input
    width = call.tensors[0].element_size() if call.op == "as_strided" else call.x.element_size()
    if len(call.dims) != len(call.stride) or call.offset % width:
        return True
    spans = [(size - 1) * step for size, step in zip(call.dims, call.stride, strict=True)]
    first = call.offset + width * sum(span for span in spans if span < 0)
    end = call.offset + width * (1 + sum(span for span in spans if span > 0))
    return 0 not in call.dims and (first < 0 or end > source.untyped_storage().nbytes())


def _is_no_axis(axis: int, rank: int) -> bool:
    return not -max(rank, 1) <= axis < max(rank, 1)


def _misslices(call: Call) -> bool:
    rank = call.input.dim()
    return any(axis < -rank for axis in call.axes) or any(d < 0 for d in call.decrease_axis)


def _picks_from_end(call: Call) -> bool:
    flagged = zip(call.axes, call.starts, call.ends, call.infer_flags, strict=False)
    return any(
        flag == -1 and axis in call.decrease_axis and end != start + 1
        for axis, start, end, flag in flagged
    )


def _slice_at_start(call: Call) -> list[Any]:
    """The same call, with the ends that its flagged axes mean."""
    ends = list(call.ends)
    for k, (axis, start, _, flag) in enumerate(
        zip(call.axes, call.starts, ends, call.infer_flags, strict=False)
    ):
        if flag == -1 and axis in call.decrease_axis:
            ends[k] = 2**31 - 1 if start == -1 else start + 1
    return call.replacing(ends=ends, infer_flags=[]).run_paddle()


def sliced_positions(tensor: torch.Tensor, *slices: Sequence[int]) -> torch.Tensor:
    """Where in row-major order the elements are that axes, starts, ends and steps pick."""
    positions = torch.arange(tensor.numel()).view(tensor.shape)
    for axis, start, end, step in zip(*slices, strict=True):
        picked = range(positions.shape[axis])[start:end:step]
        positions = positions.index_select(axis, torch.tensor(picked, dtype=torch.int64))
    return positions


def _repeats_axis(axes: Sequence[int], rank: int) -> bool:
    return rank > 0 and len({axis % rank for axis in axes}) < len(axes)


def _slice_in_turn(call: Call) -> list[Any]:
    steps = [1] * len(call.axes)
    positions = sliced_positions(call.input, call.axes, call.starts, call.ends, steps)
    whole: dict[str, Any] = {name: [] for name in ("axes", "starts", "ends", "infer_flags")}
    return call.replacing(input=call.input.flatten()[positions], **whole).run_paddle()


def _on_wrapped_axis(call: Call) -> list[Any]:
    return call.replacing(axis=call.axis + call.x.dim()).run_paddle()


def _overruns(call: Call) -> bool:
    known = sum(size for size in call.sections if size != -1)
    return _is_no_axis(call.axis, call.x.dim()) or known > call.x.shape[call.axis]


def _view_dtype(call: Call) -> torch.Tensor:
    source: torch.Tensor = call.input.clone(memory_format=torch.contiguous_format)
    if source.numel() > 0 or source.element_size() == call.dtype.itemsize:
        return source.view(call.dtype)
    count, rest = divmod(source.shape[-1] * source.element_size(), call.dtype.itemsize)
    return refuse(call) if rest else source.new_empty(*source.shape[:-1], count, dtype=call.dtype)


def _as_complex(call: Call) -> torch.Tensor:
    if call.x.shape[-1] != 2:
        refuse(call)
    return torch.complex(call.x[..., 0], call.x[..., 1])


def _cases(make: Make) -> Iterator[tuple[str, Mapping[str, Any]]]:
    bounds = (-9, -6, -5, -1, 0, 2, 4, 5, 9)
    for start in bounds:
        for end in bounds:
            for step in (1, 2, -1, -3):
                ranges = {"axes": [1], "starts": [start], "ends": [end], "strides": [step]}
                yield "strided_slice", {"x": make(2, 5), **ranges}
    for sizes in ((0, 6), (2, 0, 3), (0, 0, 4), (2, 3)):
        for shape in ([0, -1], [-1, 0], [0, 0, -1], [3, 0, -1], [-1, 2], [0, 3], [-1]):
            yield "reshape", {"x": make(*sizes), "shape": shape}


FAMILY = Family(
    differences=(
        Difference(
            "as_strided|set",
            "a view outside the storage, or between two elements, is refused",
            _leaves_storage,
            refuse,
        ),
        Difference(
            "set",
            "Paddle gives no tensor for an empty source",
            lambda call: call.source.numel() == 0,
            lambda call: call.x.new_empty(call.dims),
        ),
        Difference(
            "set",
            "the result has the dtype of x, which Paddle would first make complex",
            lambda call: call.source.is_complex() and call.x.dtype != call.source.dtype,
        ),
        Difference(
            "view_dtype",
            "a byte other than 0 and 1 is no bool to compare",
            lambda call: call.dtype == torch.bool != call.input.dtype,
        ),
        Difference(
            "index_select_strided",
            "a negative index counts from the end, and one out of range is refused",
            lambda call: (
                call.x.dim() > 0
                and not _is_no_axis(call.axis, call.x.dim())
                and not 0 <= call.index < call.x.shape[call.axis]
            ),
            lambda call: call.x.select(call.axis, call.index),
        ),
        Difference("slice", "an axis out of range is refused", _misslices, refuse),
        Difference(
            "slice",
            "an axis that is named twice is sliced twice",
            lambda call: _repeats_axis(call.axes, call.input.dim()),
            _slice_in_turn,
        ),
        Difference(
            "strided_slice",
            "an axis that is named twice is sliced twice",
            lambda call: _repeats_axis(call.axes, call.x.dim()) and min(call.axes) >= 0,
            lambda call: call.x.flatten()[
                sliced_positions(call.x, call.axes, call.starts, call.ends, call.strides)
            ],
        ),
        Difference(
            "slice",
            "an axis that infer_flags marks and decrease_axis drops has the element at its start",
            _picks_from_end,
            _slice_at_start,
        ),
        Difference(
            "split_with_num",
            "a negative axis counts from the end, as in paddle.split",
            lambda call: -call.x.dim() <= call.axis < 0 < call.num,
            _on_wrapped_axis,
        ),
        Difference(
            "split",
            "a negative axis counts from the end; Paddle cuts the flattened elements",
            lambda call: -call.x.dim() <= call.axis < 0 and call.x.numel() > 0,
            _on_wrapped_axis,
        ),
        Difference(
            "split",
            "sections are checked even if there are no elements",
            lambda call: call.x.numel() == 0 and call.x.dim() > 0 and _overruns(call),
            refuse,
        ),
        Difference(
            "expand_as",
            "the shape is checked even if there are no elements",
            lambda call: call.x.numel() == 0 and (call.y is not None or call.target_shape),
            lambda call: call.x.broadcast_to(call.target_shape if call.y is None else call.y.shape),
        ),
        Difference("split_with_num", "Paddle crashes", lambda call: call.num < 0, refuse),
        Difference(
            "transpose",
            "perm must list every axis",
            lambda call: len(call.perm) != call.x.dim(),
            refuse,
        ),
        Difference(
            "expand",
            "a size below -1 is refused",
            lambda call: min(call.shape, default=0) < -1,
            refuse,
        ),
        Difference(
            "flatten",
            "an axis out of range is refused",
            lambda call: any(
                _is_no_axis(axis, call.x.dim()) for axis in (call.start_axis, call.stop_axis)
            ),
            refuse,
        ),
        Difference(
            "tensor_unfold",
            "an axis out of range is refused",
            lambda call: _is_no_axis(call.axis, call.input.dim()),
            refuse,
        ),
        Difference(
            "view_shape",
            "a tensor without elements has views, of any shape that holds none",
            lambda call: call.input.numel() == 0,
            lambda call: call.input.view(call.dims),
        ),
        Difference(
            "view_dtype",
            "a tensor without elements has views",
            lambda call: call.input.numel() == 0,
            _view_dtype,
        ),
        Difference(
            "as_complex",
            "Paddle crashes on a tensor without elements",
            lambda call: call.x.numel() == 0,
            _as_complex,
        ),
    ),
    tied_to_dtype=("as_strided", "set", "view_dtype", "as_complex"),
    reads_storage=("as_strided", "set", "view_dtype", "view_shape"),
    cases=_cases,
)

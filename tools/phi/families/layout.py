"""Paddle's operators that move elements."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from typing import Any

import torch

from codegen.catalog import load_catalog
from tools.phi.call import Call
from tools.phi.families.creation import is_undefined_cast
from tools.phi.families.view import sliced_positions
from tools.phi.family import Difference, Family, Make, refuse

_FILLS = {"pad": "pad_value", "pad3d": "pad_value", "diag": "padding_value"}
_FORMATS = {"pad3d": ("NCDHW", "NDHWC")}


def _fills_undefined(call: Call) -> bool:
    values = call["values"] if call.op == "set_value" else [call[_FILLS.get(call.op, "value")]]
    return any(is_undefined_cast(value, call.x.dtype) for value in values)


def _fill_diagonal_tensor(call: Call) -> torch.Tensor:
    result: torch.Tensor = call.x.clone()
    diagonal = result.diagonal(call.offset, call.dim1, call.dim2)
    if call.y.dtype != result.dtype or call.y.shape[-1:] != diagonal.shape[-1:]:
        refuse(call)
    diagonal.copy_(call.y.reshape(diagonal.shape))
    return result


def _misreads_diagonal(call: Call) -> bool:
    axes = (call.dim1, call.dim2)
    if call.y.dtype != call.x.dtype or len({*axes} & {*range(call.x.dim())}) < 2:
        return True
    return bool(call.x.diagonal(call.offset, *axes).numel() == 0)


def _crop(call: Call) -> torch.Tensor:
    box: torch.Tensor = call.x
    if box.dim() == 0 or min(call.offsets, default=0) < 0:
        refuse(call)
    for axis, size, first in zip(range(box.dim()), call.shape, call.offsets, strict=True):
        box = box.narrow(axis, first, box.shape[axis] - first if size == -1 else size)
    return box


def _is_uneven(call: Call) -> bool:
    is_valid = call.x.dim() == 3 and call.x.is_floating_point() and len(call.paddings) == 4
    return is_valid and call.paddings[:2] != call.paddings[2:]


def _fold(call: Call) -> torch.Tensor:
    """The adjoint of Paddle's unfold: that tells which pixel each element goes to."""
    batch, rows, _ = call.x.shape
    height, width = call.output_sizes
    channels = rows // max(math.prod(call.kernel_sizes), 1)
    pixels = channels * height * width
    numbered = torch.arange(1, pixels + 1, dtype=torch.float64).view(1, channels, height, width)
    window = {name: call[name] for name in ("kernel_sizes", "strides", "paddings", "dilations")}
    unfold = load_catalog().find("phi.unfold")
    assert unfold is not None
    [numbers] = Call(unfold, {"x": numbered, **window}).run_paddle()
    if numbers.shape[1:] != call.x.shape[1:] or rows == 0 < batch:
        refuse(call)
    sums = torch.zeros(batch, pixels + 1, dtype=torch.float64)
    sums.index_add_(1, numbers.flatten().long(), call.x.flatten(1).double())
    return sums[:, 1:].reshape(batch, channels, height, width).to(call.x.dtype)


def _is_odd_slice(call: Call) -> bool:
    rank, axes = call.x.dim(), call.axes
    values = call["values"]
    return (
        rank == 0
        or call.x.numel() == 0
        or (values.numel() if torch.is_tensor(values) else len(values)) == 0
        or len({len(each) for each in (axes, call.starts, call.ends, call.steps)}) > 1
        or len(set(axes)) < len(axes)
        or any(not 0 <= axis < rank for axis in (*axes, *call.decrease_axes))
    )


def _set_slice(call: Call) -> torch.Tensor:
    values = call["values"]
    if not torch.is_tensor(values):
        values = torch.tensor(values, dtype=torch.float64).to(call.x.dtype).view(call.shape)
    positions = sliced_positions(call.x, call.axes, call.starts, call.ends, call.steps)
    rank = call.x.dim()
    is_droppable = (0 <= d < rank and positions.shape[d] == 1 for d in call.decrease_axes)
    if values.dtype != call.x.dtype or not all(is_droppable):
        refuse(call)
    shape: list[int] = []
    for axis, size in enumerate(positions.shape):
        shape += [1] * call.none_axes.count(axis) + [size] * (axis not in call.decrease_axes)
    shape += [1 for axis in call.none_axes if axis >= rank]
    spread = values.broadcast_to([1] * (values.dim() - len(shape)) + shape)
    result: torch.Tensor = call.x.flatten().clone()
    result[positions.flatten()] = spread.flatten()
    return result.view(call.x.shape)


def _cases(make: Make) -> Iterator[tuple[str, Mapping[str, Any]]]:
    for shape in ((1, 1), (2, 5), (9, 2), (13, 3), (4, 4, 4)):
        for offset in (-3, -1, 0, 2, 6):
            for wrap in (False, True):
                filled = {"value": 9.0, "offset": offset, "wrap": wrap}
                yield "fill_diagonal", {"x": make(*shape), **filled}
    bounds = (-9, -6, -1, 0, 2, 5, 9)
    for start in bounds:
        for end in bounds:
            for step in (2, -1, -3):
                length = len(range(5)[start:end:step])
                ranges = {"starts": [start], "ends": [end], "steps": [step], "axes": [1]}
                plain: dict[str, Any] = {"decrease_axes": [], "none_axes": [], **ranges}
                yield "set_value_with_tensor", {"x": make(2, 5), "values": make(length), **plain}


FAMILY = Family(
    differences=(
        Difference(
            "pad|pad3d|diag|fill_diagonal|set_value",
            "what a float out of an integer dtype's range becomes depends on the processor",
            _fills_undefined,
        ),
        Difference(
            "assign_out_",
            "output is never allocated anew",
            lambda call: (call.x.shape, call.x.dtype) != (call.output.shape, call.output.dtype),
            refuse,
        ),
        Difference(
            "memcpy_d2h",
            "Paddle's CPU package has no pinned memory",
            lambda call: call.dst_place_type == 1,
            lambda call: call.x,
        ),
        Difference(
            "flip|pad",
            "with no axes, where Paddle crashes, the result is a copy",
            lambda call: not (call.axis if call.op == "flip" else call.paddings or call.x.dim()),
            lambda call: call.x,
        ),
        Difference(
            "pad3d|pixel_shuffle|temporal_shift",
            "an unknown data_format is refused",
            lambda call: call.data_format not in _FORMATS.get(call.op, ("NCHW", "NHWC")),
            refuse,
        ),
        Difference(
            "pad3d",
            "an unknown mode is refused",
            lambda call: call.mode not in ("constant", "reflect", "replicate", "circular"),
            refuse,
        ),
        Difference("pixel_shuffle", "Paddle crashes", lambda call: call.upscale_factor < 0, refuse),
        Difference(
            "shuffle_channel",
            "group must divide the channels; Paddle leaves the rest uninitialised",
            lambda call: call.x.dim() == 4 and (call.group < 1 or call.x.shape[1] % call.group),
            refuse,
        ),
        Difference("fill_diagonal", "a matrix has two axes", lambda call: call.x.dim() < 2, refuse),
        Difference(
            "fill_diagonal_tensor",
            "axes may be negative, the diagonal may be empty, and y must have the dtype of x",
            _misreads_diagonal,
            _fill_diagonal_tensor,
        ),
        Difference(
            "shuffle_channel",
            "Paddle moves only half of each f64 plane",
            lambda call: call.x.dim() == 4 and call.x.dtype == torch.float64,
            lambda call: torch.channel_shuffle(call.x, call.group),
        ),
        Difference(
            "crop",
            "the box is checked, and a -1 resolved, even if there are no elements",
            lambda call: call.x.numel() == 0 or 0 in call.shape,
            _crop,
        ),
        Difference(
            "repeat_interleave",
            "a positive output_size must be the result's size",
            lambda call: (
                call.output_size > 0
                and -call.x.dim() <= call.axis < call.x.dim()
                and call.output_size != call.x.shape[call.axis] * call.repeats
            ),
            refuse,
        ),
        Difference("fold", "uneven paddings mean what they do in unfold", _is_uneven, _fold),
        Difference(
            "set_value",
            "there must be one value for each element of shape",
            lambda call: len(call["values"]) != math.prod(call.shape),
            refuse,
        ),
        Difference(
            "set_value|set_value_with_tensor",
            "negative and repeated axes, 0-dim and empty tensors follow the general rule",
            _is_odd_slice,
            _set_slice,
        ),
        Difference(
            "unstack",
            "num is checked even if there are no elements",
            lambda call: call.x.numel() == 0,
            lambda call: (
                call.x.unbind(call.axis) if call.num == call.x.shape[call.axis] else refuse(call)
            ),
        ),
        Difference(
            "repeat_interleave_with_tensor_index",
            "an axis of size 0 takes no counts",
            lambda call: call.repeats.shape == (0,) and call.output_size <= 0,
            lambda call: call.x.repeat_interleave(call.repeats, call.axis),
        ),
        Difference(
            "memcpy_d2h|memcpy_h2d",
            "Paddle gives no tensor where there are no elements",
            lambda call: call.x.numel() == 0 and call.dst_place_type in (0, 1),
            lambda call: call.x,
        ),
    ),
    cases=_cases,
)

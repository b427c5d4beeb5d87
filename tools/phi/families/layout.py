"""Paddle's operators that move elements."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from typing import Any

import torch

from codegen.catalog import load_catalog
from tools.phi.call import Call
from tools.phi.families.creation import is_undefined_cast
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
    return call.x.dim() == 3 and len(call.paddings) == 4 and call.paddings[:2] != call.paddings[2:]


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
    if numbers.shape[1:] != call.x.shape[1:]:
        refuse(call)
    sums = torch.zeros(batch, pixels + 1, dtype=torch.float64)
    sums.index_add_(1, numbers.flatten().long(), call.x.flatten(1).double())
    return sums[:, 1:].reshape(batch, channels, height, width).to(call.x.dtype)


def _has_negative_axis(call: Call) -> bool:
    return any(-call.x.dim() <= axis < 0 for axis in call.axes)


def _wrapped_axes(call: Call) -> list[Any]:
    rank = call.x.dim()
    return call.replacing(axes=[d + rank if d < 0 else d for d in call.axes]).run_paddle()


def _is_bad_slice(call: Call) -> bool:
    rank = call.x.dim()
    return (
        len({len(each) for each in (call.axes, call.starts, call.ends, call.steps)}) > 1
        or any(not -rank <= axis < rank for axis in call.axes)
        or any(not 0 <= axis < rank for axis in call.decrease_axes)
    )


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
            "an axis out of range, or lists of several lengths, are refused",
            _is_bad_slice,
            refuse,
        ),
        Difference(
            "set_value|set_value_with_tensor",
            "a negative axis counts from the end",
            _has_negative_axis,
            _wrapped_axes,
        ),
        Difference(
            "set_value|set_value_with_tensor",
            "x may be 0-dim; Paddle takes that only now and then",
            lambda call: call.x.dim() == 0,
            lambda call: call.replacing(x=call.x[None]).run_paddle()[0].reshape(()),
        ),
    ),
    cases=_cases,
)

"""Convolutions."""

from __future__ import annotations

import itertools
import random
from collections.abc import Iterator
from typing import Any

import torch
from torch.nn import functional

from tools.phi.call import Call
from tools.phi.families import _images
from tools.phi.families._images import need, need_one_dtype
from tools.phi.family import Difference, Family, Make, refuse

_PLAIN = "conv[23]d|depthwise_conv2d"
_TRANSPOSED = "(depthwise_)?conv[23]d_transpose(_bias)?"


def _dilations(call: Call) -> list[int]:
    return [1] * len(call.dilations) if call.padding_algorithm == "SAME" else list(call.dilations)


def _transposed(call: Call) -> torch.Tensor:
    bias = _images.attribute(call, "bias")
    need_one_dtype(call.x, call.filter, bias)
    need(call.x.dim() in (4, 5) and call.x.dtype != torch.bool)
    planes = _images.channels_first(call, call.x).double()
    pairs = _images.padding_pairs(call, planes.shape[2:], call.filter.shape[2:])
    need(len(call.dilations) == len(pairs) and min(call.dilations) > 0)
    spread = functional.conv_transpose2d if len(pairs) == 2 else functional.conv_transpose3d
    dilations = _dilations(call)
    whole = spread(planes, call.filter.double(), None, call.strides, 0, 0, call.groups, dilations)
    shortest = [n - sum(pair) for n, pair in zip(whole.shape[2:], pairs, strict=True)]
    added, limits = call.output_padding or [0] * len(pairs), list(map(max, call.strides, dilations))
    need(len(added) == len(pairs))
    if call.output_size:
        added = [n - least for n, least in zip(call.output_size, shortest, strict=True)]
        limits = call.strides
    need(all(0 <= more < limit for more, limit in zip(added, limits, strict=True)))
    changes = [(-before, more - after) for (before, after), more in zip(pairs, added, strict=True)]
    result = functional.pad(whole, [side for pair in reversed(changes) for side in pair])
    if bias is not None:
        need(bias.shape == result.shape[1:2])
        result = result + bias.view(-1, *[1] * len(pairs))
    result = result if call.x.is_floating_point() else result.long()
    return _images.in_data_format(call, result).to(call.x.dtype)


def _is_padded_past_stride(call: Call) -> bool:
    return not call.output_size and any(map(int.__ge__, call.output_padding, call.strides))


def _is_unsettled_when_empty(call: Call) -> bool:
    is_empty = not (call.x.numel() and call.filter.numel())
    return is_empty and bool(call.output_size or call.op.endswith("bias"))


def _overhangs(call: Call) -> bool:
    if call.input.dim() not in (4, 5) or len(call.dilations) != call.input.dim() - 2:
        return False
    sizes, kernel = _images.channels_first(call, call.input).shape[2:], call.filter.shape[2:]
    try:
        axes = zip(
            sizes, _images.padding_pairs(call, sizes, kernel), kernel, _dilations(call), strict=True
        )
    except ValueError:
        return False
    return any(n + sum(pair) <= (k - 1) * spacing for n, pair, k, spacing in axes)


def _correlation(call: Call) -> torch.Tensor:
    first, second, reach = call.input1, call.input2, call.max_displacement
    need_one_dtype(first, second)
    need(first.is_floating_point() and first.dim() == 4 and first.shape == second.shape)
    need(min(call.kernel_size, call.stride1, call.stride2) > 0 and min(call.pad_size, reach) >= 0)
    radius, steps = (call.kernel_size - 1) // 2, reach // call.stride2
    rooms = [n + 2 * (call.pad_size - radius - reach) for n in first.shape[2:]]
    need(min(rooms) >= 0)
    first, second = (functional.pad(x, [call.pad_size + radius] * 4) for x in (first, second))
    shifts = [step * call.stride2 for step in range(-steps, steps + 1)]
    planes = []
    for down, across in itertools.product(shifts, shifts):
        products = (first * second.roll((-down, -across), (2, 3))).sum(1)[:, reach:, reach:]
        taps = itertools.product(range(2 * radius + 1), repeat=2)
        patches = [products[:, y : y + rooms[0], x : x + rooms[1]] for y, x in taps]
        planes.append(torch.stack(patches).sum(0)[:, :: call.stride1, :: call.stride1])
    terms: int = call.kernel_size**2 * first.shape[1]
    return torch.stack(planes, 1) / terms


def _drawn(rng: random.Random, make: Make, op: str) -> dict[str, Any]:
    axes = 3 if "3d" in op else 2
    groups = rng.choice((2, 3, 8) if "depthwise" in op else (1, 1, 2))
    channels = groups * (1 if "depthwise" in op else rng.randint(1, 3))
    filters = groups * rng.randint(1, 2)
    kernel = [rng.randint(1, 3) for _ in range(axes)]
    strides = [rng.randint(1, 3) for _ in range(axes)]
    data_format, shape = _images.drawn_format(
        rng, [2, channels, *(rng.randint(5, 8) for _ in kernel)]
    )
    arguments: dict[str, Any] = {
        "strides": strides,
        "paddings": [rng.randint(0, 2) for _ in range(axes * rng.randint(1, 2))],
        "padding_algorithm": rng.choice(("EXPLICIT", "EXPLICIT", "SAME", "VALID")),
        "dilations": [rng.randint(1, 2) for _ in kernel],
        "groups": groups,
        "data_format": data_format,
    }
    if "transpose" not in op:
        weight = make(filters, channels // groups, *kernel)
        return {"input": make(shape), "filter": weight, **arguments}
    arguments["output_padding"] = [rng.randrange(stride) for stride in strides]
    if "bias" in op:
        arguments["bias"] = make(filters)
    return {"x": make(shape), "filter": make(channels, filters // groups, *kernel), **arguments}


def _cases(make: Make) -> Iterator[tuple[str, dict[str, Any]]]:
    rng = _images.seeded()
    plain = ("conv2d", "conv3d", "depthwise_conv2d")
    for op in (*plain, *(f"{each}_transpose" for each in plain), "conv2d_transpose_bias"):
        yield from ((op, _drawn(rng, make, op)) for _ in range(8))


FAMILY = Family(
    stand_ins={"conv2d_transpose_bias": _transposed, "correlation": _correlation},
    differences=(
        _images.unchecked_arguments(f"{_PLAIN}|{_TRANSPOSED}"),
        Difference(
            _TRANSPOSED,
            "groups must divide the channels; Paddle drops those that are left over",
            lambda call: call.groups > 0 and any(n % call.groups for n in call.filter.shape[:1]),
            refuse,
        ),
        Difference(_PLAIN, "A filter larger than the padded input is an error", _overhangs, refuse),
        Difference(
            _TRANSPOSED,
            "NDHWC means channels-last, and output_padding may reach the dilation",
            lambda call: call.data_format == "NDHWC" or _is_padded_past_stride(call),
            _transposed,
        ),
        Difference(
            _TRANSPOSED,
            "An empty operand gives the bias or zeros, and output_size must fit it too",
            _is_unsettled_when_empty,
        ),
        Difference(
            _PLAIN,
            "An infinite weight may miss the zeros of the padding, and so give no NaN",
            lambda call: (
                not call.filter.isfinite().all()
                and (any(call.paddings) or call.padding_algorithm == "SAME")
            ),
        ),
    ),
    cases=_cases,
)

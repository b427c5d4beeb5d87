"""Pooling."""

from __future__ import annotations

import itertools
import math
import random
from collections.abc import Iterator
from typing import Any, NamedTuple

import torch

from tools.phi.call import Call
from tools.phi.families import _images
from tools.phi.families._images import attribute, has_special_values, need
from tools.phi.family import Difference, Family, Make, refuse

_POOLS = "pool[23]d|lp_pool2d"
_INDEXED = "max_pool[23]d_with_index"
_LOWEST = torch.finfo(torch.float32).min


class _Window(NamedTuple):
    """Along one axis."""

    taps: range
    padded_count: int


def _adaptive(size: int, count: int) -> list[_Window]:
    parts = (range(o * size // count, math.ceil((o + 1) * size / count)) for o in range(count))
    return [_Window(taps, len(taps)) for taps in parts]


def _windows(call: Call) -> list[list[_Window]]:
    need(call.x.dim() in (4, 5) and call.x.is_floating_point())
    sizes = _images.channels_first(call, call.x).shape[2:]
    pairs = _images.padding_pairs(call, sizes, call.kernel_size)
    if call.global_pooling:
        return [_adaptive(size, size if call.adaptive else 1) for size in sizes]
    if call.adaptive:
        return list(map(_adaptive, sizes, call.kernel_size))
    need(min(call.kernel_size) > 0)
    axes = []
    for size, k, step, (before, after) in zip(
        sizes, call.kernel_size, call.strides, pairs, strict=True
    ):
        count = int((size + before + after - k + (step - 1) * call.ceil_mode) / step) + 1
        need(count >= 0)
        starts = [o * step - before for o in range(count)]
        axes.append(
            [
                _Window(range(max(at, 0), min(at + k, size)), min(k, size + before - at))
                for at in starts
            ]
        )
    return axes


def _kind(call: Call) -> str:
    is_max = attribute(call, "norm_type") == math.inf
    return "max" if is_max else attribute(call, "pooling_type", "max") or "lp"


def _pooled(call: Call) -> list[torch.Tensor]:
    """The results, and the positions of the maxima."""
    axes, kind = _windows(call), _kind(call)
    planes = _images.channels_first(call, call.x)
    positions = torch.arange(planes.shape[2:].numel()).view(planes.shape[2:])
    shape = [*planes.shape[:2], *map(len, axes)]
    values, indices = torch.zeros(shape, dtype=torch.float64), torch.full(shape, -1).int()
    for place in itertools.product(*map(enumerate, axes)):
        at, windows = (..., *(o for o, _ in place)), [window for _, window in place]
        taps = positions[tuple(slice(w.taps.start, max(w.taps.stop, 0)) for w in windows)].flatten()
        under = planes.flatten(2)[..., taps].double()
        if kind == "lp":
            values[at] = under.pow(call.norm_type).sum(-1).pow(1 / call.norm_type)
        elif kind == "avg":
            padded = math.prod(max(window.padded_count, 1) for window in windows)
            values[at] = under.sum(-1) / (len(taps) if call.exclusive else padded)
        elif len(taps):
            last_nan = len(taps) - 1 - under.flip(-1).argmax(-1)
            values[at] = under.amax(-1)
            indices[at] = taps[last_nan.where(values[at].isnan(), under.argmax(-1))].int()
        else:
            values[at] = _LOWEST
    return [_images.in_data_format(call, values.to(call.x.dtype)), indices]


def _values(call: Call) -> torch.Tensor:
    return _pooled(call)[0]


def _has_empty_mean(call: Call) -> bool:
    try:
        is_empty = any(not window.taps for axis in _windows(call) for window in axis)
    except ValueError:
        return False
    return is_empty and _kind(call) == "avg" and call.x.numel() > 0


def _has_no_kind(call: Call) -> bool:
    kind = _kind(call)
    return kind not in ("max", "avg") and (kind != "lp" or not attribute(call, "norm_type"))


def _maxout(call: Call) -> torch.Tensor:
    axis = call.axis % 4
    result: torch.Tensor = call.x.unflatten(axis, (-1, call.groups)).amax(axis + 1)
    return result


def _drawn(rng: random.Random, make: Make, op: str) -> dict[str, Any]:
    axes = 3 if "3d" in op else 2
    shape = [2, 3, *(rng.randint(4, 9) for _ in range(axes))]
    if op.startswith("fractional"):
        return {
            "x": make(shape),
            "output_size": [rng.randint(2, size - 1) for size in shape[2:]],
            "kernel_size": [rng.choice((0, 2))] * axes,
            "random_u": rng.uniform(0.01, 0.99),
        }
    arguments: dict[str, Any] = {
        "kernel_size": [rng.randint(1, 4) for _ in range(axes)],
        "strides": [rng.randint(1, 3) for _ in range(axes)],
        "paddings": [rng.randint(0, 2) for _ in range(axes)],
        "ceil_mode": rng.random() < 0.5,
        "global_pooling": rng.random() < 0.1,
        "adaptive": rng.random() < 0.2,
    }
    if op.endswith("index"):
        return {"x": make(shape), **arguments}
    arguments["data_format"], shape = _images.drawn_format(rng, shape)
    if axes == 3:
        arguments["data_format"] = arguments["data_format"].replace("HW", "DHW")
    arguments["paddings"] += [rng.randint(0, 1) for _ in range(axes * rng.randint(0, 1))]
    arguments["exclusive"] = rng.random() < 0.5
    arguments["padding_algorithm"] = rng.choice(("EXPLICIT", "EXPLICIT", "SAME", "VALID"))
    if op == "lp_pool2d":
        return {"x": make(shape, low=0), "norm_type": rng.choice((1, 1.5, 2, 3)), **arguments}
    return {"x": make(shape), "pooling_type": rng.choice(("max", "avg")), **arguments}


def _cases(make: Make) -> Iterator[tuple[str, dict[str, Any]]]:
    rng = _images.seeded()
    forms = ("pool{}d", "max_pool{}d_with_index", "fractional_max_pool{}d")
    for op in ("lp_pool2d", *(form.format(axes) for form in forms for axes in (2, 3))):
        yield from ((op, _drawn(rng, make, op)) for _ in range(12))


_SPECIAL_MAXIMA = "NaN is the largest value, and -inf a value like any other"

FAMILY = Family(
    amendments={"lp_pool2d": _images.sharpened(_values)},
    draws=dict.fromkeys(
        ("fractional_max_pool2d", "fractional_max_pool3d"), lambda call: call.random_u == 0
    ),
    differences=(
        _images.unchecked_arguments(f"{_POOLS}|{_INDEXED}"),
        Difference(_POOLS, "An unknown pooling_type is an error", _has_no_kind, refuse),
        Difference(
            _POOLS,
            "Adaptive maxima use adaptive windows; Paddle slides windows of the result's size",
            lambda call: _kind(call) == "max" and call.adaptive and call.x.numel(),
            _values,
        ),
        Difference(
            _POOLS,
            "The mean of a window in the padding is NaN if exclusive, else 0; Paddle gives either",
            _has_empty_mean,
            _values,
        ),
        Difference(
            _POOLS,
            "NHWC and NDHWC mean the same; Paddle misreads x unless the name fits its rank",
            lambda call: call.data_format.endswith("C") and len(call.data_format) != call.x.dim(),
            _values,
        ),
        Difference(
            _POOLS,
            _SPECIAL_MAXIMA,
            lambda call: _kind(call) == "max" and has_special_values(call),
            _values,
        ),
        Difference(_INDEXED, _SPECIAL_MAXIMA, has_special_values, _pooled),
        Difference("maxout", _SPECIAL_MAXIMA, has_special_values, _maxout),
        Difference(
            "unpool(3d)?",
            "A negative index is an error; Paddle writes outside the result",
            lambda call: call.x.numel() and (call.indices < 0).any(),
            refuse,
        ),
        Difference("fractional_max_pool[23]d", _SPECIAL_MAXIMA, has_special_values),
    ),
    cases=_cases,
)

"""Resizing images, and sampling them at the points of a grid."""

from __future__ import annotations

import random
from collections.abc import Iterator
from typing import Any

import torch

from tools.phi.call import Call
from tools.phi.families import _images
from tools.phi.families._images import has_special_values, need
from tools.phi.family import Difference, Family, Make, refuse

_METHODS = {"linear": (1,), "bilinear": (2,), "trilinear": (3,), "bicubic": (2,), "nearest": (2, 3)}
"""With the numbers of axes that they take."""
_RESIZING = [f"{method}_interp" for method in _METHODS]


def _target(call: Call) -> tuple[list[int], list[float]]:
    """The result's size, and the factors, which are 0 where none is given."""
    sizes = _images.channels_first(call, call.x).shape[2:]
    factors: list[float] = [0] * len(sizes)
    size = [call.out_d, call.out_h, call.out_w][-len(sizes) :]
    if call.size_tensor:
        size = [int(each) for each in call.size_tensor]
    elif call.scale_tensor is not None or call.scale:
        tensor = call.scale_tensor
        factors = call.scale[: len(sizes)] if tensor is None else tensor.expand(len(sizes)).tolist()
        need(min(factors) > 0)
        size = [int(n * factor) for n, factor in zip(sizes, factors, strict=True)]
    if call.out_size is not None and not call.size_tensor:
        size = call.out_size.tolist()
    need(len(size) == len(sizes) and min(size) > 0)
    return size, factors


def _cubic(distance: torch.Tensor) -> torch.Tensor:
    near = 1.25 * distance**3 - 2.25 * distance**2 + 1
    return near.where(distance <= 1, -0.75 * (distance**3 - 5 * distance**2 + 8 * distance - 4))


def _interpolated(call: Call) -> torch.Tensor:
    """By a linear or cubic method, in f64. Only f64 tensors have coordinates that precise."""
    size, factors = _target(call)
    planes = _images.channels_first(call, call.x).double()
    if call.interp_method == "nearest":
        return torch.tensor(torch.nan)  # It agrees with nothing, and Paddle's copies are exact.
    if list(planes.shape[2:]) == size:
        return _images.in_data_format(call, planes)
    real = torch.promote_types(call.x.dtype, torch.float32)
    is_cubic = call.interp_method == "bicubic"
    for axis, (count, factor) in enumerate(zip(size, factors, strict=True), 2):
        length = planes.shape[axis]
        ratio = (
            (length - 1) / max(count - 1, 1)
            if call.align_corners
            else 1 / (factor or count / length)
        )
        ratio *= count > 1 or len(size) != 2
        shift = 0.5 * (not call.align_corners and (is_cubic or call.align_mode == 0))
        step = torch.tensor(ratio, dtype=real).item()
        at = ((torch.arange(count).double() + shift) * step - shift).to(real).double()
        taps = at.floor()[:, None] + torch.tensor((-1, 0, 1, 2) if is_cubic else (0, 1))
        distances = (at[:, None] - taps).abs()
        under = planes.movedim(axis, -1)[..., taps.long().clamp(0, length - 1)]
        weights = _cubic(distances) if is_cubic else 1 - distances
        planes = (under * weights).sum(-1).movedim(-1, axis)
    return _images.in_data_format(call, planes)


def _truncates_rounded_sums(call: Call) -> bool:
    if call.x.dtype != torch.uint8 or call.interp_method == "nearest":
        return False
    try:
        exact = _interpolated(call.replacing(x=call.x.double()))
    except (ValueError, RuntimeError, IndexError):
        return False
    return bool((exact * 4096).frac().abs().gt(0).any())


def _reads_outside(call: Call) -> bool:
    has_factors = call.scale or call.scale_tensor is not None
    return bool(call.out_size is not None and has_factors and not call.size_tensor)


def _paddle_arguments(call: Call) -> list[Any]:
    """Paddle takes the size and the scales in one dtype each."""
    dtypes = {"out_size": torch.int32, "scale_tensor": torch.float32}
    names = (argument.name for argument in call.signature.arguments)
    return [
        call[name].to(dtypes[name]) if name in dtypes and call[name] is not None else call[name]
        for name in names
    ]


def _antialiased(call: Call) -> torch.Tensor:
    need(call.x.dim() == 4 and call.x.is_floating_point())
    need(call.interp_method in ("bilinear", "bicubic"))
    size, factors = _target(call)
    planes = _images.channels_first(call, call.x)
    if list(planes.shape[2:]) == size:
        result: torch.Tensor = call.x
        return result
    for axis, (count, factor) in enumerate(zip(size, factors, strict=True), 2):
        length = planes.shape[axis]
        need(length > 0)
        ratio = 1 / (factor or count / length)
        if call.align_corners:
            ratio = (length - 1) / (count - 1) if count > 1 else 0
        centres = (torch.arange(count, dtype=torch.float64) + 0.5) * ratio
        d = (torch.arange(length) + 0.5 - centres[:, None]).abs() / max(ratio, 1)
        weights = (1 - d).clamp(min=0)
        if call.interp_method == "bicubic":
            far = (-0.5 * d**3 + 2.5 * d**2 - 4 * d + 2) * (d < 2)
            weights = (1.5 * d**3 - 2.5 * d**2 + 1).where(d < 1, far)
        weights = (weights / weights.sum(1, keepdim=True)).nan_to_num()
        planes = (planes.movedim(axis, -1).double() @ weights.T).movedim(-1, axis)
    return _images.in_data_format(call, planes).to(call.x.dtype)


def _affine_grid(call: Call) -> torch.Tensor:
    need(call.input.is_floating_point() and call.input.dim() == 3)
    shape = [len(call.input), 1, *call.output_shape[2:]]
    return torch.nn.functional.affine_grid(call.input, shape, call.align_corners)


def _drawn(rng: random.Random, make: Make, method: str, axes: int) -> dict[str, Any]:
    data_format, shape = _images.drawn_format(
        rng, [2, 3, *(rng.randint(2, 7) for _ in range(axes))]
    )
    target: dict[str, Any] = {f"out_{axis}": rng.randint(1, 12) for axis in "dhw"}
    if rng.random() < 0.4:
        target = {"scale": [round(rng.uniform(0.5, 3), 2) for _ in range(axes)]}
    return {
        "x": make(shape),
        "data_format": data_format,
        "interp_method": method,
        "align_corners": rng.random() < 0.4,
        "align_mode": rng.randint(0, 1),
        **target,
    }


def _cases(make: Make) -> Iterator[tuple[str, dict[str, Any]]]:
    rng = _images.seeded()
    for _ in range(12):
        for method, axes in _METHODS.items():
            yield f"{method}_interp", _drawn(rng, make, method, rng.choice(axes))
        yield "interp_antialias", _drawn(rng, make, rng.choice(("bilinear", "bicubic")), 2)
        sizes = [rng.randint(1, 5) for _ in range(rng.randint(2, 3))]
        sampling = {
            "x": make(2, 2, *sizes),
            "grid": make(2, *sizes, len(sizes), low=-3, high=3),
            "mode": rng.choice(("bilinear", "nearest")),
            "padding_mode": rng.choice(("zeros", "border", "reflection")),
            "align_corners": rng.random() < 0.5,
        }
        yield "grid_sample", sampling


FAMILY = Family(
    stand_ins={"interp_antialias": _antialiased},
    amendments=dict.fromkeys(_RESIZING, _images.sharpened(_interpolated)),
    arguments=dict.fromkeys(_RESIZING, _paddle_arguments),
    tied_to_dtype=_RESIZING,
    mixes_precisions=("interp_antialias",),
    differences=(
        _images.unchecked_arguments(".*interp.*"),
        Difference(
            ".*interp.*",
            "A NaN or an infinity may spread less far, since taps on one pixel share one weight",
            lambda call: call.interp_method != "nearest" and has_special_values(call),
        ),
        Difference(
            ".*_interp",
            "A u8 result whose exact value is a whole number may be 1 less, in either library",
            _truncates_rounded_sums,
        ),
        Difference(
            ".*_interp",
            "u8 is blended along one axis as along two; Paddle also truncates the weights",
            lambda call: (
                call.x.dtype == torch.uint8 and call.interp_method == "linear" and call.x.dim() == 3
            ),
            lambda call: _interpolated(call).to(torch.uint8),
        ),
        Difference(
            ".*_interp",
            "With both out_size and scales, the edge repeats; Paddle may read past it",
            _reads_outside,
        ),
        Difference(
            ".*_interp",
            "x may have no channels with sizes or scales in tensors, or where channels come last",
            lambda call: (
                not call.x.numel() and (len(call.tensors) > 1 or call.data_format.endswith("C"))
            ),
        ),
        Difference(
            "grid_sample",
            "Planes without pixels give zeros; Paddle may give NaN",
            lambda call: 0 in call.x.shape[2:] and call.padding_mode in ("border", "reflection"),
        ),
        Difference(
            "affine_grid",
            "With align_corners, a lone pixel lies at 0; Paddle gives NaN",
            lambda call: call.align_corners and 1 in call.output_shape[2:],
            _affine_grid,
        ),
        Difference(
            "affine_grid",
            "The maps must have as many axes as output_shape",
            lambda call: (
                call.input.shape[1:] != (len(call.output_shape) - 2, len(call.output_shape) - 1)
            ),
            refuse,
        ),
    ),
    cases=_cases,
)

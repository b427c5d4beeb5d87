"""Paddle's norms. The fused ones have only GPU kernels."""

from __future__ import annotations

from typing import Any

import torch

from tools.phi.call import Call
from tools.phi.family import Difference, Family, refuse

_BATCH_NORMS = ("batch_norm", "sync_batch_norm_", "fused_batch_norm_act", "fused_bn_add_activation")
_FUSED = ("fast_ln", "fast_rms_norm", "fused_rms_norm_ext", "fused_rms_norm_quant")


def _require(condition: object, what: str) -> None:
    if not condition:
        raise ValueError(what)


def _statistics_dtype(x: torch.Tensor) -> torch.dtype:
    _require(x.is_floating_point(), "the input must be floating")
    return torch.promote_types(x.dtype, torch.float32)


def _expect_parameters(x: torch.Tensor, size: int, *parameters: torch.Tensor | None) -> None:
    given = [each for each in parameters if each is not None]
    _require(all(each.shape == (size,) for each in given), "a parameter has another shape")
    dtypes = {each.dtype for each in given}
    _require(dtypes <= {x.dtype} or dtypes == {_statistics_dtype(x)}, "mixed dtypes")


def _batch_norm(call: Call, axis: int, trains: bool) -> list[Any]:
    """With the output still in f64."""
    x, wide = call.x.double(), _statistics_dtype(call.x)
    _require(2 <= x.dim() <= 5, "2 to 5 axes")
    _expect_parameters(call.x, x.shape[axis], call.scale, call.bias)
    _expect_parameters(call.x, x.shape[axis], call.mean, call.variance)
    x = x.movedim(axis, -1)
    mean, variance = call.mean.double(), call.variance.double()
    running = [call.mean, call.variance]
    if trains and x.numel() > 0:
        variance, mean = torch.var_mean(x.flatten(0, -2), 0, correction=0)
        pairs = zip(running, (mean, variance), strict=True)
        running = [torch.lerp(new, old.double(), call.momentum).to(old.dtype) for old, new in pairs]
    inverse = (variance + call.epsilon).rsqrt()
    out = (x - mean) * inverse
    out = out if call.scale is None else out * call.scale.double()
    out = out if call.bias is None else out + call.bias.double()
    return [out.movedim(-1, axis), *running, mean.to(wide), inverse.to(wide), None]


def _trains(call: Call) -> bool:
    return not (call.use_global_stats or (call.is_test and not call.trainable_statistics))


def _plain_batch_norm(call: Call) -> list[Any]:
    _require(call.data_format in ("NCHW", "NHWC"), "an unknown format")
    out, *others = _batch_norm(call, 1 if call.data_format == "NCHW" else -1, _trains(call))
    return [out.to(call.x.dtype), *others]


def _batch_norm_relu(call: Call) -> list[Any]:
    _require(call.act_type == "relu" and call.x.numel() > 0, "only relu, of something")
    out, *others = _batch_norm(call, -1, True)
    if call.op == "fused_bn_add_activation":
        _require((call.z.shape, call.z.dtype) == (call.x.shape, call.x.dtype), "z is not like x")
        out = out + call.z.double()
    return [out.relu().to(call.x.dtype), *others]


def _with_used_statistics(call: Call, results: list[Any]) -> list[Any]:
    """Outside training Paddle leaves the saved ones unset, and it never fills the reserve."""
    saved = results[3:5] if _trains(call) else _plain_batch_norm(call)[3:5]
    return [*results[:3], *saved, None]


def _expect_last_axis(call: Call) -> None:
    _require(call.x.dim() > 0 and call.scale.shape == call.x.shape[-1:], "scale does not fit")
    _require(call.scale.is_floating_point(), "scale must be floating")


def _fast_ln(call: Call) -> list[Any]:
    _expect_last_axis(call)
    scale, bias, wide = call.scale, call.bias, _statistics_dtype(call.x)
    _require((bias.shape, bias.dtype) == (scale.shape, scale.dtype), "bias is not like scale")
    x = call.x.double()
    mean = x.mean(-1, keepdim=True)
    inverse = ((x - mean).square().mean(-1, keepdim=True) + call.epsilon).rsqrt()
    y = (x - mean) * inverse * scale.double() + bias.double()
    return [y.to(scale.dtype), mean.squeeze(-1).to(wide), inverse.squeeze(-1).to(wide)]


def _rms_norm(call: Call) -> list[Any]:
    _expect_last_axis(call)
    x = call.x.double()
    inverse = (x.square().mean(-1) + call.epsilon).rsqrt()
    y = x * inverse.unsqueeze(-1) * call.scale.double()
    inverse = inverse if call.op == "fast_rms_norm" else inverse.flatten()
    return [y.to(call.scale.dtype), inverse.to(_statistics_dtype(call.x))]


def _quantized(call: Call, values: torch.Tensor) -> torch.Tensor:
    _require(call.quant_max_bound == 127 and -128 <= call.quant_min_bound <= 127, "not for i8")
    scaled = values * (call.quant_scale * call.quant_max_bound)
    away = scaled.sign() * (scaled.abs() + 0.5).floor()
    levels = scaled.round() if call.quant_round_type == 0 else away
    return levels.clamp(call.quant_min_bound, call.quant_max_bound).to(torch.int8)


def _residual_rms_norm(call: Call) -> list[Any]:
    x, residual, wide = call.x, call.residual, _statistics_dtype(call.x)
    _require(0 <= call.begin_norm_axis < x.dim(), "no such axis")
    stream = x.double().flatten(call.begin_norm_axis)
    _expect_parameters(x, stream.shape[-1], call.norm_weight, call.norm_bias)
    _expect_parameters(x, stream.shape[-1], call.bias)
    if residual is not None:
        _require((residual.shape, residual.dtype) == (x.shape, x.dtype), "residual is not like x")
        stream = stream + residual.double().reshape(stream.shape)
    stream = stream if call.bias is None else stream + call.bias.double()
    inverse = (stream.square().mean(-1) + call.epsilon).rsqrt()
    out = stream * inverse.unsqueeze(-1) * call.norm_weight.double()
    out = out if call.norm_bias is None else out + call.norm_bias.double()
    out = _quantized(call, out) if call.quant_scale > 0 else out.to(x.dtype)
    summed = None if residual is None else stream.reshape(x.shape).to(x.dtype)
    return [out.reshape(x.shape), summed, inverse.to(wide)]


def _group_norm_channels_last(call: Call) -> list[Any]:
    same = call.replacing(data_format="NHWC")
    same.run_paddle()  # Unlike a program, it tells a refusal from a missing kernel.
    return same.run_paddle(as_program=True)


def _renorm_from_the_end(call: Call) -> list[Any]:
    _require(call.axis >= -call.x.dim(), "no such axis")
    return call.replacing(axis=call.axis + call.x.dim()).run_paddle()


def _has_no_such_axis(call: Call) -> bool:
    return not -call.x.dim() <= call.axis < call.x.dim()


def _has_one_sample(call: Call) -> bool:
    return bool(call.x.numel() in (0, call.mean.numel()))


FAMILY = Family(
    stand_ins={
        "sync_batch_norm_": _plain_batch_norm,
        "fused_batch_norm_act": _batch_norm_relu,
        "fused_bn_add_activation": _batch_norm_relu,
        "fast_ln": _fast_ln,
        "fast_rms_norm": _rms_norm,
        "fused_rms_norm_ext": _rms_norm,
        "fused_rms_norm_quant": _residual_rms_norm,
    },
    amendments={
        "batch_norm": _with_used_statistics,
        "norm": lambda call, results: [results[0], None if call.is_test else results[1]],
    },
    # There are no statistics of nothing.
    open_results=dict.fromkeys(
        ("layer_norm", "group_norm", "instance_norm", "fast_ln"),
        lambda call: (1, 2) if call.x.numel() == 0 else (),
    ),
    wide_results={
        **dict.fromkeys(("layer_norm", "group_norm", "instance_norm"), (1, 2)),
        "batch_norm": (3, 4),
    },
    mixes_precisions=(*_BATCH_NORMS, *_FUSED, "layer_norm", "group_norm", "instance_norm"),
    differences=(
        Difference(
            "batch_norm",
            "Paddle's CPU copies a batch of one sample, and sets no statistics for one of none",
            _has_one_sample,
            _plain_batch_norm,
        ),
        Difference(
            "group_norm",
            "Paddle's kernel overruns its statistics for NDHWC, which its wrapper calls NHWC",
            lambda call: call.data_format == "NDHWC",
            _group_norm_channels_last,
        ),
        Difference("norm|renorm", "Paddle does not check the axis", _has_no_such_axis, refuse),
        Difference(
            "renorm",
            "Paddle crashes on a negative axis",
            lambda call: call.axis < 0,
            _renorm_from_the_end,
        ),
    ),
)

"""Paddle's operators on each element."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

import torch

from codegen.cases.frameworks import flattened
from codegen.catalog import Kind
from tools.phi.call import Call
from tools.phi.family import Difference, Family, Make, StandIn, refuse

_INTEGERS = {torch.uint8, torch.int8, torch.int16, torch.int32, torch.int64}

Elements = Callable[[Call], torch.Tensor]


def _patched(
    operators: str, reason: str, where: Elements, value: Callable[[Call], Any]
) -> Difference:
    """Paddle stays the reference for the elements that `where` leaves out."""

    def applies(call: Call) -> bool:
        try:
            return not call.x.is_complex() and bool(where(call).any())
        except RuntimeError:  # The shapes do not broadcast.
            return False

    def instead(call: Call) -> torch.Tensor:
        result = call.run_paddle()[0]
        return torch.where(where(call), torch.as_tensor(value(call), dtype=result.dtype), result)

    return Difference(operators, reason, applies, instead)


def _scale_channels(call: Call) -> torch.Tensor:
    x, scales = call.x, call.scales
    if x.dim() != 2 or scales.shape != x.shape[1:] or scales.dtype != x.dtype:
        raise ValueError("x is a matrix, with a scale for each column")
    if not x.is_floating_point():
        raise ValueError("x is floating")
    return torch.einsum("rc,c->rc", x, scales)


def _is_negative_integer_power(call: Call) -> bool:
    return call.x.dtype in _INTEGERS and call.y <= -1


def _root(call: Call) -> torch.Tensor:
    return torch.sqrt(call.x) if call.y > 0 else torch.rsqrt(call.x)


def _is_odd_root(call: Call) -> torch.Tensor:
    is_root = call.x.is_floating_point() and abs(call.y) == 0.5
    return ((call.x == 0) | (call.x == -math.inf)) & is_root


def _is_inexact_power(call: Call) -> bool:
    x, y = call.x, call.y
    if x.is_floating_point() or y.is_floating_point() or x.dtype == torch.bool:
        return False
    try:
        limit = min(2**53, torch.iinfo(x.dtype).max)
        return bool((x.double().abs() ** y.double() > limit).any())
    except RuntimeError:
        return False


def _mixes_ranks(call: Call) -> bool:
    return len({each.dim() == 0 for each in call.inputs}) > 1


def _exact(function: Callable[..., torch.Tensor]) -> StandIn:
    return lambda call: function(call.x, call.y)


def _has_wide_integers(call: Call) -> bool:
    same = call.x.dtype == call.y.dtype and call.x.dtype in (torch.int32, torch.int64)
    return same and any((each.double().abs() > 2**24).any() for each in call.tensors)


def _is_past_doubles(call: Call) -> bool:
    are_i64 = all(each.dtype == torch.int64 for each in call.tensors)
    return are_i64 and any((each.double().abs() > 2**53).any() for each in call.tensors)


def _exact_on_integers(call: Call) -> torch.Tensor:
    if call.op == "trunc":
        return torch.clone(call.input)
    return torch.where(call.y < 0, -call.x.abs(), call.x.abs())


def _is_on_integers(call: Call) -> bool:
    found = {each.dtype for each in call.tensors}
    return len(found) == 1 and found <= _INTEGERS


def _through_f64(call: Call) -> torch.Tensor:
    wide = call.mapping(lambda value: value.double() if torch.is_tensor(value) else value)
    difference = next((each for each in _DIFFERENCES if each.covers(wide)), None)
    stand_in = difference.instead if difference else None
    result: torch.Tensor = stand_in(wide) if stand_in else wide.run_paddle()[0]
    return result if call.op == "atan2" else result.float()


def _needs_broadcast(call: Call) -> bool:
    is_checked = call.op == "atan2" and call.x.dim() != call.y.dim()
    has_limit = call.op == "gammaincc" and any(each.isinf().any() for each in call.tensors)
    return (call.x.shape != call.y.shape and not is_checked) or has_limit


def _broadcast_first(call: Call) -> list[Any]:
    x, y = torch.broadcast_tensors(call.x, call.y)
    results = call.replacing(x=x.contiguous(), y=y.contiguous()).run_paddle()
    if call.op == "gammaincc":
        is_limit = (x > 0) & (y > 0) & (x.isinf() | y.isinf())
        results[0] = torch.where(is_limit, torch.special.gammaincc(x, y), results[0])
    return results


def _has_infinite_span(call: Call) -> torch.Tensor:
    return ~((call.y - call.x).isfinite() & call.weight.isfinite()) | (call.x * call.y == 0)


def _close(call: Call) -> torch.Tensor:
    result = call.replacing(rtol=float(call.rtol), atol=float(call.atol)).run_paddle()[0]
    return torch.where(call.x.isinf() | call.y.isinf(), call.x == call.y, result)


def _cases(make: Make) -> Iterator[tuple[str, Mapping[str, Any]]]:
    for op in ("i0e", "i1e", "digamma", "lgamma"):
        yield op, {"x": make(200, low=0.01, high=60)}
    for op in ("i0", "i1"):
        yield op, {"x": make(200, low=-10, high=10)}
    for n in (1, 3, 7):
        yield "polygamma", {"x": make(100, low=0.5, high=40), "n": n}
    yield "gammaincc", {"x": make(200, low=0.1, high=8), "y": make(200, low=0.1, high=12)}
    yield "erfinv", {"x": make(200, low=-0.999, high=0.999)}
    yield "equal", {"x": make(50, low=0, high=2e-15), "y": make(50, low=0, high=2e-15)}
    yield "not_equal", {"x": make(50, low=0, high=2e-15), "y": make(50, low=0, high=2e-15)}


def _on_tensors(difference: Difference) -> Difference:
    """Paddle takes no number for a tensor, so such a call has no reference at all."""

    def applies(call: Call) -> object:
        given = [call[a.name] for a in call.signature.arguments if a.type.kind is Kind.TENSOR]
        return all(map(torch.is_tensor, flattened(given))) and difference.applies(call)

    return replace(difference, applies=applies)


_DIFFERENCES: tuple[Difference, ...] = (
    Difference(
        "atan2|digamma|erfinv|i0|i0e|i1|i1e|lgamma|polygamma",
        "a function of integers is as accurate as its result's dtype",
        _is_on_integers,
        _through_f64,
    ),
    Difference(
        "atan2|gammaincc",
        "operands broadcast, where Paddle reads out of bounds, and gammaincc has its limits at inf",
        _needs_broadcast,
        _broadcast_first,
    ),
    Difference(
        "copysign|trunc", "integers are not rounded to f64", _is_past_doubles, _exact_on_integers
    ),
    _patched(
        "lerp",
        "from a weight of 0.5 on it starts at y, which shows in infinities and the sign of 0",
        _has_infinite_span,
        lambda call: torch.lerp(call.x, call.y, call.weight),
    ),
    Difference(
        "label_smooth",
        "a label with no axis of classes is an error, where Paddle reads out of bounds",
        lambda call: call.label.dim() == 0,
        refuse,
    ),
    _patched(
        "selu", "-0 keeps its sign", lambda call: call.x == 0, lambda call: call.x * call.scale
    ),
    _patched(
        "hardshrink",
        "an element of magnitude threshold gives 0, as on Paddle's GPU, and no zero is negative",
        lambda call: call.x.abs() <= call.threshold,
        lambda _: 0,
    ),
    _patched(
        "thresholded_relu",
        "-inf gives value, as on Paddle's GPU",
        lambda call: (call.x == -math.inf) | ((call.x <= call.threshold) & (call.value == 0)),
        lambda call: call.value,
    ),
    _patched(
        "erfinv",
        "beyond -1 and 1 it is NaN, as on Paddle's GPU, and -0 keeps its sign",
        lambda call: (call.x.abs() > 1) | (call.x == 0),
        lambda call: torch.erfinv(call.x),
    ),
    _patched(
        "logsigmoid",
        "-inf gives -inf, not NaN, and the upper tail is not rounded to 0",
        lambda call: (call.x == -math.inf) | (call.x > 16),
        lambda call: torch.nn.functional.logsigmoid(call.x),
    ),
    _patched("exp", "-inf gives exactly 0", lambda call: call.x < -708, lambda call: call.x.exp()),
    Difference(
        "polygamma",
        "order 0 is digamma, as in Paddle's Python API",
        lambda call: call.n == 0,
        lambda call: torch.digamma(call.x),
    ),
    _patched(
        "polygamma",
        "inf gives 0, not NaN",
        lambda call: (call.x == math.inf) & (call.n > 0),
        lambda call: 0.0 if call.n % 2 else -0.0,
    ),
    Difference(
        "isclose",
        "an infinity is close only to itself, and a tolerance may be an integer",
        lambda call: (
            {type(call.rtol), type(call.atol)} != {float}
            or any(t.isinf().any() for t in call.tensors)
        ),
        _close,
    ),
    Difference(
        "pow",
        "an integer to a negative power is an error, where Paddle never returns",
        _is_negative_integer_power,
        refuse,
    ),
    _patched("pow", "the powers 0.5 and -0.5 are sqrt and rsqrt", _is_odd_root, _root),
    Difference(
        "elementwise_pow",
        "integer powers are exact and wrap, where Paddle rounds them to f64",
        _is_inexact_power,
    ),
    Difference(
        "fmax", "integers are not rounded to floats", _has_wide_integers, _exact(torch.fmax)
    ),
    Difference(
        "fmin", "integers are not rounded to floats", _has_wide_integers, _exact(torch.fmin)
    ),
    Difference(
        "divide",
        "two bool tensors give f32",
        lambda call: call.x.dtype == call.y.dtype == torch.bool,
        _exact(torch.div),
    ),
    Difference(
        "add_n",
        "a tensor with no dimensions does not go with others, of which Paddle changes one element",
        _mixes_ranks,
        refuse,
    ),
)

FAMILY = Family(
    stand_ins={"apply_per_channel_scale": _scale_channels},
    differences=tuple(map(_on_tensors, _DIFFERENCES)),
    tied_to_dtype=("nextafter", "round", "cast", "complex", "isclose"),
    cases=_cases,
)

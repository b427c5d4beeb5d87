"""Whether the elements of a result are right."""

from __future__ import annotations

import math

import torch

from codegen.cases.model import Values
from tools.conformance.values import TOLERANCES, distribution_difference, identical
from tools.phi.call import Call

_ROUNDINGS_OF_A_SUM = 8
# In standard errors, of which so many draws give a fair estimate.
_FARTHEST_MEAN = 8
_DRAWS_FOR_A_MEAN = 40


def value_difference(
    call: Call, values: Values, result: torch.Tensor, expected: torch.Tensor
) -> str | None:
    right = identical(result, expected)
    rounds = result.is_floating_point() or result.is_complex()
    if rounds and values not in (Values.COPIED, Values.VIEWED):
        relative, absolute = TOLERANCES[result.dtype]
        if values is not Values.ELEMENTWISE:
            absolute += _cancellation(call, expected)
        wide = torch.complex128 if result.is_complex() else torch.float64
        right |= torch.isclose(result.to(wide), expected.to(wide), relative, absolute, True)
    if right.all():
        return None
    where = tuple((~right).nonzero()[0].tolist())
    operands = [t[where].item() for t in call.tensors if t.shape == result.shape]
    return (
        f"{int((~right).sum())} of {right.numel()} elements differ: at {list(where)} "
        f"{result[where].item()}, but Paddle gives {expected[where].item()}"
        + f", from {operands}"
        * bool(operands)
    )


def _cancellation(call: Call, expected: torch.Tensor) -> float:
    """The error of a sum grows with its terms, like a random walk, however they cancel."""
    inputs = [each for each in call.tensors if each.is_floating_point() or each.is_complex()]
    terms = max((each.numel() for each in inputs), default=1) / max(expected.numel(), 1)
    scale = _largest(expected) + max(map(_largest, inputs), default=0) * math.sqrt(max(terms, 1))
    epsilon = torch.finfo(torch.promote_types(expected.dtype, torch.float32)).eps
    return _ROUNDINGS_OF_A_SUM * float(epsilon) * scale


def _largest(tensor: torch.Tensor) -> float:
    wide = tensor.to(torch.complex128 if tensor.is_complex() else torch.float64)
    return float(wide.abs().nan_to_num(0, 0).max()) if tensor.numel() else 0.0


def draws_difference(ours: list[torch.Tensor], theirs: list[torch.Tensor]) -> str | None:
    """Each is one result of the same call, made again and again."""
    if len({each.shape for each in ours + theirs}) > 1 or not ours[0].numel():
        return None
    own, other = (torch.stack([_as_real(each) for each in side]) for side in (ours, theirs))
    distinct = [len(side.unique(dim=0)) for side in (own, other)]
    if min(distinct) == 1 and max(distinct) == len(ours):
        repeats, varies = ("libops", "Paddle") if distinct[0] == 1 else ("Paddle", "libops")
        return f"{repeats} repeats its values from call to call, and {varies} does not"
    if min(distinct) == 1 and max(distinct) == 1:  # An attribute has fixed the seed.
        own, other = own[:1], other[:1]
    # A value that many draws share, such as a kept element, may be rounded differently.
    for drawn in other[:8]:
        own = torch.where((own - drawn).abs() <= _rounding(ours[0].dtype) * drawn.abs(), drawn, own)
    if reason := distribution_difference(own, other):
        return reason.replace("PyTorch", "Paddle")
    if len(own) >= _DRAWS_FOR_A_MEAN:
        error = ((own.var(0) + other.var(0)) / len(own)).sqrt()
        slack = _rounding(ours[0].dtype) * other.mean(0).abs() + 1e-5
        gap = (own.mean(0) - other.mean(0)).abs() - _FARTHEST_MEAN * error - slack
        if gap.max() > 0:
            at = int(gap.argmax())
            means = (float(side.mean(0)[at]) for side in (own, other))
            return "the mean of element {} is {:.4g}, but Paddle's is {:.4g}".format(at, *means)
    return None


def _as_real(tensor: torch.Tensor) -> torch.Tensor:
    parts = torch.view_as_real(tensor) if tensor.is_complex() else tensor
    return parts.flatten().double().nan_to_num(0, 1e30, -1e30)


def _rounding(dtype: torch.dtype) -> float:
    return 2 * TOLERANCES[dtype][0] if dtype in TOLERANCES else 0.0

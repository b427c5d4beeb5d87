"""Paddle's softmax, plain and masked."""

from __future__ import annotations

import math

import torch

from tools.phi.call import Call
from tools.phi.family import Difference, Family

CLIPPED_BELOW = 64
"""Paddle's CPU raises every score to at least the largest less this."""


def is_clipped(scores: torch.Tensor) -> bool:
    values = scores.double()
    return values.numel() > 0 and not bool(values.max() - values.min() < CLIPPED_BELOW)


def _unclipped(call: Call) -> torch.Tensor:
    result: torch.Tensor = getattr(torch, call.op)(call.x, call.axis)
    return result


def _masked(call: Call) -> torch.Tensor:
    x, mask = call.x, call.mask
    if x.dim() != 4 or mask.shape != (x.shape[0], 1, *x.shape[2:]):
        raise ValueError("the mask does not fit")
    if not x.is_floating_point() or mask.dtype not in (x.dtype, torch.float32):
        raise ValueError("the dtypes do not fit")
    return torch.softmax(x.double() + mask.double(), -1).to(x.dtype)


def _causal(call: Call) -> torch.Tensor:
    scores = call.X
    if scores.dim() != 4 or scores.shape[2] != scores.shape[3] or not scores.is_floating_point():
        raise ValueError("not a batch of square, floating scores")
    is_later = torch.ones(scores.shape[2:], dtype=torch.bool).triu(1)
    return torch.softmax(scores.masked_fill(is_later, -math.inf), -1)


_CLIPS = "Paddle's CPU, unlike its GPU, clips scores at 64 below the largest"

FAMILY = Family(
    stand_ins={"fused_softmax_mask_upper_triangle": _causal},
    differences=(
        Difference(
            "softmax|log_softmax",
            _CLIPS,
            lambda call: call.x.is_floating_point() and is_clipped(call.x),
            _unclipped,
        ),
        Difference(
            "fused_softmax_mask", _CLIPS, lambda call: any(map(is_clipped, call.tensors)), _masked
        ),
    ),
)

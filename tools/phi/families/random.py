"""Random operators. tests/python/test_paddle_random.py tests the values that they draw."""

from __future__ import annotations

from typing import Any

import torch

from tools.phi.call import Call
from tools.phi.family import Difference, Family, refuse


def _top_p_sampling(call: Call) -> list[torch.Tensor]:
    """Its first two results are drawn, so the likeliest id stands for any."""
    x = call.x
    per_row = [each for each in (call.ps, call.threshold, call.topp_seed) if each is not None]
    if x.ndim != 2 or not x.is_floating_point() or not 0 <= call.k <= x.shape[1] > 0:
        raise ValueError("x must be a floating matrix with at least k columns")
    if any(each.numel() != len(x) for each in per_row):
        raise ValueError("there must be an element for each row")
    scores, ids = x.sort(dim=1, descending=True, stable=True)
    return [scores[:, :1], ids[:, :1], scores[:, : call.k], ids[:, : call.k]]


def _dropout(call: Call, results: list[Any]) -> list[Any]:
    if call.is_test:
        return [results[0], None]
    return [results[0], call.run_paddle(as_program=True)[1]]


def _dropout_as_matrix(call: Call) -> list[Any]:
    out = call.replacing(x=call.x.reshape(1, -1)).run_paddle()[0]
    return [out.reshape(call.x.shape), None]


def _half_gamma(call: Call) -> torch.Tensor:
    drawn: torch.Tensor = call.replacing(x=call.x.float()).run_paddle()[0]
    return drawn.half().clamp(min=torch.finfo(torch.float16).tiny)


def _has_bad_label(call: Call) -> bool:
    return bool(((call.label < 0) | (call.label >= call.num_classes)).any())


FAMILY = Family(
    stand_ins={"top_p_sampling": _top_p_sampling},
    amendments={"dropout": _dropout},
    differences=(
        Difference(
            "dropout",
            "inference takes any rank; Paddle's CPU needs two dimensions to scale",
            lambda call: call.is_test and call.x.ndim < 2,
            _dropout_as_matrix,
        ),
        Difference(
            "class_center_sample",
            "a label outside the classes is an error; Paddle's CPU makes it a class",
            _has_bad_label,
            refuse,
        ),
        Difference(
            "standard_gamma",
            "a draw is at least its own dtype's least normal value, which f32's is not in f16",
            lambda call: call.x.dtype == torch.float16,
            _half_gamma,
        ),
        Difference(
            "randperm",
            "f16 must hold every integer below n, as in PyTorch",
            lambda call: call.dtype == torch.float16 and call.n > 2**11 + 1,
            refuse,
        ),
    ),
    open_results={
        "dirichlet": lambda _: (0,),
        "gumbel_softmax": lambda _: (0,),
        "top_p_sampling": lambda _: (0, 1),
        "shuffle_batch": lambda _: (0, 1),
    },
    draws={
        "dropout": lambda call: not call.is_test,
        "rrelu": lambda call: not call.is_test,
        "top_p_sampling": lambda _: False,
        "shuffle_batch": lambda _: False,
    },
)

"""Running totals: where Paddle's CPU kernels take a short cut."""

from __future__ import annotations

import torch

from tools.phi.call import Call
from tools.phi.family import Difference, Family


def _is_one_excluded(call: Call) -> bool:
    return bool(call.exclusive and call.x.ndim > 0 and call.x.numel() == 1)


def _identity(call: Call) -> torch.Tensor:
    (out,) = call.run_paddle()
    return torch.full_like(out, 0 if call.op == "cumsum" else torch.finfo(out.dtype).min)


def _logcumsumexp(call: Call) -> torch.Tensor:
    call.run_paddle()  # For its refusals.
    x = call.x.flatten() if call.flatten else call.x
    lines = (x.flip(call.axis) if call.reverse else x).movedim(call.axis, 0)
    lowest = torch.finfo(x.dtype).min
    totals = [torch.full_like(lines[0], lowest, dtype=torch.float64)]
    for line in lines:
        totals.append(torch.logaddexp(totals[-1], line.double()))
    out = torch.stack(totals[:-1] if call.exclusive else totals[1:]).movedim(0, call.axis)
    return (out.flip(call.axis) if call.reverse else out).to(x.dtype)


FAMILY = Family(
    differences=(
        Difference(
            "cumsum|logcumsumexp",
            "an exclusive scan of one element gives the identity; Paddle gives the element",
            _is_one_excluded,
            _identity,
        ),
        Difference(
            "logcumsumexp",
            "NaN is passed on, and two infinite terms give infinity; Paddle gives neither",
            lambda call: call.x.ndim > 0 and (call.x.isnan().any() or call.x.isposinf().sum() > 1),
            _logcumsumexp,
        ),
    ),
    # Its identity is the dtype's lowest value.
    tied_to_dtype=("logcumsumexp",),
)

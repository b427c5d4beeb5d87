"""Matrix products."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

import torch

from tools.phi.call import Call
from tools.phi.families._images import need, need_one_dtype, seeded
from tools.phi.family import Difference, Family, Make, refuse


def _numbers(*tensors: torch.Tensor) -> None:
    need_one_dtype(*tensors)
    need(tensors[0].dtype != torch.bool)


def _batch_fc(call: Call) -> torch.Tensor:
    _numbers(call.input, call.w, call.bias)
    need(call.w.dim() == 3 and call.bias.shape == call.w.shape[::2])
    return torch.bmm(call.input, call.w) + call.bias[:, None]


def _baddbmm(call: Call) -> torch.Tensor:
    _numbers(call.input, call.x, call.y)
    need(call.input.dim() in (2, 3))
    addend = call.input[:, None] if call.input.dim() == 2 else call.input
    return torch.baddbmm(addend, call.x, call.y, beta=call.beta, alpha=call.alpha)


def _batched_gemm(call: Call) -> torch.Tensor:
    _numbers(call.lhs, call.rhs)
    need(call.lhs.dim() == 2 and call.rhs.dim() == (2 if call.trans_lhs else 3))
    need(not (call.trans_lhs and call.trans_rhs))
    groups = call.lhs.split(call.batch_sizes)
    if call.trans_lhs:
        pairs = zip(groups, call.rhs.split(call.batch_sizes), strict=True)
        return torch.stack([a.T @ b for a, b in pairs])
    pairs = zip(groups, call.rhs.mT if call.trans_rhs else call.rhs, strict=True)
    return torch.cat([a @ b for a, b in pairs])


def _fused_gemm_epilogue(call: Call) -> list[Any]:
    _numbers(call.x, call.y, call.bias)
    need(call.x.is_floating_point() and call.x.dim() >= 2 and call.y.dim() == 2)
    x, y = call.x.double(), call.y.double()
    sums = (x.mT if call.trans_x else x) @ (y.T if call.trans_y else y)
    need(call.bias.shape == sums.shape[-1:] and call.activation in ("none", "relu", "gelu"))
    sums = (sums + call.bias).to(call.x.dtype)
    if call.activation == "gelu":
        return [torch.nn.functional.gelu(sums.double(), approximate="tanh").to(sums.dtype), sums]
    return [sums.relu(), sums] if call.activation == "relu" else [sums, None]


def _is_beyond_the_kernel(call: Call) -> bool:
    """Paddle's Python function rewrites the other equations, and its operator crashes on them."""
    found = re.fullmatch(r"([a-z]*(?:,[a-z]*)?)->[a-z]*", call.equation)
    return not found or [len(term) for term in found[1].split(",")] != [x.dim() for x in call.x]


def _einsum(call: Call) -> list[Any]:
    _numbers(*call.x)
    with torch.backends.opt_einsum.flags(enabled=False):  # It fails on empty tensors.
        return [torch.einsum(call.equation, call.x).to(call.x[0].dtype), [], []]


def _does_more_than_a_diagonal(call: Call) -> bool:
    operands = call.equation.partition("->")[0]
    has_diagonal = any(len(set(term)) < len(term) for term in operands.split(","))
    return has_diagonal and len(set(operands)) > 1


def _factors(call: Call) -> list[torch.Tensor]:
    flags = ((call.x, call.transpose_x), (call.y, call.transpose_y))
    return [each.mT if flag and each.dim() > 1 else each for each, flag in flags]


def _matmul(call: Call) -> torch.Tensor:
    _numbers(call.x, call.y)
    return torch.matmul(*_factors(call))


def _has_empty_tensor(call: Call) -> bool:
    return not all(each.numel() for each in call.tensors)


def _cases(make: Make) -> Iterator[tuple[str, dict[str, Any]]]:
    rng = seeded()
    for _ in range(30):
        sizes = {label: rng.randint(1, 4) for label in "abcde"}
        terms = [
            "".join(rng.choices("abcde", k=rng.randint(0, 4))) for _ in range(rng.randint(1, 4))
        ]
        labels = sorted(set("".join(terms)))
        result = "".join(rng.sample(labels, rng.randint(0, len(labels))))
        equation = ",".join(terms) + ("" if rng.random() < 0.2 else f"->{result}")
        tensors = [make([sizes[label] for label in term], low=-1, high=1) for term in terms]
        yield "einsum", {"x": tensors, "equation": equation}
    for count in range(2, 7):
        sides = [rng.randint(1, 9) for _ in range(count + 1)]
        yield "multi_dot", {"x": [make(sides[k : k + 2], low=-1, high=1) for k in range(count)]}


FAMILY = Family(
    stand_ins={
        "batch_fc": _batch_fc,
        "batched_gemm": _batched_gemm,
        "fused_gemm_epilogue": _fused_gemm_epilogue,
    },
    amendments={"einsum": lambda _, results: [results[0], [], []]},
    tied_to_dtype=("fused_gemm_epilogue",),
    differences=(
        Difference(
            "einsum",
            "An ellipsis, capitals, an implicit result and more than two operands are accepted",
            _is_beyond_the_kernel,
            _einsum,
        ),
        Difference(
            "einsum",
            "A diagonal may go with other axes or operands; Paddle then mistakes its axes",
            _does_more_than_a_diagonal,
            _einsum,
        ),
        Difference(
            "bmm",
            "A sum of no products is 0; Paddle leaves it unset",
            _has_empty_tensor,
            lambda call: torch.bmm(call.x, call.y),
        ),
        Difference(
            "baddbmm",
            "Batches of different sizes are an error",
            lambda call: call.x.shape[:1] != call.y.shape[:1],
            refuse,
        ),
        Difference("baddbmm", "Any operand may be empty", _has_empty_tensor, _baddbmm),
        Difference(
            "matmul",
            "Batches of integers broadcast; Paddle corrupts its memory",
            lambda call: not call.x.is_floating_point() and min(call.x.dim(), call.y.dim()) > 2,
            _matmul,
        ),
        Difference(
            "matmul",
            "Empty factors must fit, and broadcast, as others do",
            _has_empty_tensor,
            _matmul,
        ),
    ),
    cases=_cases,
)

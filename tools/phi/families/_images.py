"""What the families of operators on images share."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from typing import Any

import torch

from tools.phi.call import Call
from tools.phi.family import Difference, refuse

_LAST = ("NHWC", "NDHWC")
_FORMATS = ("NCHW", "NCDHW", "AnyLayout", *_LAST)
_ALGORITHMS = ("EXPLICIT", "SAME", "VALID")


def need(condition: object) -> None:
    if not condition:
        raise ValueError("the arguments do not fit")


def need_one_dtype(*tensors: torch.Tensor | None) -> None:
    need(len({each.dtype for each in tensors if each is not None}) == 1)


def seeded() -> random.Random:
    """Follows PyTorch's seed, as a run's tensors do."""
    return random.Random(int(torch.randint(2**31, ())))


def attribute(call: Call, name: str, default: Any = None) -> Any:
    return call[name] if call.signature.argument(name) else default


def has_special_values(call: Call) -> bool:
    return not all(each.isfinite().all() for each in call.tensors)


def channels_first(call: Call, images: torch.Tensor) -> torch.Tensor:
    return images.movedim(-1, 1) if attribute(call, "data_format") in _LAST else images


def in_data_format(call: Call, planes: torch.Tensor) -> torch.Tensor:
    return planes.movedim(1, -1) if attribute(call, "data_format") in _LAST else planes


def drawn_format(rng: random.Random, planes: Sequence[int]) -> tuple[str, list[int]]:
    """A data_format, and the shape that [N, C, ...] has in it."""
    if rng.random() < 0.5:
        return "NCHW", list(planes)
    return "NHWC", [planes[0], *planes[2:], planes[1]]


def padding_pairs(call: Call, sizes: Sequence[int], kernel: Sequence[int]) -> list[tuple[int, int]]:
    given, algorithm = call.paddings, attribute(call, "padding_algorithm", "EXPLICIT")
    need(len(given) in (len(sizes), 2 * len(sizes)) and len(kernel) == len(sizes))
    need(len(call.strides) == len(sizes) and min(call.strides) > 0)
    if algorithm == "SAME":
        axes = zip(sizes, kernel, call.strides, strict=True)
        totals = [max(k - (n % stride or stride), 0) for n, k, stride in axes]
        return [(total // 2, total - total // 2) for total in totals]
    if algorithm == "VALID":
        return [(0, 0)] * len(sizes)
    each = len(given) // len(sizes)
    return list(zip(given[::each], given[each - 1 :: each], strict=True))


def unchecked_arguments(operators: str) -> Difference:
    def applies(call: Call) -> bool:
        algorithm = attribute(call, "padding_algorithm", "EXPLICIT")
        is_negative = algorithm == "EXPLICIT" and min(attribute(call, "paddings") or [0]) < 0
        is_known = attribute(call, "data_format", "NCHW") in _FORMATS and algorithm in _ALGORITHMS
        return is_negative or not is_known

    reason = "An unknown data_format or padding_algorithm, or a negative padding, is an error"
    return Difference(operators, reason, applies, refuse)


def sharpened(formula: Callable[[Call], torch.Tensor]) -> Callable[[Call, list[Any]], Any]:
    """For kernels whose arithmetic is less precise than their dtype.

    The formula, in f64, gives the last digits, and only where it agrees with Paddle in the others.
    """

    def amend(call: Call, results: list[Any]) -> Any:
        (given,) = results
        if not given.is_floating_point() or not given.numel():
            return results
        exact = formula(call).to(given.dtype)
        error = 1e-6 * max(call.x.shape) + 1e-5 + 2 * torch.finfo(given.dtype).eps
        agrees = torch.isclose(exact, given, rtol=error, atol=8 * error)
        return exact.where(agrees, given)

    return amend

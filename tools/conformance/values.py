"""Whether the elements of a result are right."""

import contextlib
import functools
import math
from collections.abc import Iterator
from typing import Any

import torch

from tools.aten.call import CASTS, COMPLEX, INTEGERS, Call, leaves, tensors_in
from tools.aten.family import family_of
from tools.aten.reference import reference_results

# Relative and absolute. None is looser than the default of torch.testing.assert_close.
TOLERANCES = {
    torch.float16: (1e-3, 1e-5),
    torch.bfloat16: (8e-3, 1e-5),
    torch.float32: (1.3e-6, 1e-5),
    torch.float64: (1e-12, 1e-12),
}
TOLERANCES |= {dtype: TOLERANCES[dtype.to_real()] for dtype in COMPLEX}
_ROUNDINGS_OF_A_SUM = 8
# Two samples of one distribution are this far apart once in 10^8 times.
_KOLMOGOROV_LIMIT = 3.1


def distribution_difference(result: torch.Tensor, expected: torch.Tensor) -> str | None:
    """The Kolmogorov-Smirnov test, for two tensors of one size."""
    if result.numel() == 0:
        return None
    ours, theirs = (t.flatten().double().nan_to_num().sort().values for t in (result, expected))
    points = torch.cat([ours, theirs])
    below = [torch.searchsorted(each, points, right=True) for each in (ours, theirs)]
    gap = int((below[0] - below[1]).abs().max()) / result.numel()
    if gap <= _KOLMOGOROV_LIMIT * math.sqrt(2 / result.numel()):
        return None
    return f"the distribution is {gap:.3f} away from PyTorch's"


def value_difference(
    call: Call, index: int, result: torch.Tensor, expected: torch.Tensor
) -> str | None:
    """`call` has the arguments as they were before the call, and `index` says which result."""
    result, expected = result.cpu(), expected.cpu()
    wrong = ~identical(result, expected)
    if wrong.any():
        for accepted in _other_right_answers(call, index, result, expected):
            wrong &= ~accepted
            if not wrong.any():
                break
    if not wrong.any():
        return None
    where = tuple(wrong.nonzero()[0].tolist())
    return (
        f"{int(wrong.sum())} of {wrong.numel()} elements differ: at {list(where)} "
        f"{result[where].item()}, but PyTorch gives {expected[where].item()}"
        f"{_operands_at(call, where, result.shape)}"
    )


def identical(result: torch.Tensor, expected: torch.Tensor) -> torch.Tensor:
    if result.is_complex():
        return identical(result.real, expected.real) & identical(result.imag, expected.imag)
    same = result == expected
    if result.is_floating_point():
        same &= result.signbit() == expected.signbit()
        same |= result.isnan() & expected.isnan()
    return same


def _other_right_answers(
    call: Call, index: int, result: torch.Tensor, expected: torch.Tensor
) -> Iterator[torch.Tensor]:
    """Masks of the elements that are right though not PyTorch's, the cheapest first."""

    def answer(variant: Call) -> Any:
        return [*leaves(reference_results(variant)), *variant.updated][index]

    family = family_of(call.operator)
    rounds = (result.is_floating_point() or result.is_complex()) and not family.is_exact(call)
    agrees = functools.partial(_close, _precision(call, result)) if rounds else identical
    yield agrees(result, expected)
    yield from family.also_right(call, index, result)
    if call.operator.stem.startswith("hardsigmoid"):
        # PyTorch multiplies by the f32 nearest to 1/6, even in f64.
        yield torch.isclose(result, expected, torch.finfo(torch.float32).eps / 2, 0)
    if call.operator.stem in CASTS and result.dtype in INTEGERS:
        # C++ leaves the cast of a float that does not fit undefined.
        source = call.arguments["self"] if call.operator.stem != "copy" else call.tensors[-1]
        if source.is_floating_point():
            limit = 2.0 ** (63 if result.dtype == torch.int64 else 31)
            yield ~(source.cpu().double().abs() < limit)
    with contextlib.suppress(RuntimeError):
        if call.is_on_gpu:
            # Of several writes to one element, the CPU keeps the last and CUDA any.
            yield agrees(result, answer(call.on_cpu()))
    with contextlib.suppress(RuntimeError):
        if rounds:
            precise = _with_rounded_input(call.on_cpu()).in_float64()
            exact = answer(precise.copy())
            yield agrees(result, exact.to(result.dtype))
            exponent = call.arguments.get("exponent")
            if isinstance(exponent, float) and result.dtype != torch.float64:
                # A number joins f32 arithmetic as an f32, and a power magnifies that rounding.
                rounded = {"exponent": torch.tensor(exponent, dtype=torch.float32).item()}
                power = answer(Call(call.operator, precise.arguments | rounded).copy())
                yield agrees(result, power.to(result.dtype))
            if call.operator.family != "pointwise":
                # The error of a sum grows with its terms, however they cancel.
                terms = answer(precise.copy(_magnitudes))
                epsilon = torch.finfo(torch.promote_types(result.dtype, torch.float32)).eps
                bound = _ROUNDINGS_OF_A_SUM * epsilon * terms.abs().nan_to_num(0, 0)
                yield (result - exact).abs() <= bound + TOLERANCES[result.dtype][0] * exact.abs()


def _magnitudes(memory: torch.Tensor) -> torch.Tensor:
    is_inexact = memory.is_floating_point() or memory.is_complex()
    return memory.abs().to(memory.dtype) if is_inexact else memory.clone()


def _with_rounded_input(call: Call) -> Call:
    """A reduction or a scan that is given a dtype first casts its input to it."""
    dtype = call.arguments.get("dtype")
    if dtype is None or "self" not in call.arguments:
        return call
    return Call(call.operator, call.arguments | {"self": call.arguments["self"].to(dtype)})


def _precision(call: Call, result: torch.Tensor) -> torch.dtype:
    """A pointwise output that is wider than the operands is no more precise than they are."""
    if call.operator.family != "pointwise" or not call.operator.outputs:
        return result.dtype
    inputs = tensors_in([call.arguments.get(p.name) for p in call.operator.inputs])
    floats = [tensor for tensor in inputs if tensor.is_floating_point()]
    deciding = [tensor for tensor in floats if tensor.dim()] or floats
    dtypes = [tensor.dtype for tensor in deciding] or [torch.float32]
    working = functools.reduce(torch.promote_types, dtypes)
    return max(result.dtype, working, key=TOLERANCES.__getitem__)


def _close(precision: torch.dtype, result: torch.Tensor, expected: torch.Tensor) -> torch.Tensor:
    relative, absolute = TOLERANCES[precision]
    wide = torch.complex128 if result.is_complex() else torch.float64
    return torch.isclose(result.to(wide), expected.to(wide), relative, absolute, equal_nan=True)


def _operands_at(call: Call, where: tuple[int, ...], shape: torch.Size) -> str:
    if call.operator.family != "pointwise":
        return ""
    operands = [
        f"{name}={value.expand(shape)[where].item()}"
        for name, value in call.arguments.items()
        if isinstance(value, torch.Tensor) and name not in call.operator.outputs
    ]
    return f", from {', '.join(operands)}"

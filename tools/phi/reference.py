"""What a call of a Paddle operator should give, with float64 deciding floating values."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

import torch

from codegen.cases.frameworks import NoKernelError, RefusedError, flattened
from codegen.catalog import Kind, load_catalog
from tools.phi.call import Call, copied
from tools.phi.family import Difference, StandIn, family_of

_HALF = {torch.float16, torch.bfloat16}
_NO_TORCH_KERNEL = re.compile(r"not implemented for '|Got unsupported ScalarType|Unsupported dtype")


class IncompleteReferenceError(Exception):
    """A family's module must say more."""


@dataclass
class Expected:
    position: int
    """In the signature. The tensors of a list share it, and a result that is None has none."""
    tensor: torch.Tensor


def difference_for(call: Call) -> Difference | None:
    return next((each for each in family_of(call.op).differences if each.covers(call)), None)


def draws(call: Call) -> bool:
    test = family_of(call.op).draws.get(call.op)
    return bool(test(call)) if test else load_catalog().family(call.signature.name) == "random"


def open_results(call: Call) -> Collection[int]:
    positions = family_of(call.op).open_results.get(call.op)
    return positions(call) if positions else ()


def expected_results(call: Call, refines: bool) -> list[Expected]:
    """Raises RefusedError, or NoKernelError where there is no reference.

    With `refines`, floating values are computed again in f64, and rounded once.
    """
    family = family_of(call.op)
    floating = _floating_dtypes(call)
    may_widen = call.op not in family.tied_to_dtype and (
        len(floating) == 1 or call.op in family.mixes_precisions
    )
    try:
        results = _run(call)
    except NoKernelError:
        halves = floating & _HALF
        if not may_widen or len(halves) != 1:
            raise
        results = _run(_widened(call, halves, torch.float32))
        for each in results:
            if each.tensor.dtype == torch.float32:
                each.tensor = each.tensor.to(_narrow_dtype(call, each.position, *halves))
    if refines and may_widen and floating - {torch.float64}:
        with contextlib.suppress(NoKernelError, RefusedError):  # It may want a narrow dtype.
            _refine(results, _run(_widened(call, floating, torch.float64)))
    return results


def _run(call: Call) -> list[Expected]:
    family, difference = family_of(call.op), difference_for(call)
    if difference and difference.instead is None:
        raise NoKernelError(difference.reason)
    stand_in = difference.instead if difference else family.stand_ins.get(call.op)
    if stand_in:
        results = _stood_in(stand_in, call)
    elif amend := family.amendments.get(call.op):
        given = call.run_paddle()
        results = _stood_in(lambda copy: amend(copy, given), call)
    else:
        results = call.run_paddle()
        if len(results) < len(call.signature.results):
            results += call.run_paddle(as_program=True)[len(results) :]
    count = len(call.signature.results)
    if len(results) != count:
        cause = f"the reference gives {len(results)} of the {count} results of phi.{call.op}"
        raise IncompleteReferenceError(f"{cause}; add to `amendments` in tools/phi/families/")
    return [
        Expected(position, torch.as_tensor(tensor).detach().resolve_conj())
        for position, result in enumerate(results)
        for tensor in flattened(result)
    ]


def _stood_in(stand_in: StandIn, call: Call) -> list[Any]:
    try:
        returned = stand_in(call.mapping(copied))
    except (RuntimeError, ValueError, IndexError, TypeError, ArithmeticError) as error:
        if _NO_TORCH_KERNEL.search(str(error)):
            raise NoKernelError(str(error)) from error
        if isinstance(error, TypeError):
            raise
        raise RefusedError(str(error)) from error
    results = call.signature.results
    if not isinstance(returned, list | tuple):
        return [returned]
    is_bare_list = len(results) == 1 and results[0].type.is_list
    is_bare_list &= not (len(returned) == 1 and isinstance(returned[0], list | tuple))
    return [returned] if is_bare_list else list(returned)


def _floating_dtypes(call: Call) -> set[torch.dtype]:
    named = (call[a.name] for a in call.signature.arguments if a.type.kind is Kind.DTYPE)
    every = (*(tensor.dtype for tensor in call.tensors), *filter(None, named))
    return {dtype for dtype in every if dtype.is_floating_point}


def _widened(call: Call, narrow: Collection[torch.dtype], wide: torch.dtype) -> Call:
    dtypes = (a.name for a in call.signature.arguments if a.type.kind is Kind.DTYPE)
    call = call.replacing(**{name: wide for name in dtypes if call[name] in narrow})
    return call.mapping(lambda v: v.to(wide) if torch.is_tensor(v) and v.dtype in narrow else v)


def _narrow_dtype(call: Call, position: int, half: torch.dtype) -> torch.dtype:
    signature = call.signature
    aliased = signature.aliased_argument(signature.results[position])
    if aliased is not None and signature.results[position].is_written:
        for tensor in flattened(call[signature.arguments[aliased].name]):
            dtype: torch.dtype = tensor.dtype
            return dtype
    return torch.float32 if position in family_of(call.op).wide_results.get(call.op, ()) else half


def _refine(results: list[Expected], precise: list[Expected]) -> None:
    if [each.tensor.shape for each in results] == [each.tensor.shape for each in precise]:
        for result, better in zip(results, precise, strict=True):
            if result.tensor.is_floating_point() or result.tensor.is_complex():
                result.tensor = better.tensor.to(result.tensor.dtype)

"""Makes one call in the reference and in libops, and judges the outcome."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

import torch

import libops
from codegen.cases.frameworks import NoKernelError, RefusedError, flattened
from codegen.cases.model import Values
from codegen.catalog import Kind
from tools.conformance.tally import Verdict
from tools.conformance.values import identical
from tools.phi.call import SHORT_NAMES, Call, copied
from tools.phi.conformance.inputs import Trial
from tools.phi.conformance.values import draws_difference, value_difference
from tools.phi.family import family_of
from tools.phi.reference import Expected, difference_for, draws, expected_results, open_results

_EXACT = (Values.COPIED, Values.VIEWED)
_POOLED_ELEMENTS = 3000
_FEWEST_DRAWS, _MOST_DRAWS = 4, 60


@dataclass(frozen=True)
class Outcome:
    """The reference's. With neither an error nor results, it cannot say."""

    error: str | None = None
    runs: tuple[list[Expected], ...] = ()
    """Several, for a call that draws."""


def expect(trial: Trial) -> Outcome:
    call = trial.call
    try:
        if not draws(call):
            return Outcome(runs=(expected_results(call, refines=trial.values not in _EXACT),))
        first = expected_results(call, refines=False)
        size = max((each.tensor.numel() for each in first), default=0) or _POOLED_ELEMENTS
        count = min(max(math.ceil(_POOLED_ELEMENTS / size), _FEWEST_DRAWS), _MOST_DRAWS)
        return Outcome(runs=(first, *(expected_results(call, False) for _ in range(count - 1))))
    except RefusedError as error:
        return Outcome(error=" ".join(str(error).partition("[Hint")[0].split())[:200])
    except NoKernelError:
        return Outcome()


def judge(
    trial: Trial, outcome: Outcome, device: str, library: Any = libops
) -> tuple[Verdict, str]:
    """The verdict, and the reason for one that is not good."""
    verdict, reason = _compare(trial, outcome, device, library)
    if not verdict.is_bad and difference_for(trial.call):
        return Verdict.DELIBERATE, ""
    if verdict is Verdict.REFUSED and trial.may_be_invalid:
        return Verdict.DELIBERATE, ""
    return verdict, reason


def _compare(trial: Trial, outcome: Outcome, device: str, library: Any) -> tuple[Verdict, str]:
    call = trial.call
    try:
        library.manual_seed(1)
        used, results = _run(call, device, library)
    except libops.Error as error:
        if outcome.runs:
            return Verdict.REFUSED, f"Paddle takes it, but libops says: {error}"
        return Verdict.NO_REFERENCE if outcome.error is None else Verdict.RAISED, ""
    if outcome.error is not None:
        return Verdict.FAILED, f"no error, but Paddle says: {outcome.error}"
    reason = _stray_write(call, used, results)
    if not reason and not outcome.runs:
        return Verdict.NO_REFERENCE, ""
    ours = _flat(results)
    reason = reason or _form_difference(ours, outcome.runs[0])
    if not reason and trial.values is not Values.UNSPECIFIED:
        if len(outcome.runs) > 1:
            reason = _random_difference(call, ours, outcome, device, library)
        else:
            reason = _content_difference(trial, ours, outcome.runs[0])
    return (Verdict.FAILED, reason) if reason else (Verdict.PASSED, "")


def _run(call: Call, device: str, library: Any) -> tuple[Call, list[Any]]:
    """The arguments afterwards, and the signature's results."""
    used = call.mapping(lambda value: copied(value, device))
    keywords = dict(used.given)
    keywords |= {a.name: device for a in call.signature.arguments if a.type.kind is Kind.DEVICE}
    with family_of(call.op).setting(device):
        returned = library.call(call.signature.name, **keywords)
    library.synchronize(device)
    return used, list(returned) if len(call.signature.results) > 1 else [returned]


def _flat(results: list[Any]) -> list[Expected]:
    return [
        Expected(position, (each if torch.is_tensor(each) else torch.from_dlpack(each)).cpu())
        for position, result in enumerate(results)
        for each in flattened(result)
    ]


def _stray_write(before: Call, after: Call, results: list[Any]) -> str | None:
    signature = before.signature
    for argument in signature.arguments:
        if argument.type.kind is Kind.TENSOR and not argument.is_written:
            pairs = zip(*(flattened(each[argument.name]) for each in (before, after)), strict=True)
            if not all(
                identical(old, new.cpu()).all() for old, new in pairs if torch.is_tensor(old)
            ):
                return f"the input {argument.name} was overwritten"
    for result, given in zip(signature.results, results, strict=True):
        position = signature.aliased_argument(result)
        if result.is_written and position is not None and flattened(given):
            name = signature.arguments[position].name
            if list(map(id, flattened(given))) != list(map(id, flattened(after[name]))):
                return f"the result {result.name} is not the input {name}"
    return None


def _form(result: Expected) -> str:
    return f"result {result.position} {SHORT_NAMES[result.tensor.dtype]}{list(result.tensor.shape)}"


def _form_difference(ours: list[Expected], theirs: list[Expected]) -> str | None:
    forms = [list(map(_form, each)) for each in (ours, theirs)]
    if forms[0] == forms[1]:
        return None
    own, other = (
        ", ".join(f for f in a if f not in b) or "no more" for a, b in (forms, forms[::-1])
    )
    return f"{own}, but Paddle gives {other}"


def _content_difference(trial: Trial, ours: list[Expected], theirs: list[Expected]) -> str | None:
    unsettled = open_results(trial.call)
    for own, other in zip(ours, theirs, strict=True):
        if own.position not in unsettled and (
            reason := value_difference(trial.call, trial.values, own.tensor, other.tensor)
        ):
            return f"result {own.position}: {reason}"
    return None


def _random_difference(
    call: Call, first: list[Expected], outcome: Outcome, device: str, library: Any
) -> str | None:
    runs = [first, *(_flat(_run(call, device, library)[1]) for _ in outcome.runs[1:])]
    library.manual_seed(1)
    again = _flat(_run(call, device, library)[1])
    if not all(identical(a.tensor, b.tensor).all() for a, b in zip(first, again, strict=True)):
        return "the same seed gave other values"
    unsettled = open_results(call)
    for at, result in enumerate(first):
        ours, theirs = ([run[at].tensor for run in side] for side in (runs, outcome.runs))
        if result.position not in unsettled and (reason := draws_difference(ours, theirs)):
            return f"result {result.position}: {reason}"
    return None

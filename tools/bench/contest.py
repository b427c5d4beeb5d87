"""Checks and times every contender on one row."""

import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import torch

import libops
from tools.bench.case import Case
from tools.bench.devices import Cpu, Device, Gpu
from tools.bench.report import COMPILE, EAGER, LIBOPS, Measurement
from tools.bench.rows import Row
from tools.bench.tensors import group_of

Function = Callable[..., Any]
Outcome = tuple[int, Measurement | None]
"""A row's position, and its figures unless PyTorch refuses it."""


@dataclass(frozen=True)
class Settings:
    device: str
    libraries: list[Path]
    with_compile: bool
    seed: int
    jobs: int = 1


@dataclass
class Contender:
    name: str
    description: str
    function_for: Callable[[Row, Case], Function]


def _library_contender(name: str, description: str, library: libops.Library) -> Contender:
    library.operators()  # A library that does not load stops the run now.
    return Contender(name, description, lambda row, _: partial(library.call, row.op))


def _eager(_: Row, case: Case) -> Function:
    return partial(case.run_in_pytorch, case.call.operator.reference)


def _compiled(_: Row, case: Case) -> Function:
    # Past its limit of variants of one function, dynamo would stop compiling.
    torch.compiler.reset()
    operator = case.call.operator.reference
    compiled: Function = torch.compile(
        lambda *args, **kwargs: operator(*args, **kwargs), dynamic=False, fullgraph=True
    )
    return partial(case.run_in_pytorch, compiled)


def _contenders(libraries: list[Path], with_compile: bool) -> list[Contender]:
    contenders = [_library_contender(LIBOPS, "this build", libops.Library())]
    for number, path in enumerate(libraries, 1):
        taken = {EAGER, COMPILE, *(contender.name for contender in contenders)}
        name = f"library{number}" if path.stem in taken else path.stem
        contenders.append(_library_contender(name, str(path), libops.Library(path)))
    if with_compile:
        # A row has a kernel or two, and a pool of compilers takes longer than that to start.
        os.environ.setdefault("TORCHINDUCTOR_COMPILE_THREADS", "1")
        contenders.append(Contender(COMPILE, "torch.compile with static shapes", _compiled))
    version = f"PyTorch {torch.__version__}"
    return [*contenders, Contender(EAGER, version, _eager)]


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__


def _tell_of_refusal(row: Row, error: Exception) -> None:
    print(f"PyTorch refuses {row.op} {row.text}: {_first_line(error)}", file=sys.stderr)


def _unmeasured(row: Row) -> Measurement:
    models = dict(row.calls_by_model)
    result = Measurement(row.op, row.family, row.text, sum(models.values()), 0, 0)
    result.group, result.calls_by_model = group_of(row), models
    return result


def _rivals(case: Case) -> dict[str, Any]:
    """Empty if one of them refuses the row."""
    try:
        rivals = dict(case.family.rivals(case.call))
        for call in rivals.values():
            call()
    except RuntimeError:
        return {}
    return rivals


@dataclass
class Checked:
    """A row whose results have been checked, with the calls that are still to be timed."""

    result: Measurement
    case: Case
    calls: dict[str, Any]


class Contest:
    def __init__(self, settings: Settings) -> None:
        self.contenders = _contenders(settings.libraries, settings.with_compile)
        self.device: Device = Gpu() if settings.device == "cuda" else Cpu()
        torch.manual_seed(settings.seed)
        torch._C._set_cudnn_allow_tf32(False)  # libops keeps to f32 unless it is asked not to.

    def check(self, row: Row) -> Checked | None:
        """None if PyTorch refuses the row."""
        try:
            case = Case(row, self.device.name)
        except Exception as error:  # PyTorch has many ways to refuse.
            _tell_of_refusal(row, error)
            return None
        result = _unmeasured(row)
        result.bytes, result.flops = case.bytes_moved(), case.flops()
        calls = {}
        for contender in self.contenders:
            name = contender.name
            try:
                function = contender.function_for(row, case)
                is_strict = name != COMPILE
                failure = None if name == EAGER else case.check(function, same_strides=is_strict)
            except Exception as error:
                failure = _first_line(error)
            if failure is None:
                calls[name] = partial(function, *case.args, **case.kwargs)
            else:
                result.failures[name] = failure
        self.device.synchronize()  # A contender's fault must not pass for PyTorch's refusal.
        try:
            calls[EAGER]()  # The expected results may have come from a stand-in.
        except RuntimeError as error:
            _tell_of_refusal(row, error)
            return Checked(result, case, {}) if result.failures else None
        return Checked(result, case, calls)

    def time(self, checked: Checked) -> Measurement:
        result, case, device = checked.result, checked.case, self.device
        timed = checked.calls | (_rivals(case) if device.name == "cuda" else {})
        result.times_us = {name: device.time_us(call) for name, call in timed.items()}
        if result.slower_than_eager():
            result.times_us = {name: device.time_us(call) for name, call in timed.items()}
        for name, call in checked.calls.items():
            if (peak := device.peak_bytes(call)) is not None:
                result.extra_bytes[name] = max(0, peak - case.bytes_of_new_outputs())
        return result


def ended_at(row: Row, error: Exception) -> Measurement:
    result = _unmeasured(row)
    result.failures[LIBOPS] = f"the run ended at this row: {_first_line(error)}"
    return result

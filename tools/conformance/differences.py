"""Where libops differs from PyTorch on purpose. docs/conformance.md gives the reasons."""

import contextlib
import itertools
import re
from collections.abc import Callable
from dataclasses import dataclass

import torch

from tools.conformance.call import DTYPES, Call, leaves, tensors_in

# The stems of operators for which PyTorch's CPU gives other strides than its CUDA.
_STRIDES_DIFFER = re.compile("log_sigmoid|roll|(reflection|replication)_pad.*")


@dataclass(frozen=True)
class _Difference:
    operators: str
    reason: str
    """Patterns for the name without `aten.`, and for what the comparison says."""
    applies: Callable[[Call], bool] = lambda _: True


def _is_trivial(call: Call) -> bool:
    return all(t.numel() <= 1 for t in tensors_in([call.arguments, call.copy().run_pytorch()]))


def _has_castable_outputs(call: Call) -> bool:
    """Whether PyTorch takes the call with outputs of some dtype that casts to theirs."""
    outputs = {name: call.arguments[name] for name in call.operator.outputs}
    choices = ([d for d in DTYPES if torch.can_cast(d, out.dtype)] for out in outputs.values())
    for dtypes in itertools.product(*choices):
        others = {name: outputs[name].to(d) for name, d in zip(outputs, dtypes, strict=True)}
        with contextlib.suppress(RuntimeError):
            Call(call.operator, call.arguments | others).copy().run_pytorch()
            return True
    return False


def _narrows_to_out(call: Call) -> bool:
    given, out = call.arguments["self"].dtype, call.arguments["out"].dtype
    if call.operator.stem in ("all", "any"):
        return bool(out == torch.uint8 and given not in (torch.bool, torch.uint8))
    return bool(torch.promote_types(given, out) != out)


def _is_unbatched_on_gpu(call: Call) -> bool:
    return call.is_on_gpu and [tensor.dim() for tensor in call.tensors] == [2, 3]


def _has_number_beyond(limit: float) -> Callable[[Call], bool]:
    return lambda call: any(
        isinstance(value, int | float) and abs(value) >= limit for value in leaves(call.arguments)
    )


_DIFFERENCES = (
    _Difference(".*", r"PyTorch takes it.* several elements of \w+ .* share one address"),
    _Difference(".*", "PyTorch takes it.* cannot work in", _is_trivial),
    _Difference(r"(all|any)\.\w*out|(max|min)\.unary_out", "PyTorch takes it", _narrows_to_out),
    _Difference(
        r"_embedding_bag\.out", r"PyTorch takes it.*shape", lambda call: not call.is_on_gpu
    ),
    _Difference(r"col2im\.out", "no error.* resized", _is_unbatched_on_gpu),
    _Difference(r"fill_\.Tensor", "no error.* refers to a single memory location"),
    _Difference(".*", "no error.* (out tensor to have dtype|Found dtype)", _has_castable_outputs),
    _Difference(r"(empty|\w+_like)\.out", "no error.* ('memory_format' argument|required rank)"),
    _Difference(r"\w*empty\w*\.out", "no error.* refers to a single memory location"),
    _Difference(r"(floor|neg)\.Scalar|sum\.int", "result 0", _has_number_beyond(2**31)),
    _Difference(r"floor\.int", "result 0", _has_number_beyond(2**53)),
)


def is_deliberate(call: Call, reason: str) -> bool:
    name = call.operator.name.removeprefix("aten.")
    return any(
        re.fullmatch(each.operators, name) and re.match(each.reason, reason) and each.applies(call)
        for each in _DIFFERENCES
    )


def has_reference_strides(call: Call) -> bool:
    """libops follows PyTorch's CUDA, so its CPU is not always a reference."""
    return call.is_on_gpu or not _STRIDES_DIFFER.fullmatch(call.operator.stem)

"""Where libops differs from PyTorch on purpose. docs/conformance.md gives the reasons."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from tools.conformance.call import Call, leaves, tensors_in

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


def _has_number_beyond(limit: float) -> Callable[[Call], bool]:
    return lambda call: any(
        isinstance(value, int | float) and abs(value) >= limit for value in leaves(call.arguments)
    )


_DIFFERENCES = (
    _Difference(".*", r"PyTorch takes it.* several elements of \w+ .* share one address"),
    _Difference(".*", "PyTorch takes it.* cannot work in", _is_trivial),
    _Difference(r"fill_\.Tensor", "no error.* refers to a single memory location"),
    _Difference(r"\w+\.Scalar(_mode)?_out|sum\.out", "no error.* out tensor to have dtype"),
    _Difference(r"empty\.out", "no error.* 'memory_format' argument is incompatible"),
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

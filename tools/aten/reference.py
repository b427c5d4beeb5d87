"""What a call should give."""

import re
from typing import Any

import torch

from tools.aten.call import Call, plain_kernels
from tools.aten.family import family_of
from tools.aten.operator import Operator

# PyTorch's CPU raises these over an argument's elements. Its CUDA asserts in a kernel instead,
# after which the process has no use of the GPU.
_BAD_ELEMENTS = re.compile(
    "out of (range|bounds)|Number of elements of source|Class values|invalid multinomial"
    "|probability tensor|p_in|offsets|Index tensor must have|found element",
    re.IGNORECASE,
)
_FAMILIES_THAT_ASSERT = ("indexing", "random", "loss")


def reference_results(call: Call) -> Any:
    """Writes the call's written arguments. Raises if the call is to be refused."""
    if call.is_on_gpu and call.operator.family in _FAMILIES_THAT_ASSERT:
        _check_elements_on_cpu(call)
    family, operator = family_of(call.operator), call.operator
    inputs = {name: value for name, value in call.arguments.items() if name not in operator.outputs}
    given = Call(operator.functional, inputs) if operator.outputs else call
    functional = family.in_pytorch(given)
    mask = functional.arguments.get("output_mask", ())
    with plain_kernels():
        results = family.stand_in(functional)
    if results is None and functional is given and all(mask):
        return call.run_pytorch()
    if results is None:
        results = functional.run_pytorch()
    results = only_asked_for(functional, results)
    return _into_outputs(call, results) if operator.outputs else results


def only_asked_for(call: Call, results: Any) -> Any:
    """Some of PyTorch's kernels also return gradients that `output_mask` leaves out."""
    mask = call.arguments.get("output_mask", ())
    if not mask or len(mask) != len(results):
        return results
    return [
        each if wanted else [] if isinstance(each, list) else None
        for each, wanted in zip(results, mask, strict=True)
    ]


def _check_elements_on_cpu(call: Call) -> None:
    moved = call.on_cpu()
    # The CPU lacks some kernels for half types.
    for attempt in (moved.copy, moved.in_float64):
        try:
            reference_results(attempt())
            return
        except Exception as error:
            if _BAD_ELEMENTS.search(str(error)):
                raise
            if "not implemented for" not in str(error):
                return


def _into_outputs(call: Call, results: Any) -> Any:
    """The output for a result that is None stays as it is."""
    outputs = [call[name] for name in call.operator.outputs]
    results = [results] if isinstance(results, torch.Tensor) else results
    for output, result in zip(outputs, results, strict=True):
        if result is None:
            continue
        if output.shape != result.shape:
            raise ValueError("an output has another shape than its result")
        if output.dtype != result.dtype:
            raise TypeError(f"expected the out tensor to have dtype {result.dtype}")
        output.copy_(result)
    return outputs[0] if len(outputs) == 1 else outputs


def cpu_has_reference_strides(operator: Operator) -> bool:
    """libops follows PyTorch's CUDA, so its CPU is not always a reference."""
    return not re.fullmatch(family_of(operator).strides_differ, operator.stem)


def cpu_has_reference_result(operator: Operator, position: int) -> bool:
    return position not in family_of(operator).results_differ.get(operator.stem, ())

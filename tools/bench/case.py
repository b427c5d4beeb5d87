"""A row as real tensors, and whether a contender's results for it are right."""

from collections.abc import Callable
from typing import Any

import torch

from tools.aten.call import Call, extent, sparse_as_parts, tensors_in
from tools.aten.family import family_of
from tools.aten.reference import cpu_has_reference_result, only_asked_for, reference_results
from tools.bench.rows import Row
from tools.bench.tensors import make_call, randomize
from tools.conformance.values import distribution_difference

# Two units in the last place for the half types; for the others, room for another order of sums.
_TOLERANCES = {
    torch.float16: 2e-3,
    torch.bfloat16: 1.6e-2,
    torch.float32: 1e-4,
    torch.float64: 1e-11,
}


def _copy(value: Any) -> Any:
    if isinstance(value, list):
        return [_copy(item) for item in value]
    if isinstance(value, torch.Tensor):
        return value.new_empty_strided(value.shape, value.stride()).copy_(value)
    return value


class Case:
    """Raises whatever PyTorch does when it does not take the row."""

    def __init__(self, row: Row, device: str) -> None:
        self.call = make_call(row, device)
        self.family = family_of(self.call.operator)
        self.family.prepare(self.call)
        self.args, self.kwargs = self.call.split()
        self._expected = self._fresh_results(reference_results)

    def run_in_pytorch(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """With the arguments as PyTorch takes them, and any copies that this needs."""
        call = self.family.in_pytorch(Call.of(self.call.operator, *args, **kwargs))
        positional, keywords = call.split()
        return function(*positional, **keywords)

    def _fresh_results(self, run: Callable[[Call], Any]) -> list[torch.Tensor]:
        """Calls with copies of the written arguments, so that every contender starts alike."""
        written = self.call.operator.written & self.call.arguments.keys()
        call = self.call.replace(**{name: _copy(self.call[name]) for name in written})
        return tensors_in(run(call)) + call.updated

    def _precise_results(self) -> list[torch.Tensor]:
        """In float64 and a fixed order: PyTorch's CUDA does some arithmetic in half, and races."""
        torch.use_deterministic_algorithms(True, warn_only=True)
        try:
            call = self.call.in_float64()
            return tensors_in(reference_results(call)) + call.updated
        finally:
            torch.use_deterministic_algorithms(False)

    def bytes_moved(self) -> int:
        return self.family.bytes_moved(self.call, self._expected)

    def flops(self) -> int:
        return self.family.flops(self.call, self._expected)

    def bytes_of_new_outputs(self) -> int:
        if any(result.alias_info for result in self.call.operator.schema.returns):
            return 0
        returned = self._expected[: len(self._expected) - len(self.call.updated)]
        return sum(extent(result) * result.element_size() for result in returned)

    def check(self, contender: Any, *, same_strides: bool) -> str | None:
        """Why the contender's results are wrong, or None."""

        def run(call: Call) -> Any:
            args, kwargs = call.split()
            return sparse_as_parts(contender(*args, **kwargs))

        results = self._fresh_results(run)
        if len(results) != len(self._expected):
            return f"{len(results)} results, but PyTorch has {len(self._expected)}"
        for index, (result, expected) in enumerate(zip(results, self._expected, strict=True)):
            if expected.is_cpu and not cpu_has_reference_result(self.call.operator, index):
                continue
            difference = _form_difference(result, expected, same_strides)
            if difference := difference or self._content_difference(index, result):
                return difference
        shared = {t.untyped_storage().data_ptr() for t in tensors_in([self.args, self.kwargs])}
        for result in results:
            if result.untyped_storage().data_ptr() not in shared:
                # The next contender gets this memory, and must not pass by it.
                randomize(result, {})
        return None

    def _content_difference(self, index: int, result: torch.Tensor) -> str | None:
        expected = self._expected[index]
        if self.call.operator.family == "random":
            return distribution_difference(result, expected)
        if self.call.operator.family == "sort" and index == len(self._expected) - 1:
            # Equal elements may come in any order, so indices are judged by what they point to.
            source, dim = self.call["self"], self.call["dim"]
            if ((result < 0) | (result >= source.size(dim))).any():
                return "an index is out of range"
            return _value_difference(source.gather(dim, result), source.gather(dim, expected))
        difference = _value_difference(result, expected)
        if difference:
            precise = self._precise_results()[index]
            if self.family.rounds_intermediates:
                eager = tensors_in(only_asked_for(self.call, self.call.run_pytorch()))[index]
                if (result - precise).abs().max() <= (eager - precise).abs().max():
                    return None
            return _value_difference(result, precise.to(expected.dtype)) and difference
        return difference


def _form_difference(
    result: torch.Tensor, expected: torch.Tensor, same_strides: bool
) -> str | None:
    def form(tensor: torch.Tensor) -> str:
        axes = zip(tensor.shape, tensor.stride(), strict=True)
        strides = [stride if size > 1 and tensor.numel() else 0 for size, stride in axes]
        layout = f" with strides {strides}" * same_strides
        return f"{tensor.dtype} {list(tensor.shape)}{layout} on {tensor.device}"

    if form(result) == form(expected):
        return None
    return f"{form(result)}, but PyTorch gives {form(expected)}"


def _value_difference(result: torch.Tensor, expected: torch.Tensor) -> str | None:
    if expected.is_complex():
        result, expected = torch.view_as_real(result), torch.view_as_real(expected)
    if torch.equal(result, expected):
        return None
    if tolerance := _TOLERANCES.get(expected.dtype):
        wide = torch.promote_types(expected.dtype, torch.float32)
        result, expected = result.to(wide), expected.to(wide)
        # Sums cancel, so an element's error is judged against the typical element too.
        typical = float(expected.abs().nan_to_num(0, 0).flatten()[: 1 << 16].median())
        wrong = ~torch.isclose(result, expected, tolerance, tolerance * typical, equal_nan=True)
    else:
        wrong = result != expected
    if not wrong.any():
        return None
    first = int(wrong.flatten().to(torch.uint8).argmax())
    return (
        f"{int(wrong.sum())} of {wrong.numel()} elements differ; element {first} is "
        f"{result.flatten()[first].item()}, but PyTorch gives {expected.flatten()[first].item()}"
    )

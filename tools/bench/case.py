"""A row as real tensors, and whether a contender's results for it are right."""

from typing import Any

import torch

from tools.bench.rows import Row
from tools.bench.tensors import extent, make_value, randomize
from tools.bench.traffic import bytes_moved
from tools.conformance.call import tensors_in
from tools.conformance.values import distribution_difference

# Two units in the last place for the half types; for the others, room for another order of sums.
_TOLERANCES = {
    torch.float16: 2e-3,
    torch.bfloat16: 1.6e-2,
    torch.float32: 1e-4,
    torch.float64: 1e-11,
    torch.complex64: 1e-4,
    torch.complex128: 1e-11,
}


def _copy(value: Any) -> Any:
    if isinstance(value, list):
        return [_copy(item) for item in value]
    if isinstance(value, torch.Tensor):
        return value.new_empty_strided(value.shape, value.stride()).copy_(value)
    return value


def _widen(value: Any) -> Any:
    is_float = isinstance(value, torch.Tensor) and value.is_floating_point()
    return value.double() if is_float else value


class Case:
    """Raises whatever PyTorch does when it does not take the row."""

    def __init__(self, row: Row, device: str) -> None:
        namespace, self._name, overload = row.torch_op.split(".")
        self.operator = getattr(getattr(getattr(torch.ops, namespace), self._name), overload)
        self._family = row.family
        parameters = self.operator._schema.arguments
        self._written = {p.name for p in parameters if p.alias_info and p.alias_info.is_write}
        self._outs = {p.name for p in parameters if p.kwarg_only} & self._written
        self._positional = [parameter.name for parameter in parameters][: len(row.args)]

        self.args = make_value(row.args, device)
        self.kwargs = {name: make_value(value, device) for name, value in row.kwargs.items()}
        takes_device = any(parameter.name == "device" for parameter in parameters)
        if takes_device and self.kwargs.get("device") is None:
            self.kwargs["device"] = torch.device(device)
        self._expected = self._fresh_results(self.operator)

    def _fresh_results(self, contender: Any) -> list[torch.Tensor]:
        """Calls with copies of the written arguments, so that every contender starts alike."""

        def protect(name: str, value: Any) -> Any:
            return _copy(value) if name in self._written else value

        args = [protect(*named) for named in zip(self._positional, self.args, strict=True)]
        kwargs = {name: protect(name, value) for name, value in self.kwargs.items()}
        return tensors_in(contender(*args, **kwargs))

    def _precise_results(self) -> list[torch.Tensor]:
        """In float64 and a fixed order: PyTorch's CUDA does some arithmetic in half, and races."""
        torch.use_deterministic_algorithms(True, warn_only=True)
        try:
            return self._fresh_results(lambda *a, **k: self.operator(*map(_widen, a), **k))
        finally:
            torch.use_deterministic_algorithms(False)

    def _inputs(self) -> dict[str, Any]:
        named = dict(zip(self._positional, self.args, strict=True)) | self.kwargs
        return {name: value for name, value in named.items() if name not in self._outs}

    def bytes_moved(self) -> int:
        return bytes_moved(self._name, self._inputs(), self._expected)

    def bytes_of_new_outputs(self) -> int:
        returns = self.operator._schema.returns
        if any(result.alias_info for result in returns):
            return 0
        return sum(extent(result) * result.element_size() for result in self._expected)

    def check(self, contender: Any, *, same_strides: bool) -> str | None:
        """Why the contender's results are wrong, or None."""
        results = self._fresh_results(contender)
        if len(results) != len(self._expected):
            return f"{len(results)} results, but PyTorch has {len(self._expected)}"
        for index, (result, expected) in enumerate(zip(results, self._expected, strict=True)):
            if index > 0 and self._name == "_embedding_bag" and expected.is_cpu:
                break  # libops follows CUDA, and PyTorch's CPU keeps other things for the backward.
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
        if self._family == "random":
            return distribution_difference(result, expected)
        if self._family == "sort" and index == len(self._expected) - 1:
            # Equal elements may come in any order, so indices are judged by what they point to.
            source, dim = self._inputs()["self"], self._inputs().get("dim", -1)
            if ((result < 0) | (result >= source.size(dim))).any():
                return "an index is out of range"
            return _value_difference(source.gather(dim, result), source.gather(dim, expected))
        difference = _value_difference(result, expected)
        if difference:
            precise = self._precise_results()[index].to(expected.dtype)
            return _value_difference(result, precise) and difference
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

"""A row as real tensors: its data, the bytes that it must move, and whether a result is right."""

import math
from collections.abc import Iterator
from typing import Any

import torch

from tools.bench.rows import Row

_DTYPES = {
    "bool": torch.bool,
    "u8": torch.uint8,
    "i8": torch.int8,
    "i16": torch.int16,
    "i32": torch.int32,
    "i64": torch.int64,
    "f16": torch.float16,
    "bf16": torch.bfloat16,
    "f32": torch.float32,
    "f64": torch.float64,
    "c32": torch.complex32,
    "c64": torch.complex64,
    "c128": torch.complex128,
}
# Two units in the last place for the half types; for the others, room for another order of sums.
_TOLERANCES = {
    torch.float16: 2e-3,
    torch.bfloat16: 1.6e-2,
    torch.float32: 1e-4,
    torch.float64: 1e-11,
    torch.complex64: 1e-4,
    torch.complex128: 1e-11,
}
# Operators that overwrite `self`, or use only its shape, besides those named `new_*` and `*_like`.
_SELF_IS_NOT_READ = {"copy_", "fill_", "zero_"}


def tensors_in(value: Any) -> Iterator[torch.Tensor]:
    if isinstance(value, torch.Tensor):
        yield value
    elif isinstance(value, list | tuple):
        for item in value:
            yield from tensors_in(item)


def _extent(tensor: torch.Tensor) -> int:
    if tensor.numel() == 0:
        return 0
    axes = zip(tensor.shape, tensor.stride(), strict=True)
    return 1 + sum(int((size - 1) * stride) for size, stride in axes)


def distinct_bytes(tensor: torch.Tensor) -> int:
    """Counts an element once, however many times the strides repeat it."""
    axes = zip(tensor.shape, tensor.stride(), strict=True)
    elements = math.prod(size for size, stride in axes if stride != 0)
    return int(min(elements, _extent(tensor)) * tensor.element_size())


def _randomize(tensor: torch.Tensor) -> torch.Tensor:
    """Integers are not 0, so that they can divide."""
    memory = tensor.as_strided([_extent(tensor)], [1])
    if tensor.is_floating_point() or tensor.is_complex():
        memory.normal_()
    elif tensor.dtype == torch.bool:
        memory.random_(0, 2)
    else:
        memory.random_(1, 100)
    return tensor


def _make(value: Any, device: str) -> Any:
    """A value of `ops rows`. Everything goes on the device that is being timed."""
    match value:
        case list():
            return [_make(item, device) for item in value]
        case {"tensor": {"shape": shape, "dtype": dtype} as tensor}:
            strides = tensor.get("stride") or torch.empty(shape, device="meta").stride()
            return _randomize(
                torch.empty_strided(shape, strides, dtype=_DTYPES[dtype], device=device)
            )
        case {"dtype": dtype}:
            return _DTYPES[dtype]
        case {"device": _}:
            return torch.device(device)
        case {"layout": layout}:
            return getattr(torch, layout)
        case {"memory_format": name}:
            return getattr(torch, f"{name}_format", None) or getattr(torch, name)
        case {"float": text}:
            return float(text)
    return value


def _copy(value: Any) -> Any:
    if isinstance(value, list):
        return [_copy(item) for item in value]
    if isinstance(value, torch.Tensor):
        return value.new_empty_strided(value.shape, value.stride()).copy_(value)
    return value


class Case:
    """Raises whatever PyTorch does when it does not take the row."""

    def __init__(self, row: Row, device: str) -> None:
        namespace, self._name, overload = row.torch_op.split(".")
        self.operator = getattr(getattr(getattr(torch.ops, namespace), self._name), overload)
        parameters = self.operator._schema.arguments
        self._written = {p.name for p in parameters if p.alias_info and p.alias_info.is_write}
        self._outs = {p.name for p in parameters if p.kwarg_only} & self._written
        self._positional = [parameter.name for parameter in parameters][: len(row.args)]

        self.args = _make(row.args, device)
        self.kwargs = {name: _make(value, device) for name, value in row.kwargs.items()}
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
        return list(tensors_in(contender(*args, **kwargs)))

    def bytes_moved(self) -> int:
        """Each needed input element read once, and each output element written once."""
        inputs = dict(zip(self._positional, self.args, strict=True)) | self.kwargs
        name = self._name
        if name in _SELF_IS_NOT_READ or name.startswith("new_") or name.endswith("_like"):
            del inputs["self"]
        if name == "constant_pad_nd":
            inputs["self"] = _crop(inputs["self"], inputs["pad"])
        read = [value for parameter, value in inputs.items() if parameter not in self._outs]
        return sum(map(distinct_bytes, tensors_in([read, self._expected])))

    def bytes_of_new_outputs(self) -> int:
        returns = self.operator._schema.returns
        if any(result.alias_info for result in returns):
            return 0
        return sum(_extent(result) * result.element_size() for result in self._expected)

    def check(self, contender: Any, *, same_strides: bool) -> str | None:
        """Why the contender's results are wrong, or None."""
        results = self._fresh_results(contender)
        if len(results) != len(self._expected):
            return f"{len(results)} results, but PyTorch has {len(self._expected)}"
        for result, expected in zip(results, self._expected, strict=True):
            if difference := _difference(result, expected, same_strides):
                return difference
        inputs = tensors_in([self.args, list(self.kwargs.values())])
        shared = {tensor.untyped_storage().data_ptr() for tensor in inputs}
        for result in results:
            if result.untyped_storage().data_ptr() not in shared:
                _randomize(result)  # The next contender gets this memory, and must not pass by it.
        return None


def _crop(tensor: torch.Tensor, pad: list[int]) -> torch.Tensor:
    """What negative padding leaves."""
    for index in range(0, len(pad), 2):
        axis = -1 - index // 2
        size = tensor.size(axis) + min(pad[index], 0) + min(pad[index + 1], 0)
        tensor = tensor.narrow(axis, 0, size)
    return tensor


def _difference(result: torch.Tensor, expected: torch.Tensor, same_strides: bool) -> str | None:
    def form(tensor: torch.Tensor) -> str:
        axes = zip(tensor.shape, tensor.stride(), strict=True)
        strides = f" with strides {[stride if size > 1 else 0 for size, stride in axes]}"
        return f"{tensor.dtype} {list(tensor.shape)}{strides * same_strides} on {tensor.device}"

    if form(result) != form(expected):
        return f"{form(result)}, but PyTorch gives {form(expected)}"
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

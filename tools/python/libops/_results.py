"""The ops_results of one call as Python values."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from libops import _abi
from libops._arguments import Arguments, torch_support
from libops._dlpack import Memory
from libops._tensor import Tensor

if TYPE_CHECKING:
    from libops._library import Library


class _Lease:
    """Frees a call's results once no tensor needs their memory."""

    __slots__ = ("_address", "_free")

    def __init__(self, free: Any, address: int) -> None:
        self._free, self._address = free, address

    def __del__(self) -> None:
        self._free(self._address)


class Results:
    """`allocator` is PyTorch's for a call that returns PyTorch tensors, and otherwise None."""

    __slots__ = ("_address", "_allocator", "_arguments", "_lease", "_library")

    def __init__(
        self, library: Library, address: int, arguments: Arguments, allocator: Any
    ) -> None:
        self._lease = _Lease(library._api.ops_free_results, address)
        self._library, self._address = library, address
        self._arguments, self._allocator = arguments, allocator

    def unpack(self) -> Any:
        results = _abi.ListStruct.from_address(self._address)
        if results.count == 1:
            return self._value(results.items[0])
        return tuple(self._items(results)) or None

    def _items(self, values: _abi.ListStruct) -> list[Any]:
        return [self._value(values.items[index]) for index in range(values.count)]

    def _value(self, value: _abi.ValueStruct) -> Any:
        match value.kind:
            case _abi.TENSOR:
                return self._tensor(value.tensor[0])
            case _abi.LIST:
                return self._items(value.list)
            case _abi.NONE:
                return None
            case _abi.BOOL:
                return bool(value.integer)
            case _abi.INTEGER:
                return value.integer
            case _abi.FLOAT:
                return value.parts[0]
            case _abi.COMPLEX:
                return complex(*value.parts)
        raise _abi.Error(f"this Python package cannot return a value of kind {value.kind}")

    def _tensor(self, result: _abi.TensorStruct) -> Any:
        origin = result.origin
        if origin == _abi.ORIGIN_ARGUMENT:
            return self._arguments.tensors[result.tag][0]
        region = result.region()
        if origin == _abi.ORIGIN_ALLOCATOR:
            return torch_support().tensor_over(self._allocator.storages[region.base], region)
        if origin == _abi.ORIGIN_LIBRARY:
            return self._share(Memory(region, self._lease))

        given, passed = self._arguments.tensors[result.tag]
        if origin == _abi.ORIGIN_RESTRIDED and isinstance(given, Tensor):
            given._memory = passed._replace(region=region)
            return given
        if isinstance(passed, Memory):
            return self._share(passed._replace(region=region))
        if origin == _abi.ORIGIN_RESTRIDED:
            return torch_support().restride(given, region)
        return torch_support().view_of(passed, region)

    def _share(self, memory: Memory) -> Any:
        """Memory that is not PyTorch's, as the type that the caller expects."""
        tensor = Tensor(self._library, memory)
        if self._allocator is None:
            return tensor
        if memory.region.base == 0:
            return torch_support().tensor_without_memory(memory.region)
        return torch_support().from_dlpack(tensor)

"""The result type for callers that do not use PyTorch."""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING, Any

from libops import _abi, _dlpack

if TYPE_CHECKING:
    from libops._library import Library

# Values of DLPack's `stream` that ask for no more than the default stream's own order.
_ORDERED_STREAMS = (None, -1, _dlpack.DEFAULT_STREAM)


class Tensor:
    """A result of `libops.call`. Pass it to another call, or to any library's `from_dlpack`."""

    __module__ = "libops"
    __slots__ = ("_library", "_memory")

    def __init__(self, library: Library, memory: _dlpack.Memory) -> None:
        self._library = library
        self._memory = memory

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self._memory.region.shape)

    @property
    def strides(self) -> tuple[int, ...]:
        """In elements."""
        return tuple(self._memory.region.strides)

    @property
    def dtype(self) -> str:
        """One of bool, u8, i8, i16, i32, i64, f16, bf16, f32, f64, c32, c64 and c128."""
        return _abi.DTYPES[self._memory.region.dtype].name

    @property
    def device(self) -> str:
        """One of cpu, cuda:N and meta."""
        return _abi.device_name(self._memory.region.device)

    def __repr__(self) -> str:
        return f"libops.Tensor(shape={self.shape}, dtype={self.dtype!r}, device={self.device!r})"

    def __reduce__(self) -> Any:
        raise TypeError("a libops.Tensor cannot be pickled or copied: convert it with from_dlpack")

    def __dlpack_device__(self) -> tuple[int, int]:
        return _dlpack.dlpack_device(self._memory.region.device)

    def __dlpack__(
        self,
        *,
        stream: int | None = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> object:
        if dl_device is not None and tuple(dl_device) != self.__dlpack_device__():
            raise BufferError(f"the tensor is on {self.device}: move it with aten._to_copy.default")
        memory = (self._clone() if copy else self)._memory
        api = self._library._api
        device_type, gpu = memory.region.device
        if device_type == _abi.CUDA and stream not in _ORDERED_STREAMS:
            _abi.synchronize(api, gpu, _abi.DEFAULT_STREAM)
        versioned = max_version is not None and max_version[0] >= _dlpack.VERSION[0]
        return _dlpack.lend(api, memory, versioned=versioned, copied=bool(copy))

    def _clone(self) -> Any:
        name = "aten.clone.default"
        # A module of a user's own operators has no others.
        has_it = self._library._api.ops_find_operator(name.encode())
        return (self._library if has_it else type(self._library)()).call(name, self)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        numpy = importlib.import_module("numpy")
        array = numpy.from_dlpack(self)
        return numpy.array(array, dtype) if copy else numpy.asarray(array, dtype)

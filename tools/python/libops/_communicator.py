"""The groups of processes that the collective operators work over."""

from __future__ import annotations

import ctypes
import numbers
from typing import TYPE_CHECKING, Any

from libops import _abi
from libops._abi import Error
from libops._arguments import parse_device

if TYPE_CHECKING:
    from libops._library import Library

_NCCL_ID_BYTES = 128
_DEFAULT_TIMEOUT = 600.0


def _api_of(library: Library | None) -> ctypes.CDLL:
    return _abi.load_default() if library is None else library._api


def _integer(name: str, value: Any, bits: int) -> int:
    if not isinstance(value, numbers.Integral) or abs(int(value)) >= 2 ** (bits - 1):
        raise Error(f"{name} must be an integer that fits in {bits} bits, not {value!r}")
    return int(value)


def _address(value: Any) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not 0 < value < 2**64:
        raise Error(f"a communicator's handle is its address, not {value!r}")
    return value


def _device(device: Any) -> _abi.DeviceStruct:
    return _abi.DeviceStruct(*parse_device(str(device)))


def _seconds(timeout: Any) -> float:
    if not isinstance(timeout, numbers.Real):
        raise Error(f"the timeout must be a positive number of seconds, not {timeout!r}")
    return float(timeout)


class Communicator:
    """This rank's end of a group of processes, for the tensors of one device.

    Every rank must make it at the same point. `timeout` is in seconds, and concerns only NCCL.
    """

    __module__ = "libops"
    __slots__ = ("_api", "_handle", "device", "rank", "size")
    _api: ctypes.CDLL
    _handle: int
    device: str
    rank: int
    size: int

    def __init__(self) -> None:
        raise TypeError("use from_mpi, from_nccl_id, from_nccl or alone to make a Communicator")

    @classmethod
    def from_mpi(
        cls,
        device: Any = "cpu",
        *,
        handle: int | None = None,
        timeout: float = _DEFAULT_TIMEOUT,
        library: Library | None = None,
    ) -> Communicator:
        """All the processes that mpirun started, or those of the MPI_Comm at `handle`.

        For a GPU the communicator is NCCL's, and MPI only carries its id.
        """
        group = None if handle is None else _address(handle)
        return cls._made(library, "from_mpi", group, _device(device), _seconds(timeout))

    @classmethod
    def from_nccl_id(
        cls,
        nccl_id: bytes,
        rank: int,
        size: int,
        device: Any = "cuda",
        *,
        timeout: float = _DEFAULT_TIMEOUT,
        library: Library | None = None,
    ) -> Communicator:
        """`nccl_id` is what `new_nccl_id` gave on one of the ranks."""
        if not isinstance(nccl_id, bytes) or len(nccl_id) != _NCCL_ID_BYTES:
            raise Error(f"an NCCL id is {_NCCL_ID_BYTES} bytes, as new_nccl_id gives them")
        place = (_integer("rank", rank, 32), _integer("size", size, 32))
        return cls._made(
            library, "from_nccl_id", nccl_id, *place, _device(device), _seconds(timeout)
        )

    @classmethod
    def from_nccl(
        cls, handle: int, *, timeout: float = _DEFAULT_TIMEOUT, library: Library | None = None
    ) -> Communicator:
        """Borrows the ncclComm_t at `handle`, which libops never aborts or destroys."""
        return cls._made(library, "from_nccl", _address(handle), _seconds(timeout))

    @classmethod
    def alone(cls, device: Any = "cpu", *, library: Library | None = None) -> Communicator:
        """Rank 0 of 1, which needs neither MPI nor NCCL."""
        return cls._made(library, "alone", _device(device))

    @classmethod
    def _made(cls, library: Library | None, how: str, *arguments: Any) -> Communicator:
        api = _api_of(library)
        handle = _abi.call_later_function(api, f"ops_communicator_{how}", *arguments)
        if not handle:
            raise _abi.last_error(api)
        made = object.__new__(cls)
        made._api, made._handle = api, handle
        rank, size, device = ctypes.c_int32(), ctypes.c_int32(), _abi.DeviceStruct()
        places = map(ctypes.byref, (rank, size, device))
        _abi.call_later_function(api, "ops_describe_communicator", handle, *places)
        made.rank, made.size = rank.value, size.value
        made.device = _abi.device_name((device.type, device.index))
        return made

    def __del__(self, call: Any = _abi.call_later_function) -> None:
        if hasattr(self, "_handle"):
            call(self._api, "ops_free_communicator", self._handle)

    def __repr__(self) -> str:
        return f"<libops.Communicator: rank {self.rank} of {self.size} on {self.device}>"

    def __reduce__(self) -> Any:
        raise TypeError("a libops.Communicator cannot be pickled or copied")


def new_nccl_id(library: Library | None = None) -> bytes:
    """One rank makes it, and the program hands it to the others."""
    api, made = _api_of(library), ctypes.create_string_buffer(_NCCL_ID_BYTES)
    if _abi.call_later_function(api, "ops_new_nccl_id", made):
        raise _abi.last_error(api)
    return made.raw


def register_ring(ring_id: int, communicator: Communicator) -> None:
    """Has the operators use `communicator` for this `ring_id` and its device's tensors."""
    if not isinstance(communicator, Communicator):
        raise Error(f"a ring takes a libops.Communicator, not {communicator!r}")
    api, ring = communicator._api, _integer("ring_id", ring_id, 64)
    if _abi.call_later_function(api, "ops_register_ring", ring, communicator._handle):
        raise _abi.last_error(api)


def unregister_ring(ring_id: int, library: Library | None = None) -> None:
    """Lets go of the ring's communicators, if it has any."""
    ring = _integer("ring_id", ring_id, 64)
    _abi.call_later_function(_api_of(library), "ops_unregister_ring", ring)

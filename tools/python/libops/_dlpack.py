"""Borrowing and lending memory through DLPack capsules, versioned (1.x) or not."""

import ctypes
from ctypes import POINTER, c_char_p, c_int32, c_int64, c_uint8, c_uint16, c_uint32, c_uint64
from typing import Any, NamedTuple

from libops._abi import CPU, CUDA, DTYPES, Device, Error, Region

VERSION = (1, 0)
# The protocol's name for CUDA's default stream.
DEFAULT_STREAM = 1

_NAME, _VERSIONED_NAME = b"dltensor", b"dltensor_versioned"
_READ_ONLY, _COPIED = 1, 2
_DL_CPU, _DL_CUDA, _DL_PINNED, _DL_MANAGED = 1, 2, 3, 13
_DEVICE_TYPES = {_DL_CPU: CPU, _DL_PINNED: CPU, _DL_CUDA: CUDA, _DL_MANAGED: CUDA}
_DTYPES = {(dtype.dlpack_code, 8 * dtype.size, 1): number for number, dtype in enumerate(DTYPES)}


class _DLTensor(ctypes.Structure):
    _fields_ = (
        ("data", c_uint64),
        ("device_type", c_int32),
        ("device_index", c_int32),
        ("rank", c_int32),
        ("code", c_uint8),
        ("bits", c_uint8),
        ("lanes", c_uint16),
        ("shape", POINTER(c_int64)),
        ("strides", POINTER(c_int64)),
        ("byte_offset", c_uint64),
    )


class _Managed(ctypes.Structure):
    _fields_ = (("tensor", _DLTensor), ("context", c_uint64), ("deleter", ctypes.c_void_p))


class _ManagedVersioned(ctypes.Structure):
    _fields_ = (
        ("version", c_uint32 * 2),
        ("context", c_uint64),
        ("deleter", ctypes.c_void_p),
        ("flags", c_uint64),
        ("tensor", _DLTensor),
    )


class _Loan(ctypes.Structure):
    """What a capsule points into. The library's deleter drops the reference in `owner`."""

    class _Either(ctypes.Union):
        _fields_ = (("plain", _Managed), ("versioned", _ManagedVersioned))

    _fields_ = (("owner", c_uint64), ("managed", _Either))


def _python_function(name: str, *types: Any) -> Any:
    """A private prototype: ctypes.pythonapi's own attributes are shared with other packages."""
    return ctypes.PYFUNCTYPE(*types)((name, ctypes.pythonapi))


_is_capsule = _python_function("PyCapsule_IsValid", ctypes.c_int, ctypes.py_object, c_char_p)
_open_capsule = _python_function("PyCapsule_GetPointer", c_uint64, ctypes.py_object, c_char_p)
_new_capsule = _python_function(
    "PyCapsule_New", ctypes.py_object, ctypes.c_void_p, c_char_p, ctypes.c_void_p
)
_add_reference = _python_function("Py_IncRef", None, ctypes.py_object)
# Capsules point at their names, and may outlive this module.
_add_reference((_NAME, _VERSIONED_NAME))


class Memory(NamedTuple):
    """A region, and the object that keeps it alive."""

    region: Region
    owner: object
    read_only: bool = False


def dlpack_device(device: Device) -> tuple[int, int]:
    if device[0] not in (CPU, CUDA):
        raise BufferError("a meta tensor has no memory to share")
    return (_DL_CUDA if device[0] == CUDA else _DL_CPU, device[1])


def uses_default_stream(array: Any) -> bool:
    """Whether a GPU array's own library is known to be working on the default stream."""
    try:
        return bool(array.__cuda_array_interface__.get("stream") == DEFAULT_STREAM)
    except Exception:  # Each library refuses in its own way.
        return False


def borrow(array: Any) -> Memory:
    """An array's memory. On a GPU it is ready for use on the default stream."""
    # The capsule stays unconsumed, so its own destructor gives the memory back.
    capsule = _ask_for_capsule(array)
    if _is_capsule(capsule, _VERSIONED_NAME):
        managed = _ManagedVersioned.from_address(_open_capsule(capsule, _VERSIONED_NAME))
        if managed.version[0] != VERSION[0]:
            raise Error(f"the array uses DLPack {managed.version[0]}, but libops reads version 1")
        return Memory(_read(managed.tensor), capsule, bool(managed.flags & (_READ_ONLY | _COPIED)))
    if _is_capsule(capsule, _NAME):
        return Memory(_read(_Managed.from_address(_open_capsule(capsule, _NAME)).tensor), capsule)
    raise Error("the array's __dlpack__ did not return an unused DLPack capsule")


def _ask_for_capsule(array: Any) -> object:
    try:
        on_gpu = _DEVICE_TYPES.get(array.__dlpack_device__()[0]) == CUDA
        options = {"stream": DEFAULT_STREAM} if on_gpu else {}
        try:
            return array.__dlpack__(max_version=VERSION, **options)
        except TypeError:
            return array.__dlpack__(**options)
    except Exception as error:
        raise Error(f"the array does not share its memory: {error}") from error


def _read(tensor: _DLTensor) -> Region:
    device_type = _DEVICE_TYPES.get(tensor.device_type)
    if device_type is None:
        raise Error(f"the array is on DLPack device {tensor.device_type}, not the CPU or CUDA")
    dtype = _DTYPES.get((tensor.code, tensor.bits, tensor.lanes))
    if dtype is None:
        raise Error(
            f"the array's dtype (DLPack code {tensor.code}, {tensor.bits} bits) is not one of "
            + ", ".join(dtype.name for dtype in DTYPES)
        )
    shape = tensor.shape[: tensor.rank]
    strides = tensor.strides[: tensor.rank] if tensor.strides else _contiguous_strides(shape)
    if 0 in shape:
        elements = 0
    elif any(stride < 0 and size > 1 for size, stride in zip(shape, strides, strict=True)):
        raise Error(f"the array has negative strides {strides}: pass a copy of it")
    else:
        elements = 1 + sum((size - 1) * stride for size, stride in zip(shape, strides, strict=True))
    return Region(
        base=tensor.data + tensor.byte_offset,
        extent=elements * DTYPES[dtype].size,
        offset=0,
        shape=shape,
        strides=[abs(stride) for stride in strides],  # What is still negative is never stepped.
        dtype=dtype,
        device=(device_type, tensor.device_index if device_type == CUDA else 0),
    )


def _contiguous_strides(shape: list[int]) -> list[int]:
    strides = [1] * len(shape)
    for axis in range(len(shape) - 1, 0, -1):
        strides[axis - 1] = strides[axis] * max(shape[axis], 1)
    return strides


def lend(api: ctypes.CDLL, memory: Memory, *, versioned: bool, copied: bool) -> object:
    """A capsule that keeps `memory` alive until its consumer lets go."""
    if memory.read_only and not versioned:
        raise BufferError("a read-only tensor can only be shared through DLPack 1.0 or later")
    region = memory.region
    dtype = DTYPES[region.dtype]
    rank = len(region.shape)
    shape, strides = (c_int64 * rank)(*region.shape), (c_int64 * rank)(*region.strides)
    # DLPack wants no address for an empty tensor.
    first = region.base + region.offset * dtype.size if all(region.shape) else 0
    device = dlpack_device(region.device)

    loan = _Loan()
    managed = loan.managed.versioned if versioned else loan.managed.plain
    managed.tensor = _DLTensor(
        first, *device, rank, dtype.dlpack_code, 8 * dtype.size, 1, shape, strides
    )
    managed.deleter = ctypes.cast(api.ops_private_python_delete, ctypes.c_void_p)
    if versioned:
        managed.version = VERSION
        managed.flags = _READ_ONLY * memory.read_only | _COPIED * copied
    owner = (loan, shape, strides, memory)
    loan.owner = id(owner)
    _add_reference(owner)
    name = _VERSIONED_NAME if versioned else _NAME
    return _new_capsule(ctypes.addressof(managed), name, api.ops_private_python_drop_capsule)

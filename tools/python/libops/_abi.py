"""The numbers, structs and functions of ops/c_api.h and ops/c_communicator.h."""

import ctypes
import functools
import struct
from collections.abc import Sequence
from ctypes import POINTER, c_char_p, c_double, c_int32, c_int64, c_uint64, c_void_p
from pathlib import Path
from typing import Any, NamedTuple

API_VERSION = 2

NONE, TENSOR, BOOL, INTEGER, FLOAT, COMPLEX, STRING = range(7)
DTYPE, DEVICE, LAYOUT, MEMORY_FORMAT, LIST, NUMBER, GENERATOR = range(7, 14)
ORIGIN_LIBRARY, ORIGIN_ALLOCATOR, ORIGIN_VIEW, ORIGIN_ARGUMENT, ORIGIN_RESTRIDED = range(5)
CPU, CUDA, META = range(3)
DEVICE_TYPES = ("cpu", "cuda", "meta")
STRIDED = 0
PARAMETER_WRITTEN = 16
DEFAULT_STREAM = 0


class Error(RuntimeError):
    """The one exception that libops raises. The message names the operator and the cause."""

    __module__ = "libops"


class DType(NamedTuple):
    name: str
    long_name: str  # NumPy's and PyTorch's
    size: int
    dlpack_code: int


# Indexed by ops_dtype.
DTYPES = (
    DType("bool", "bool", 1, 6),
    DType("u8", "uint8", 1, 1),
    DType("i8", "int8", 1, 0),
    DType("i16", "int16", 2, 0),
    DType("i32", "int32", 4, 0),
    DType("i64", "int64", 8, 0),
    DType("f16", "float16", 2, 2),
    DType("bf16", "bfloat16", 2, 4),
    DType("f32", "float32", 4, 2),
    DType("f64", "float64", 8, 2),
    DType("c32", "complex32", 4, 5),
    DType("c64", "complex64", 8, 5),
    DType("c128", "complex128", 16, 5),
)

Device = tuple[int, int]  # type and index


def device_name(device: Device) -> str:
    return f"cuda:{device[1]}" if device[0] == CUDA else DEVICE_TYPES[device[0]]


class Region(NamedTuple):
    """Where a tensor's elements are: the fields of ops_tensor that say so."""

    base: int
    extent: int
    offset: int
    shape: Sequence[int]
    strides: Sequence[int]
    dtype: int
    device: Device


# Arguments are packed as bytes, which takes a fraction of the time of filling ctypes structures.
pack_tensor = struct.Struct("PqqPPiiiiQ8x").pack
pack_context = struct.Struct("qPPPP").pack
pack_integers = struct.Struct("iqq").pack
pack_reals = struct.Struct("idd").pack
pack_device = struct.Struct("i4xii8x").pack
CONTEXT_SIZE = len(pack_context(0, 0, 0, 0, 0))


class TensorStruct(ctypes.Structure):
    _fields_ = (
        ("base", c_uint64),
        ("extent", c_int64),
        ("offset", c_int64),
        ("shape", POINTER(c_int64)),
        ("strides", POINTER(c_int64)),
        ("rank", c_int32),
        ("dtype", c_int32),
        ("device_type", c_int32),
        ("device_index", c_int32),
        ("tag", c_uint64),
        ("origin", c_int32),
        ("flags", c_int32),
    )

    def region(self) -> Region:
        shape, strides = self.shape[: self.rank], self.strides[: self.rank]
        device = (self.device_type, self.device_index)
        return Region(self.base, self.extent, self.offset, shape, strides, self.dtype, device)


class ValueStruct(ctypes.Structure):
    pass


class ListStruct(ctypes.Structure):
    """The list of an ops_value, and also ops_results."""

    _fields_ = (("items", POINTER(ValueStruct)), ("count", c_int64))


class _Payload(ctypes.Union):
    _fields_ = (
        ("integer", c_int64),
        ("parts", c_double * 2),
        ("string", c_char_p),
        ("device", c_int32 * 2),
        ("tensor", POINTER(TensorStruct)),
        ("list", ListStruct),
    )


ValueStruct._anonymous_ = ("payload",)
ValueStruct._fields_ = (("kind", c_int32), ("payload", _Payload))


class OperatorStruct(ctypes.Structure):
    _fields_ = (("name", c_char_p), ("signature", c_char_p), ("parameter_count", c_int64))


class ParameterStruct(ctypes.Structure):
    _fields_ = (("name", c_char_p), ("kind", c_int32), ("flags", c_int32))


class BlockStruct(ctypes.Structure):
    _fields_ = (
        ("base", c_uint64),
        ("bytes", c_int64),
        ("device_type", c_int32),
        ("device_index", c_int32),
        ("stream", c_uint64),
    )


class DeviceStruct(ctypes.Structure):
    _fields_ = (("type", c_int32), ("index", c_int32))


BlockCallback = ctypes.CFUNCTYPE(None, ctypes.py_object, POINTER(BlockStruct))

_FUNCTIONS: dict[str, tuple[Any, ...]] = {
    "ops_api_version": (c_int32,),
    "ops_last_error": (c_char_p,),
    "ops_create_generator": (c_void_p, c_uint64),
    "ops_free_generator": (None, c_void_p),
    "ops_get_generator_state": (None, c_void_p, c_void_p, c_void_p),
    "ops_set_generator_state": (None, c_void_p, c_uint64, c_uint64),
    "ops_find_operator": (POINTER(OperatorStruct), c_char_p),
    "ops_operator_at": (POINTER(OperatorStruct), c_int64),
    "ops_parameter_at": (POINTER(ParameterStruct), c_void_p, c_int64),
    "ops_call": (c_int32, c_void_p, c_char_p, c_void_p, c_int64, c_char_p, c_void_p),
    "ops_free_results": (None, c_void_p),
    "ops_synchronize": (c_int32, c_int32, c_void_p),
}
# An older build, loaded to compare with, may lack these.
_LATER_FUNCTIONS: dict[str, tuple[Any, ...]] = {
    "ops_allow_tf32": (c_int32,),
    "ops_set_allow_tf32": (None, c_int32),
    "ops_workspace_limit": (c_uint64,),
    "ops_set_workspace_limit": (None, c_uint64),
    "ops_new_nccl_id": (c_int32, c_void_p),
    "ops_communicator_from_mpi": (c_void_p, c_void_p, DeviceStruct, c_double),
    "ops_communicator_from_nccl_id": (c_void_p, c_char_p, c_int32, c_int32, DeviceStruct, c_double),
    "ops_communicator_from_nccl": (c_void_p, c_void_p, c_double),
    "ops_communicator_alone": (c_void_p, DeviceStruct),
    "ops_free_communicator": (None, c_void_p),
    "ops_describe_communicator": (c_int32, c_void_p, c_void_p, c_void_p, c_void_p),
    "ops_register_ring": (c_int32, c_int64, c_void_p),
    "ops_unregister_ring": (None, c_int64),
}


def find_library() -> Path:
    """libops.so inside this package, as installed, or in the lib folder of its build tree."""
    package = Path(__file__).resolve().parent
    places = (package / "libops.so", package.parent.parent / "lib" / "libops.so")
    for place in (package / "lib" / "libops.so", *places):
        if place.is_file():
            return place
    raise Error(
        f"libops.so is neither at {places[0]} nor at {places[1]}: "
        "build the project, and import the package from build/python"
    )


def load(path: Path) -> ctypes.CDLL:
    try:
        api = ctypes.CDLL(str(path))
        for name, (result, *arguments) in _FUNCTIONS.items():
            function = getattr(api, name)
            function.restype, function.argtypes = result, arguments
    except (OSError, AttributeError) as error:
        raise Error(f"cannot load libops from {path}: {error}") from None
    if api.ops_api_version() < API_VERSION:
        raise Error(f"{path} is older than this Python package")
    return api


def call_later_function(api: ctypes.CDLL, name: str, *arguments: Any) -> Any:
    function = getattr(api, name, None)
    if function is None:
        raise Error(f"this libops.so is too old to have {name}")
    function.restype, *function.argtypes = _LATER_FUNCTIONS[name]
    return function(*arguments)


@functools.cache
def load_default() -> ctypes.CDLL:
    return load(find_library())


def last_error(api: ctypes.CDLL) -> Error:
    return Error(api.ops_last_error().decode(errors="replace"))


def synchronize(api: ctypes.CDLL, gpu: int, stream: int) -> None:
    if api.ops_synchronize(gpu, stream):
        raise last_error(api)

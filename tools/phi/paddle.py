"""Running a call with `paddle._C_ops`, on the CPU. Bad arguments may end the process."""

from __future__ import annotations

import re
from typing import Any

import torch

from codegen.cases.frameworks import DTYPE_NAMES, NoKernelError, RefusedError
from codegen.catalog import Argument, Kind
from codegen.catalog.pinned import import_pinned
from tools.phi.call import SHORT_NAMES, Call
from tools.phi.family import family_of

paddle = import_pinned("paddle")
paddle.disable_signal_handler()

_ERRORS = (RuntimeError, IndexError, TypeError, ValueError, OSError, MemoryError)
_NO_KERNEL = re.compile(r"kernel .* is not registered|must be Tensor", re.DOTALL)


def seed(value: int) -> None:
    paddle.base.core.default_cpu_generator().manual_seed(value)


def run(call: Call) -> list[Any]:
    values = _arguments(call)
    try:
        returned = getattr(paddle._C_ops, call.op)(*values)
        is_several = isinstance(returned, tuple) or (
            isinstance(returned, list) and len(call.signature.results) > 1
        )
        return [_to_torch(each) for each in (returned if is_several else [returned])]
    except Exception as error:
        # Paddle does not export the class of its plainest errors.
        if not isinstance(error, _ERRORS) and type(error).__name__ != "EnforceNotMet":
            raise
        kind = NoKernelError if _NO_KERNEL.search(str(error)) else RefusedError
        raise kind(str(error)) from error


def run_as_program(call: Call) -> list[Any]:
    """Slower, but it also gives the results that `_C_ops` hides."""
    feed: dict[str, Any] = {}

    def placeholder(value: Any) -> Any:
        if isinstance(value, list):
            return [placeholder(item) for item in value]
        if not isinstance(value, tuple):
            return value
        name = f"input{len(feed)}"
        feed[name], dtype = value
        return paddle.static.data(name, feed[name].shape, dtype)

    def detached(value: Any) -> Any:
        if isinstance(value, list):
            return [detached(item) for item in value]
        return (value.numpy(), value.dtype) if isinstance(value, paddle.Tensor) else value

    values = detached(_arguments(call))
    paddle.enable_static()
    try:
        with paddle.static.program_guard(paddle.static.Program()):
            returned = getattr(paddle._C_ops, call.op)(*placeholder(values))
            first = returned[0] if isinstance(returned, list | tuple) else returned
            wanted = list(first.get_defining_op().results())
            arrays = paddle.static.Executor(paddle.CPUPlace()).run(feed=feed, fetch_list=wanted)
    except _ERRORS as error:
        raise NoKernelError(str(error)) from error
    finally:
        paddle.disable_static()
    return [None if each is None else _from_numpy(each) for each in arrays]


def _arguments(call: Call) -> list[Any]:
    if own := family_of(call.op).arguments.get(call.op):
        return [_to_paddle(value) for value in own(call)]
    return [_argument(argument, call) for argument in call.signature.arguments]


def _argument(argument: Argument, call: Call) -> Any:
    value = call[argument.name]
    if argument.type.kind is Kind.DEVICE:
        return paddle.CPUPlace()
    if argument.type.kind is Kind.DTYPE and value is None:
        return paddle.base.core.DataType.UNDEFINED
    return _to_paddle(value, call.op in family_of(call.op).reads_storage)


def _to_paddle(value: Any, keeps_strides: bool = False) -> Any:
    if isinstance(value, list | tuple):
        return [_to_paddle(item, keeps_strides) for item in value]
    if not isinstance(value, torch.Tensor | torch.dtype):
        return value
    if getattr(value, "dtype", value) == torch.complex32:
        raise NoKernelError("Paddle has no complex half")
    if isinstance(value, torch.dtype):
        return getattr(paddle, DTYPE_NAMES[SHORT_NAMES[value]])
    if keeps_strides and not value.is_contiguous():
        whole = value.as_strided([value.untyped_storage().nbytes() // value.itemsize], [1], 0)
        offset = value.storage_offset() * value.itemsize
        return paddle._C_ops.as_strided(_to_paddle(whole), value.shape, value.stride(), offset)
    # NumPy has no bf16, and Paddle takes uint16 for it.
    array = (value.view(torch.uint16) if value.dtype == torch.bfloat16 else value).numpy().copy()
    return paddle.base.core.eager.Tensor(value=array, place=paddle.CPUPlace(), zero_copy=False)


def _to_torch(result: Any) -> Any:
    if isinstance(result, list | tuple):
        return [_to_torch(item) for item in result]
    if result is None or not result._is_dense_tensor_hold_allocation():
        return None
    return _from_numpy(result.numpy())


def _from_numpy(array: Any) -> torch.Tensor:
    tensor = torch.from_numpy(array.copy())
    return tensor.view(torch.bfloat16) if tensor.dtype == torch.uint16 else tensor

"""One loaded libops.so, and calls into it."""

import ctypes
import difflib
import functools
import itertools
import os
from pathlib import Path
from typing import Any

from libops import _abi
from libops._abi import DEFAULT_STREAM, Error
from libops._arguments import (
    Arguments,
    Parameter,
    c_string,
    parse_device,
    torch_is_imported,
    torch_support,
)
from libops._generator import unsigned
from libops._results import Results
from libops._sparse import sparse_from_parts


class _Operator:
    """A name, resolved once."""

    def __init__(self, api: ctypes.CDLL, handle: _abi.OperatorStruct) -> None:
        self.name: str = handle.name.decode()
        self.address = ctypes.addressof(handle)
        self.is_sparse = self.name.startswith("aten._sparse_coo_tensor")
        self._parameters = []
        for index in range(handle.parameter_count):
            found = api.ops_parameter_at(self.address, index)[0]
            written = bool(found.flags & _abi.PARAMETER_WRITTEN)
            self._parameters.append(Parameter(found.name.decode(), found.kind, written))
        self._forms: dict[tuple[Any, ...], tuple[list[Parameter], Any]] = {}

    def form(self, positional: int, keywords: dict[str, Any]) -> tuple[list[Parameter], Any]:
        """The parameter of each argument, and ops_call's `keywords`, for one way of calling."""
        key = (positional, *keywords)
        if key not in self._forms:
            # An argument that matches no parameter is passed on, for the library to refuse.
            parameters = self._parameters[:positional]
            for index in range(len(parameters), positional):
                parameters.append(Parameter(str(index + 1), _abi.NONE, False))
            by_name = {parameter.name: parameter for parameter in self._parameters}
            parameters += [by_name.get(k, Parameter(k, _abi.NONE, False)) for k in keywords]
            names = [None] * positional + [c_string(keyword) for keyword in keywords]
            self._forms[key] = (parameters, (ctypes.c_char_p * len(names))(*names))
        return self._forms[key]


class Library:
    """A build of libops.so, loaded at first use. By default, the one that came with the package."""

    __module__ = "libops"

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        self._path = None if path is None else Path(path).absolute()
        self._operators: dict[str, _Operator] = {}

    @functools.cached_property
    def _api(self) -> ctypes.CDLL:
        return _abi.load_default() if self._path is None else _abi.load(self._path)

    def operators(self) -> list[str]:
        """The names that `call` takes, sorted."""
        handles = itertools.takewhile(bool, map(self._api.ops_operator_at, itertools.count()))
        return [handle[0].name.decode() for handle in handles]

    def call(self, name: str, /, *args: Any, **kwargs: Any) -> Any:
        """Calls an operator, such as "aten.mean.dim" or "phi.add", with its own arguments.

        Arrays are shared, never copied. The results are PyTorch tensors when an argument is
        PyTorch's, and `libops.Tensor` for other libraries' arrays. An in-place or `_out` call
        returns the object that it wrote, and several results come as a tuple.
        """
        return self._run(*self._pack(name, args, kwargs))

    def manual_seed(self, seed: int) -> None:
        """Seeds the generator of the random operators that are given none, on every device."""
        self._api.ops_set_generator_state(None, unsigned("seed", seed), 0)

    def allow_tf32(self) -> bool:
        return bool(_abi.call_later_function(self._api, "ops_allow_tf32"))

    def set_allow_tf32(self, allow: bool) -> None:
        """Lets f32 matrix products and convolutions on a GPU round their operands to TF32."""
        _abi.call_later_function(self._api, "ops_set_allow_tf32", bool(allow))

    def workspace_limit(self) -> int:
        return int(_abi.call_later_function(self._api, "ops_workspace_limit"))

    def set_workspace_limit(self, size: int) -> None:
        """Bounds the bytes of scratch memory that one call may take to run faster."""
        if not isinstance(size, int) or not 0 <= size < 2**64:
            raise Error(f"the size must be a count of bytes, not {size!r}")
        _abi.call_later_function(self._api, "ops_set_workspace_limit", size)

    def synchronize(self, device: Any = "cuda") -> None:
        """Waits for the calls made so far on a GPU, and raises what their kernels reported.

        That covers the default stream and PyTorch's current one. Without a GPU it does nothing.
        """
        device_type, gpu = parse_device(
            f"cuda:{device}" if isinstance(device, int) else str(device)
        )
        if device_type != _abi.CUDA:
            return
        if torch_is_imported() and torch_support().current_gpu() is not None:
            _abi.synchronize(self._api, gpu, torch_support().current_stream(gpu))
        _abi.synchronize(self._api, gpu, DEFAULT_STREAM)

    def _resolve(self, name: str) -> _Operator:
        handle = self._api.ops_find_operator(c_string(name))
        if not handle:
            known = self.operators()
            overloads = [other for other in known if f".{name}." in f".{other}."]
            similar = overloads or difflib.get_close_matches(name, known, cutoff=0.8)
            hint = f"did you mean {', '.join(similar)}?" if similar else "see libops.operators()"
            raise Error(f"no operator is named {name!r}: {hint}")
        self._operators[name] = _Operator(self._api, handle[0])
        return self._operators[name]

    def _pack(
        self, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]
    ) -> tuple[_Operator, Arguments, list[bytes], Any]:
        if not isinstance(name, str):
            raise Error(f"an operator's name is a string such as 'aten.mean.dim', not {name!r}")
        operator = self._operators.get(name) or self._resolve(name)
        parameters, keywords = operator.form(len(args), kwargs)
        arguments = Arguments(self)
        values = []
        for value, parameter in zip((*args, *kwargs.values()), parameters, strict=True):
            try:
                values.append(arguments.pack(value, parameter))
            except Error as error:
                raise Error(f"{name}: argument {parameter.name}: {error}") from error.__cause__
            except RecursionError:
                raise Error(f"{name}: argument {parameter.name} is nested too deeply") from None
        return operator, arguments, values, keywords

    def _run(
        self, operator: _Operator, arguments: Arguments, values: list[bytes], keywords: Any
    ) -> Any:
        api, gpu = self._api, arguments.gpu
        stream, allocator, context = DEFAULT_STREAM, None, None
        if arguments.has_torch or (not arguments.has_foreign and torch_is_imported()):
            torch = torch_support()
            if gpu is not None:
                stream = torch.current_stream(gpu)
            allocator = torch.Allocator()
            context = allocator.context(stream)

        # Other libraries' arrays are ordered on the default stream.
        crosses_streams = arguments.has_foreign_on_gpu and stream != DEFAULT_STREAM
        if crosses_streams:
            _abi.synchronize(api, gpu or 0, DEFAULT_STREAM)

        address = ctypes.c_uint64()
        packed, count = b"".join(values), len(values)
        if api.ops_call(operator.address, packed, keywords, count, context, ctypes.byref(address)):
            raise self._failure(allocator)
        results = Results(self, address.value, arguments, allocator)

        for tensor, resolved in arguments.torch_writes:
            torch_support().finish_write(tensor, resolved)
        if crosses_streams or arguments.must_wait:
            _abi.synchronize(api, gpu or 0, stream)
        return sparse_from_parts(self, results.unpack()) if operator.is_sparse else results.unpack()

    def _failure(self, allocator: Any) -> BaseException:
        error = _abi.last_error(self._api)
        cause: BaseException | None = None if allocator is None else allocator.failure
        if cause is not None and not isinstance(cause, Exception):
            return cause  # An interrupt that arrived while PyTorch was allocating.
        error.__cause__ = cause
        return error

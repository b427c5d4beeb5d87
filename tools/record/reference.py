"""What a framework says that a case gives, with float64 deciding floating values."""

from __future__ import annotations

import contextlib
from collections.abc import Collection
from dataclasses import replace
from itertools import count, product
from typing import Any

from codegen import dtypes
from codegen.cases import latitude
from codegen.cases.draw import tensor_values
from codegen.cases.frameworks import DTYPE_NAMES, Framework, NoKernelError, RefusedError
from codegen.cases.model import (
    Case,
    Suite,
    Tensor,
    Value,
    Values,
    Word,
    leaves,
    resolved,
    tensors_in,
)
from codegen.cases.recording import ANY, RecordedResult
from codegen.catalog.pinned import import_pinned

_HALF = {"f16", "bf16"}
_ROUNDED = (Values.ELEMENTWISE, Values.ACCUMULATED, Values.SCANNED, Values.MULTIPLIED)


class Reference:
    """Runs one suite's cases. Raises RefusedError or NoKernelError where its framework does."""

    def __init__(self, suite: Suite) -> None:
        self._suite = suite
        self._torch = import_pinned("torch")
        self._inputs: list[Any] = []
        """The tensors of the current case."""

    @property
    def title(self) -> str:
        raise NotImplementedError

    def results(self, case: Case, dtype: str) -> list[Any]:
        raise NotImplementedError

    def recorded(self, case: Case, dtype: str) -> list[RecordedResult | str]:
        raise NotImplementedError

    def _record(self, result: Any, is_settled: bool) -> RecordedResult:
        is_settled &= self._suite.values not in (Values.UNSPECIFIED, Values.RANDOM)
        return RecordedResult(
            dtype=self._dtype_name(result),
            shape=tuple(result.shape),
            strides=None,
            elements=self._elements(result) if is_settled else None,
            is_exact=self._is_exact or not (result.is_floating_point() or result.is_complex()),
            view_offset=None,
        )

    @property
    def _is_exact(self) -> bool:
        return self._suite.values not in _ROUNDED

    def _arguments(self, case: Case, dtype: str, widened: Collection[str] = ()) -> dict[str, Any]:
        """The inputs are rounded to their own dtypes, then stored as f64 if those are widened."""
        seeds = count(case.key(dtype))

        def build(value: Value) -> Any:
            if isinstance(value, tuple):
                return [build(item) for item in value]
            if isinstance(value, Word):
                name = resolved(value.name, dtype)
                return Word("f64" if name in widened else name)
            if isinstance(value, Tensor):
                own = resolved(value.dtype, dtype)
                stored_as = "f64" if own in widened else own
                self._inputs.append(self._tensor(value, own, next(seeds), stored_as))
                return self._inputs[-1]
            return value

        return {name: build(value) for name, value in case.call.items()}

    def _tensor(self, tensor: Tensor, dtype: str, seed: int, stored_as: str) -> Any:
        torch = self._torch
        source = "c128" if dtype in dtypes.COMPLEX else "f64" if dtype in dtypes.FLOATING else "i64"
        values = torch.tensor(tensor_values(tensor, dtype, seed), dtype=self._torch_dtype(source))
        values = values.to(self._torch_dtype(dtype)).to(self._torch_dtype(stored_as))
        if tensor.stride is None:
            return values.reshape(tensor.shape)
        view = torch.empty_strided(tensor.shape, tensor.stride, dtype=values.dtype)
        # One at a time, so that the last value wins where elements overlap, as in the harness.
        for index, value in zip(product(*map(range, tensor.shape)), values, strict=True):
            view[index] = value
        return view

    def _as_tensor(self, result: Any) -> Any:
        widest = {float: self._torch.float64, complex: self._torch.complex128}
        return self._torch.as_tensor(result, dtype=widest.get(type(result)))

    def _elements(self, result: Any) -> list[bytes]:
        """In row-major order, with every NaN written as all ones."""
        torch = self._torch
        flat = torch.empty(result.shape, dtype=result.dtype).copy_(result).reshape(-1)
        parts = torch.view_as_real(flat).reshape(-1) if flat.is_complex() else flat
        octets = parts.view(torch.uint8).reshape(-1, parts.element_size())
        octets[parts.isnan()] = 0xFF
        return [row.tobytes() for row in octets.reshape(-1, flat.element_size()).numpy()]

    def _torch_dtype(self, name: str) -> Any:
        return getattr(self._torch, DTYPE_NAMES[name])

    def _dtype_name(self, tensor: Any) -> str:
        return next(name for name in DTYPE_NAMES if self._torch_dtype(name) == tensor.dtype)


class AtenReference(Reference):
    def __init__(self, suite: Suite, framework: Framework) -> None:
        super().__init__(suite)
        self._framework = framework

    @property
    def title(self) -> str:
        return self._framework.title

    def results(self, case: Case, dtype: str) -> list[Any]:
        if latitude.traps(self._suite.signature, case.call):
            raise RefusedError("an integer division by zero")
        if latitude.overflows_c_int(self._suite.signature, case.call):
            raise NoKernelError("PyTorch would overflow")
        self._inputs = []
        floating = _dtypes_named(case, dtype) & set(dtypes.FLOATING)
        try:
            results = self._call(case, dtype)
        except NoKernelError:
            if len(floating) != 1 or not floating <= _HALF:
                raise
            half = self._torch_dtype(next(iter(floating)))
            precise = self._call(case, dtype, widened=floating)
            return [each.to(half) if each.is_floating_point() else each for each in precise]
        if self._is_exact or latitude.is_tied_to_dtype(self._suite.signature):
            return results
        floating |= {self._dtype_name(result) for result in results if result.is_floating_point()}
        if len(floating) == 1:
            _refine(results, self._call(case, dtype, widened=floating))
        elif self._framework.mixes_precisions(self._suite.signature):
            with contextlib.suppress(RefusedError):  # An argument may demand a half type.
                _refine(results, self._call(case, dtype, widened=floating))
        return results

    def recorded(self, case: Case, dtype: str) -> list[RecordedResult | str]:
        results = enumerate(self.results(case, dtype))
        return [self._recorded(case, position, result) for position, result in results]

    def _recorded(self, case: Case, position: int, result: Any) -> RecordedResult | str:
        signature = self._suite.signature
        if not self._framework.has_result(signature, position):
            return ANY
        is_open = latitude.has_open_values(signature, case.call, position)
        has_layout = any(tensor.stride is not None for tensor in tensors_in(case.call))
        has_strides = self._framework.has_strides(signature, has_layout)
        is_view = any(result.untyped_storage() is each.untyped_storage() for each in self._inputs)
        return replace(
            self._record(result, not is_open),
            strides=tuple(result.stride()) if has_strides else None,
            view_offset=result.storage_offset() if is_view else None,
        )

    def _call(self, case: Case, dtype: str, widened: Collection[str] = ()) -> list[Any]:
        arguments = self._arguments(case, dtype, widened)
        results = self._framework.call(self._suite.signature, arguments)
        return [self._as_tensor(result) for result in results]


def _refine(results: list[Any], precise: list[Any]) -> None:
    """Rounds each floating result once, from float64."""
    for result, better in zip(results, precise, strict=True):
        if result.is_floating_point():
            result.copy_(better)


def _dtypes_named(case: Case, dtype: str) -> set[str]:
    values = leaves(tuple(case.call.values()))
    names = {value.dtype for value in values if isinstance(value, Tensor)}
    names |= {value.name for value in values if isinstance(value, Word)}
    return {resolved(name, dtype) for name in names}

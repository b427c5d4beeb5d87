"""PyTorch as a reference framework. Importing this needs it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

import torch

from codegen.cases import latitude
from codegen.cases.frameworks import DTYPE_NAMES, NoKernelError, RefusedError, flattened
from codegen.cases.model import Word
from codegen.catalog import Kind, Signature
from codegen.catalog.pinned import PINNED_VERSIONS
from tools.aten.call import Call
from tools.aten.family import family_of
from tools.aten.operator import catalogued
from tools.aten.reference import (
    cpu_has_reference_result,
    cpu_has_reference_strides,
    reference_results,
)

_MEMORY_FORMATS = {"contiguous": "contiguous_format", "preserve": "preserve_format"}
_NO_KERNEL = re.compile(
    r"not implemented for '(Half|BFloat16|ComplexHalf)'"
    r"|Expected a value of type '(Tensor|Optional\[Tensor\])'"
)


class PyTorch:
    title = f"PyTorch {PINNED_VERSIONS['torch']}"

    def has_strides(self, signature: Signature, has_layout: bool) -> bool:
        return not has_layout or cpu_has_reference_strides(catalogued()[signature.name])

    def has_result(self, signature: Signature, position: int) -> bool:
        return cpu_has_reference_result(catalogued()[signature.name], position)

    def mixes_precisions(self, signature: Signature) -> bool:
        return family_of(catalogued()[signature.name]).mixes_precisions

    def call(self, signature: Signature, arguments: Mapping[str, Any]) -> list[Any]:
        name = signature.name
        keywords = {key: _convert(value) for key, value in arguments.items()}
        if latitude.is_sort(signature):
            name, keywords["stable"] = f"aten.{signature.base}.stable", True
        for argument in signature.arguments:
            if argument.type.kind is Kind.DEVICE and not argument.has_default:
                keywords[argument.name] = torch.device("cpu")
        call = Call(catalogued()[name], keywords)
        try:
            return flattened(reference_results(call)) + [each.clone() for each in call.updated]
        except (RuntimeError, IndexError, TypeError, ValueError, ArithmeticError) as error:
            kind = NoKernelError if _NO_KERNEL.search(str(error)) else RefusedError
            raise kind(str(error)) from error


def _convert(value: Any) -> Any:
    if not isinstance(value, Word):
        return value
    return getattr(
        torch, DTYPE_NAMES.get(value.name) or _MEMORY_FORMATS.get(value.name, value.name)
    )

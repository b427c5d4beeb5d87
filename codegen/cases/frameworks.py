"""What a reference framework must do on the CPU.

Tensors go in and come out as PyTorch's.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Protocol

from codegen import dtypes
from codegen.catalog import Signature

DTYPE_NAMES = dtypes.FRAMEWORK_NAMES


class NoKernelError(Exception):
    """The framework cannot run this call here, which says nothing of what the operator means."""


class RefusedError(Exception):
    """The operator raised."""


class Framework(Protocol):
    title: str

    def has_strides(self, signature: Signature, has_layout: bool) -> bool:
        """Whether its results' strides are the reference, for inputs laid out or contiguous."""

    def has_result(self, signature: Signature, position: int) -> bool:
        """Whether this result is the reference at all."""

    def mixes_precisions(self, signature: Signature) -> bool:
        """Whether several floating dtypes in a call only say how each tensor is stored."""

    def call(self, signature: Signature, arguments: Mapping[str, Any]) -> list[Any]:
        """The results, with lists flattened and None left out; then the arguments it updates."""


def flattened(value: Any) -> list[Any]:
    if isinstance(value, list | tuple):
        return [leaf for item in value for leaf in flattened(item)]
    return [] if value is None else [value]

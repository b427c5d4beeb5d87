"""One call of a Paddle operator. Its tensors are PyTorch's, on the CPU."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import torch

from codegen.cases.frameworks import DTYPE_NAMES, flattened
from codegen.catalog import Kind, Signature
from codegen.phi.keys import is_single_precision

DTYPES = {name: getattr(torch, spelled) for name, spelled in DTYPE_NAMES.items()}
SHORT_NAMES = {dtype: name for name, dtype in DTYPES.items()}


@dataclass(frozen=True)
class Call:
    """`call.x` is the argument `x`, or its default, as Paddle's kernel gets it.

    So a `float` attribute is rounded to f32, a list is a list, and a dtype is PyTorch's. An
    argument named as a keyword gains a `_`. `call["x"]` serves for any name.
    """

    signature: Signature
    given: Mapping[str, Any]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or name in ("signature", "given"):
            raise AttributeError(name)
        for spelling in (name, name.removesuffix("_")):
            if self.signature.argument(spelling):
                return self[spelling]
        raise AttributeError(f"{self.signature.name} has no argument {name}")

    def __getitem__(self, name: str) -> Any:
        argument = self.signature.argument(name)
        if argument is None:
            raise KeyError(name)
        value = self.given.get(name, argument.default)
        if isinstance(value, tuple):
            value = list(value)
        if argument.type.kind is Kind.DTYPE:
            return DTYPES.get(value, value)
        if is_single_precision(argument) and value is not None:
            return torch.tensor(value, dtype=torch.float32).tolist()
        return value

    @property
    def op(self) -> str:
        return self.signature.base

    @property
    def tensors(self) -> list[torch.Tensor]:
        return [each for each in flattened(list(self.given.values())) if torch.is_tensor(each)]

    def replacing(self, **arguments: Any) -> Call:
        return Call(self.signature, {**self.given, **arguments})

    def mapping(self, change: Callable[[Any], Any]) -> Call:
        """With `change` applied to each argument, or to each element of one that is a list."""

        def visit(value: Any) -> Any:
            is_list = isinstance(value, list | tuple)
            return [visit(item) for item in value] if is_list else change(value)

        return Call(self.signature, {name: visit(value) for name, value in self.given.items()})

    def run_paddle(self, as_program: bool = False) -> list[Any]:
        """What `_C_ops` returns, always as a list. Raises RefusedError or NoKernelError."""
        from tools.phi import paddle  # Only now, since importing Paddle is slow.

        return paddle.run_as_program(self) if as_program else paddle.run(self)

    def __str__(self) -> str:
        shown = (f"{name}={_shown(value)}" for name, value in self.given.items())
        return f"{self.signature.name}({', '.join(shown)})"


def copied(value: Any, device: str = "cpu") -> Any:
    """A tensor with the same strides in a copy of its storage; anything else as it is."""
    if not torch.is_tensor(value):
        return value
    whole = value.as_strided([value.untyped_storage().nbytes() // value.itemsize], [1], 0)
    return whole.to(device, copy=True).as_strided(
        value.shape, value.stride(), value.storage_offset()
    )


def _shown(value: Any) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_shown, value))}]"
    if not torch.is_tensor(value):
        return SHORT_NAMES[value] if isinstance(value, torch.dtype) else repr(value)
    layout = "" if value.is_contiguous() else f" strides {list(value.stride())}"
    elements = f" {value.flatten().tolist()}" if 0 < value.numel() <= 6 else ""
    return f"{SHORT_NAMES[value.dtype]}{list(value.shape)}{layout}{elements}"

"""One call of an operator: its arguments, copies of them, and its text."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import torch

from tools.conformance.operators import Operator

INTEGERS = (torch.uint8, torch.int8, torch.int16, torch.int32, torch.int64)
FLOATS = (torch.float16, torch.bfloat16, torch.float32, torch.float64)
DTYPES = (torch.bool, *INTEGERS, *FLOATS)
CASTS = ("to", "to_copy", "copy")

_COMPLEX = (torch.complex32, torch.complex64, torch.complex128)
_MOST_VALUES_SHOWN = 30


def leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item)
    else:
        yield value


def tensors_in(value: Any) -> list[torch.Tensor]:
    return [leaf for leaf in leaves(value) if isinstance(leaf, torch.Tensor)]


def whole_storage(tensor: torch.Tensor) -> torch.Tensor:
    count = tensor.untyped_storage().nbytes() // tensor.element_size()
    return tensor.detach().as_strided([count], [1], 0)


@dataclass(frozen=True)
class Call:
    operator: Operator
    arguments: dict[str, Any]
    """By the names of the parameters. Those that keep their defaults may be missing."""

    @classmethod
    def of(cls, operator: Operator, /, *args: Any, **kwargs: Any) -> "Call":
        names = (parameter.name for parameter in operator.parameters)
        return cls(operator, dict(zip(names, args, strict=False)) | kwargs)

    @property
    def tensors(self) -> list[torch.Tensor]:
        return tensors_in(self.arguments)

    @property
    def size(self) -> int:
        return sum(tensor.numel() + tensor.dim() for tensor in self.tensors)

    @property
    def is_on_gpu(self) -> bool:
        devices = [self.arguments.get("device"), *(tensor.device for tensor in self.tensors)]
        return any(str(device).startswith("cuda") for device in devices)

    def split(self) -> tuple[list[Any], dict[str, Any]]:
        """The positional and the keyword arguments."""
        args, kwargs = [], dict(self.arguments)
        for parameter in self.operator.parameters:
            if parameter.kwarg_only or parameter.name not in kwargs:
                break
            args.append(kwargs.pop(parameter.name))
        return args, kwargs

    def run_pytorch(self) -> Any:
        args, kwargs = self.split()
        # oneDNN refuses some mixed dtypes that PyTorch's own kernels take.
        with torch.backends.mkldnn.flags(enabled=False, allow_tf32=None, fp32_precision=None):
            return self.operator.reference(*args, **kwargs)

    def map(self, convert: Callable[[Any], Any]) -> "Call":
        def visit(value: Any) -> Any:
            return list(map(visit, value)) if isinstance(value, list | tuple) else convert(value)

        return Call(self.operator, {name: visit(value) for name, value in self.arguments.items()})

    def copy(self, convert: Callable[[torch.Tensor], torch.Tensor] = torch.clone) -> "Call":
        """Converts whole storages, so that strides, offsets and overlaps stay as they are."""
        memories: dict[Any, torch.Tensor] = {}

        def copy_one(value: Any) -> Any:
            if not isinstance(value, torch.Tensor):
                return value
            key = (value.untyped_storage(), value.dtype)
            if key not in memories:
                memories[key] = convert(whole_storage(value))
            return memories[key].as_strided(value.shape, value.stride(), value.storage_offset())

        return self.map(copy_one)

    def on_cpu(self) -> "Call":
        moved = self.copy(lambda memory: memory.to("cpu", copy=True))
        return moved.map(lambda v: torch.device("cpu") if isinstance(v, torch.device) else v)

    def in_float64(self) -> "Call":
        """Outside the pointwise family, integers may be indices, and stay."""
        dtypes = FLOATS + INTEGERS * (self.operator.family == "pointwise")
        widened = self.copy(lambda m: m.to(torch.float64 if m.dtype in dtypes else None, copy=True))
        return widened.map(lambda v: torch.float64 if any(v is f for f in FLOATS) else v)

    def is_in_scope(self) -> bool:
        """Whether its dtypes, layouts and devices are those that libops has."""
        dtypes = DTYPES + _COMPLEX * (self.operator.stem in CASTS)

        def is_known(value: Any) -> bool:
            if isinstance(value, torch.Tensor):
                is_plain = value.layout == torch.strided and not value.is_nested
                is_lazy = value.is_conj() or value.is_neg() or value._is_zerotensor()
                return is_plain and value.dtype in dtypes and not (is_lazy or value.is_meta)
            if isinstance(value, torch.dtype | torch.layout):
                return value in (*dtypes, torch.strided)
            return not isinstance(value, complex | torch.Generator)

        return all(map(is_known, leaves(self.arguments)))

    def outline(self) -> str:
        """The call without its tensors' values."""
        return f"{self.operator.name}{self.map(_outline).arguments}"

    def __str__(self) -> str:
        args, kwargs = self.split()
        words = [*map(_source, args), *(f"{k}={_source(v)}" for k, v in kwargs.items())]
        return f"libops.call({', '.join([repr(self.operator.name), *words])})"


def _outline(value: Any) -> Any:
    return (value.dtype, value.shape, value.stride()) if isinstance(value, torch.Tensor) else value


def _source(value: Any) -> str:
    """Python that makes the value. A large tensor keeps its form, but not its elements."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_source, value))}]"
    if not isinstance(value, torch.Tensor):
        return repr(str(value) if isinstance(value, torch.device) else value)
    options = f"dtype={value.dtype}" + ("" if value.is_cpu else f", device='{value.device}'")
    memory = whole_storage(value)
    is_small = memory.numel() <= _MOST_VALUES_SHOWN
    if value.is_contiguous() and value.numel() == memory.numel():
        if is_small and value.numel():
            return f"torch.tensor({value.tolist()}, {options})"
        return f"make_tensor({list(value.shape)}, {options})"
    view = f"as_strided({list(value.shape)}, {list(value.stride())}, {value.storage_offset()})"
    return f"{_source(memory)}.{view}"

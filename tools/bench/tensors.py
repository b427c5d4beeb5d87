"""The values of `ops rows` as PyTorch's, with valid random data."""

import math
from typing import Any

import torch

_DTYPES = {
    "bool": torch.bool,
    "u8": torch.uint8,
    "i8": torch.int8,
    "i16": torch.int16,
    "i32": torch.int32,
    "i64": torch.int64,
    "f16": torch.float16,
    "bf16": torch.bfloat16,
    "f32": torch.float32,
    "f64": torch.float64,
    "c32": torch.complex32,
    "c64": torch.complex64,
    "c128": torch.complex128,
}


def extent(tensor: torch.Tensor) -> int:
    if tensor.numel() == 0:
        return 0
    axes = zip(tensor.shape, tensor.stride(), strict=True)
    return 1 + sum(int((size - 1) * stride) for size, stride in axes)


def distinct_bytes(tensor: torch.Tensor) -> int:
    """Counts an element once, however many times the strides repeat it."""
    axes = zip(tensor.shape, tensor.stride(), strict=True)
    elements = math.prod(size for size, stride in axes if stride != 0)
    return int(min(elements, extent(tensor)) * tensor.element_size())


def randomize(tensor: torch.Tensor, limits: dict[str, Any]) -> torch.Tensor:
    """`limits` is the tensor as `ops rows` gives it. Other integers are not 0, so can divide."""
    memory = tensor.as_strided([extent(tensor)], [1])
    if limit := limits.get("indices"):
        memory.random_(0, limit)
    elif limit := limits.get("ascending"):
        memory.copy_(torch.arange(len(memory)) * limit // max(len(memory), 1))
    elif "probabilities" in limits:
        memory.uniform_()
    elif tensor.is_floating_point() or tensor.is_complex():
        memory.normal_()
    elif tensor.dtype == torch.bool:
        memory.random_(0, 2)
    else:
        memory.random_(1, 100)
    return tensor


def make_value(value: Any, device: str) -> Any:
    """A value of `ops rows`. Everything goes on the device that is being timed."""
    match value:
        case list():
            return [make_value(item, device) for item in value]
        case {"tensor": {"shape": shape, "dtype": dtype} as tensor}:
            strides = tensor.get("stride") or torch.empty(shape, device="meta").stride()
            made = torch.empty_strided(shape, strides, dtype=_DTYPES[dtype], device=device)
            return randomize(made, tensor)
        case {"dtype": dtype}:
            return _DTYPES[dtype]
        case {"device": _}:
            return torch.device(device)
        case {"layout": layout}:
            return getattr(torch, layout)
        case {"memory_format": name}:
            return getattr(torch, f"{name}_format", None) or getattr(torch, name)
        case {"float": text}:
            return float(text)
    return value

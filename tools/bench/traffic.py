"""The bytes that a call must move: each needed input element once, and each output element."""

import math
from typing import Any

import torch

from tools.bench.tensors import distinct_bytes
from tools.conformance.call import tensors_in

# Operators that overwrite `self`, or use only its shape, besides those that the name gives away.
_SELF_IS_NOT_READ = {"copy_", "fill_", "zero_", "bernoulli_", "normal_", "uniform_"}
# Operators that read only some elements of an argument, and that argument.
_GATHERS = {"embedding": "weight", "gather": "self", "index": "self", "index_select": "self"}
_PUTS = ("index_put_", "_index_put_impl_")


def bytes_moved(name: str, inputs: dict[str, Any], results: list[torch.Tensor]) -> int:
    """`inputs` has the arguments by name, but for `out` tensors."""
    sizes = {key: sum(map(distinct_bytes, tensors_in(value))) for key, value in inputs.items()}
    written = sum(map(distinct_bytes, results))
    uses_shape = name.startswith("new_") or name.endswith(("_like", "pad2d_backward"))
    if uses_shape or name in _SELF_IS_NOT_READ:
        del sizes["self"]
    elif name == "constant_pad_nd":
        sizes["self"] = distinct_bytes(_crop(inputs["self"], inputs["pad"]))
    elif name in _GATHERS:
        sizes[_GATHERS[name]] = min(sizes[_GATHERS[name]], written)
    elif (count := _elements_scattered(name, inputs)) is not None:
        written = min(written, count * results[0].element_size())
        overwrites = name == "scatter_" or (name in _PUTS and not inputs.get("accumulate"))
        sizes["self"] = 0 if overwrites else written
    return sum(sizes.values()) + written


def _elements_scattered(name: str, inputs: dict[str, Any]) -> int | None:
    """For an operator that scatters in place, and so leaves the rest of `self` alone."""
    if name in _PUTS:
        return math.prod(torch.ops.aten.index(inputs["self"], inputs["indices"]).shape)
    if name == "index_add_":
        return int(inputs["source"].numel())
    if name in ("scatter_", "scatter_add_", "scatter_reduce_"):
        return int(inputs["index"].numel())
    return None


def _crop(tensor: torch.Tensor, pad: list[int]) -> torch.Tensor:
    """What negative padding leaves."""
    for index in range(0, len(pad), 2):
        axis = -1 - index // 2
        size = tensor.size(axis) + min(pad[index], 0) + min(pad[index + 1], 0)
        tensor = tensor.narrow(axis, 0, size)
    return tensor

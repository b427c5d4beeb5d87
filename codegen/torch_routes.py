"""The operators that the PyTorch backend calls as C++ functions. It calls the others by name."""

from __future__ import annotations

from dataclasses import dataclass

from codegen.model import Library

# They make up nearly all of a training step's calls. Each takes a second to compile.
_FREQUENT = """
    add.Tensor add_.Tensor sub.Tensor mul.Tensor mul_.Tensor mul.Scalar div.Tensor div.Scalar
    pow.Tensor_Scalar tanh.default tanh_backward.default relu.default relu_.default
    threshold_backward.default hardtanh_.default hardtanh_backward.default gelu.default
    gelu_backward.default native_dropout.default native_dropout_backward.default sum.dim_IntList
    _softmax.default _softmax_backward_data.default native_layer_norm.default
    native_layer_norm_backward.default native_batch_norm.default native_batch_norm_backward.default
    mm.default addmm.default bmm.default convolution.default convolution_backward.default
"""
FREQUENT = frozenset(f"aten.{name}" for name in _FREQUENT.split())


@dataclass(frozen=True)
class TorchRoute:
    function: str
    topic: str
    their_struct: str
    """In `at::_ops`."""
    their_header: str


def find_torch_routes(library: Library) -> list[TorchRoute]:
    """A library that is generated from only some specs has only their routes."""
    return [
        _route(row.name, topic.path)
        for topic in library.topics
        for row in topic.operators
        if row.name in FREQUENT
    ]


def _route(name: str, topic: str) -> TorchRoute:
    _, function, overload = name.split(".")
    struct = function if overload == "default" else f"{function}_{overload}"
    return TorchRoute(function, topic, struct, f"ATen/ops/{function.removesuffix('_')}_ops.h")

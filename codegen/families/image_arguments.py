"""Host functions for the ways in which Paddle states an image's layout, padding and size."""

from codegen.expression.ir import BOOL, FLOATS, INT, INTS, STRING, TENSOR, TENSORS
from codegen.expression.scope import HostFunction

HOST_FUNCTIONS = tuple(
    HostFunction(name, parameters, result, f"host::{name}", "kernels/window/image_arguments.h")
    for name, parameters, result in (
        ("is_channels_last", (STRING,), BOOL),
        ("channels_first", (TENSOR, STRING), TENSOR),
        ("in_data_format", (TENSOR, STRING), TENSOR),
        ("padding_pairs", (STRING, INTS, INTS, INTS, INTS), INTS),
        ("pooled_size", (INTS, INTS, INTS, INTS, BOOL), INTS),
        ("resize_factors", (INT, TENSORS.optional, TENSOR.optional, FLOATS), FLOATS),
        ("resized_size", (INTS, TENSORS.optional, TENSOR.optional, FLOATS, INTS), INTS),
        ("resize_scales", (FLOATS, INTS), FLOATS),
    )
)

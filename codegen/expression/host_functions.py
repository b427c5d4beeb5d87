"""The constants, attributes, operators and functions of host expressions.

`host::` functions are in templates/kernels/common/host.h and view/shapes.h.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

from codegen import dtypes, nodes
from codegen.expression import ir
from codegen.expression.ir import (
    BOOL,
    BOOLS,
    DEVICE,
    DTYPE,
    FLOAT,
    FLOATS,
    INT,
    INTS,
    MEMORY_FORMAT,
    OPERAND,
    SCALAR,
    SCALARS,
    TENSOR,
    TENSORS,
    Expr,
    Type,
)

Build = Callable[..., Expr]


@dataclass(frozen=True)
class Overload:
    parameters: tuple[Type, ...]
    build: Build


def _call(function: str, result: Type, *parameters: Type) -> Overload:
    return Overload(parameters, lambda *values: ir.Call(result, function, values))


def _member(name: str, result: Type, *parameters: Type) -> Overload:
    return Overload(parameters, lambda owner, *values: ir.Member(result, owner, name, values))


def _infix(symbol: str, result: Type, operand: Type) -> Overload:
    def build(left: Expr, right: Expr) -> Expr:
        if result == INT and _is_cpp_int(left) and _is_cpp_int(right):
            left = ir.Convert(INT, left)
        if operand.required == ir.STRING and not isinstance(left, ir.Name):
            left = ir.Convert(operand, left)  # two literals would compare as pointers
        return ir.Binary(result, symbol, left, right)

    return Overload((operand, operand), build)


def _is_cpp_int(value: Expr) -> bool:
    """Whether C++ would compute with it in 32 bits."""
    if isinstance(value, ir.Conditional):
        return _is_cpp_int(value.then) and _is_cpp_int(value.otherwise)
    return _is_cpp_int(value.operand) if isinstance(value, ir.Unary) else type(value) is ir.Literal


def _method(result: Type, name: str) -> Build:
    return lambda owner: ir.Member(result, owner, name, ())


def _function(result: Type, name: str) -> Build:
    return lambda owner: ir.Call(result, name, (owner,))


def as_strided(base: Expr, *geometry: Expr) -> Expr:
    return ir.Member(TENSOR, base, "as_strided", geometry)


def _result_dtype(*operands: Expr) -> Expr:
    return ir.Call(DTYPE, "kernels::result_dtype", (ir.braces(*operands),))


MEMORY_FORMATS = ("contiguous", "preserve", "channels_last", "channels_last_3d")
_LISTS = (INTS, FLOATS, BOOLS, SCALARS, ir.STRINGS, TENSORS)

CONSTANTS: dict[str, Expr] = {
    "true": ir.TRUE,
    "false": ir.FALSE,
    "null": ir.NOTHING,
    "pi": ir.Literal(FLOAT, math.pi),
    "inf": ir.Literal(FLOAT, math.inf),
    "nan": ir.Literal(FLOAT, math.nan),
    **{name: ir.Literal(DTYPE, name) for name in dtypes.ALL},
    **{name: ir.Literal(MEMORY_FORMAT, name) for name in MEMORY_FORMATS},
}

OTHER_SPELLINGS: dict[str, Expr] = {
    **{word: ir.TRUE if value else ir.FALSE for word, value in nodes.TRUTH.items()},
    **{word: CONSTANTS[name] for word, name in dtypes.SPELLINGS.items()},
}
"""Of constants. Unlike those, they stay free to name a result in `returns`."""

KINDS = {
    "is_bool": dtypes.BOOL,
    "is_integer": dtypes.INTEGER,
    "is_floating": dtypes.FLOATING,
    "is_complex": dtypes.COMPLEX,
}

ATTRIBUTES: dict[Type, dict[str, Build]] = {
    TENSOR: {
        "shape": _method(INTS, "shape"),
        "strides": _method(INTS, "strides"),
        "offset": _method(INT, "offset"),
        "rank": _method(INT, "rank"),
        "numel": _method(INT, "numel"),
        "dtype": _method(DTYPE, "dtype"),
        "device": _method(DEVICE, "device"),
    },
    OPERAND: {"dtype": _method(DTYPE, "dtype"), "rank": _function(INT, "host::rank")},
    ir.OUTPUT: {"dtype": _function(DTYPE.optional, "host::given_dtype")},
    SCALAR: {kind: _method(BOOL, kind) for kind in KINDS},
    DTYPE: {
        "is_bool": lambda dtype: ir.Binary(BOOL, "==", dtype, CONSTANTS["bool"]),
        "is_integer": _function(BOOL, "ops::is_integer"),
        "is_floating": _function(BOOL, "ops::is_floating"),
        "is_complex": _function(BOOL, "ops::is_complex"),
    },
}

_EQUATABLE = (INT, FLOAT, BOOL, ir.STRING, DTYPE, DEVICE, MEMORY_FORMAT, INTS)

OPERATORS: dict[str, list[Overload]] = {
    "+": [
        _infix("+", INT, INT),
        _infix("+", FLOAT, FLOAT),
        _call("host::joined", INTS, INTS, INTS),
    ],
    "-": [_infix("-", INT, INT), _infix("-", FLOAT, FLOAT)],
    "*": [_infix("*", INT, INT), _infix("*", FLOAT, FLOAT)],
    "/": [_infix("/", FLOAT, FLOAT)],
    "//": [_call("host::floor_divide", INT, INT, INT)],
    "%": [_call("host::remainder", INT, INT, INT)],
    "**": [_call("std::pow", FLOAT, FLOAT, FLOAT)],
    "in": [_call("host::contains", BOOL, INT, INTS)],
    **{
        symbol: [_infix(symbol, BOOL, INT), _infix(symbol, BOOL, FLOAT)]
        for symbol in ("<", "<=", ">", ">=")
    },
    **{
        symbol: [_infix(symbol, BOOL, kind) for t in _EQUATABLE for kind in (t, t.optional)]
        for symbol in ("==", "!=")
    },
}

TENSOR_OPERATORS = {"+": "add", "-": "sub", "*": "mul", "/": "div", "==": "eq"}
"""The library's operator that a symbol stands for between tensors."""

FUNCTIONS: dict[str, list[Overload]] = {
    # Numbers.
    "int": [_call("host::to_integer", INT, SCALAR)],
    "float": [Overload((SCALAR,), _method(FLOAT, "to<double>"))],
    "item": [_member("item", SCALAR, TENSOR)],
    "abs": [_call("std::abs", INT, INT), _call("std::abs", FLOAT, FLOAT)],
    **{
        name: [_call(f"std::{name}<{t.cpp}>", t, t, t) for t in (INT, FLOAT)]
        for name in ("min", "max")
    },
    **{name: [_call(f"std::{name}", FLOAT, FLOAT)] for name in ("sqrt", "exp", "log")},
    "ceil_divide": [_call("host::ceil_divide", INT, INT, INT)],
    # Lists.
    "len": [_call("host::length", INT, each) for each in _LISTS],
    "sum": [_call("host::sum", INT, INTS)],
    "product": [_call("host::product", INT, INTS)],
    "range": [_call("host::range", INTS, INT)],
    "filled": [_call("host::filled", INTS, INT, INT)],
    "reversed": [_call("host::reversed", INTS, INTS)],
    "replaced": [_call("host::replaced", INTS, INTS, INT, INT)],
    "removed": [_call("host::removed", INTS, INTS, INT)],
    "inserted": [_call("host::inserted", INTS, INTS, INT, INT)],
    "sums_before": [_call("host::sums_before", INTS, INTS)],
    # Dtypes.
    "result_dtype": [
        *(Overload((OPERAND,) * count, _result_dtype) for count in (1, 2, 3)),
        _call("host::result_dtype", DTYPE, TENSORS),
    ],
    "fits": [_member("fits", BOOL, SCALAR, DTYPE)],
    "promote_types": [_call("ops::promote_types", DTYPE, DTYPE, DTYPE)],
    "to_floating": [_call("kernels::to_floating", DTYPE, DTYPE)],
    "phi_promotes": [_call("host::phi_promotes", BOOL, OPERAND, OPERAND)],
    # Shapes.
    "wrap_axis": [_call("detail::wrap_axis", INT, INT, INT)],
    "wrap_axes": [_call("host::wrap_axes", INTS, INTS, INT)],
    "slice_bound": [_call("host::slice_bound", INT, INT, INT)],
    "broadcasts_to": [_call("kernels::broadcasts_to", BOOL, INTS, INTS)],
    "infer_shape": [_call("host::infer_shape", INTS, INTS, INT)],
    "view_strides": [_call("host::view_strides", INTS.optional, TENSOR, INTS)],
    "as_strided": [Overload((TENSOR, INTS, INTS, INT), as_strided)],
    "is_defined": [_member("defined", BOOL, TENSOR)],
    "is_contiguous": [_member("is_contiguous", BOOL, TENSOR, MEMORY_FORMAT)],
    "dense_strides": [_call("detail::dense_strides", INTS, INTS)],
    "suggest_memory_format": [_call("kernels::suggest_memory_format", MEMORY_FORMAT, TENSOR)],
}

"""The functions of kernel expressions. `math::` ones are in templates/kernels/common/math.h."""

from __future__ import annotations

from dataclasses import dataclass

from codegen.expression import ir


@dataclass(frozen=True)
class KernelFunction:
    cpp: str
    arity: int = 1
    takes_integers: bool = False
    divides: bool = False
    """Whether an integer zero as its last argument is a fault."""
    asks_half_type: bool = False
    """Whether two more arguments tell it that the working dtype is f16, and that it is bf16."""
    result: ir.Type = ir.NUMBER


_STANDARD = (
    *("exp", "exp2", "expm1", "log", "log2", "log10", "log1p", "sqrt", "erf", "erfc"),
    *("sin", "cos", "tan", "asin", "acos", "atan"),
    *("sinh", "cosh", "tanh", "asinh", "acosh", "atanh"),
)

FUNCTIONS: dict[str, KernelFunction] = {
    **{name: KernelFunction(f"std::{name}") for name in _STANDARD},
    **{name: KernelFunction(f"std::{name}", 2) for name in ("atan2", "hypot", "copysign")},
    "fma": KernelFunction("std::fma", 3),
    **{name: KernelFunction(f"math::{name}") for name in ("rsqrt", "sigmoid", "normal_cdf")},
    "stored": KernelFunction("math::stored", asks_half_type=True),
    **{
        name: KernelFunction(f"math::{name}", takes_integers=True)
        for name in ("abs", "sign", "square", "floor", "ceil", "trunc", "round")
    },
    **{
        name: KernelFunction(f"math::{name}", 2, takes_integers=True)
        for name in ("min", "max", "pow")
    },
    "clamp": KernelFunction("math::clamp", 3, takes_integers=True),
    **{
        name: KernelFunction(f"math::{name}", 2, takes_integers=True, divides=True)
        for name in ("floor_divide", "trunc_divide", "remainder", "fmod")
    },
    **{
        name: KernelFunction(f"math::{name}", takes_integers=True, result=ir.BOOL)
        for name in ("is_nan", "is_inf", "is_finite")
    },
}

OPERATOR_FUNCTIONS = {"//": "floor_divide", "%": "remainder", "**": "pow"}

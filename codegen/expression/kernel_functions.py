"""The functions of kernel expressions.

`math::` ones are in templates/kernels/common/math.h, or in the header that they name.
"""

from __future__ import annotations

from dataclasses import dataclass

from codegen.expression import ir


@dataclass(frozen=True)
class KernelFunction:
    cpp: str
    arity: int = 1
    takes_integers: bool = False
    takes_floats: bool = True
    divides: bool = False
    """Whether an integer zero as its last argument is a fault."""
    asks_half_type: bool = False
    """Whether two more arguments tell it that the working dtype is f16, and that it is bf16."""
    reports: bool = False
    """Whether one more argument takes the fault that it finds."""
    result: ir.Type = ir.NUMBER
    header: str = ""
    """Only the topics that call it include this."""


_BESSEL = "kernels/math/bessel.h"
_CHECKED = "kernels/math/checked.h"
_GAMMA = "kernels/math/gamma.h"
_REPRESENTATION = "kernels/math/representation.h"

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
    **{
        name: KernelFunction(f"math::{name}", arity, header=_GAMMA)
        for name, arity in (("lgamma", 1), ("digamma", 1), ("polygamma", 2), ("gammaincc", 2))
    },
    **{
        name: KernelFunction(f"math::{name}", header=_BESSEL) for name in ("i0", "i0e", "i1", "i1e")
    },
    "erfinv": KernelFunction("math::erfinv", header="kernels/math/erfinv.h"),
    "as_f32": KernelFunction("math::as_f32", header=_REPRESENTATION),
    "nextafter": KernelFunction("math::nextafter", 2, asks_half_type=True, header=_REPRESENTATION),
    **{
        name: KernelFunction(
            f"math::{name}", 2, takes_integers=True, takes_floats=False, header=_REPRESENTATION
        )
        for name in ("shift_left", "shift_right")
    },
    "probability": KernelFunction("math::probability", reports=True, header=_CHECKED),
    "checked_index": KernelFunction(
        "math::checked_index",
        2,
        takes_integers=True,
        takes_floats=False,
        reports=True,
        header=_CHECKED,
    ),
}

OPERATOR_FUNCTIONS = {"//": "floor_divide", "%": "remainder", "**": "pow"}

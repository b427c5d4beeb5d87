"""Host functions for linear algebra, which templates/kernels/linalg/solve.h describes."""

from codegen.expression import ir
from codegen.expression.scope import HostFunction

_HEADER = "kernels/linalg/solve.h"
_PAIR = (ir.TENSOR, ir.TENSOR)

_GIVING_TENSORS = tuple(
    HostFunction(name, parameters, ir.TENSOR, f"kernels::{name}", _HEADER)
    for name, parameters in (
        ("triangular_solution", (*_PAIR, ir.BOOL, ir.BOOL, ir.STRING, ir.BOOL)),
        ("cholesky_solution", (*_PAIR, ir.BOOL)),
        ("lu_solution", (*_PAIR, ir.TENSOR, ir.STRING, ir.BOOL)),
        ("full_rank_solution", _PAIR),
        ("lu_inverse", _PAIR),
        ("lu_determinant", _PAIR),
        ("lu_permutation", _PAIR),
        ("with_unit_diagonal", (ir.TENSOR,)),
        ("by_columns", (ir.TENSOR,)),
        ("adjoint", (ir.TENSOR,)),
        ("as_parts", (ir.TENSOR,)),
        ("matrix_product", _PAIR),
        ("repeated_product", (ir.TENSOR, ir.INT)),
        ("cross_product", (*_PAIR, ir.INT)),
    )
)

HOST_FUNCTIONS = (
    *_GIVING_TENSORS,
    HostFunction("epsilon_of", (ir.DTYPE,), ir.FLOAT, "kernels::epsilon_of", _HEADER),
)
